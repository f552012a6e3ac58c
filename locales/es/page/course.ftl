course-title = Curso
course-progress = { $done } de { $total } lecciones hechas
course-start = Empezar: { $lesson }
course-continue = Seguir: { $lesson }
course-finished = Has terminado el curso. En Referencia están las técnicas menos comunes.
course-chapter = { $number }. { $title }
course-chapter-progress = { $done } de { $total }
course-chapter-skipped = Omitido
course-reference = Referencia
course-reference-note = Técnicas menos comunes, con ejemplo y ejercicios
course-done = Hecha
course-drills-solved = { $solved ->
        [one] { $solved } ejercicio resuelto, { $unaided } sin ayuda
       *[other] { $solved } ejercicios resueltos, { $unaided } sin ayuda
    }

chapter-first-steps = Primeros pasos
chapter-locked = Candidatos bloqueados
chapter-subsets = Pares y tríos
chapter-strong-links = Enlaces fuertes
chapter-wings = Wings
chapter-uniqueness = Unicidad
chapter-fish = Peces y colores
chapter-chains = Cadenas
chapter-forcing = Forzado

course-why = Por qué funciona
course-how = Cómo buscarlo
course-hint-name = En las pistas, la técnica de esta lección se llama «{ $technique }».
course-square-names = { $square } es la casilla de la fila { $row } y la columna { $column }. Los bloques se numeran del 1 al 9, en orden de lectura.
course-practise = Practica
course-example = Ejemplo resuelto
course-near-miss = Falso patrón
course-drills = Ejercicios
course-drills-count = { $done } de { $total } resueltos
course-puzzle = Sudoku entero
course-print = Imprimir ejercicios
course-go-example = Verlo paso a paso
course-go-near-miss = Ver un falso patrón
course-go-drills = Hacer los ejercicios
course-go-puzzle = Jugar un sudoku entero
course-go-next = Próxima lección
course-all = Lecciones
course-puzzle-title = Práctica: { $lesson }
course-leave = Salir
course-lesson = Lección
course-working = Buscando una posición…

course-frame = { $lesson }, { $number } de { $total }
course-frame-next = Seguir
course-frame-back = Atrás

near-miss-ask-square = Pero falla. Elige la casilla que lo estropea.
near-miss-ask-place = Aún es pronto. Elige otra casilla de la unidad señalada donde quepa ese número.
near-miss-ask-digit = Pero falla. ¿Qué otro número cabe ahí?
near-miss-not-square = No es { $square }. Busca un candidato que el patrón deja fuera.
near-miss-not-place = No es { $square }. ¿En qué otro lugar de la unidad señalada podría ir el número?
near-miss-not-digit = No es el { $digit }. Mira la fila, la columna y el bloque de la casilla.
near-miss-show = Mostrar
near-miss-found = Bien visto
near-miss-shown = Aquí está
near-miss-another = Otro

drill-title = Ejerc. { $number } de { $total }
drill-title-more = Ejercicio
drill-title-test = Pregunta { $number }
drill-task-place = { $technique }: busca un caso y escribe el número que coloca.
drill-task-full-house = Busca una unidad con una sola casilla vacía y escribe su número.
drill-task-hidden-single = Busca un número con un solo lugar en una unidad y escríbelo.
drill-task-remove = { $technique }: busca un caso y tacha lo que elimina.
drill-task-remove-how = { $technique }: tacha lo que elimina (casilla y número).
drill-check = Revisar
drill-skip = Saltar
drill-next = Siguiente
drill-show-why = Ver por qué
drill-try-again = Reintentar
drill-right = Correcto
drill-wrong = No es eso
drill-partial = Casi
drill-partial-text = Vas bien, pero el mismo patrón da para más.
drill-lesson-done = Con esto termina la lección. Ahora búscalo en un sudoku entero, o sigue adelante.

drill-task-marks = Marca todos los candidatos de { $square }, la casilla sombreada.
drill-marks-extra = { $square } no puede ser { $digit }, porque ve el { $digit } de { $other }.
drill-marks-missing = { $count ->
        [one] Ahí cabe un número más.
       *[other] Ahí caben { $count } números más.
    }
drill-marks-hint = Las casillas sombreadas descartan todos los números menos { $digits }.
drill-task-link = Busca un enlace fuerte del { $digit }: elige sus dos casillas.
drill-link-two = Elige dos casillas que tengan el candidato { $digit }.
drill-link-apart = Estas casillas no comparten ninguna unidad, así que no están enlazadas.
drill-link-weak = Ese enlace solo es débil: el { $digit } tiene otros lugares en cada unidad que comparten.
drill-link-hint = Cuenta los lugares del { $digit } en la unidad señalada.

review-due = Repaso
review-due-note = Tuviste ayuda con: { $lessons }
review-cleared = Resuelto sin ayuda, así que sale de tu repaso.
review-kept = Resuelve uno sin ayuda y saldrá de tu repaso.
review-drop = Omitir

placement-title = Prueba de nivel
placement-note = ¿Ya sabes algo? Unas preguntas te dirán por dónde empezar
placement-pass = No lo sé
placement-next = Seguir
placement-result = Tu punto de partida es el capítulo { $number }: { $title }.
placement-result-note = Todas las lecciones siguen abiertas, antes y después de ese capítulo.

family-subsets = Pares, tríos y cuartetos
family-fish = Peces
family-one-digit = Patrones de un número
family-wings = Wings
family-colouring = Coloreado
family-uniqueness = Unicidad
family-chains = Cadenas
family-cycles = Ciclos
family-sets = Conjuntos casi bloqueados
family-exotic = Patrones exóticos
family-forcing = Forzado
family-last-resort = Último recurso
