embed-loading = Sudoku wird geladen …
embed-search = Suche
embed-diagram = Sudoku-Diagramm
embed-full-page = In Hence öffnen
embed-retry = Noch mal
embed-not-printed = Dieses Diagramm war beim Drucken der Seite noch nicht geladen.
embed-play-tip = Wähle ein Feld, dann eine Ziffer. „Tipp“ beweist einen Schritt.
embed-storage-blocked = Diese Seite kann deine Züge nicht speichern.
embed-storage-full = Der Speicher ist voll, deine Züge werden nicht gespeichert.
embed-storage-damaged = Das gespeicherte Spiel war nicht lesbar. Es wurde beiseitegelegt.

embed-previous-step = Voriger Schritt
embed-next-step = Nächster Schritt
embed-step = Schritt { $step } von { $steps }
embed-step-so-far = Schritt { $step } von bisher { $steps }
embed-solved = Gelöst
embed-solved-in = Gelöst in { $steps ->
        [one] einem Schritt
       *[other] { $steps } Schritten
    }.

embed-bad-choice = Das Attribut { $attribute } ist „{ $value }“. Möglich sind: { $choices }.
embed-bad-page = Das Attribut page ist „{ $value }“. Es muss die Webadresse von Hence sein.
embed-no-puzzle = Es fehlt ein Rätsel. Schreibe eines in das Attribut puzzle oder in das Element.
embed-many-puzzles = Der Text enthält { $count ->
        [one] ein Rätsel
       *[other] { $count } Rätsel
    }, und ein Element zeigt nur eines.
embed-unreadable = Dieses Rätsel kann nicht angezeigt werden. { $cause }
embed-mistake = Diese Stellung enthält einen Fehler, darum lässt sich daraus nichts beweisen.
embed-no-solution = Dieses Rätsel hat keine Lösung.
embed-many-solutions = Dieses Rätsel hat mehr als eine Lösung. Vermutlich fehlt eine Vorgabe.
embed-already-solved = Dieses Rätsel ist schon gelöst.
embed-stuck = Hence hat in dieser Stellung keinen Schritt gefunden.
embed-no-such-step = Der Weg ab dieser Stellung enthält keinen Schritt der Technik „{ $value }“.
