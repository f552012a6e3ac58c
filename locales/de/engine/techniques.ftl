technique-full-house = Full House
technique-hidden-single = Versteckter Einer
technique-naked-single = Nackter Einer
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Nacktes Paar
technique-hidden-pair = Verstecktes Paar
technique-naked-triple = Nacktes Tripel
technique-hidden-triple = Verstecktes Tripel
technique-naked-quad = Nacktes Quadrupel
technique-hidden-quad = Verstecktes Quadrupel
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = Finned X-Wing
technique-finned-swordfish = Finned Swordfish
technique-finned-jellyfish = Finned Jellyfish
technique-franken-fish = Franken Fish
technique-mutant-fish = Mutant Fish
technique-skyscraper = Skyscraper
technique-two-string-kite = 2-String Kite
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Empty Rectangle
technique-template = Template
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Remote Pair
technique-chute-remote-pair = Chute Remote Pair
technique-simple-colouring = Simple Colors
technique-multi-colouring = Multi Colors
technique-3d-medusa = 3D Medusa
technique-unique-rectangle = Unique Rectangle
technique-hidden-rectangle = Hidden Rectangle
technique-avoidable-rectangle = Avoidable Rectangle
technique-extended-rectangle = Extended Rectangle
technique-unique-loop = Unique Loop
technique-bug = BUG
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-aic = AIC
technique-grouped-aic = Grouped AIC
technique-als-aic = ALS-AIC
technique-x-cycle = X-Cycle
technique-y-cycle = Y-Cycle
technique-xy-cycle = XY-Cycle
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS-Chain
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Aligned Exclusion
technique-fireworks = Fireworks
technique-exocet = Junior Exocet
technique-sk-loop = SK-Loop
technique-msls = Multi-Sector Locked Set
technique-tridagon = Tridagon
technique-cell-forcing = Feld-Forcing
technique-digit-forcing = Ziffern-Forcing
technique-on-off-forcing = An/Aus-Forcing
technique-contradiction = Widerspruch
technique-nested-forcing = Verschachteltes Forcing
technique-trial-and-error = Ausprobieren

name-sashimi-x-wing = Sashimi X-Wing
name-sashimi-swordfish = Sashimi Swordfish
name-sashimi-jellyfish = Sashimi Jellyfish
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
name-aic-ring = AIC-Ring
name-als-ring = ALS-AIC-Ring
name-double-als-xz = Doppelt verbundenes ALS-XZ
name-kraken-cell = Kraken-Feld
name-kraken-house =
    { KIND($house) ->
        [row] Kraken-Zeile
        [column] Kraken-Spalte
       *[box] Kraken-Block
    }
name-type = { $name }, Typ { $number }
name-form =
    { $form ->
        [chain] { $name } (Kette)
        [net] { $name } (Netz)
        [fins] { $name } mit Flossen
        [double] { $name }, doppelt
        [split] { $name }, doppelt und geteilt
        [trap] { $name }, Trap
        [wrap] { $name }, Wrap
       *[grouped] Grouped { $name }
    }
