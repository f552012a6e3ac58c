technique-full-house = Última casilla
technique-hidden-single = Único oculto
technique-naked-single = Único desnudo
technique-pointing = Candidatos apuntadores
technique-claiming = Reducción línea-bloque
technique-naked-pair = Par desnudo
technique-hidden-pair = Par oculto
technique-naked-triple = Trío desnudo
technique-hidden-triple = Trío oculto
technique-naked-quad = Cuarteto desnudo
technique-hidden-quad = Cuarteto oculto
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = X-Wing con aleta
technique-finned-swordfish = Swordfish con aleta
technique-finned-jellyfish = Jellyfish con aleta
technique-franken-fish = Pez Franken
technique-mutant-fish = Pez mutante
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos cuerdas
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Rectángulo vacío
technique-template = Plantilla
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Par remoto
technique-chute-remote-pair = Par remoto en banda
technique-simple-colouring = Coloreado simple
technique-multi-colouring = Coloreado múltiple
technique-3d-medusa = Medusa 3D
technique-unique-rectangle = Rectángulo único
technique-hidden-rectangle = Rectángulo oculto
technique-avoidable-rectangle = Rectángulo evitable
technique-extended-rectangle = Rectángulo extendido
technique-unique-loop = Bucle único
technique-bug = BUG
technique-x-chain = Cadena X
technique-xy-chain = Cadena XY
technique-aic = AIC
technique-grouped-aic = AIC con grupos
technique-als-aic = ALS-AIC
technique-x-cycle = Ciclo X
technique-y-cycle = Ciclo Y
technique-xy-cycle = Ciclo XY
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Cadena ALS
technique-death-blossom = Flor de la muerte
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Exclusión alineada
technique-fireworks = Fireworks
technique-exocet = Junior Exocet
technique-sk-loop = Bucle SK
technique-msls = Conjunto bloqueado multisector
technique-tridagon = Tridagon
technique-cell-forcing = Forzado por casilla
technique-digit-forcing = Forzado por número
technique-on-off-forcing = Forzado sí/no
technique-contradiction = Contradicción
technique-nested-forcing = Forzado anidado
technique-trial-and-error = Ensayo y error

name-sashimi-x-wing = X-Wing sashimi
name-sashimi-swordfish = Swordfish sashimi
name-sashimi-jellyfish = Jellyfish sashimi
name-bug-plus-one = BUG+1
name-m-wing = M-Wing
name-s-wing = S-Wing
name-h-wing = H-Wing
name-h2-wing = H2-Wing
name-h3-wing = H3-Wing
name-l1-wing = Cadena X (L1-Wing)
name-l2-wing = L2-Wing
name-l3-wing = L3-Wing
name-als-w-wing = ALS-W-Wing
name-m-ring = M-Ring
name-w-ring = W-Ring
name-l2-ring = L2-Ring
name-l3-ring = L3-Ring
name-aic-ring = Anillo AIC
name-als-ring = Anillo ALS-AIC
name-double-als-xz = ALS-XZ de doble enlace
name-kraken-cell = Kraken de casilla
name-kraken-house =
    { KIND($house) ->
        [row] Kraken de fila
        [column] Kraken de columna
       *[box] Kraken de bloque
    }
name-type = { $name }, tipo { $number }
name-form =
    { $form ->
        [chain] { $name } en cadena
        [net] { $name } en red
        [fins] { $name } con aletas
        [double] { $name } doble
        [split] { $name } doble dividido
        [trap] { $name }, trampa
        [wrap] { $name }, choque
       *[grouped] { $name } con grupos
    }
