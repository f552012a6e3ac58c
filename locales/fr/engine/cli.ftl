cli-step = { $title }. { $text }
cli-solved = Grille résolue.
cli-stuck = Blocage : aucune des techniques choisies ne s’applique.

cli-many-solutions = la grille a plusieurs solutions (--allow-many-solutions donne ses étapes sûres)
cli-at-line = ligne { $line } : { $text }
cli-nothing-fits = aucune solution ne respecte à la fois tous les chiffres et tous les candidats
cli-mistakes = { LIST($list, "clauses") }
cli-wrong-digit = le { $digit } en { $cell } est faux
cli-struck-candidate = le { $digit } en { $cell } ne devrait pas être barré

cli-unreadable =
    { $kind ->
        [missing] lecture impossible : ce fichier n’existe pas
        [folder] lecture impossible : c’est un dossier, pas un fichier
        [forbidden] lecture impossible : vous n’avez pas le droit de l’ouvrir
       *[other] lecture impossible : { $cause }
    }
cli-picture-type = les fichiers { $type } ne peuvent pas être lus : enregistrez l’image en PNG, JPEG ou WebP
cli-picture-damaged = l’image est endommagée ou tronquée
cli-picture-too-large = l’image dépasse { $limit } mégapixels
cli-picture-no-grid = aucune grille de sudoku n’a été trouvée dans l’image
cli-picture-size = l’image montre une grille de { $size } sur { $size }, et seules celles de 9 sur 9 peuvent être lues
cli-picture-unsure = lecture incertaine pour { LIST($list, "commas") }
cli-picture-read-as = { $cell } (lue comme un { $digit })
cli-picture-read-as-empty = { $cell } (lue comme vide)
cli-picture-givens-unknown = impossible de distinguer les chiffres donnés des chiffres joués : tous comptent donc comme donnés

cli-keyboard = lecture des grilles au clavier : terminez par Ctrl+D, ou indiquez un fichier
cli-unwritable = impossible d’écrire la sortie : { $cause }
cli-no-threads = impossible de lancer les fils d’exécution : { $cause }
cli-stopped = arrêt dû à l’erreur ci-dessus
cli-not-in-ladder = { $technique } ne fait pas partie des techniques choisies : il n’y a rien à comparer

cli-progress = { $percent } %, { $count } grilles, encore { $time }
cli-progress-open = { $count } grilles en { $time }

cli-verified = Grilles : { $puzzles } sans erreur, { $failed } en échec
cli-verified-paths = Dans leurs résolutions : { $steps } étapes, { $deductions } déductions
cli-verified-sample = Disponibles dans un échantillon de { $positions } positions : { $steps } étapes, { $deductions } déductions

cli-table-summary = Résumé
cli-table-families = Familles utilisées
cli-table-techniques = Techniques utilisées
cli-table-follows = Quelle technique suit immédiatement quelle autre
cli-table-available = Disponibles et utilisées, quand l’étape n’est pas un singleton
cli-table-stalls = Blocages levés par le forçage, selon le nombre maximal de coups dans un cas
cli-table-shapes = Chaînes et réseaux : les preuves utilisées, et la plus petite à chaque blocage
cli-table-cases = Deux cas ou trois : les preuves utilisées, et la plus petite à chaque blocage
cli-table-squares = Nombre moyen de cases lors d’un blocage
cli-table-changes = Changements dans l’ordre des techniques
cli-table-shifts = Utilisations que chaque changement déplace
