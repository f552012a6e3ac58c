course-title = Cours
course-progress = { $done ->
        [one] { $done } leçon terminée sur { $total }
       *[other] { $done } leçons terminées sur { $total }
    }
course-start = Commencer : { $lesson }
course-continue = Continuer : { $lesson }
course-finished = Vous avez terminé le cours. Les techniques plus rares sont dans le répertoire.
course-chapter = { $number }. { $title }
course-chapter-progress = { $done } sur { $total }
course-chapter-skipped = Sauté
course-reference = Répertoire
course-reference-note = Des techniques plus rares, chacune avec un exemple et des exercices
course-done = Terminé
course-drills-solved = { $solved ->
        [one] { $solved } exercice réussi, { $unaided } sans aide
       *[other] { $solved } exercices réussis, { $unaided } sans aide
    }

chapter-first-steps = Premiers pas
chapter-locked = Candidats verrouillés
chapter-subsets = Paires et triplets
chapter-strong-links = Liens forts
chapter-wings = Wings
chapter-uniqueness = Unicité
chapter-fish = Poissons et couleurs
chapter-chains = Chaînes
chapter-forcing = Forçage

course-why = Pourquoi ça marche
course-how = Comment chercher
course-hint-name = Dans les indices, la technique de cette leçon s’appelle « { $technique } ».
course-square-names = { $square } est la case de la ligne { $row } et de la colonne { $column }. Les blocs sont numérotés de 1 à 9, dans le sens de la lecture.
course-practise = S’entraîner
course-example = Exemple guidé
course-near-miss = Faux motif
course-drills = Exercices
course-drills-count = { $done ->
        [one] { $done } réussi sur { $total }
       *[other] { $done } réussis sur { $total }
    }
course-puzzle = Grille entière
course-print = Imprimer les exercices
course-go-example = Voir pas à pas
course-go-near-miss = Déjouer un faux motif
course-go-drills = Passer aux exercices
course-go-puzzle = Jouer une grille entière
course-go-next = Leçon suivante
course-all = Toutes les leçons
course-puzzle-title = Entraînement : { $lesson }
course-leave = Quitter
course-lesson = Leçon
course-working = Recherche d’une position…

course-frame = { $lesson }, { $number } sur { $total }
course-frame-next = Suivant
course-frame-back = Retour

near-miss-ask-square = C’est faux. Choisissez la case qui fait tout échouer.
near-miss-ask-place = C’est trop tôt. Choisissez une autre case de la zone encadrée où ce chiffre peut aller.
near-miss-ask-digit = C’est faux. Quel autre chiffre peut aller là ?
near-miss-not-square = Ce n’est pas { $square }. Cherchez un candidat que le motif oublie.
near-miss-not-place = Ce n’est pas { $square }. À quel autre endroit de la zone encadrée le chiffre peut-il aller ?
near-miss-not-digit = Ce n’est pas le { $digit }. Regardez la ligne, la colonne et le bloc de la case.
near-miss-show = Montrer
near-miss-found = Bien vu
near-miss-shown = Voici la faille
near-miss-another = Un autre

drill-title = Exercice { $number }/{ $total }
drill-title-more = Exercice
drill-title-test = Question { $number }
drill-task-place = { $technique } : trouvez ce motif, et entrez le chiffre qu’il place.
drill-task-full-house = Trouvez une zone à une seule case vide, et entrez son chiffre.
drill-task-hidden-single = Trouvez un chiffre qui n’a qu’une place dans une zone, et entrez-le.
drill-task-remove = { $technique } : trouvez ce motif, et barrez ce qu’il élimine.
drill-task-remove-how = { $technique } : barrez ce qui est exclu (case, puis chiffre).
drill-check = Vérifier
drill-skip = Passer
drill-next = Suivant
drill-show-why = Expliquer
drill-try-again = Réessayer
drill-right = Exact
drill-wrong = Pas tout à fait
drill-partial = Presque
drill-partial-text = C’est juste jusqu’ici, mais le même motif donne davantage.
drill-lesson-done = La leçon est terminée. Retrouvez la technique dans une grille entière, ou passez à la suite.

drill-task-marks = Notez tous les candidats de la case teintée, { $square }.
drill-marks-extra = { $square } ne peut pas valoir { $digit }, car elle voit le { $digit } en { $other }.
drill-marks-missing = { $count ->
        [one] Un autre chiffre peut y aller.
       *[other] { $count } autres chiffres peuvent y aller.
    }
drill-marks-hint = Les cases teintées excluent tous les chiffres sauf { $digits }.
drill-task-link = Trouvez un lien fort sur le { $digit } : choisissez ses deux cases.
drill-link-two = Choisissez deux cases qui ont chacune le candidat { $digit }.
drill-link-apart = Ces cases n’ont aucune zone commune : il n’y a donc aucun lien entre elles.
drill-link-weak = Ce lien est seulement faible : le { $digit } a d’autres places dans chaque zone qu’elles partagent.
drill-link-hint = Comptez les places du { $digit } dans la zone encadrée.

review-due = Réviser
review-due-note = Vous avez eu de l’aide pour : { $lessons }
review-cleared = Réussi sans aide : cette technique n’est plus à réviser.
review-kept = Réussissez-en un sans aide, et cette technique ne sera plus à réviser.
review-drop = Ignorer

placement-title = Test de niveau
placement-note = Déjà des notions ? Quelques questions pour savoir où commencer
placement-pass = Je ne sais pas
placement-next = Continuer
placement-result = Commencez au chapitre { $number } : { $title }.
placement-result-note = Toutes les leçons restent accessibles, avant ce chapitre comme après.

family-subsets = Paires, triplets et quadruplets
family-fish = Poissons
family-one-digit = Motifs à un chiffre
family-wings = Wings
family-colouring = Coloriage
family-uniqueness = Unicité
family-chains = Chaînes
family-cycles = Cycles
family-sets = Ensembles presque verrouillés
family-exotic = Motifs exotiques
family-forcing = Forçage
family-last-resort = Dernier recours
