page-title = Hence : le sudoku, preuves à l’appui
tagline = Le sudoku prouvé
needs-script = Hence a besoin de JavaScript : le solveur tourne sur votre appareil.
tools = Outils
pause = Pause
new-game = Nouvelle partie
details = Détails
part-not-loaded = Ce module de Hence n’a pas pu être téléchargé. Vérifiez votre connexion, puis rechargez la page.

welcome-title = Cette grille, ou la vôtre
welcome-text = Touchez une case, puis un chiffre. Au besoin, « Indice » montre où chercher, et pourquoi.
tip-hint = Besoin d’aide ? « Indice » montre où chercher, et pourquoi.
tip-mark = Les candidats sont les chiffres encore possibles dans une case.
tip-note = Les notes sont de petits chiffres dans les coins, pour vous servir de mémo.
tip-colour = Coloriez des cases, ou des candidats pour suivre une chaîne.
fill-all = Remplir les candidats
holding-digit = Vous tenez le { $digit }. Touchez des cases, ou sa touche pour le lâcher.
holding-colour = Vous tenez une couleur. Touchez des cases, ou sa touche pour la lâcher.
holding-eraser = Vous tenez la gomme. Touchez des cases, ou sa touche pour la lâcher.

saved = Enregistré
saving = En cours…
not-saved = Non enreg.
update = Actualiser
update-ready = Une nouvelle version est prête. Appuyez sur Actualiser, en haut, quand vous voudrez.
storage-full = Le stockage est plein : vos coups ne sont pas enregistrés.
storage-blocked = Ce navigateur empêche Hence d’enregistrer.
unreadable-found = Certaines données enregistrées n’ont pas pu être lues. Elles sont conservées, et incluses dans vos sauvegardes.
storage-unread = Vos parties enregistrées n’ont pas pu être lues pour l’instant. Rien n’a été modifié : réessayez, ou rechargez la page.
copy-made = Deux onglets ont poursuivi la même partie : il y en a maintenant deux. Vous les trouverez dans Parties.
saved-as-copy = Cette partie a avancé dans un autre onglet : la vôtre est maintenant une copie. Les deux sont dans Parties.

earlier-begun = Vous aviez commencé cette grille : voici votre partie.
earlier-afresh = Recommencer
earlier-solved = Vous avez déjà résolu cette grille.
earlier-again = La rejouer
earlier-kept = Voici la grille telle que vous l’avez importée. Une partie plus ancienne existe aussi.
earlier-open = L’ouvrir

title-sample = Grille d’exemple
title-generated = { $level } nº { $seed }
title-daily = Grille du { DATETIME($when, day: "numeric", month: "long", year: "numeric") }
title-typed = Saisie, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-pasted = Collée, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-picture = D’après une image, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-shared = D’après un lien, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-unknown = Partie du { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }

level-easy = Facile
level-easy-needs = Singletons cachés
level-medium = Moyen
level-medium-needs = Tous les singletons
level-hard = Difficile
level-hard-needs = Candidats verrouillés
level-tough = Corsé
level-tough-needs = Paires, triplets ou poissons
level-tricky = Épineux
level-tricky-needs = Wings ou unicité
level-severe = Ardu
level-severe-needs = Liens forts
level-fiendish = Redoutable
level-fiendish-needs = Chaînes
level-diabolical = Diabolique
level-diabolical-needs = Chaînes longues ou à groupes
level-nightmare = Cauchemar
level-nightmare-needs = Forçage
level-monster = Monstre
level-monster-needs = Chaînes imbriquées
level-expert = Expert
level-evil = Démoniaque
level-extreme = Extrême

rating-line = { $level } · étape la plus dure : { NUMBER($explainer, minimumFractionDigits: 1) }/12
rating-line-at-least = { $level } · étape la plus dure : au moins { NUMBER($explainer, minimumFractionDigits: 1) }/12
chart-help = Chaque barre est une étape de la résolution. Touchez-en une pour la voir.

finish-timed = { $hints ->
        [0] { $title } : partie terminée en { $time }, sans indice.
        [one] { $title } : partie terminée en { $time }, avec { $hints } indice.
       *[other] { $title } : partie terminée en { $time }, avec { $hints } indices.
    }
finish-untimed = { $hints ->
        [0] { $title } : partie terminée sans indice.
        [one] { $title } : partie terminée avec { $hints } indice.
       *[other] { $title } : partie terminée avec { $hints } indices.
    }
finish-best = C’est votre record au niveau { $level }.
finish-best-is = Votre record au niveau { $level } est de { $time }.
finish-helped = Vous avez eu de l’aide pour :
finish-next = Grille suivante
finish-course = Reprendre le cours
