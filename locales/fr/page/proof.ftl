proof-where = Où chercher
proof-name-it = Technique
proof-show-why = Expliquer
proof-lesson = Leçon
proof-argument = Le raisonnement
proof-grids = Grilles de cette preuve
proof-previous = Coup précédent
proof-next = Coup suivant
proof-all = Tout
proof-result-place = Place le { $digit } en { $square }
proof-result-remove = Élimine { $digits } en { $squares }
proof-result-count = { $count ->
        [one] Élimine { $count } candidat
       *[other] Élimine { $count } candidats
    }
proof-why = Pourquoi ?
proof-open-inner = Ouvrir la preuve du coup { $move }
proof-outer = Retour à la preuve englobante
proof-premise = Hypothèse en cours : { $premise }
proof-too-long = Cette preuve compte { $size } éléments : c’est trop pour la suivre à la main, même si chacun peut être vérifié.
proof-eureka = En notation Eureka
proof-use-trial = Passer à Essai-erreur

proof-run-summary =
    { $count ->
        [2] Deux étapes mènent à un chiffre : { $names }.
        [3] Trois étapes mènent à un chiffre : { $names }.
        [4] Quatre étapes mènent à un chiffre : { $names }.
       *[other] { $count } étapes mènent à un chiffre : { $names }.
    }
proof-grounds = D’où viennent ces candidats
proof-part = Étape { $step } sur { $steps }
proof-next-part = Suite
proof-previous-part = Étape précédente
proof-run-too-long = Le prochain chiffre demande beaucoup de candidats
proof-run-anyway = Montrer sans eux
