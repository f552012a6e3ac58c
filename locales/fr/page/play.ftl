keypad = Pavé numérique
tool-digit = Chiffre
tool-mark = Candidat
tool-note = Note
tool-colour = Couleur
tool-draw = Tracé
key-digit = { $digit }, encore { $left } à placer
key-erase = Effacer
colour-target = Que colorier
colour-on-squares = Cases
colour-on-touched = Candidat touché
colour-on-candidate = Candidat { $digit }
undo = Annuler
redo = Rétablir
share = Partager
hint = Indice
apply = Appliquer
messages = Messages
two-sentences = { $first } { $second }
two-phrases = { $first }, { $second }

working-loading = Chargement…
working-hint = Recherche de l’étape la plus simple…
working-trial = Essai de chiffres…
working-step = Ouverture de la preuve…
working-checking = Vérification…

paused-title = En pause
paused-text = La grille est masquée et le chrono est arrêté.
resume = Reprendre
solved-title = Grille résolue
review-title = Revoir la partie
review-text = Voici le coup { $move } sur { $moves } d’une partie terminée. Parcourez-la avec Annuler et Rétablir.
review-play-on = Reprendre d’ici
review-to-finish = Aller à la fin
full-title = Remplie, mais pas résolue
full-text = Un chiffre est répété dans une ligne, une colonne ou un bloc. « Indice » trouve celui qui est faux.

marks-offer-title = Il faut des candidats
marks-offer-none = Ce sont les petits chiffres que chaque case peut encore contenir. Hence peut les inscrire et les tenir à jour.
marks-offer-own = Hence peut tous les réécrire. Ou bien partir des vôtres, si chaque case annotée porte tous les chiffres qu’elle peut encore contenir.
marks-offer-trust = Avec les miens
marks-offer-fill = Les inscrire
nothing-left-title = Plus rien à trouver
nothing-left-text = La grille est résolue.
stuck-title = Aucune étape trouvée
stuck-text = Aucune des techniques activées ne s’applique ici. « Essai-erreur » peut tout de même vous donner une case.
stuck-many = La suite dépend de la solution que vous visez. « Essai-erreur » en choisit une.
trial = Essai-erreur
outcome-is = { $square } vaut { $digit }
outcome-is-not = { $square } ne vaut pas { $digit }

form-cases = Montrer par cas
form-contradiction = Montrer par l’absurde

run-previous = Étape précédente
run-next = Étape suivante
run-place = Étape { $step } sur { $steps }
run-continue = Continuer
run-apply-all = Tout appliquer

mistake-title = { $count ->
        [1] { $kind ->
            [digit] Un chiffre faux
           *[mark] Un candidat barré à tort
        }
       *[other] { $count } erreurs
    }
mistake-digit = Le { $digit } en { $square } est faux.
mistake-digits = Les chiffres en { $squares } sont faux.
mistake-struck = Le bon chiffre a été retiré des candidats en { $squares }.
mistake-go-back = { $count ->
        [one] Annuler { $count } coup
       *[other] Annuler { $count } coups
    }
mistake-why = Pourquoi ?
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] L’effacer
           *[mark] Le remettre
        }
       *[other] Les corriger
    }

few-givens-title = Trop peu de chiffres donnés
few-givens-text = Aucune grille de moins de { $fewest } chiffres donnés n’a de solution unique, et celle-ci en a { $count }.
many-solutions-title = Plusieurs solutions
many-solutions-text = Il manque sans doute un chiffre donné. Les solutions diffèrent dans les cases teintées.
clash-title = Chiffres donnés en conflit
clash-text = Un chiffre est répété en { $squares }.
no-solution-title = Pas de solution
no-solution-text = Un chiffre donné a sans doute été mal saisi.
mend-given = Faut-il remplacer { $square } par { $instead } ?
mend-blank = un vide
mend-none = Aucune modification ne suffit à elle seule : comparez les chiffres donnés avec l’original.
dead-end-title = Pas de solution à partir d’ici
dead-end-text = La grille a plusieurs solutions, mais aucune ne correspond à tous vos coups à la fois.
correct-puzzle = Corriger la grille
go-on-anyway = Continuer ainsi

said-solved = Grille résolue.
said-resumed = La partie reprend.
said-undone = Coup { $move } annulé.
said-redone = Coup { $move } rétabli.
said-tool = Outil : { $tool }.
said-given = { $square } contient un chiffre donné, qui ne peut pas être modifié.
said-changed = { $count ->
        [one] { $count } case modifiée.
       *[other] { $count } cases modifiées.
    }
said-applied = Appliqué : { $outcome }.
said-mended = Corrigé.
said-went-back = { $count ->
        [one] { $count } coup annulé.
       *[other] { $count } coups annulés.
    }
