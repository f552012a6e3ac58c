total-solved = { $count ->
        [one] sudoku resuelto
       *[other] sudokus resueltos
    }
total-unaided = sin pistas
total-streak = { $count ->
        [one] día de racha
       *[other] días de racha
    }

progress-times = Tiempos
times-level = Nivel
times-solved = Resueltos
times-best = Mejor
times-usual = Típico
times-note = Para el mejor tiempo cuenta solo un sudoku entero, visto por primera vez y sin pistas.

progress-dailies = Sudokus del día
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = Mes anterior
month-after = Mes siguiente
day-open = { DATETIME($when, day: "numeric", month: "long") }: sin jugar
day-begun = { DATETIME($when, day: "numeric", month: "long") }: empezado
day-solved = { DATETIME($when, day: "numeric", month: "long") }: resuelto

progress-techniques = Técnicas
standing-met = Vista
standing-learnt = Aprendida
standing-due = Por repasar
standing-drills = { $solved ->
        [one] { $solved } ejercicio, { $unaided } sin pistas
       *[other] { $solved } ejercicios, { $unaided } sin pistas
    }
standing-hints = { $hints ->
        [one] { $hints } pista en partidas
       *[other] { $hints } pistas en partidas
    }

progress-reset = Reiniciar…
progress-reset-question = Esto borra para siempre tus tiempos, tus ejercicios y tu avance en el curso. Tus partidas se conservan.
progress-reset-yes = Reiniciar mi progreso
