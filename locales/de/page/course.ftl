course-title = Kurs
course-progress = { $done } von { $total } Lektionen geschafft
course-start = Start: { $lesson }
course-continue = Weiter: { $lesson }
course-finished = Du hast den Kurs abgeschlossen. Die selteneren Techniken stehen im Lexikon.
course-chapter = { $number }. { $title }
course-chapter-progress = { $done } von { $total }
course-chapter-skipped = Übersprungen
course-reference = Lexikon
course-reference-note = Seltenere Techniken, jede mit Beispiel und Übungen
course-done = Fertig
course-drills-solved = { $solved ->
        [one] { $solved } Übung gelöst, { $unaided } ohne Hilfe
       *[other] { $solved } Übungen gelöst, { $unaided } ohne Hilfe
    }

chapter-first-steps = Erste Schritte
chapter-locked = Gesperrte Kandidaten
chapter-subsets = Paare und Tripel
chapter-strong-links = Starke Verbindungen
chapter-wings = Wings
chapter-uniqueness = Eindeutigkeit
chapter-fish = Fische und Farben
chapter-chains = Ketten
chapter-forcing = Forcing

course-why = Warum es funktioniert
course-how = So findest du es
course-hint-name = In Tipps heißt die Technik dieser Lektion „{ $technique }“.
course-square-names = { $square } ist das Feld in Zeile { $row }, Spalte { $column }. Die Blöcke sind in Leserichtung von 1 bis 9 nummeriert.
course-practise = Üben
course-example = Beispiel
course-near-miss = Trugschluss
course-drills = Übungen
course-drills-count = { $done } von { $total } gelöst
course-puzzle = Ganzes Rätsel
course-print = Übungen drucken
course-go-example = Schrittweise ansehen
course-go-near-miss = Trugschluss finden
course-go-drills = Übungen starten
course-go-puzzle = Ganzes Rätsel lösen
course-go-next = Nächste Lektion
course-all = Alle Lektionen
course-puzzle-title = Training: { $lesson }
course-leave = Ende
course-lesson = Lektion
course-working = Suche eine Stellung …

course-frame = { $lesson }, { $number } von { $total }
course-frame-next = Weiter
course-frame-back = Zurück

near-miss-ask-square = Das ist falsch. Wähle das Feld, an dem es scheitert.
near-miss-ask-place = Das ist voreilig. Wähle ein anderes Feld im umrandeten Haus, in das die Ziffer passt.
near-miss-ask-digit = Das ist falsch. Welche andere Ziffer passt dort?
near-miss-not-square = Nicht { $square }. Suche einen Kandidaten, den das Muster übergeht.
near-miss-not-place = Nicht { $square }. Wo im umrandeten Haus könnte die Ziffer noch stehen?
near-miss-not-digit = Nicht die { $digit }. Sieh dir Zeile, Spalte und Block des Feldes an.
near-miss-show = Zeigen
near-miss-found = Gut erkannt
near-miss-shown = Hier ist es
near-miss-another = Noch einer

drill-title = Übung { $number }/{ $total }
drill-title-more = Übung
drill-title-test = Frage { $number }
drill-task-place = { $technique }: Finde das Muster und trage die Ziffer ein, die es setzt.
drill-task-full-house = Finde ein Haus mit nur einem leeren Feld und trage die Ziffer ein.
drill-task-hidden-single = Finde eine Ziffer mit nur einem Platz in einem Haus und trage sie ein.
drill-task-remove = { $technique }: Finde das Muster und streiche, was es ausschließt.
drill-task-remove-how = { $technique }: Streiche, was wegfällt (Feld, dann Ziffer).
drill-check = Prüfen
drill-skip = Auslassen
drill-next = Nächste Übung
drill-show-why = Erklären
drill-try-again = Noch mal
drill-right = Richtig
drill-wrong = Nicht ganz
drill-partial = Fast
drill-partial-text = So weit richtig, aber dasselbe Muster gibt noch mehr her.
drill-lesson-done = Damit ist die Lektion geschafft. Finde das Muster jetzt in einem ganzen Rätsel oder mach weiter.

drill-task-marks = Trage alle Kandidaten im hinterlegten Feld { $square } ein.
drill-marks-extra = { $square } kann keine { $digit } sein, denn das Feld sieht die { $digit } in { $other }.
drill-marks-missing = { $count ->
        [one] Dort passt noch eine Ziffer.
       *[other] Dort passen noch { $count } Ziffern.
    }
drill-marks-hint = Die hinterlegten Felder schließen alle Ziffern außer { $digits } aus.
drill-task-link = Finde eine starke Verbindung der { $digit }: Wähle ihre beiden Felder.
drill-link-two = Wähle zwei Felder, die beide den Kandidaten { $digit } haben.
drill-link-apart = Diese Felder haben kein gemeinsames Haus, sind also gar nicht verbunden.
drill-link-weak = Diese Verbindung ist nur schwach: Die { $digit } hat in jedem gemeinsamen Haus noch andere Plätze.
drill-link-hint = Zähle die Plätze für die { $digit } im umrandeten Haus.

review-due = Wiederholung
review-due-note = Hier hattest du Hilfe: { $lessons }
review-cleared = Ohne Hilfe gelöst: Das musst du nicht mehr wiederholen.
review-kept = Löse eine Übung ohne Hilfe, dann musst du das nicht mehr wiederholen.
review-drop = Abhaken

placement-title = Einstufungstest
placement-note = Schon Vorkenntnisse? Ein paar Fragen finden deinen Einstieg
placement-pass = Weiß ich nicht
placement-next = Weiter
placement-result = Dein Einstieg ist Kapitel { $number }: { $title }.
placement-result-note = Alle Lektionen bleiben offen, vor und nach diesem Kapitel.

family-subsets = Paare, Tripel und Quadrupel
family-fish = Fische
family-one-digit = Muster mit einer Ziffer
family-wings = Wings
family-colouring = Färben
family-uniqueness = Eindeutigkeit
family-chains = Ketten
family-cycles = Schleifen
family-sets = Almost Locked Sets
family-exotic = Exotische Muster
family-forcing = Forcing
family-last-resort = Letzter Ausweg
