print-title = Título
print-level = Nível
print-first = A partir do nº
print-count = Sudokus
print-per-page = Por página
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-marks = Com candidatos
print-work = Com o que eu escrevi
print-key = Com gabarito
print-codes = Com QR codes que abrem cada grade no Hence
print-local = Os códigos apontam para este computador, por isso um celular não consegue abri-los. Imprima a partir do site onde o Hence está hospedado.
print-making = Criando: { $done } de { $count }…
print-pages = { $count ->
        [0] Não há nada para imprimir.
        [1] { $count } página
       *[other] { $count } páginas
    }
print-list-gone = A lista a imprimir não está mais neste dispositivo.

print-default-title = Sudoku
print-number = Nº { $number }
print-scan = Empacou? Escaneie e veja uma dica.
print-answers = Respostas
print-answers-to = { $title } (respostas)
print-no-answer = Este sudoku não tem solução única.
print-drills-title = Exercícios: { $name }
print-drills-task = Em cada grade, ache o que esta técnica coloca ou elimina: { $name }.
