chain-at = Bei Zeichen { $place }, „{ $quote }“: { $cause }
chain-at-end = Der Text endet zu früh. { $cause }

chain-no-text = Hier steht keine Kette. So sieht eine aus: (4=7)r5c5 - (7)r6c4 = (7)r6c8.
chain-too-long = Der Text hat mehr als { $most } Zeichen.
chain-too-many-links = Die Kette hat mehr als { $most } Verbindungen.
chain-bad-square = Das ist kein Feld. Schreibe ein Feld als r4c7, eine Gruppe als r4c78 und Plätze in einem Block als b5p19.
chain-expected-term = Hier sollte eine Ziffer mit ihrem Feld folgen, etwa (4)r2c1.
chain-expected-squares = Hier sollte ein Feld folgen, etwa r4c7.
chain-expected-digit = Hier sollte eine Ziffer von 1 bis 9 folgen.
chain-expected-link = Hier sollte eine Verbindung folgen: = für stark oder - für schwach.
chain-expected-result = Ein Ergebnis schreibt man als r1c2<>5 oder r1c2=5.
chain-no-digit = Das erste Feld braucht seine Ziffer, wie in (4)r2c1.
chain-unclosed = Eine Klammer ist nicht geschlossen.

chain-weak-square = In { $cell } kann nur eine Ziffer stehen.
chain-weak-house = { CAP($house) } kann nur eine { $digit } enthalten.
chain-weak-holds = Die zwei Enden können nicht beide wahr sein.
chain-strong-square = { $cell } kann nur { OR($digits) } sein.
chain-strong-house = { CAP($house) } hat keinen anderen Platz für die { $digit }.
chain-strong-set = { $cells } bilden eine fast gesperrte Menge (ALS): Sie können nicht auf beide Enden zugleich verzichten.
chain-strong-rectangle = Wären beide Enden falsch, stünden in { $cells } nur { $digits }, und die ließen sich vertauschen.
chain-strong-grave = Wären beide Enden falsch, hätte jedes leere Feld zwei Kandidaten, und das Rätsel könnte nicht genau eine Lösung haben.
chain-strong-holds = Eines der beiden Enden muss wahr sein.

chain-no-candidate =
    { COUNT($cells) ->
        [1] { $cells } hat keinen Kandidaten { OR($digits) }.
       *[other] { $cells } haben keinen Kandidaten { OR($digits) }.
    }
chain-weak-unseen = { $cell } sieht { $other } nicht.
chain-weak-overlap = Die { $digit } in { $cell } gehört zu beiden Enden, also können beide wahr sein.
chain-weak-digits = Beide Enden können wahr sein. Eine schwache Verbindung zwischen verschiedenen Ziffern muss in einem Feld bleiben.
chain-strong-same = Beide Enden sind gleich.
chain-strong-third = { CAP($house) } hat eine dritte { $digit }, in { $cell }.
chain-strong-other-places = { CAP($house) } hat auch in { $cells } Platz für die { $digit }.
chain-strong-other-digits = { $cell } könnte auch { OR($digits) } sein.
chain-strong-no-house = Keine Zeile, keine Spalte und kein Block enthält { $cells } zugleich.
chain-strong-not-set = { $cells } enthalten { $digits } und können auf beide Enden zugleich verzichten: Sie sind keine fast gesperrte Menge (ALS).
chain-strong-digits = Beide Enden können falsch sein. Eine starke Verbindung zwischen verschiedenen Ziffern braucht ein einzelnes Feld oder eine fast gesperrte Menge (ALS).
chain-not-alternating = Hier ist eine starke Verbindung nötig: Starke und schwache Verbindungen wechseln sich ab.
chain-also-weak = Nach einer starken Verbindung muss diese als schwache dienen. { $cause }

chain-name-kraken = Grouped Kraken

chain-empty = Es ist noch keine Verbindung gezeichnet.
chain-no-squares = Ein Ende einer Verbindung hat kein Feld.
chain-fork = Die Verbindungen verzweigen sich bei der { $digit } in { $cells }. Eine Kette verläuft in einem Strang.
chain-no-strong-link = Eine Kette braucht eine starke Verbindung.
chain-removes-nothing = Jede Verbindung stimmt, aber noch sieht kein Kandidat beide Enden.
chain-does-not-remove = Jede Verbindung stimmt, aber die Kette streicht die { $digit } in { $cell } nicht.
chain-does-not-place = Jede Verbindung stimmt, aber die Kette zeigt nicht, dass { $cell } eine { $digit } ist.
chain-kraken-options = Die Zweige müssen von allen Möglichkeiten eines Feldes ausgehen oder von allen Plätzen einer Ziffer in einer Zeile, einer Spalte oder einem Block.
chain-two-patterns = Eine Kette darf höchstens ein tödliches Muster nutzen.
chain-not-unique = Die Kette setzt genau eine Lösung voraus, und diese Vorgaben haben nicht genau eine.
chain-too-large = Eine Kette dieser Art darf sich auf höchstens { $most } Felder und starke Verbindungen stützen.
chain-too-hard = Die Kette ist zu verschlungen, um sie zu prüfen.
