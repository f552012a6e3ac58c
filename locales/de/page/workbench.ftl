draw-key-strong = Stark
draw-key-weak = Schwach
draw-key-group = Gruppe
draw-key-set = Umriss
draw-key-ring = Kreis
draw-key-label = Text
draw-key-aids = Zeigen
draw-key-text = Eureka
draw-key-erase = Löschen
draw-key-clear = Leeren

draw-help-link = Tippe Kandidaten nacheinander an, um sie zu verbinden. Stark und schwach wechseln sich ab, alles wird geprüft. Ziehen bildet eine Gruppe.
draw-help-group = Tippe die übrigen Felder der Gruppe an, dann wieder „Gruppe“.
draw-help-set = Tippe oder ziehe über Felder, um sie zu umranden. „Umriss“ beginnt eine weitere Menge.
draw-help-ring = Tippe einen Kandidaten an, um ihn einzukreisen.
draw-help-label = Tippe ein Feld an, um es zu beschriften.
draw-help-erase = Tippe auf einen Kandidaten, um seine Verbindungen zu löschen, oder auf ein Feld für alles dort Gezeichnete.
draw-help-keys = Tasten: Pfeile bewegen, eine Ziffer wählt einen Kandidaten, mit Umschalt kommt er zur Gruppe. S (stark) und W (schwach) wählen die nächste Verbindung, Enter beendet die Linie, und H drückt die Haupttaste.
draw-from-strong = Wähle von der { $digit } in { $squares } aus das andere Ende einer starken Verbindung.
draw-from-weak = Wähle von der { $digit } in { $squares } aus das andere Ende einer schwachen Verbindung.
draw-no-mark = { $square } hat keinen Kandidaten { $digit }.

draw-failing = { $count ->
        [1] Eine Verbindung stimmt nicht
       *[other] { $count } Verbindungen stimmen nicht
    }
draw-link = Von { $digit } in { $squares } zu { $other } in { $others }
draw-result = Also gilt: { $outcome }.
draw-explain = Erklären
draw-copy = Eureka kopieren
draw-copied = Die Kette ist kopiert.
draw-changed = Die Zeichnung hat sich geändert.
draw-cleared = Die Zeichnung ist gelöscht.

label-title = Beschriftung für { $square }
label-help = Bis zu { $most } Zeichen. Ohne Text wird die Beschriftung entfernt.

chain-help = Tippe eine Kette in Eureka-Notation oder füge sie ein. Hence zeichnet sie ins Gitter und prüft jede Verbindung.
chain-field = Die Kette
chain-draw = Zeichnen und prüfen
chain-not-here = Das sieht nach einer Kette aus. Sie lässt sich nur an einem laufenden Spiel prüfen.

aids-help = Drücke die Ziffern, die du sehen willst.
aids-help-no-marks = Drücke die Ziffern, die du sehen willst. Mit eingetragenen Kandidaten lassen sich auch Paare und starke Verbindungen zeigen.
aids-pairs = Zwei Kandidaten
aids-links = Stark verbunden

what-if-choose = Das ist ein Schmierblatt. Wähle ein Startfeld, am besten eines mit zwei Kandidaten.
what-if-square = Verfolge jeden Kandidaten von { $square } in einem eigenen Gitter oder drücke eine Ziffer, um mit ihr zu beginnen.
what-if-candidate = Nimm an, dass { $square } eine { $digit } ist oder nicht. Oder verfolge jede { $digit } in Zeile, Spalte oder Block.
what-if-each-candidate = Alle Kandidaten verfolgen
what-if-suppose = { $digit } annehmen
what-if-suppose-not = Nicht { $digit }
what-if-row = Zeile
what-if-column = Spalte
what-if-box = Block
what-if-tab = Wenn { $option }
what-if-broken-case = { $title }: unmöglich
what-if-suggest = Zug zeigen
what-if-play-out = Alle Züge zeigen
what-if-next-case = Nächster Fall
what-if-make-step = Als Schritt
what-if-adopt = { $digit } eintragen
what-if-restart = Von vorn
