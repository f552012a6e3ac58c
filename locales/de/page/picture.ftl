working-picture = Bild wird gelesen …
picture-label = Dein Bild, begradigt

picture-clean = Alle Felder waren deutlich. Zum Korrigieren antippen.
picture-clean-no-givens = Alles war deutlich, gilt aber als Vorgabe. Tippe eigene Ziffern zweimal an.
picture-doubts = { $count ->
        [one] { $count } Feld ist unsicher. Tippe auf den Kreis.
       *[other] { $count } Felder sind unsicher. Tippe auf einen Kreis.
    }
picture-ask = { $digit ->
        [0] Leer? Sonst Ziffer drücken. (noch { $count })
       *[other] Eine { $digit }? Sonst Ziffer drücken. (noch { $count })
    }
picture-correct = { $square } falsch gelesen? Drücke die richtige Ziffer.
picture-right = Ja
picture-make-mine = Von mir
picture-make-given = Vorgabe
picture-play = Spielen
picture-no-solution = Eine Ziffer wurde falsch gelesen, oder eine falsche von dir gilt als Vorgabe.
picture-look = Ansehen
picture-caught-up = Dein Spielstand entspricht jetzt dem Bild.
picture-replaced = Das hat einige deiner Einträge ersetzt. „Zurück“ holt sie wieder.

corners-title = Ecken festlegen
corners-help = Ziehe die vier Kreise auf die Ecken des Gitters.
corners-read = Einlesen
corners-retake = Neues Foto
corner-top-left = Ecke oben links. Die Pfeiltasten verschieben sie.
corner-top-right = Ecke oben rechts. Die Pfeiltasten verschieben sie.
corner-bottom-right = Ecke unten rechts. Die Pfeiltasten verschieben sie.
corner-bottom-left = Ecke unten links. Die Pfeiltasten verschieben sie.

picture-missing = Das Bild ist nicht mehr da. Wähle es über „Foto“ noch einmal aus.
picture-no-grid = In diesem Bild wurde kein Sudoku-Gitter gefunden.
picture-no-grid-within = Innerhalb dieser Ecken wurde kein Gitter mit 9 × 9 Feldern gefunden.
picture-failed = Beim Lesen dieses Bildes ist in Hence ein Fehler aufgetreten. Versuche ein anderes Bild.
picture-size = Dieses Gitter scheint { $size } × { $size } Felder zu haben, und Hence liest nur 9 × 9.
picture-damaged = Dieses Bild ist beschädigt oder gar kein Bild.
picture-type = Dieser Browser kann keine { $type }-Bilder öffnen. Speichere das Bild als JPEG oder PNG oder mach einen Screenshot davon.
picture-too-large = Dieses Bild ist zu groß: Die Grenze liegt bei { $limit } Megapixeln.
picture-file-too-large = Diese Bilddatei ist zu groß: Die Grenze liegt bei { $limit } MB.
