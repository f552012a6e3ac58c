page-title = Hence: Sudoku mit Beweisen
tagline = Sudoku mit Beweisen
needs-script = Hence braucht JavaScript: Der Löser läuft auf deinem Gerät.
tools = Extras
pause = Pause
new-game = Neues Spiel
details = Details
part-not-loaded = Dieser Teil von Hence konnte nicht geladen werden. Prüfe deine Internetverbindung und lade die Seite neu.

welcome-title = Löse dieses oder dein eigenes
welcome-text = Wähle ein Feld, dann eine Ziffer. Hängst du fest, zeigt „Tipp“ dir, wo und warum.
tip-hint = Hängst du fest? „Tipp“ zeigt dir, wo und warum.
tip-mark = Kandidaten sind die Ziffern, die in einem Feld noch möglich sind.
tip-note = Notizen sind kleine Ziffern in den Ecken, für alles, was du dir merken willst.
tip-colour = Färbe ganze Felder oder einzelne Kandidaten einer Kette.
fill-all = Alle Kandidaten eintragen
holding-digit = Die { $digit } ist aktiv. Tippe auf Felder, zum Beenden auf ihre Taste.
holding-colour = Eine Farbe ist aktiv. Tippe auf Felder, zum Beenden auf ihre Taste.
holding-eraser = Der Radierer ist aktiv. Tippe auf Felder, zum Beenden auf seine Taste.

saved = Gesichert
saving = Sichert …
not-saved = Ungesichert
update = Update
update-ready = Eine neue Version ist bereit. Drücke oben auf „Update“, wenn es dir passt.
storage-full = Der Speicher ist voll, deine Züge werden nicht gespeichert.
storage-blocked = Dieser Browser lässt Hence nicht speichern.
unreadable-found = Einige gespeicherte Daten waren nicht lesbar. Sie bleiben erhalten und kommen in deine Sicherungen.
storage-unread = Deine gespeicherten Spiele waren gerade nicht lesbar. Nichts wurde geändert: Versuch es noch einmal oder lade die Seite neu.
copy-made = Dasselbe Spiel wurde in zwei Tabs weitergespielt, darum sind es jetzt zwei. Beide findest du unter „Spiele“.
saved-as-copy = Dieses Spiel ging in einem anderen Tab weiter, darum ist deines jetzt eine Kopie. Beide findest du unter „Spiele“.

earlier-begun = Du hattest dieses Rätsel schon begonnen. Hier ist dein Spiel.
earlier-afresh = Neu beginnen
earlier-solved = Du hast dieses Rätsel schon gelöst.
earlier-again = Noch mal spielen
earlier-kept = Das ist das Gitter, wie du es mitgebracht hast. Du hast auch ein früheres Spiel dazu.
earlier-open = Öffnen

title-sample = Beispielrätsel
title-generated = { $level } Nr. { $seed }
title-daily = Tagesrätsel, { DATETIME($when, day: "numeric", month: "long", year: "numeric") }
title-typed = Eingetippt, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-pasted = Eingefügt, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-picture = Aus einem Bild, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-shared = Aus einem Link, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-unknown = Rätsel vom { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }

level-easy = Leicht
level-easy-needs = Versteckte Einer
level-medium = Mittel
level-medium-needs = Alle Einer
level-hard = Schwer
level-hard-needs = Gesperrte Kandidaten
level-tough = Hart
level-tough-needs = Paare, Tripel oder Fische
level-tricky = Knifflig
level-tricky-needs = Wings oder Eindeutigkeit
level-severe = Heftig
level-severe-needs = Starke Verbindungen
level-fiendish = Tückisch
level-fiendish-needs = Ketten
level-diabolical = Teuflisch
level-diabolical-needs = Lange oder gruppierte Ketten
level-nightmare = Albtraum
level-nightmare-needs = Forcing
level-monster = Monster
level-monster-needs = Ketten in Ketten
level-expert = Experte
level-evil = Fies
level-extreme = Extrem

rating-line = { $level } · schwerster Schritt { NUMBER($explainer, minimumFractionDigits: 1) } von 12
rating-line-at-least = { $level } · schwerster Schritt mind. { NUMBER($explainer, minimumFractionDigits: 1) } von 12
chart-help = Jeder Balken ist ein Lösungsschritt. Wähle einen, um ihn zu sehen.

finish-timed = { $hints ->
        [0] { $title }: in { $time } ohne Tipps gelöst.
        [one] { $title }: in { $time } mit { $hints } Tipp gelöst.
       *[other] { $title }: in { $time } mit { $hints } Tipps gelöst.
    }
finish-untimed = { $hints ->
        [0] { $title }: ohne Tipps gelöst.
        [one] { $title }: mit { $hints } Tipp gelöst.
       *[other] { $title }: mit { $hints } Tipps gelöst.
    }
finish-best = Das ist deine Bestzeit auf der Stufe „{ $level }“.
finish-best-is = Deine Bestzeit auf der Stufe „{ $level }“ ist { $time }.
finish-helped = Hier hattest du Hilfe:
finish-next = Nächstes der Liste
finish-course = Kurs fortsetzen
