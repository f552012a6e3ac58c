total-solved = Rätsel gelöst
total-unaided = ohne Tipp
total-streak = Tagesrätsel in Folge

progress-times = Zeiten
times-level = Stufe
times-solved = Gelöst
times-best = Beste
times-usual = Üblich
times-note = Eine Bestzeit zählt nur für ein ganzes Rätsel, beim ersten Versuch und ohne Tipp.

progress-dailies = Tagesrätsel
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = Voriger Monat
month-after = Nächster Monat
day-open = { DATETIME($when, day: "numeric", month: "long") }: nicht gespielt
day-begun = { DATETIME($when, day: "numeric", month: "long") }: begonnen
day-solved = { DATETIME($when, day: "numeric", month: "long") }: gelöst

progress-techniques = Techniken
standing-met = Gesehen
standing-learnt = Gelernt
standing-due = Wiederholen
standing-drills = { $solved ->
        [one] { $solved } Übung, { $unaided } ohne Tipp
       *[other] { $solved } Übungen, { $unaided } ohne Tipp
    }
standing-hints = { $hints ->
        [one] { $hints } Tipp in Spielen
       *[other] { $hints } Tipps in Spielen
    }

progress-reset = Zurücksetzen …
progress-reset-question = Das löscht deine Zeiten, deine Übungen und deinen Stand im Kurs endgültig. Deine Spiele bleiben erhalten.
progress-reset-yes = Fortschritt löschen
