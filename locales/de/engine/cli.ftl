cli-step = { $title }. { $text }
cli-solved = Gelöst.
cli-stuck = Kein Weiterkommen: Keine der gewählten Techniken greift.

cli-many-solutions = das Rätsel hat mehr als eine Lösung (--allow-many-solutions liefert die sicheren Schritte)
cli-at-line = Textzeile { $line }: { $text }
cli-nothing-fits = keine Lösung passt zu allen Ziffern und Kandidaten zugleich
cli-mistakes = { LIST($list, "clauses") }
cli-wrong-digit = die { $digit } in { $cell } ist falsch
cli-struck-candidate = die { $digit } in { $cell } darf nicht gestrichen sein

cli-unreadable =
    { $kind ->
        [missing] nicht lesbar: die Datei gibt es nicht
        [folder] nicht lesbar: das ist ein Ordner, keine Datei
        [forbidden] nicht lesbar: dir fehlt die Berechtigung zum Öffnen
       *[other] nicht lesbar: { $cause }
    }
cli-picture-type = { $type }-Dateien sind nicht lesbar: Speichere das Bild als PNG, JPEG oder WebP
cli-picture-damaged = das Bild ist beschädigt oder unvollständig
cli-picture-too-large = das Bild hat mehr als { $limit } Megapixel
cli-picture-no-grid = im Bild wurde kein Sudoku-Gitter gefunden
cli-picture-size = das Bild zeigt ein Gitter von { $size } × { $size }, lesbar ist nur 9 × 9
cli-picture-unsure = unsicher bei { LIST($list, "commas") }
cli-picture-read-as = { $cell } (als { $digit } gelesen)
cli-picture-read-as-empty = { $cell } (als leer gelesen)
cli-picture-givens-unknown = Vorgaben und eingetragene Ziffern sind nicht zu unterscheiden, darum gilt jede Ziffer als Vorgabe

cli-keyboard = Rätsel werden von der Tastatur gelesen: Beende mit Strg+D oder gib eine Datei an
cli-unwritable = die Ausgabe lässt sich nicht schreiben: { $cause }
cli-no-threads = die Threads lassen sich nicht starten: { $cause }
cli-stopped = wegen des obigen Fehlers abgebrochen
cli-not-in-ladder = { $technique } gehört nicht zu den gewählten Techniken, darum gibt es nichts zu vergleichen

cli-progress = { $percent } %, { $count } Rätsel, noch { $time }
cli-progress-open = { $count } Rätsel in { $time }

cli-verified = Rätsel: { $puzzles } fehlerfrei, { $failed } gescheitert
cli-verified-paths = Auf ihren Lösungswegen: { $steps } Schritte, { $deductions } Folgerungen
cli-verified-sample = Möglich in { $positions } Stichproben: { $steps } Schritte, { $deductions } Folgerungen

cli-table-summary = Übersicht
cli-table-families = Verwendete Familien
cli-table-techniques = Verwendete Techniken
cli-table-follows = Welche Technik direkt auf welche folgt
cli-table-available = Möglich und verwendet, wo der Schritt kein Einer ist
cli-table-stalls = Engpässe, die Forcing löst, nach der Höchstzahl der Züge in einem Fall
cli-table-shapes = Ketten und Netze: die verwendeten Beweise und die kleinsten an jedem Engpass
cli-table-cases = Zwei Fälle und drei: die verwendeten Beweise und die kleinsten an jedem Engpass
cli-table-squares = Mittlere Zahl der Felder an einem Engpass
cli-table-changes = Änderungen an der Folge der Techniken
cli-table-shifts = Wie jede Änderung die Verwendungen verschiebt
