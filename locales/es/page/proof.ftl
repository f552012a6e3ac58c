proof-where = Dónde mirar
proof-name-it = ¿Qué es?
proof-show-why = Explicar
proof-lesson = Lección
proof-argument = El razonamiento
proof-grids = Tableros de esta demostración
proof-previous = Jugada anterior
proof-next = Jugada siguiente
proof-all = Todo
proof-result-place = Coloca el { $digit } en { $square }
proof-result-remove = Elimina { $digits } de { $squares }
proof-result-count = { $count ->
        [one] Elimina { $count } candidato
       *[other] Elimina { $count } candidatos
    }
proof-why = ¿Por qué?
proof-open-inner = Abrir la demostración de la jugada { $move }
proof-outer = A la demostración exterior
proof-premise = Sigue vigente: { $premise }
proof-too-long = Esta demostración tiene { $size } partes: demasiadas para seguirla a mano, aunque cada una se puede comprobar.
proof-eureka = En notación Eureka
proof-use-trial = Usar «Ensayo y error»

proof-run-summary =
    { $count ->
        [2] Dos pasos llevan a un número: { $names }.
        [3] Tres pasos llevan a un número: { $names }.
        [4] Cuatro pasos llevan a un número: { $names }.
       *[other] { $count } pasos llevan a un número: { $names }.
    }
proof-grounds = De dónde salen estas marcas
proof-part = Paso { $step } de { $steps }
proof-next-part = Siguiente
proof-previous-part = Paso anterior
proof-run-too-long = El próximo número pide muchos candidatos
proof-run-anyway = Verlo sin ellos
