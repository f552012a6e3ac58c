draw-key-strong = Fort
draw-key-weak = Faible
draw-key-group = Groupe
draw-key-set = Cadre
draw-key-ring = Cercle
draw-key-label = Étiquette
draw-key-aids = Surligner
draw-key-text = Eureka
draw-key-erase = Effacer
draw-key-clear = Vider

draw-help-link = Touchez des candidats l’un après l’autre pour les lier. Liens forts et faibles alternent, et chacun est vérifié. Glissez pour former un groupe.
draw-help-group = Touchez les autres cases du groupe, puis de nouveau Groupe.
draw-help-set = Touchez ou balayez les cases à encadrer. Appuyez de nouveau sur Cadre pour un autre ensemble.
draw-help-ring = Touchez un candidat pour l’entourer.
draw-help-label = Touchez une case pour l’étiqueter.
draw-help-erase = Touchez un candidat pour retirer ses liens, ou une case pour retirer ce qui y est tracé.
draw-help-keys = Clavier : les flèches déplacent, un chiffre choisit un candidat, et avec Maj l’ajoute à un groupe. S (fort) et W (faible) choisissent le lien suivant, Entrée termine le tracé, et H actionne le bouton principal.
draw-from-strong = Depuis le { $digit } en { $squares }, choisissez l’autre extrémité d’un lien fort.
draw-from-weak = Depuis le { $digit } en { $squares }, choisissez l’autre extrémité d’un lien faible.
draw-no-mark = { $square } n’a pas de candidat { $digit }.

draw-failing = { $count ->
        [1] Un lien n’est pas valide
       *[other] { $count } liens ne sont pas valides
    }
draw-link = Du { $digit } en { $squares } au { $other } en { $others }
draw-result = Donc { $outcome }.
draw-explain = Expliquer
draw-copy = Copier en Eureka
draw-copied = La chaîne est copiée.
draw-changed = Le tracé a changé.
draw-cleared = Le tracé est effacé.

label-title = Étiquette pour { $square }
label-help = Jusqu’à { $most } caractères. Laissez vide pour retirer l’étiquette.

chain-help = Tapez ou collez une chaîne en notation Eureka. Hence la trace sur la grille et vérifie chaque lien.
chain-field = La chaîne
chain-draw = Tracer et vérifier
chain-not-here = Cela ressemble à une chaîne. Elle ne peut être vérifiée que sur une partie en cours.

aids-help = Appuyez sur les chiffres que vous voulez voir.
aids-help-no-marks = Appuyez sur les chiffres que vous voulez voir. Une fois les candidats remplis, les paires et les liens forts peuvent aussi s’afficher.
aids-pairs = Deux candidats
aids-links = Liens forts

what-if-choose = Ceci est un brouillon. Choisissez une case de départ, de préférence à deux candidats.
what-if-square = Suivez chaque candidat en { $square } sur sa propre grille, ou appuyez sur un chiffre pour partir de celui-ci.
what-if-candidate = Supposez que { $square } vaille { $digit }, ou non. Ou suivez chaque { $digit } de sa ligne, de sa colonne ou de son bloc.
what-if-each-candidate = Suivre chaque candidat
what-if-suppose = Supposer { $digit }
what-if-suppose-not = Pas { $digit }
what-if-row = Ligne
what-if-column = Colonne
what-if-box = Bloc
what-if-tab = Si { $option }
what-if-broken-case = { $title } : impossible
what-if-suggest = Voir un coup
what-if-play-out = Voir tous les coups
what-if-next-case = Cas suivant
what-if-make-step = En faire une étape
what-if-adopt = Placer le { $digit }
what-if-restart = Recommencer
