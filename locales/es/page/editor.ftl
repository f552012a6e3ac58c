editor-title = Teclea un sudoku
editor-givens = { $count ->
        [one] { $count } inicial
       *[other] { $count } iniciales
    }
editor-tool-given = Iniciales
editor-tool-own = Mis números
editor-tool-mark = Mis marcas
editor-blank = Vacía
editor-help-given = Teclea cada fila, con ␣ en los huecos.
editor-help-correct = Toca una casilla y el número correcto.
editor-help-own = Toca una casilla y el número que escribiste.
editor-help-mark = Toca una casilla y las marcas que escribiste.
editor-insert = Mover →
editor-remove = ← Mover
editor-clear = Vaciar
editor-marks-reset = Los candidatos eran del tablero anterior, así que se han restablecido.
editor-at-end = Ya están las 81 casillas. Toca una para cambiarla.
editor-no-room = No hay sitio: la última casilla se saldría del tablero.
editor-play = Jugar
editor-correct = Corregirlo
editor-anyway = Jugar igual
