help-rules = Preencha a grade de modo que cada linha, coluna e bloco contenha os dígitos de 1 a 9, uma vez cada. Nas dicas, r3c5 é a célula da linha 3, coluna 5 (o r vem do inglês “row”).
help-private = O Hence roda no seu dispositivo. Seus sudokus e fotos nunca são enviados a lugar nenhum, e depois de uma visita ele funciona sem internet.
help-article = Um artigo com provas interativas

help-touch = Toque ou mouse
help-square-input = Toque em uma célula e em uma tecla
help-square-effect = Escreve nela. A mesma tecla de novo apaga
help-key-input = Toque em uma tecla e nas células
help-key-effect = Escreve em cada uma. Se houver uma célula selecionada, segure a tecla
help-drag-input = Arraste, ou Shift e setas
help-drag-effect = Seleciona várias células
help-double-input = Toque duplo
help-double-effect = Coloca o último candidato da célula
help-none-input = Toque ao lado da grade, ou Esc
help-none-effect = Desfaz a seleção
help-keyboard = Teclado
help-arrows-input = Setas, 1 a 9, Delete
help-arrows-effect = Move, escreve, apaga
help-mark-input = Shift e um dígito
help-mark-effect = Escreve um candidato
help-note-input = Ctrl ou Alt e um dígito
help-note-effect = Escreve uma nota de canto
help-tool-input = M
help-tool-effect = Passa à próxima ferramenta
help-hint-input = H
help-hint-effect = Dica: onde, o quê, por quê e aplicar
help-proof-input = Vírgula e ponto
help-proof-effect = Volta e avança em uma prova
help-undo-input = Ctrl+Z, Ctrl+Y
help-undo-effect = Desfaz, refaz
help-copy-input = Ctrl+C, Ctrl+V
help-copy-effect = Copia a grade, abre um sudoku
help-pause-input = P
help-pause-effect = Pausa

rating-title = Qual é a dificuldade?
rating-level = O nível depende do passo mais difícil. Típico deste nível: { $needs }.
rating-explainer = Passo mais difícil: { NUMBER($explainer, minimumFractionDigits: 1) }
rating-explainer-means = Na escala do Sudoku Explainer, usada nos fóruns. Os únicos vão até 2,3; os pares ficam perto de 3; as cadeias começam em 6,5; e os sudokus mais difíceis que se conhecem chegam a quase 12.
rating-gave-up = A busca foi interrompida, por isso o valor pode ser maior.
rating-effort = Esforço: { $score }
rating-effort-means = { $steps ->
        [1] Os pontos de { $steps } passo. Um passo mais difícil vale mais.
       *[other] A soma dos pontos dos { $steps } passos. Um passo mais difícil vale mais.
    }
rating-chart = O gráfico
rating-chart-means = Uma barra para cada passo da solução do Hence, do primeiro ao último. É nas mais altas que você tende a empacar.
rating-hardest = Ver o passo mais difícil
