keypad = Tastenfeld
tool-digit = Ziffer
tool-mark = Kandidat
tool-note = Notiz
tool-colour = Farbe
tool-draw = Stift
key-digit = { $digit }, noch { $left }
key-erase = Löschen
colour-target = Was gefärbt wird
colour-on-squares = Felder
colour-on-touched = Berührter Kandidat
colour-on-candidate = Kandidat { $digit }
undo = Zurück
redo = Vor
share = Teilen
hint = Tipp
apply = Anwenden
messages = Meldungen
two-sentences = { $first } { $second }
two-phrases = { $first }, { $second }

working-loading = Lädt …
working-hint = Suche den einfachsten Schritt …
working-trial = Probiere Ziffern aus …
working-step = Beweis wird geöffnet …
working-checking = Wird geprüft …

paused-title = Pausiert
paused-text = Das Gitter ist verdeckt, und die Uhr steht still.
resume = Weiter
solved-title = Gelöst
review-title = Rückblick
review-text = Das ist Zug { $move } von { $moves } in einem beendeten Spiel. Mit „Zurück“ und „Vor“ gehst du es durch.
review-play-on = Ab hier spielen
review-to-finish = Zum Ende
full-title = Voll, aber nicht gelöst
full-text = Eine Ziffer steht doppelt in einer Zeile, einer Spalte oder einem Block. „Tipp“ findet die falsche.

marks-offer-title = Dieser Schritt braucht Kandidaten
marks-offer-none = Das sind die kleinen Ziffern, die in einem Feld noch möglich sind. Hence kann sie eintragen und aktuell halten.
marks-offer-own = Hence kann sie alle neu eintragen. Oder es arbeitet mit deinen, wenn jedes Feld mit Kandidaten alle noch möglichen Ziffern enthält.
marks-offer-trust = Meine nutzen
marks-offer-fill = Eintragen
nothing-left-title = Nichts mehr zu finden
nothing-left-text = Das Rätsel ist gelöst.
stuck-title = Kein Schritt gefunden
stuck-text = Keine der eingeschalteten Techniken greift hier. „Ausprobieren“ kann dir trotzdem ein Feld verraten.
stuck-many = Der Rest hängt davon ab, welche der Lösungen du meinst. „Ausprobieren“ wählt eine.
trial = Ausprobieren
outcome-is = { $square } ist { $digit }
outcome-is-not = { $square } ist nicht { $digit }

form-cases = Nach Fällen zeigen
form-contradiction = Als Widerspruch zeigen

run-previous = Voriger Schritt
run-next = Nächster Schritt
run-place = Schritt { $step } von { $steps }
run-continue = Weiter
run-apply-all = Alle anwenden

mistake-title = { $count ->
        [1] { $kind ->
            [digit] Eine falsche Ziffer
           *[mark] Ein Kandidat fehlt
        }
       *[other] { $count } Fehler
    }
mistake-digit = Die { $digit } in { $square } ist falsch.
mistake-digits = Die Ziffern in { $squares } sind falsch.
mistake-struck = In { $squares } wurde die richtige Ziffer aus den Kandidaten gestrichen.
mistake-go-back = { $count ->
        [one] { $count } Zug zurück
       *[other] { $count } Züge zurück
    }
mistake-why = Warum?
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] Entfernen
           *[mark] Zurückholen
        }
       *[other] Beheben
    }

few-givens-title = Zu wenige Vorgaben
few-givens-text = Kein Rätsel mit weniger als { $fewest } Vorgaben hat genau eine Lösung, und dieses hat { $count }.
many-solutions-title = Mehr als eine Lösung
many-solutions-text = Vermutlich fehlt eine Vorgabe. Die Lösungen unterscheiden sich in den hinterlegten Feldern.
clash-title = Vorgaben im Konflikt
clash-text = In { $squares } wiederholt sich eine Ziffer.
no-solution-title = Keine Lösung
no-solution-text = Vermutlich ist eine Vorgabe vertippt.
mend-given = Ist { $square } eher { $instead }?
mend-blank = leer
mend-none = Keine einzelne Änderung behebt das. Vergleiche die Vorgaben mit der Quelle.
dead-end-title = Von hier aus keine Lösung
dead-end-text = Das Rätsel hat mehrere Lösungen, aber keine passt zu all deinen Zügen zugleich.
correct-puzzle = Rätsel korrigieren
go-on-anyway = Trotzdem weiter

said-solved = Gelöst.
said-resumed = Das Spiel geht weiter.
said-undone = Zug { $move } zurückgenommen.
said-redone = Zug { $move } wiederholt.
said-tool = Werkzeug: { $tool }.
said-given = { $square } ist eine Vorgabe und lässt sich nicht ändern.
said-changed = { $count ->
        [one] { $count } Feld geändert.
       *[other] { $count } Felder geändert.
    }
said-applied = Angewendet: { $outcome }.
said-mended = Behoben.
said-went-back = { $count ->
        [one] { $count } Zug zurückgenommen.
       *[other] { $count } Züge zurückgenommen.
    }
