proof-where = Wo du suchen musst
proof-name-it = Technik
proof-show-why = Erklären
proof-lesson = Lektion
proof-argument = Die Begründung
proof-grids = Gitter dieses Beweises
proof-previous = Voriger Zug
proof-next = Nächster Zug
proof-all = Alle
proof-result-place = Setzt die { $digit } in { $square }
proof-result-remove = Streicht { $digits } aus { $squares }
proof-result-count = { $count ->
        [one] Streicht { $count } Kandidaten
       *[other] Streicht { $count } Kandidaten
    }
proof-why = Warum?
proof-open-inner = Beweis für Zug { $move } öffnen
proof-outer = Zurück zum äußeren Beweis
proof-premise = Gilt weiterhin: { $premise }
proof-too-long = Dieser Beweis hat { $size } Teile: zu viele, um ihm von Hand zu folgen, auch wenn sich jeder prüfen lässt.
proof-eureka = In Eureka-Notation
proof-use-trial = Stattdessen ausprobieren

proof-run-summary =
    { $count ->
        [2] Zwei Schritte führen zu einer Ziffer: { $names }.
        [3] Drei Schritte führen zu einer Ziffer: { $names }.
        [4] Vier Schritte führen zu einer Ziffer: { $names }.
       *[other] { $count } Schritte führen zu einer Ziffer: { $names }.
    }
proof-grounds = Woher diese Kandidaten kommen
proof-part = Schritt { $step } von { $steps }
proof-next-part = Weiter
proof-previous-part = Voriger Schritt
proof-run-too-long = Die nächste Ziffer braucht viele Kandidaten
proof-run-anyway = Ohne sie zeigen
