print-title = Titre
print-level = Niveau
print-first = À partir du numéro
print-count = Grilles
print-per-page = Par page
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = Lettre US
print-marks = Avec les candidats
print-work = Avec ce que j’ai écrit
print-key = Avec les solutions
print-codes = Avec des codes QR qui ouvrent chaque grille dans Hence
print-local = Les codes renvoient à cet ordinateur : un téléphone ne pourra pas les suivre. Imprimez depuis le site qui héberge Hence.
print-making = Création : { $done } sur { $count }…
print-pages = { $count ->
        [0] Il n’y a rien à imprimer.
        [one] { $count } page
       *[other] { $count } pages
    }
print-list-gone = La liste à imprimer n’est plus sur cet appareil.

print-default-title = Sudoku
print-number = Nº { $number }
print-scan = Un indice ? Scannez ce code.
print-answers = Solutions
print-answers-to = { $title } (solutions)
print-no-answer = Cette grille n’a pas de solution unique.
print-drills-title = Exercices : { $name }
print-drills-task = Dans chaque grille, trouvez ce que cette technique place ou élimine : { $name }.
