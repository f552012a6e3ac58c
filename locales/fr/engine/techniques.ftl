technique-full-house = Dernière case
technique-hidden-single = Singleton caché
technique-naked-single = Singleton nu
technique-pointing = Candidats pointants
technique-claiming = Réduction ligne-bloc
technique-naked-pair = Paire nue
technique-hidden-pair = Paire cachée
technique-naked-triple = Triplet nu
technique-hidden-triple = Triplet caché
technique-naked-quad = Quadruplet nu
technique-hidden-quad = Quadruplet caché
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = X-Wing à nageoire
technique-finned-swordfish = Swordfish à nageoire
technique-finned-jellyfish = Jellyfish à nageoire
technique-franken-fish = Poisson Franken
technique-mutant-fish = Poisson mutant
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-turbot-fish = Turbot fish
technique-empty-rectangle = Rectangle vide
technique-template = Gabarit
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Paire distante
technique-chute-remote-pair = Paire distante en bande
technique-simple-colouring = Coloriage simple
technique-multi-colouring = Coloriage multiple
technique-3d-medusa = Méduse 3D
technique-unique-rectangle = Rectangle unique
technique-hidden-rectangle = Rectangle caché
technique-avoidable-rectangle = Rectangle évitable
technique-extended-rectangle = Rectangle étendu
technique-unique-loop = Boucle unique
technique-bug = BUG
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-aic = AIC
technique-grouped-aic = AIC avec groupes
technique-als-aic = ALS-AIC
technique-x-cycle = X-Cycle
technique-y-cycle = Y-Cycle
technique-xy-cycle = XY-Cycle
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Chaîne d’ALS
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Exclusion alignée
technique-fireworks = Fireworks
technique-exocet = Exocet junior
technique-sk-loop = Boucle SK
technique-msls = Ensemble verrouillé multizone
technique-tridagon = Tridagon
technique-cell-forcing = Forçage de case
technique-digit-forcing = Forçage de chiffre
technique-on-off-forcing = Forçage vrai/faux
technique-contradiction = Contradiction
technique-nested-forcing = Forçage imbriqué
technique-trial-and-error = Essai-erreur

name-sashimi-x-wing = X-Wing sashimi
name-sashimi-swordfish = Swordfish sashimi
name-sashimi-jellyfish = Jellyfish sashimi
name-bug-plus-one = BUG+1
name-m-wing = M-Wing
name-s-wing = S-Wing
name-h-wing = H-Wing
name-h2-wing = H2-Wing
name-h3-wing = H3-Wing
name-l1-wing = X-Chain (L1-Wing)
name-l2-wing = L2-Wing
name-l3-wing = L3-Wing
name-als-w-wing = ALS-W-Wing
name-m-ring = M-Ring
name-w-ring = W-Ring
name-l2-ring = L2-Ring
name-l3-ring = L3-Ring
name-aic-ring = Boucle AIC
name-als-ring = Boucle ALS-AIC
name-double-als-xz = ALS-XZ à double lien
name-kraken-cell = Kraken de case
name-kraken-house =
    { KIND($house) ->
        [row] Kraken de ligne
        [column] Kraken de colonne
       *[box] Kraken de bloc
    }
name-type = { $name }, type { $number }
name-form =
    { $form ->
        [chain] { $name } en chaîne
        [net] { $name } en réseau
        [fins] { $name } à nageoire
        [double] { $name }, double
        [split] { $name }, double par deux voies
        [trap] { $name }, piège
        [wrap] { $name }, conflit
       *[grouped] { $name } avec groupes
    }
