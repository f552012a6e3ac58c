print-title = Titel
print-level = Stufe
print-first = Ab Nummer
print-count = Rätsel
print-per-page = Pro Seite
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = US Letter
print-marks = Mit Kandidaten
print-work = Mit meinen Einträgen
print-key = Mit Lösungen
print-codes = Mit QR-Codes, die jedes Gitter in Hence öffnen
print-local = Die Codes verweisen auf diesen Computer, ein Handy kann ihnen also nicht folgen. Drucke dort, wo Hence gehostet ist.
print-making = { $done } von { $count } erstellt …
print-pages = { $count ->
        [0] Es gibt nichts zu drucken.
        [one] { $count } Seite
       *[other] { $count } Seiten
    }
print-list-gone = Die zu druckende Liste ist nicht mehr auf diesem Gerät.

print-default-title = Sudoku
print-number = Nr. { $number }
print-scan = Hängst du fest? Tipp per Scan.
print-answers = Lösungen
print-answers-to = { $title } (Lösungen)
print-no-answer = Dieses Rätsel hat keine eindeutige Lösung.
print-drills-title = Übungen: { $name }
print-drills-task = Finde in jedem Gitter, was diese Technik setzt oder streicht: { $name }.
