cli-step = { $title }. { $text }
cli-solved = Resuelto.
cli-stuck = Sin avance: no se puede aplicar ninguna de las técnicas elegidas.

cli-many-solutions = el sudoku tiene más de una solución (--allow-many-solutions da sus pasos válidos)
cli-at-line = línea { $line }: { $text }
cli-nothing-fits = ninguna solución encaja con todos los números y marcas a la vez
cli-mistakes = { LIST($list, "clauses") }
cli-wrong-digit = el { $digit } de { $cell } es incorrecto
cli-struck-candidate = el { $digit } de { $cell } no debería estar tachado

cli-unreadable =
    { $kind ->
        [missing] no se puede leer: el archivo no existe
        [folder] no se puede leer: es una carpeta, no un archivo
        [forbidden] no se puede leer: no tienes permiso para abrirlo
       *[other] no se puede leer: { $cause }
    }
cli-picture-type = no se pueden leer archivos { $type }: guarda la imagen como PNG, JPEG o WebP
cli-picture-damaged = la imagen está dañada o incompleta
cli-picture-too-large = la imagen tiene más de { $limit } megapíxeles
cli-picture-no-grid = no se encontró ningún tablero de sudoku en la imagen
cli-picture-size = la imagen muestra un tablero de { $size } por { $size }, y solo se pueden leer los de 9 por 9
cli-picture-unsure = hay dudas en { LIST($list, "commas") }
cli-picture-read-as = { $cell } (leída como { $digit })
cli-picture-read-as-empty = { $cell } (leída como vacía)
cli-picture-givens-unknown = los números iniciales no se distinguen de los jugados, así que todos cuentan como iniciales

cli-keyboard = leyendo sudokus del teclado: termina con Ctrl+D o indica un archivo
cli-unwritable = no se puede escribir la salida: { $cause }
cli-no-threads = no se pueden iniciar los hilos: { $cause }
cli-stopped = detenido por el fallo anterior
cli-not-in-ladder = { $technique } no está entre las técnicas elegidas, así que no hay nada que comparar

cli-progress = { $percent } %, { $count } sudokus, quedan { $time }
cli-progress-open = { $count } sudokus en { $time }

cli-verified = Sudokus: { $puzzles } correctos, { $failed } fallidos
cli-verified-paths = En sus resoluciones: { $steps } pasos, { $deductions } deducciones
cli-verified-sample = Disponibles en { $positions } posiciones de muestra: { $steps } pasos, { $deductions } deducciones

cli-table-summary = Resumen
cli-table-families = Familias usadas
cli-table-techniques = Técnicas usadas
cli-table-follows = Qué técnica viene justo después de cuál
cli-table-available = Disponibles frente a usadas, cuando el paso no es un único
cli-table-stalls = Atascos que resuelve el forzado, según el máximo de jugadas en un caso
cli-table-shapes = Cadenas frente a redes: las demostraciones usadas y la menor en cada atasco
cli-table-cases = Dos casos frente a tres: las demostraciones usadas y la menor en cada atasco
cli-table-squares = Media de casillas en un atasco
cli-table-changes = Cambios en el orden de las técnicas
cli-table-shifts = Usos que altera cada cambio
