working-picture = Leyendo la imagen…
picture-label = Tu imagen, enderezada

picture-clean = Todo se leyó bien. Toca una casilla para corregirla.
picture-clean-no-givens = Todo se leyó bien, pero como iniciales. Toca dos veces un número tuyo para indicarlo.
picture-doubts = { $count ->
        [one] Hay { $count } casilla dudosa. Toca su círculo.
       *[other] Hay { $count } casillas dudosas. Toca un círculo.
    }
picture-ask = { $digit ->
        [0] ¿Vacía? Si no, pulsa su número.
       *[other] ¿Es un { $digit }? Si no, pulsa su número.
    } ({ $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    })
picture-correct = Si { $square } se leyó mal, pulsa el número correcto.
picture-right = Sí
picture-make-mine = Es mío
picture-make-given = Es inicial
picture-play = Jugar
picture-no-solution = Un número se leyó mal, o uno tuyo erróneo cuenta como inicial.
picture-look = Revisar
picture-caught-up = Tu partida de este sudoku ya coincide con la imagen.
picture-replaced = Eso ha sustituido parte de tu trabajo. Deshacer lo recupera.

corners-title = Ajusta las esquinas
corners-help = Arrastra los cuatro círculos a las esquinas del tablero.
corners-read = Leer
corners-retake = Otra foto
corner-top-left = Esquina superior izquierda. Se mueve con las flechas.
corner-top-right = Esquina superior derecha. Se mueve con las flechas.
corner-bottom-right = Esquina inferior derecha. Se mueve con las flechas.
corner-bottom-left = Esquina inferior izquierda. Se mueve con las flechas.

picture-missing = La imagen ya no está aquí. Pulsa «Foto» para elegirla otra vez.
picture-no-grid = No se encontró ningún tablero de sudoku en esta imagen.
picture-no-grid-within = No se encontró ningún tablero de 9 por 9 entre esas esquinas.
picture-failed = Hence tuvo un fallo interno al leer esta imagen. Prueba con otra.
picture-size = Este tablero parece de { $size } por { $size }, y Hence solo lee los de 9 por 9.
picture-damaged = Esta imagen está dañada, o no es una imagen.
picture-type = Este navegador no puede abrir imágenes { $type }. Guárdala como JPEG o PNG, o haz una captura de pantalla.
picture-too-large = Esta imagen es demasiado grande: el límite es de { $limit } megapíxeles.
picture-file-too-large = El archivo de esta imagen es demasiado grande: el límite es de { $limit } MB.
