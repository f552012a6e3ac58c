help-rules = Remplissez la grille pour que chaque ligne, colonne et bloc contienne une fois chaque chiffre de 1 à 9. Dans un indice, r3c5 est la case de la ligne 3 (r pour row) et de la colonne 5.
help-private = Hence tourne sur votre appareil, même hors ligne après une visite. Vos grilles et vos photos n’en sortent jamais.
help-article = Un article aux preuves interactives

help-touch = Doigt ou souris
help-square-input = Une case, puis une touche
help-square-effect = Écrire dans la case. La même touche efface
help-key-input = Une touche, puis des cases
help-key-effect = Écrire dans chacune. Si une case est choisie, maintenez la touche
help-drag-input = Glisser, ou Maj et flèches
help-drag-effect = Choisir plusieurs cases
help-double-input = Double appui
help-double-effect = Entrer le dernier candidat d’une case
help-none-input = Appui hors de la grille, ou Échap
help-none-effect = Tout désélectionner
help-keyboard = Clavier
help-arrows-input = Flèches, 1 à 9, Suppr
help-arrows-effect = Se déplacer, écrire, effacer
help-mark-input = Maj et un chiffre
help-mark-effect = Écrire un candidat
help-note-input = Ctrl ou Alt et un chiffre
help-note-effect = Écrire une note de coin
help-tool-input = M
help-tool-effect = Passer à l’outil suivant
help-hint-input = H
help-hint-effect = Indice : où, quoi, pourquoi, puis appliquer
help-proof-input = Virgule et point
help-proof-effect = Reculer et avancer dans une preuve
help-undo-input = Ctrl+Z, Ctrl+Y
help-undo-effect = Annuler, rétablir
help-copy-input = Ctrl+C, Ctrl+V
help-copy-effect = Copier la grille, en ouvrir une
help-pause-input = P
help-pause-effect = Pause

rating-title = Quelle difficulté ?
rating-level = Le niveau dépend de l’étape la plus dure. Typique de celui-ci : { $needs }.
rating-explainer = Étape la plus dure : { NUMBER($explainer, minimumFractionDigits: 1) }
rating-explainer-means = Sur l’échelle de Sudoku Explainer, celle des forums. Les singletons sont cotés jusqu’à 2,3, les paires environ 3, les chaînes à partir de 6,5, et les grilles les plus dures connues près de 12.
rating-gave-up = La recherche a été écourtée : la cote peut être plus élevée.
rating-effort = Effort : { $score }
rating-effort-means = { $steps ->
        [one] Le score de { $steps } étape. Une étape plus dure compte davantage.
       *[other] La somme des scores de ses { $steps } étapes. Une étape plus dure compte davantage.
    }
rating-chart = Le graphique
rating-chart-means = Une barre par étape de la résolution de Hence, de la première à la dernière. Les plus hautes montrent où vous risquez de bloquer.
rating-hardest = Voir l’étape la plus dure
