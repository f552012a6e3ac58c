command-menu = Menü
command-new = Neu
command-back-to-game = Zurück zum Spiel
command-course = Kurs
command-course-note = Lektionen und Übungen
command-continue-course = Kurs fortsetzen
command-learn = Lernen
command-games = Spiele
command-progress = Fortschritt
command-settings = Einstellungen
command-help = Hilfe

command-photo = Foto
command-photo-note = Von Papier oder Bildschirm
command-type = Eintippen
command-type-note = Eine Taste pro Feld
command-open = Einfügen
command-open-note = Text, Link oder Datei
command-daily = Tagesrätsel
command-daily-note = Für alle dasselbe
command-famous = Berühmte Rätsel
command-famous-note = Die härtesten Nüsse

command-print = Drucken
command-print-new = Rätsel drucken
command-print-new-note = Bis zu sechs pro Seite

command-next-digit = Bis zur nächsten Ziffer
command-why = Warum, warum nicht?
command-what-if = Was wäre, wenn?
command-available = Mögliche Schritte
command-path = Lösungsweg
command-trial = Ausprobieren
command-check-square = Feld prüfen
command-check-grid = Gitter prüfen
command-find-mistake = Fehler finden
command-chain = Kette prüfen

command-fill-marks = Kandidaten eintragen
command-clear-marks = Kandidaten löschen
command-basics = Basics erledigen
command-aids = Hervorheben
command-bookmark = Lesezeichen setzen
command-return = Zurück zum Lesezeichen
command-correct = Vorgaben korrigieren
command-start-again = Neu beginnen

command-share = Teilen
command-share-note = Link, Bild, Einbettung oder Export
