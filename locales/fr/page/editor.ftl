editor-title = Saisir une grille
editor-givens = { $count ->
        [one] { $count } donnée
       *[other] { $count } données
    }
editor-tool-given = Données
editor-tool-own = Mes chiffres
editor-tool-mark = Candidats
editor-blank = Vide
editor-help-given = Tapez chaque ligne, avec ␣ pour un vide.
editor-help-correct = Touchez une case, puis le bon chiffre.
editor-help-own = Touchez une case, puis votre chiffre.
editor-help-mark = Touchez une case, puis vos candidats.
editor-insert = Décaler →
editor-remove = ← Décaler
editor-clear = Vider
editor-marks-reset = Les candidats correspondaient à l’ancienne grille : ils ont été réinitialisés.
editor-at-end = Les 81 cases sont saisies. Touchez-en une pour la modifier.
editor-no-room = Il n’y a plus de place : la dernière case sortirait de la grille.
editor-play = Jouer
editor-correct = Corriger
editor-anyway = Jouer quand même
