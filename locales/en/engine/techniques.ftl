### The names of the techniques and of their families. Use the names that this language's solvers use.

technique-full-house = Full house
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = Finned X-Wing
technique-finned-swordfish = Finned swordfish
technique-finned-jellyfish = Finned jellyfish
technique-franken-fish = Franken fish
technique-mutant-fish = Mutant fish
technique-skyscraper = Skyscraper
    .inside = skyscraper
technique-two-string-kite = Two-string kite
    .inside = two-string kite
technique-turbot-fish = Turbot fish
    .inside = turbot fish
technique-empty-rectangle = Empty rectangle
technique-template = Template
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = Remote pair
technique-chute-remote-pair = Chute remote pair
technique-simple-colouring = Simple colouring
technique-multi-colouring = Multi-colouring
technique-3d-medusa = 3D Medusa
technique-unique-rectangle = Unique rectangle
technique-hidden-rectangle = Hidden rectangle
technique-avoidable-rectangle = Avoidable rectangle
technique-extended-rectangle = Extended rectangle
technique-unique-loop = Unique loop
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
technique-als-chain = ALS chain
technique-death-blossom = Death blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = Aligned exclusion
technique-fireworks = Fireworks
technique-exocet = Junior Exocet
technique-sk-loop = SK loop
technique-msls = Multi-sector locked set
technique-tridagon = Tridagon
technique-cell-forcing = Cell forcing
technique-digit-forcing = Digit forcing
technique-on-off-forcing = On/off forcing
technique-contradiction = Contradiction
technique-nested-forcing = Nested forcing
technique-trial-and-error = Trial and error

## Names that are worked out from a proof's shape.

name-sashimi-x-wing = Sashimi X-Wing
name-sashimi-swordfish = Sashimi swordfish
name-sashimi-jellyfish = Sashimi jellyfish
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
name-aic-ring = AIC ring
name-als-ring = ALS-AIC ring
name-double-als-xz = Doubly linked ALS-XZ
name-kraken-cell = Kraken cell
name-kraken-house =
    { KIND($house) ->
        [row] Kraken row
        [column] Kraken column
       *[box] Kraken box
    }
# $name is one of the names above, or a technique's.
name-type = { $name }, type { $number }
name-form =
    { $form ->
        [chain] { $name } chain
        [net] { $name } net
        [fins] { $name } with fins
        [double] { $name }, double
        [split] { $name }, split double
        [trap] { $name }, trap
        [wrap] { $name }, wrap
       *[grouped] Grouped { FORM($name, "inside") }
    }
