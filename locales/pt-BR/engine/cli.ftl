cli-step = { $title }. { $text }
cli-solved = Resolvido.
cli-stuck = Sem saída: nenhuma das técnicas escolhidas se aplica.

cli-many-solutions = o sudoku tem mais de uma solução (--allow-many-solutions mostra os passos válidos)
cli-at-line = linha { $line }: { $text }
cli-nothing-fits = nenhuma solução condiz com todos os dígitos e marcações ao mesmo tempo
cli-mistakes = { LIST($list, "clauses") }
cli-wrong-digit = o { $digit } em { $cell } está errado
cli-struck-candidate = o { $digit } em { $cell } não deveria estar riscado

cli-unreadable =
    { $kind ->
        [missing] não foi possível ler: o arquivo não existe
        [folder] não foi possível ler: é uma pasta, não um arquivo
        [forbidden] não foi possível ler: você não tem permissão para abri-lo
       *[other] não foi possível ler: { $cause }
    }
cli-picture-type = não é possível ler arquivos { $type }: salve a imagem como PNG, JPEG ou WebP
cli-picture-damaged = a imagem está danificada ou incompleta
cli-picture-too-large = a imagem tem mais de { $limit } megapixels
cli-picture-no-grid = nenhuma grade de sudoku foi encontrada na imagem
cli-picture-size = a imagem mostra uma grade de { $size } por { $size }, e só é possível ler 9 por 9
cli-picture-unsure = dúvida em { LIST($list, "commas") }
cli-picture-read-as = { $cell } (lida como { $digit })
cli-picture-read-as-empty = { $cell } (lida como vazia)
cli-picture-givens-unknown = não é possível distinguir as pistas dos dígitos jogados, por isso todos contam como pistas

cli-keyboard = lendo sudokus do teclado: termine com Ctrl+D ou indique um arquivo
cli-unwritable = não foi possível escrever a saída: { $cause }
cli-no-threads = não foi possível iniciar as threads: { $cause }
cli-stopped = interrompido pela falha acima
cli-not-in-ladder = { $technique } não está entre as técnicas escolhidas, por isso não há o que comparar

cli-progress = { $percent }%, { $count } sudokus, faltam { $time }
cli-progress-open = { $count } sudokus em { $time }

cli-verified = Sudokus: { $puzzles } corretos, { $failed } com falha
cli-verified-paths = Nas resoluções: { $steps } passos, { $deductions } deduções
cli-verified-sample = Disponíveis em { $positions } posições da amostra: { $steps } passos, { $deductions } deduções

cli-table-summary = Resumo
cli-table-families = Famílias usadas
cli-table-techniques = Técnicas usadas
cli-table-follows = Qual técnica vem logo depois de qual
cli-table-available = Disponíveis e usadas, quando o passo não é um único
cli-table-stalls = Impasses que o forçamento resolve, pelo máximo de jogadas em um caso
cli-table-shapes = Cadeias e redes: as provas usadas e a menor em cada impasse
cli-table-cases = Dois casos ou três: as provas usadas e a menor em cada impasse
cli-table-squares = Média de células em um impasse
cli-table-changes = Mudanças na ordem das técnicas
cli-table-shifts = Usos que cada mudança altera
