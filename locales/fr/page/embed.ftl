embed-loading = Chargement du sudoku…
embed-search = Recherche
embed-diagram = Diagramme de sudoku
embed-full-page = Ouvrir dans Hence
embed-retry = Réessayer
embed-not-printed = Ce diagramme n’était pas chargé au moment de l’impression.
embed-play-tip = Une case, puis un chiffre. « Indice » prouve une étape.
embed-storage-blocked = Cette page ne peut pas enregistrer vos coups.
embed-storage-full = Le stockage est plein : vos coups ne sont pas enregistrés.
embed-storage-damaged = La partie enregistrée n’a pas pu être lue. Elle a été mise de côté.

embed-previous-step = Étape précédente
embed-next-step = Étape suivante
embed-step = Étape { $step } sur { $steps }
embed-step-so-far = Étape { $step } sur { $steps } pour l’instant
embed-solved = Résolue
embed-solved-in = Résolue en { $steps ->
        [1] une étape
       *[other] { $steps } étapes
    }.

embed-bad-choice = L’attribut { $attribute } vaut « { $value } ». Valeurs possibles : { $choices }.
embed-bad-page = L’attribut page vaut « { $value } ». Ce doit être l’adresse web de Hence.
embed-no-puzzle = Il n’y a pas de grille. Mettez-en une dans l’attribut puzzle ou à l’intérieur de l’élément.
embed-many-puzzles = Le texte contient { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }, et un élément n’en affiche qu’une.
embed-unreadable = Impossible d’afficher cette grille. { $cause }
embed-mistake = Cette position contient une erreur : on ne peut rien en déduire.
embed-no-solution = Cette grille n’a pas de solution.
embed-many-solutions = Cette grille a plusieurs solutions. Il manque sans doute un chiffre donné.
embed-already-solved = Cette grille est déjà résolue.
embed-stuck = Hence n’a trouvé aucune étape à partir de cette position.
embed-no-such-step = À partir de cette position, aucune étape de la résolution n’utilise la technique « { $value } ».
