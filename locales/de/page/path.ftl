working-solving = Wird gelöst …
working-available = Probiere alle Techniken …
steps-list = Zur Liste
step-size = { $size ->
        [one] Beweis aus { $size } Teil
       *[other] Beweis aus { $size } Teilen
    }

path-usual = Üblicher Weg
path-usual-means = Immer der leichteste Schritt, so wie „Tipp“ ihn zeigt.
path-shortest = Kürzester Weg
path-shortest-means = So wenige Schritte jenseits von Einern, gesperrten Kandidaten, Paaren, Tripeln und Quadrupeln, wie Hence finden kann.
path-steps = { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
path-past-basics = { $count } jenseits der Basics
path-tally = { $name } × { $count }
path-singles = { $count } Einer
path-basics = { $count ->
        [one] { $count } Basisschritt
       *[other] { $count } Basisschritte
    }
basics-finish = Die Basics lösen dieses Rätsel bis zum Ende. Alle anwenden?
basics-none = Hier gibt es keine Einer, gesperrten Kandidaten, Paare, Tripel oder Quadrupel.
path-stalls = Dieser Weg endet vor der Lösung: Die eingeschalteten Techniken führen nicht weiter.
path-stalls-many = Dieser Weg endet vorzeitig: Der Rest hängt davon ab, welche der Lösungen du meinst.
path-stalls-next = Hier endet er
path-skip = Bis hierher
path-copy = Als Forenbeitrag kopieren

filter-square = Feld
filter-any-square = Jedes Feld
filter-digit = Ziffer
filter-any-digit = Jede Ziffer
filter-technique = Technik
filter-any-technique = Jede Technik
available-by-progress = Ergiebigste zuerst
available-count = { $count ->
        [0] Kein Schritt gefunden.
        [one] { $count } Schritt gefunden.
       *[other] { $count } Schritte gefunden.
    }
finishes-with-singles = dann nur Einer (stte)
finishes-with-basics = dann nur Basics
available-placed = { $count ->
        [one] führt zu { $count } Ziffer
       *[other] führt zu { $count } Ziffern
    }
available-gave-up = Es kann noch mehr geben, denn bei diesen Techniken wurde die Suche abgebrochen: { $names }.
available-more = Mehr zeigen
available-rare = Auch seltene Techniken suchen
