draw-key-strong = Fuerte
draw-key-weak = Débil
draw-key-group = Grupo
draw-key-set = Contorno
draw-key-ring = Círculo
draw-key-label = Etiqueta
draw-key-aids = Resaltar
draw-key-text = Eureka
draw-key-erase = Borrar
draw-key-clear = Vaciar

draw-help-link = Toca un candidato tras otro para enlazarlos. Los enlaces fuertes y débiles se alternan, y todos se comprueban. Arrastra para formar un grupo.
draw-help-group = Toca las demás casillas del grupo y vuelve a pulsar «Grupo».
draw-help-set = Toca o arrastra por las casillas que quieras rodear. Vuelve a pulsar «Contorno» para empezar otro conjunto.
draw-help-ring = Toca un candidato para ponerle un círculo.
draw-help-label = Toca una casilla para etiquetarla.
draw-help-erase = Toca un candidato para quitar sus enlaces, o una casilla para quitar lo dibujado en ella.
draw-help-keys = Teclas: las flechas mueven, un número elige un candidato y, con Mayús, lo añade a un grupo. S y W eligen el siguiente enlace, Intro termina la línea y H pulsa el botón principal.
draw-from-strong = Desde el { $digit } de { $squares }, elige el otro extremo de un enlace fuerte.
draw-from-weak = Desde el { $digit } de { $squares }, elige el otro extremo de un enlace débil.
draw-no-mark = { $square } no tiene el candidato { $digit }.

draw-failing = { $count ->
        [1] Un enlace no es válido
       *[other] { $count } enlaces no son válidos
    }
draw-link = Del { $digit } de { $squares } al { $other } de { $others }
draw-result = Por tanto, { $outcome }.
draw-explain = Explicar
draw-copy = Copiar en Eureka
draw-copied = Cadena copiada.
draw-changed = El dibujo ha cambiado.
draw-cleared = Dibujo borrado.

label-title = Etiqueta de { $square }
label-help = Hasta { $most } caracteres. Déjala vacía para quitarla.

chain-help = Escribe o pega una cadena en notación Eureka. Hence la dibuja en el tablero y comprueba cada enlace.
chain-field = La cadena
chain-draw = Dibujar y revisar
chain-not-here = Eso parece una cadena. Solo se puede comprobar en un sudoku que estés jugando.

aids-help = Pulsa los números que quieras ver.
aids-help-no-marks = Pulsa los números que quieras ver. Con los candidatos anotados, también se pueden mostrar pares y enlaces fuertes.
aids-pairs = Dos candidatos
aids-links = Enlaces fuertes

what-if-choose = Esto es una copia para probar. Elige una casilla de partida: lo mejor es una con dos candidatos.
what-if-square = Sigue cada candidato de { $square } en su propio tablero, o pulsa un número para partir de él.
what-if-candidate = Supón que { $square } es { $digit }, o que no lo es. O sigue cada { $digit } de su fila, columna o bloque.
what-if-each-candidate = Seguir cada candidato
what-if-suppose = Suponer que es { $digit }
what-if-suppose-not = No es { $digit }
what-if-row = Fila
what-if-column = Columna
what-if-box = Bloque
what-if-tab = Si { $option }
what-if-broken-case = { $title }: imposible
what-if-suggest = Ver una jugada
what-if-play-out = Ver todas
what-if-next-case = Otro caso
what-if-make-step = Crear un paso
what-if-adopt = Poner el { $digit }
what-if-restart = Reiniciar
