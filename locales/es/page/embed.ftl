embed-loading = Cargando el sudoku…
embed-search = Búsqueda
embed-diagram = Diagrama de sudoku
embed-full-page = Abrir en Hence
embed-retry = Reintentar
embed-not-printed = Este diagrama no se había cargado al imprimir la página.
embed-play-tip = Elige casilla y número. «Pista» demuestra un paso.
embed-storage-blocked = Esta página no puede guardar tus jugadas.
embed-storage-full = El almacenamiento está lleno: tus jugadas no se guardan.
embed-storage-damaged = No se pudo leer la partida guardada. Se ha dejado aparte.

embed-previous-step = Paso anterior
embed-next-step = Paso siguiente
embed-step = Paso { $step } de { $steps }
embed-step-so-far = Paso { $step } de { $steps } por ahora
embed-solved = Resuelto
embed-solved-in = Resuelto en { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }.

embed-bad-choice = El atributo { $attribute } es «{ $value }». Puede ser: { $choices }.
embed-bad-page = El atributo page es «{ $value }». Debe ser la dirección web de Hence.
embed-no-puzzle = No hay ningún sudoku. Pon uno en el atributo puzzle o dentro del elemento.
embed-many-puzzles = El texto contiene { $count ->
        [one] un sudoku
       *[other] { $count } sudokus
    }, y un elemento muestra solo uno.
embed-unreadable = Este sudoku no se puede mostrar. { $cause }
embed-mistake = Esta posición contiene un error, así que no se puede demostrar nada a partir de ella.
embed-no-solution = Este sudoku no tiene solución.
embed-many-solutions = Este sudoku tiene más de una solución. Es probable que falte un número inicial.
embed-already-solved = Este sudoku ya está resuelto.
embed-stuck = Hence no encontró ningún paso desde esta posición.
embed-no-such-step = La ruta desde esta posición no tiene ningún paso de la técnica «{ $value }».
