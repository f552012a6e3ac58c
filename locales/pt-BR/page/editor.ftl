editor-title = Digite um sudoku
editor-givens = { $count ->
        [1] { $count } pista
       *[other] { $count } pistas
    }
editor-tool-given = Pistas
editor-tool-own = Meus dígitos
editor-tool-mark = Marcações
editor-blank = Vazia
editor-help-given = Digite cada linha, com ␣ nas vazias.
editor-help-correct = Toque na célula e no dígito certo.
editor-help-own = Toque na célula e no dígito que você escreveu.
editor-help-mark = Toque na célula e nas marcações que você fez.
editor-insert = Mover →
editor-remove = ← Mover
editor-clear = Limpar
editor-marks-reset = Os candidatos eram da grade antiga, por isso foram redefinidos.
editor-at-end = As 81 células foram digitadas. Toque em uma para mudá-la.
editor-no-room = Não há espaço: a última célula seria empurrada para fora da grade.
editor-play = Jogar
editor-correct = Corrigir
editor-anyway = Jogar assim
