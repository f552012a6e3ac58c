command-menu = Menú
command-new = Nuevo
command-back-to-game = Volver a la partida
command-course = Curso
command-course-note = Lecciones y ejercicios
command-continue-course = Seguir con el curso
command-learn = Aprender
command-games = Partidas
command-progress = Progreso
command-settings = Ajustes
command-help = Ayuda

command-photo = Foto
command-photo-note = De papel o de pantalla
command-type = Teclear
command-type-note = Un toque por casilla
command-open = Pegar
command-open-note = Texto, enlace o archivo
command-daily = Sudoku del día
command-daily-note = El mismo para todos
command-famous = Sudokus famosos
command-famous-note = Los más difíciles

command-print = Imprimir
command-print-new = Imprimir sudokus
command-print-new-note = Hasta seis por página

command-next-digit = Llévame al próximo número
command-why = ¿Por qué sí o no?
command-what-if = ¿Y si…?
command-available = Pasos disponibles
command-path = Ruta de solución
command-trial = Ensayo y error
command-check-square = Revisar esta casilla
command-check-grid = Revisar el tablero
command-find-mistake = Buscar mi error
command-chain = Revisar una cadena

command-fill-marks = Anotar candidatos
command-clear-marks = Borrar candidatos
command-basics = Hacer lo básico
command-aids = Resaltar
command-bookmark = Poner un marcador
command-return = Volver al marcador
command-correct = Corregir los iniciales
command-start-again = Volver a empezar

command-share = Compartir
command-share-note = Enlace, imagen, texto o código web
