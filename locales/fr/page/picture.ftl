working-picture = Lecture de l’image…
picture-label = Votre image, redressée

picture-clean = Tout était lisible. Touchez une case pour la corriger.
picture-clean-no-givens = Tout était lisible, mais tout compte comme donné. Touchez deux fois un chiffre s’il est de vous.
picture-doubts = { $count ->
        [one] { $count } case incertaine. Touchez son cercle.
       *[other] { $count } cases incertaines. Touchez un cercle.
    }
picture-ask = { $digit ->
        [0] Vide ? Sinon, tapez son chiffre. (Encore { $count })
       *[other] Un { $digit } ? Sinon, tapez son chiffre. (Encore { $count })
    }
picture-correct = Si { $square } est mal lue, tapez le bon chiffre.
picture-right = Oui
picture-make-mine = Le mien
picture-make-given = Donné
picture-play = Jouer
picture-no-solution = Un chiffre est mal lu, ou une de vos erreurs compte comme donnée.
picture-look = Les voir
picture-caught-up = Votre partie correspond maintenant à l’image.
picture-replaced = Cela a remplacé une partie de votre travail, qu’Annuler rétablit.

corners-title = Placer les coins
corners-help = Faites glisser les quatre cercles sur les coins de la grille.
corners-read = Lire
corners-retake = Autre photo
corner-top-left = Coin supérieur gauche. Les flèches le déplacent.
corner-top-right = Coin supérieur droit. Les flèches le déplacent.
corner-bottom-right = Coin inférieur droit. Les flèches le déplacent.
corner-bottom-left = Coin inférieur gauche. Les flèches le déplacent.

picture-missing = L’image n’est plus là. Appuyez sur Photo pour la choisir de nouveau.
picture-no-grid = Aucune grille de sudoku n’a été trouvée dans cette image.
picture-no-grid-within = Aucune grille de 9 sur 9 n’a été trouvée entre ces coins.
picture-failed = Erreur interne de Hence à la lecture de cette image. Essayez-en une autre.
picture-size = Cette grille semble faire { $size } sur { $size }, et Hence ne lit que celles de 9 sur 9.
picture-damaged = Ce fichier est endommagé, ou n’est pas une image.
picture-type = Ce navigateur ne peut pas ouvrir les images { $type }. Enregistrez la vôtre en JPEG ou en PNG, ou faites-en une capture d’écran.
picture-too-large = Cette image est trop grande : la limite est de { $limit } mégapixels.
picture-file-too-large = Le fichier de cette image est trop volumineux : la limite est de { $limit } Mo.
