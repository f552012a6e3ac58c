editor-title = Rätsel eintippen
editor-givens = { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
editor-tool-given = Vorgaben
editor-tool-own = Eigene
editor-tool-mark = Kandidaten
editor-blank = Leer
editor-help-given = Tippe jede Zeile ein, ␣ für leer.
editor-help-correct = Tippe ein Feld an, dann die richtige Ziffer.
editor-help-own = Tippe auf ein Feld, dann auf deine Ziffer.
editor-help-mark = Tippe auf ein Feld, dann auf deine Kandidaten.
editor-insert = Rücken →
editor-remove = ← Rücken
editor-clear = Leeren
editor-marks-reset = Die Kandidaten galten für das alte Gitter und wurden darum zurückgesetzt.
editor-at-end = Alle 81 Felder sind erfasst. Tippe auf eines, um es zu ändern.
editor-no-room = Kein Platz: Das letzte Feld würde aus dem Gitter geschoben.
editor-play = Spielen
editor-correct = Korrigieren
editor-anyway = Trotzdem spielen
