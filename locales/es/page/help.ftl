help-rules = Llena el tablero de modo que cada fila, columna y bloque tenga una vez cada número del 1 al 9. En una pista, r3c5 es la casilla de la fila 3 y la columna 5.
help-private = Hence funciona en tu dispositivo. Tus sudokus y tus fotos nunca se envían a ningún sitio, y tras una visita funciona sin conexión.
help-article = Un artículo con demostraciones interactivas

help-touch = Dedo o ratón
help-square-input = Tocar una casilla y una tecla
help-square-effect = Escribir en ella. La misma tecla lo borra
help-key-input = Tocar una tecla y casillas
help-key-effect = Escribir en cada una. Si hay una casilla elegida, mantén pulsada la tecla
help-drag-input = Arrastrar, o Mayús y flechas
help-drag-effect = Elegir varias casillas
help-double-input = Doble toque
help-double-effect = Colocar el último candidato de una casilla
help-none-input = Tocar fuera del tablero, o Esc
help-none-effect = No elegir nada
help-keyboard = Teclado
help-arrows-input = Flechas, 1 a 9, Supr
help-arrows-effect = Moverse, escribir, borrar
help-mark-input = Mayús y un número
help-mark-effect = Escribir un candidato
help-note-input = Ctrl o Alt y un número
help-note-effect = Escribir una nota en la esquina
help-tool-input = M
help-tool-effect = Pasar a la siguiente herramienta
help-hint-input = H
help-hint-effect = Pista: dónde, qué, por qué y aplicar
help-proof-input = Coma y punto
help-proof-effect = Retroceder y avanzar en una demostración
help-undo-input = Ctrl+Z, Ctrl+Y
help-undo-effect = Deshacer, rehacer
help-copy-input = Ctrl+C, Ctrl+V
help-copy-effect = Copiar el tablero, abrir un sudoku
help-pause-input = P
help-pause-effect = Pausar

rating-title = ¿Qué dificultad tiene?
rating-level = El nivel depende del paso más difícil. Lo típico de este: { $needs }.
rating-explainer = Paso más difícil: { NUMBER($explainer, minimumFractionDigits: 1) }
rating-explainer-means = En la escala de Sudoku Explainer, la que usan los foros. Los únicos llegan a 2,3; los pares rondan el 3; las cadenas empiezan en 6,5, y los sudokus más difíciles que se conocen rozan el 12.
rating-gave-up = La búsqueda se interrumpió, así que puede ser mayor.
rating-effort = Esfuerzo: { $score }
rating-effort-means = { $steps ->
        [one] Los puntos de { $steps } paso, el único que tiene. Un paso más difícil puntúa más.
       *[other] La suma de los puntos de sus { $steps } pasos. Un paso más difícil puntúa más.
    }
rating-chart = El gráfico
rating-chart-means = Una barra por cada paso de la solución de Hence, del primero al último. En las altas es donde es más fácil atascarse.
rating-hardest = Ver el paso más difícil
