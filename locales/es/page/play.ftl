keypad = Teclado
tool-digit = Número
tool-mark = Candidato
tool-note = Nota
tool-colour = Color
tool-draw = Dibujo
key-digit = { $digit }, { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }
key-erase = Borrar
colour-target = Qué colorear
colour-on-squares = Casillas
colour-on-touched = Candidato tocado
colour-on-candidate = Candidato { $digit }
undo = Deshacer
redo = Rehacer
share = Compartir
hint = Pista
apply = Aplicar
messages = Mensajes
two-sentences = { $first } { $second }
two-phrases = { $first }, { $second }

working-loading = Cargando…
working-hint = Buscando el paso más sencillo…
working-trial = Probando números…
working-step = Abriendo la demostración…
working-checking = Revisando…

paused-title = En pausa
paused-text = El tablero está oculto y el reloj, detenido.
resume = Seguir
solved-title = Resuelto
review-title = Repaso de la partida
review-text = Esta es la jugada { $move } de { $moves } de una partida terminada. Recórrela con «Deshacer» y «Rehacer».
review-play-on = Jugar desde aquí
review-to-finish = Ir al final
full-title = Lleno, pero sin resolver
full-text = Hay un número repetido en una fila, columna o bloque. «Pista» encuentra el incorrecto.

marks-offer-title = Este paso necesita candidatos
marks-offer-none = Son los números pequeños que cada casilla aún podría llevar. Hence puede anotarlos y mantenerlos al día.
marks-offer-own = Hence puede anotarlos todos de nuevo. O usar los tuyos, si cada casilla que marcaste tiene todos los números que aún podría llevar.
marks-offer-trust = Usar mis marcas
marks-offer-fill = Anotarlos
nothing-left-title = No queda nada que buscar
nothing-left-text = El sudoku está resuelto.
stuck-title = No se encontró ningún paso
stuck-text = Aquí no sirve ninguna de las técnicas activadas. «Ensayo y error» aún puede darte una casilla.
stuck-many = Lo que queda depende de qué solución busques. «Ensayo y error» elige una.
trial = Ensayo y error
outcome-is = { $square } es { $digit }
outcome-is-not = { $square } no es { $digit }

form-cases = Verlo por casos
form-contradiction = Verlo como contradicción

run-previous = Paso anterior
run-next = Paso siguiente
run-place = Paso { $step } de { $steps }
run-continue = Seguir
run-apply-all = Aplicar todo

mistake-title = { $count ->
        [1] { $kind ->
            [digit] Un número incorrecto
           *[mark] Una marca incorrecta
        }
       *[other] { $count } errores
    }
mistake-digit = El { $digit } de { $square } es incorrecto.
mistake-digits = Los números de { $squares } son incorrectos.
mistake-struck = El número correcto se ha tachado de los candidatos de { $squares }.
mistake-go-back = { $count ->
        [one] Volver { $count } jugada
       *[other] Volver { $count } jugadas
    }
mistake-why = ¿Por qué?
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] Quitarlo
           *[mark] Reponerlo
        }
       *[other] Corregirlos
    }

few-givens-title = Faltan números iniciales
few-givens-text = Ningún sudoku con menos de { $fewest } números iniciales tiene solución única, y este tiene { $count }.
many-solutions-title = Más de una solución
many-solutions-text = Es probable que falte un número inicial. Las soluciones difieren en las casillas sombreadas.
clash-title = Los iniciales chocan
clash-text = Hay un número repetido en { $squares }.
no-solution-title = Sin solución
no-solution-text = Es probable que un número inicial esté mal escrito.
mend-given = ¿Cambiar { $square } a { $instead }?
mend-blank = vacía
mend-none = No se arregla con un solo cambio: compara los números iniciales con el original.
dead-end-title = Sin solución desde aquí
dead-end-text = El sudoku tiene varias soluciones, pero ninguna encaja con todas tus jugadas a la vez.
correct-puzzle = Corregir el sudoku
go-on-anyway = Seguir igual

said-solved = Resuelto.
said-resumed = La partida continúa.
said-undone = Jugada { $move } deshecha.
said-redone = Jugada { $move } rehecha.
said-tool = Herramienta: { $tool }.
said-given = { $square } es un número inicial y no se puede cambiar.
said-changed = { $count ->
        [one] { $count } casilla cambiada.
       *[other] { $count } casillas cambiadas.
    }
said-applied = Aplicado: { $outcome }.
said-mended = Corregido.
said-went-back = { $count ->
        [one] Has retrocedido { $count } jugada.
       *[other] Has retrocedido { $count } jugadas.
    }
