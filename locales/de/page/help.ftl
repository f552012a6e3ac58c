help-rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block die Ziffern 1 bis 9 je einmal enthält. In einem Tipp ist r3c5 das Feld in Zeile (row) 3, Spalte (column) 5.
help-private = Hence läuft auf deinem Gerät. Deine Rätsel und Fotos werden nie verschickt, und nach einem Besuch geht es auch offline.
help-article = Ein Artikel mit interaktiven Beweisen

help-touch = Finger oder Maus
help-square-input = Feld antippen, dann Taste
help-square-effect = Eintragen. Dieselbe Taste löscht es wieder
help-key-input = Taste antippen, dann Felder
help-key-effect = In jedes eintragen. Ist ein Feld gewählt, halte die Taste gedrückt
help-drag-input = Ziehen oder Umschalt und Pfeile
help-drag-effect = Mehrere Felder wählen
help-double-input = Doppelt tippen
help-double-effect = Den letzten Kandidaten eines Feldes setzen
help-none-input = Neben das Gitter tippen oder Esc
help-none-effect = Auswahl aufheben
help-keyboard = Tastatur
help-arrows-input = Pfeile, 1 bis 9, Entf
help-arrows-effect = Bewegen, eintragen, löschen
help-mark-input = Umschalt und Ziffer
help-mark-effect = Kandidaten eintragen
help-note-input = Strg oder Alt und Ziffer
help-note-effect = Ecknotiz eintragen
help-tool-input = M
help-tool-effect = Zum nächsten Werkzeug
help-hint-input = H
help-hint-effect = Tipp: wo, was, warum, dann anwenden
help-proof-input = Komma und Punkt
help-proof-effect = Im Beweis zurück- und vorgehen
help-undo-input = Strg+Z, Strg+Y
help-undo-effect = Zug zurücknehmen, wiederholen
help-copy-input = Strg+C, Strg+V
help-copy-effect = Gitter kopieren, Rätsel öffnen
help-pause-input = P
help-pause-effect = Pause

rating-title = Wie schwer ist es?
rating-level = Die Stufe richtet sich nach dem schwersten Schritt. Typisch für diese: { $needs }.
rating-explainer = Schwerster Schritt { NUMBER($explainer, minimumFractionDigits: 1) }
rating-explainer-means = Auf der in Foren üblichen Skala des Sudoku Explainer. Einer reichen bis 2,3, Paare liegen bei etwa 3, Ketten beginnen bei 6,5, und die schwersten bekannten Rätsel erreichen fast 12.
rating-gave-up = Die Suche wurde abgebrochen, der Wert kann also höher sein.
rating-effort = Aufwand { $score }
rating-effort-means = { $steps ->
        [one] Die Punkte für { $steps } Schritt. Ein schwererer Schritt zählt mehr.
       *[other] Die Punkte aller { $steps } Schritte zusammen. Ein schwererer Schritt zählt mehr.
    }
rating-chart = Das Diagramm
rating-chart-means = Ein Balken für jeden Schritt der Lösung von Hence, vom ersten bis zum letzten. Bei den hohen bleibst du am ehesten stecken.
rating-hardest = Schwersten Schritt zeigen
