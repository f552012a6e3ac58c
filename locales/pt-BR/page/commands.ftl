command-menu = Menu
command-new = Novo
command-back-to-game = Voltar ao jogo
command-course = Curso
command-course-note = Lições e exercícios
command-continue-course = Continuar o curso
command-learn = Aprender
command-games = Jogos
command-progress = Progresso
command-settings = Ajustes
command-help = Ajuda

command-photo = Foto
command-photo-note = De papel ou de tela
command-type = Digitar
command-type-note = Um toque por célula
command-open = Colar
command-open-note = Texto, link ou arquivo
command-daily = Sudoku do dia
command-daily-note = O mesmo para todos
command-famous = Sudokus famosos
command-famous-note = Os mais difíceis

command-print = Imprimir
command-print-new = Imprimir sudokus
command-print-new-note = Até seis por página

command-next-digit = Ir até o próximo dígito
command-why = Por que sim ou não?
command-what-if = E se…?
command-available = Passos disponíveis
command-path = Caminho da solução
command-trial = Tentativa e erro
command-check-square = Conferir a célula
command-check-grid = Conferir a grade
command-find-mistake = Achar meu erro
command-chain = Conferir cadeia

command-fill-marks = Preencher candidatos
command-clear-marks = Limpar candidatos
command-basics = Fazer o básico
command-aids = Realçar
command-bookmark = Criar marcador
command-return = Voltar ao marcador
command-correct = Corrigir as pistas
command-start-again = Recomeçar

command-share = Compartilhar
command-share-note = Link, imagem, texto ou código
