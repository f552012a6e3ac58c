technique-full-house = Última célula
technique-hidden-single = Único oculto
technique-naked-single = Único nu
technique-pointing = Apontamento
technique-claiming = Reivindicação
technique-naked-pair = Par nu
technique-hidden-pair = Par oculto
technique-naked-triple = Trio nu
technique-hidden-triple = Trio oculto
technique-naked-quad = Quarteto nu
technique-hidden-quad = Quarteto oculto
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = X-Wing com barbatana
technique-finned-swordfish = Swordfish com barbatana
technique-finned-jellyfish = Jellyfish com barbatana
technique-franken-fish = Peixe Franken
technique-mutant-fish = Peixe mutante
technique-skyscraper = Arranha-céu
technique-two-string-kite = Pipa de dois fios
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Retângulo vazio
technique-template = Molde
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Par remoto
technique-chute-remote-pair = Par remoto em faixa
technique-simple-colouring = Coloração simples
technique-multi-colouring = Coloração múltipla
technique-3d-medusa = Medusa 3D
technique-unique-rectangle = Retângulo único
technique-hidden-rectangle = Retângulo oculto
technique-avoidable-rectangle = Retângulo evitável
technique-extended-rectangle = Retângulo estendido
technique-unique-loop = Ciclo único
technique-bug = BUG
technique-x-chain = Cadeia X
technique-xy-chain = Cadeia XY
technique-aic = AIC
technique-grouped-aic = AIC com grupos
technique-als-aic = ALS-AIC
technique-x-cycle = Ciclo X
technique-y-cycle = Ciclo Y
technique-xy-cycle = Ciclo XY
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Cadeia de ALS
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Exclusão alinhada
technique-fireworks = Fireworks
technique-exocet = Junior Exocet
technique-sk-loop = Ciclo SK
technique-msls = Conjunto bloqueado multissetorial
technique-tridagon = Tridagon
technique-cell-forcing = Forçamento por célula
technique-digit-forcing = Forçamento por dígito
technique-on-off-forcing = Forçamento sim/não
technique-contradiction = Contradição
technique-nested-forcing = Forçamento aninhado
technique-trial-and-error = Tentativa e erro

name-sashimi-x-wing = X-Wing sashimi
name-sashimi-swordfish = Swordfish sashimi
name-sashimi-jellyfish = Jellyfish sashimi
name-bug-plus-one = BUG+1
name-m-wing = M-Wing
name-s-wing = S-Wing
name-h-wing = H-Wing
name-h2-wing = H2-Wing
name-h3-wing = H3-Wing
name-l1-wing = Cadeia X (L1-Wing)
name-l2-wing = L2-Wing
name-l3-wing = L3-Wing
name-als-w-wing = ALS-W-Wing
name-m-ring = M-Ring
name-w-ring = W-Ring
name-l2-ring = L2-Ring
name-l3-ring = L3-Ring
name-aic-ring = Anel AIC
name-als-ring = Anel ALS-AIC
name-double-als-xz = ALS-XZ de elo duplo
name-kraken-cell = Kraken de célula
name-kraken-house =
    { KIND($house) ->
        [row] Kraken de linha
        [column] Kraken de coluna
       *[box] Kraken de bloco
    }
name-type = { $name }, tipo { $number }
name-form =
    { $form ->
        [chain] { $name } em cadeia
        [net] { $name } em rede
        [fins] { $name } com barbatanas
        [double] { $name } duplo
        [split] { $name } duplo dividido
        [trap] { $name }, armadilha
        [wrap] { $name }, conflito
       *[grouped] { $name } com grupos
    }
