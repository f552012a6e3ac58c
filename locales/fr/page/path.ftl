working-solving = Résolution…
working-available = Essai de toutes les techniques…
steps-list = La liste
step-size = { $size ->
        [one] preuve à { $size } élément
       *[other] preuve à { $size } éléments
    }

path-usual = Habituelle
path-usual-means = Chaque fois l’étape la plus facile, comme avec « Indice ».
path-shortest = La plus courte
path-shortest-means = Aussi peu d’étapes que Hence en trouve, hors singletons, candidats verrouillés, paires, triplets et quadruplets.
path-steps = { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
path-past-basics =
    { $count ->
        [one] { $count } non élémentaire
       *[other] { $count } non élémentaires
    }
path-tally = { $name } × { $count }
path-singles = { $count ->
        [one] { $count } singleton
       *[other] { $count } singletons
    }
path-basics = { $count ->
        [one] { $count } étape élémentaire
       *[other] { $count } étapes élémentaires
    }
basics-finish = Les étapes élémentaires terminent cette grille. Les appliquer toutes ?
basics-none = Il n’y a ici ni singleton, ni candidat verrouillé, ni paire, triplet ou quadruplet.
path-stalls = Cette résolution s’arrête avant la fin : les techniques activées ne vont pas plus loin.
path-stalls-many = Cette résolution s’arrête avant la fin : la suite dépend de la solution que vous visez.
path-stalls-next = Elle s’arrête ici
path-skip = Avancer ici
path-copy = Copier pour un forum

filter-square = Case
filter-any-square = Toute case
filter-digit = Chiffre
filter-any-digit = Tout chiffre
filter-technique = Technique
filter-any-technique = Toute technique
available-by-progress = Les plus utiles d’abord
available-count = { $count ->
        [0] Aucune étape trouvée.
        [one] { $count } étape trouvée.
       *[other] { $count } étapes trouvées.
    }
finishes-with-singles = fin en singletons (stte)
finishes-with-basics = fin élémentaire
available-placed = { $count ->
        [one] mène à { $count } chiffre
       *[other] mène à { $count } chiffres
    }
available-gave-up = La recherche a été écourtée pour { $names } : il y en a peut-être d’autres.
available-more = Voir plus
available-rare = Chercher aussi les techniques rares
