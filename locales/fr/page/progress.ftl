total-solved = { $count ->
        [one] grille résolue
       *[other] grilles résolues
    }
total-unaided = sans indice
total-streak = { $count ->
        [one] jour d’affilée
       *[other] jours d’affilée
    }

progress-times = Temps
times-level = Niveau
times-solved = Résolues
times-best = Record
times-usual = Habituel
times-note = Un record ne compte que sur une grille entière, jouée pour la première fois et sans indice.

progress-dailies = Grilles du jour
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = Mois précédent
month-after = Mois suivant
day-open = { DATETIME($when, day: "numeric", month: "long") } : non jouée
day-begun = { DATETIME($when, day: "numeric", month: "long") } : commencée
day-solved = { DATETIME($when, day: "numeric", month: "long") } : résolue

progress-techniques = Techniques
standing-met = Vue
standing-learnt = Acquise
standing-due = À réviser
standing-drills = { $solved ->
        [one] { $solved } exercice, { $unaided } sans indice
       *[other] { $solved } exercices, { $unaided } sans indice
    }
standing-hints = { $hints ->
        [one] { $hints } indice en jeu
       *[other] { $hints } indices en jeu
    }

progress-reset = Réinitialiser…
progress-reset-question = Vos temps, vos exercices et votre avancée dans le cours seront effacés définitivement. Vos parties sont conservées.
progress-reset-yes = Effacer mes progrès
