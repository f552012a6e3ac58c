command-menu = Menu
command-new = Nouveau
command-back-to-game = Retour à la partie
command-course = Cours
command-course-note = Leçons et exercices
command-continue-course = Reprendre le cours
command-learn = Apprendre
command-games = Parties
command-progress = Progrès
command-settings = Réglages
command-help = Aide

command-photo = Photo
command-photo-note = Sur papier ou à l’écran
command-type = Saisir
command-type-note = Un appui par case
command-open = Coller
command-open-note = Texte, lien ou fichier
command-daily = Grille du jour
command-daily-note = La même pour tous
command-famous = Grilles célèbres
command-famous-note = Les plus dures connues

command-print = Imprimer
command-print-new = Imprimer des grilles
command-print-new-note = Jusqu’à six par page

command-next-digit = Jusqu’au prochain chiffre
command-why = Pourquoi, pourquoi pas ?
command-what-if = Et si ?
command-available = Étapes possibles
command-path = Résolution complète
command-trial = Essai-erreur
command-check-square = Vérifier cette case
command-check-grid = Vérifier la grille
command-find-mistake = Trouver mon erreur
command-chain = Vérifier une chaîne

command-fill-marks = Remplir les candidats
command-clear-marks = Effacer les candidats
command-basics = Jouer les étapes élémentaires
command-aids = Surligner
command-bookmark = Poser un signet
command-return = Revenir au signet
command-correct = Corriger les données
command-start-again = Recommencer

command-share = Partager
command-share-note = Lien, image, intégration ou export
