total-solved = { $count ->
        [1] sudoku resolvido
       *[other] sudokus resolvidos
    }
total-unaided = sem dica
total-streak = { $count ->
        [1] dia seguido
       *[other] dias seguidos
    }

progress-times = Tempos
times-level = Nível
times-solved = Feitos
times-best = Melhor
times-usual = Típico
times-note = O melhor tempo só vale para um sudoku inteiro, visto pela primeira vez e feito sem dica.

progress-dailies = Sudokus do dia
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = Mês anterior
month-after = Mês seguinte
day-open = { DATETIME($when, day: "numeric", month: "long") }: não jogado
day-begun = { DATETIME($when, day: "numeric", month: "long") }: iniciado
day-solved = { DATETIME($when, day: "numeric", month: "long") }: resolvido

progress-techniques = Técnicas
standing-met = Vista
standing-learnt = Aprendida
standing-due = A revisar
standing-drills = { $solved ->
        [1] { $solved } exercício, { $unaided } sem dica
       *[other] { $solved } exercícios, { $unaided } sem dica
    }
standing-hints = { $hints ->
        [1] { $hints } dica em jogos
       *[other] { $hints } dicas em jogos
    }

progress-reset = Zerar…
progress-reset-question = Isso apaga para sempre seus tempos, seus exercícios e seu avanço no curso. Seus jogos são mantidos.
progress-reset-yes = Zerar meu progresso
