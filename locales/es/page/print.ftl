print-title = Título
print-level = Nivel
print-first = Desde el n.º
print-count = Sudokus
print-per-page = Por página
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-marks = Con candidatos
print-work = Con lo que he escrito
print-key = Con soluciones
print-codes = Con códigos QR que abren cada tablero en Hence
print-local = Los códigos apuntan a este equipo, así que un teléfono no puede abrirlos. Imprime desde donde esté alojado Hence.
print-making = Creados: { $done } de { $count }…
print-pages = { $count ->
        [0] No hay nada que imprimir.
        [one] { $count } página
       *[other] { $count } páginas
    }
print-list-gone = La lista que quieres imprimir ya no está en este dispositivo.

print-default-title = Sudoku
print-number = N.º { $number }
print-scan = ¿Una pista? Escanea.
print-answers = Soluciones
print-answers-to = { $title } (soluciones)
print-no-answer = Este sudoku no tiene solución única.
print-drills-title = Ejercicios: { $name }
print-drills-task = En cada tablero, busca lo que coloca o elimina esta técnica: { $name }.
