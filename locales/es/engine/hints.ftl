nudge-house = Fíjate en { $house }.
nudge-squares = Fíjate en { $cells }.
nudge-digit = Fíjate en dónde puede ir el { $digit } en { $houses }.
nudge-grave = Fíjate: muy pocas casillas tienen más de dos candidatos.

summary-full-house = { CAP($house) } tiene una sola casilla vacía.
summary-hidden-single = Solo hay un lugar para el { $digit } en { $house }.
summary-naked-single = Hay una casilla en la que ya solo cabe un número.
summary-locked =
    En { $house }, todos los lugares del { $digit } están en { KIND($other) ->
        [row] una misma fila
        [column] una misma columna
       *[box] un mismo bloque
    }.
summary-naked-subset = { CAP(FORM($count, "fem")) } casillas reúnen solo { FORM($count, "word") } números.
summary-hidden-subset = { CAP(FORM($count, "word")) } números tienen solo { FORM($count, "word") } lugares en total.
summary-fish =
    { $finned ->
        [yes] Los lugares del { $digit } en { $base } están casi alineados.
       *[no] Los lugares del { $digit } en { $base } están alineados.
    }
summary-two-links =
    { $shape ->
        [skyscraper] Dos torres del { $digit } se apoyan en la misma línea.
        [kite] Una fila y una columna tienen pocos lugares para el { $digit }, y dos de ellos comparten bloque.
       *[turbot] Dos grupos de lugares del { $digit } se unen por un extremo.
    }
summary-empty-rectangle = En un bloque, todos los lugares del { $digit } caen en una fila y una columna.
summary-template = Solo importa el { $digit }: prueba las formas de colocarlo.
summary-wing = Un pivote y { FORM($count, "fem") } pinzas tienen que llevar al menos un { $digit }.
summary-w-wing = Dos casillas tienen solo { FORM($digits, "el") }, y uno de esos números no puede ir en ambas a la vez.
summary-remote-pair = Una serie de { FORM($count, "fem") } casillas tiene solo { FORM($digits, "el") }.
summary-colouring =
    { $count ->
        [one] Colorea un par de candidatos.
       *[other] Colorea { FORM($count, "word") } pares de candidatos.
    }
summary-deadly = Unas casillas están a punto de permitir dos soluciones. Se da por hecho que el sudoku tiene solo una.
summary-chain =
    { $ring ->
        [yes] Un anillo
       *[no] Una cadena
    } de { $count ->
        [one] un enlace fuerte
       *[other] { FORM($count, "word") } enlaces fuertes
    }.
summary-two-sets =
    { $count ->
        [one] Dos conjuntos de casillas, cada uno con un número de sobra, se disputan un número.
       *[other] Dos conjuntos de casillas, cada uno con un número de sobra, se disputan dos números.
    }
summary-blossom = Sea cual sea el tallo, lleva a un { $digit } en la flor.
summary-locked-set = { CAP(FORM($count, "fem")) } casillas tienen los números justos para llenarse.
summary-aligned = Prueba las formas de llenar { FORM($count, "fem") } casillas a la vez.
summary-fireworks = Unos números están acorralados a lo largo de una fila y una columna.
summary-exocet = Los números de dos casillas tienen que reaparecer en otras dos.
summary-tridagon = Doce casillas de cuatro bloques no se pueden llenar con solo tres números.
summary-contradiction =
    Una contradicción en { $moves ->
        [one] una jugada
       *[other] { FORM($moves, "fem") } jugadas
    }.
summary-cases = { CAP(FORM($cases, "word")) } casos, con { FORM($moves, "fem") } jugadas en total.
summary-inner =
    { $count ->
        [one] Una jugada tiene su propia demostración.
       *[other] { CAP(FORM($count, "fem")) } jugadas tienen su propia demostración.
    }
summary-list = Varias casillas y números se limitan entre sí.
summary-trial = Ensayo y error, sin demostración.
summary-choice = Una elección libre, sin demostración.
summary-too-long = La demostración es demasiado larga para seguirla a mano.

view-if =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] Si { $cells } es { $digit }
               *[no] Si { $cells } no es { $digit }
            }
       *[other]
            { $on ->
                [yes] Si el { $digit } está en { OR($cells) }
               *[no] Si el { $digit } no está en { LIST($cells, "nor") }
            }
    }
view-digit = El { $digit }
view-case = Caso { $number }
view-pattern = El patrón
view-otherwise = Si no

phrase-the = el { $digit } de { OR($cells) }
    .en = el { $digit } en { OR($cells) }
phrase-all = { $digits } en { $cells }
    .el = { FORM($digits, "el") } en { $cells }
    .de = { FORM($digits, "el") } de { $cells }
phrase-any = { LIST(FORM($digits, "a"), "or-article") } en { OR($cells) }

tell-place =
    { $lead ->
        [either] En ambos casos, { $cell } tiene que ser { $digit }.
        [every] En todos los casos, { $cell } tiene que ser { $digit }.
        [possible] En todos los casos posibles, { $cell } tiene que ser { $digit }.
        [impossible] Eso es imposible, así que { $cell } tiene que ser { $digit }.
        [none] Ninguna de estas opciones sirve, así que { $cell } tiene que ser { $digit }.
        [named] { $name }: { $cell } tiene que ser { $digit }.
        [choice] Pon un { $digit } en { $cell }.
       *[so] Por tanto, { $cell } tiene que ser { $digit }.
    }
tell-remove =
    { $lead ->
        [either] En ambos casos,
        [every] En todos los casos,
        [possible] En todos los casos posibles,
        [impossible] Eso es imposible, así que
        [none] Ninguna de estas opciones sirve, así que
        [named] { $name }:
       *[so] Por tanto,
    } { COUNT($cells) ->
        [1] { $cells } no puede
       *[other] { $cells } no pueden
    } ser { LIST($digits, "nor") }.
tell-remove-many =
    { $lead ->
        [either] En ambos casos, quedan descartados: { LIST($candidates, "clauses") }.
        [named] { $name }: quedan descartados { LIST(FORM($candidates, "el"), "clauses") }.
       *[so] Por tanto, quedan descartados: { LIST($candidates, "clauses") }.
    }
tell-one-of =
    { COUNT($cells) ->
        [1] Así que { $cells } es { $digit }.
       *[other] Así que tiene que haber un { $digit } en { OR($cells) }.
    }
tell-sees =
    Como { COUNT($cells) ->
        [1] { $cells } ve
       *[other] { $cells } ven
    } { COUNT($ends) ->
        [1] esa casilla
        [2] ambas casillas
       *[other] todas esas casillas
    }, { COUNT($cells) ->
        [1] no puede
       *[other] no pueden
    } ser { LIST($digits, "nor") }.

tell-marks =
    { COUNT($cells) ->
        [1] { $cells } solo puede ser { OR($digits) }.
       *[other] { $cells } solo pueden ser { OR($digits) }.
    }
tell-places =
    { COUNT($digits) ->
        [1] En { $house }, el { $digits } solo puede ir en { OR($cells) }.
       *[other] En { $house }, { FORM($digits, "el") } solo pueden ir en { OR($cells) }.
    }
tell-between = { $cells } reúnen solo los números { $digits }.
tell-needs = Falta un { $digit } { FORM($houses, "each") }.
tell-lacks =
    En { $house } aún { COUNT($digits) ->
        [1] falta
       *[other] faltan
    } { FORM($digits, "el") }.

tell-last-square = La única casilla vacía { FORM($house, "de") } es { $cell }.
tell-last-digit = El único número que falta en { $house } es el { $digit }.
tell-hatch = No puede ir en { LIST($cells, "nor") }: { $house } ya tiene el { $digit } en { $cell }.
tell-already-out =
    { COUNT($digits) ->
        [1] El { $digits } ya está descartado en { $cells }.
       *[other] { CAP(FORM($digits, "el")) } ya están descartados en { $cells }.
    }
tell-only-place = Queda un solo lugar en { $house }, así que { $cell } tiene que ser { $digit }.
tell-cross-off = Tacha los números que no pueden ir en { $cell }.
tell-has = { CAP($house) } ya tiene { FORM($digits, "el") }.
tell-only-digit = Queda un solo número, así que { $cell } tiene que ser { $digit }.
tell-no-proof = Esto no es una demostración que puedas seguir.
tell-several-solutions = Este sudoku tiene más de una solución, así que la lógica no puede decidir esta casilla.
tell-choice = Esta es una opción que aún lleva a una solución.
tell-trial = El programa fue probando números, y retrocediendo en cada callejón sin salida, hasta completar el tablero.

tell-locked =
    { COUNT($cells) ->
        [2] Ambas casillas están
       *[other] Las tres casillas están
    } en { $house }. Vaya en la que vaya, el { $digit } ya no puede estar en el resto { FORM($house, "de") }.
tell-naked-subset =
    Estas { FORM(COUNT($cells), "fem") } casillas necesitan { FORM(COUNT($cells), "word") } números distintos, así que se quedan con { FORM($digits, "el") }. No dejan ninguno para el resto { FORM($houses, "de") }.
tell-hidden-subset =
    Estos { FORM(COUNT($digits), "word") } números solo tienen { FORM(COUNT($cells), "fem") } casillas donde ir. Llenan { $cells }, y no dejan sitio ahí para ningún otro número.
aside-twin = La técnica «{ $name }» descarta los mismos candidatos: en { $house }, todos los lugares del { $digit } están en { $other }.

tell-fins =
    { COUNT($cells) ->
        [1] Deja { $cells } aparte por ahora: es la aleta.
       *[other] Deja { $cells } aparte por ahora: son las aletas.
    }
tell-fish-cover =
    { $finned ->
        [yes] Todos los demás lugares
       *[no] Todos estos lugares
    } están en { $cover }, donde el { $digit } solo cabe { FORM(COUNT($cover), "fem") } veces.
tell-fish-full = { CAP($base) } agotarán ese cupo, así que ninguna otra casilla { FORM($cover, "de") } puede ser { $digit }.
tell-fin-false =
    { COUNT($fins) ->
        [1] Si la aleta no es { $digit }
       *[other] Si ninguna aleta es { $digit }
    }, { $base } agotan ese cupo y no dejan ningún { $digit } para { LIST($cells, "nor") }.
tell-fin-true =
    { COUNT($fins) ->
        [1] Si la aleta es { $digit }
       *[other] Si alguna aleta es { $digit }
    }, ese { $digit } ve a { $cells }.

tell-inner-ends =
    { $shape ->
        [skyscraper] { $cells } son la base del rascacielos. Comparten { $house }, así que como máximo una de ellas es { $digit }.
        [kite] Las dos cuerdas se atan en { $house }: de { $cells }, como máximo una es { $digit }.
       *[turbot] { $cells } comparten { $house }, así que como máximo una de ellas es { $digit }.
    }
tell-outer-ends =
    { $shape ->
        [skyscraper] Por tanto, al menos una torre tiene su { $digit } en el techo, en { OR($cells) }.
        [kite] Por tanto, al menos una cuerda tiene su { $digit } en el extremo suelto, en { OR($cells) }.
       *[turbot] Por tanto, tiene que haber un { $digit } en alguno de los extremos libres, en { OR($cells) }.
    }
tell-cross = En { $house }, todos los lugares del { $digit } están en { $entry } o en { $exit }.
tell-cross-near = Si va en { $cell }, { $entry } ya tiene su { $digit }. Entonces, en { $house }, el { $digit } tiene que ir en { OR($cells) }.
tell-cross-far = Si no, { $cell } es { $digit }.

tell-pivot = El pivote, { $cell }, solo puede ser { OR($digits) }.
tell-pincers = Ve otras { FORM(COUNT($cells), "fem") } casillas, sus pinzas.
tell-pincer-case = Si el pivote es { $option }, la pinza { $cell } no puede ser { $option }, así que tiene que ser { $digit }.
tell-pivot-itself = O bien el propio pivote es { $digit }.
tell-w-link =
    { $one } ve a { $near }, y { $other } ve a { $far }. Si { $one } y { $other } fueran ambas { $digit }, { $house } se quedaría sin lugar para ese número.
tell-w-ends = Así que, de { $cells }, al menos una no es { $lost } y tiene que ser { $digit }.
tell-run = En el orden { LIST($run, "commas") }, cada casilla ve a la siguiente. Así que { FORM($digits, "el") } tienen que alternarse en ellas.
tell-run-ends = La serie tiene longitud par, así que sus extremos son distintos: { $cells } llevan { FORM($digits, "el") }, en un orden o en el otro.

tell-once =
    { COUNT($digits) ->
        [1] En { $house }, como máximo una de estas casillas puede ser { $digits }.
       *[other] En { $house }, estas casillas solo pueden usar { FORM($digits, "el") } una vez cada uno.
    }
tell-just-enough =
    No tienen más candidatos. Son { FORM(COUNT($cells), "word") } números para { FORM(COUNT($cells), "fem") } casillas, así que todos hacen falta, y cada uno se descarta en toda casilla que vea todos sus lugares aquí.
tell-one-short = Esos números pueden llenar como máximo { FORM($room, "fem") } de las { FORM(COUNT($cells), "fem") } casillas, y aparte de ellos el único candidato es el { $digit }.
tell-counted-twice = No se puede malgastar ninguno en una casilla donde contaría dos veces: { LIST($candidates, "clauses") }.
tell-core = Donde { $line } cruza { $block }, { $cells } reúnen solo los números { $digits }.
tell-arm =
    { COUNT($cells) ->
        [1] { CAP(FORM($house, "de")) }, añade { $cells }, que solo puede ser { OR($digits) }.
       *[other] { CAP(FORM($house, "de")) }, añade { $cells }, que reúnen solo los números { $digits }.
    }
tell-sk-loop = Toma las { COUNT($cells) } casillas sombreadas, que forman un bucle por { $boxes }.
tell-crossings = Toma las { COUNT($cells) } casillas vacías donde { $rows } cruzan { $columns }.

tell-set =
    { $bent ->
        [yes] { $cells } reúnen solo los números { $digits }, y no pueden repetir ninguno: tienen uno más de los que necesitan.
       *[no] { $cells } reúnen solo los números { $digits }: uno más de los que necesitan.
    }
tell-compete = Cada { $digit } de un conjunto ve todos los { $digit } del otro, así que solo un conjunto puede tenerlo.
tell-goes-without = El conjunto que se quede sin el { $lost } necesita todos sus demás números, y el { $digit } es uno de ellos.
tell-one-each = Cada conjunto solo puede prescindir de un número. Así que se reparten { FORM($digits, "el") }, y cada uno necesita también todos sus demás números.
tell-rules-out = El { $digit } de { OR($cells) } descarta { LIST(FORM($candidates, "el"), "clauses") }.
tell-stem = El tallo, { $cell }, solo puede ser { OR($digits) }. Cada opción le quita un número a un pétalo.
tell-stem-itself = El propio tallo puede ser { $digit }.
tell-petal-case = Si el tallo es { $option }, el pétalo de { $petal } pierde su { $option }, así que tiene un { $digit } en { OR($cells) }.

tell-together = Considera { $cells } a la vez.
tell-then-only = Entonces { $cell } solo puede ser { OR($digits) }.
tell-starved =
    { COUNT($ways) ->
        [0] Eso no deja suficientes candidatos en { $cells }.
       *[other]
            { COUNT($cells) ->
                [1] { $cells } se quedaría sin candidatos
               *[other] { $cells } tendrían menos números que casillas
            } si añadieras { LIST(FORM($ways, "en"), "alternatives") }.
    }
tell-no-way = No queda ninguna forma de llenar { $cells }.

colour-blue = azul
colour-orange = naranja
colour-gold = dorado
colour-violet = violeta
phrase-coloured = el { $digit } { $colour } de { $cell }
tell-colouring =
    { $squares ->
        [yes] Cuando un número tiene solo dos lugares, o una casilla solo dos candidatos, exactamente uno es el correcto.
       *[no] Cuando un número tiene solo dos lugares en una fila, columna o bloque, exactamente uno es el correcto.
    } Dales colores opuestos, azul (un disco) y naranja (un anillo), y sigue a partir de ellos. Un color será verdadero en todas partes, y el otro, falso.
tell-colour-again = Empieza otra vez con dos colores nuevos, dorado (un cuadrado) y violeta (un hexágono).
tell-colour-first = Colorea de { $one } { $from }, y de { $other } { $to }.
tell-colour-next = { CAP($from) } es { $one }, así que { $to } es { $other }.
tell-colour-clash = { CAP($one) } y { $other } no pueden ser verdaderos a la vez.
tell-colour-trap = { CAP($one) } descartaría { LIST(FORM($candidates, "el"), "clauses") }, y lo mismo haría { $other }.
tell-colour-empties =
    Si el { $wrong } fuera verdadero, { $culprits } { COUNT($culprits) ->
        [1] descartaría
       *[other] descartarían
    } todas estas opciones.
tell-colour-false = El { $wrong } tiene que ser falso, y el { $right }, verdadero.
tell-colour-either =
    { $bridged ->
        [yes] Así que alguno de sus opuestos, el { $one } o el { $other }, tiene que ser verdadero.
       *[no] Un color tiene que ser verdadero: el { $one } o el { $other }.
    }

tell-corners = { $cells } son las esquinas de un rectángulo que ocupa solo dos bloques.
tell-deadly-squares = Toma las { FORM(COUNT($cells), "fem") } casillas sombreadas.
tell-not-given =
    { COUNT($cells) ->
        [1] { $cells } ya está llena, pero no con un número inicial.
       *[other] { $cells } ya están llenas, pero no con números iniciales.
    }
tell-deadly =
    Si estas casillas llevaran solo { FORM($digits, "el") }, podrías intercambiar esos números y obtener una segunda solución. Eso se llama patrón mortal, y un sudoku con solución única no puede tenerlo.
tell-grave =
    Sin { FORM($candidates, "de") }, cada casilla vacía tendría dos candidatos, y cada número que falta, dos lugares en su fila, su columna y su bloque.
tell-grave-deadly = Un tablero así tiene dos soluciones o ninguna. Eso se llama patrón mortal, y un sudoku con solución única no puede tenerlo.
tell-way-out = La única salida es un candidato extra: { LIST($options, "alternatives") }.
tell-as-one = Así que piensa en { $cells } como una sola casilla que solo puede ser { OR($digits) }.
tell-as-subset =
    Con la casilla combinada, son { FORM(COUNT($digits), "fem") } casillas para { FORM(COUNT($digits), "word") } números, así que se quedan con { FORM($digits, "el") }. No dejan ninguno para el resto { FORM($houses, "de") }.
tell-other-way-out = Así que, de { $cells }, una es { $digit } y la otra tiene que llevar un candidato extra.
tell-would-be-deadly =
    Si { $cell } fuera { $digit }, { $sides } tendrían que ser { $other }, y { $opposite } tendría que ser { $digit }. Ese es el patrón mortal.

tell-chain = Una cadena une { $first } con { $last }. Síguela y verás que al menos uno de los dos es verdadero.
tell-ring = Estos enlaces se cierran en un anillo. Recórrelo una vez con { $first }, y otra sin él.
tell-test =
    { $on ->
        [yes] Mira qué pasaría si { $cell } fuera { $digit }.
       *[no] Mira qué pasaría si { $cell } no fuera { $digit }.
    }
tell-suppose =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] Supón que { $cells } es { $digit }.
               *[no] Supón que { $cells } no es { $digit }.
            }
       *[other]
            { $on ->
                [yes] Supón que hay un { $digit } en { OR($cells) }.
               *[no] Supón que no hay ningún { $digit } en { LIST($cells, "nor") }.
            }
    }
tell-weak =
    { COUNT($cells) ->
        [1]
            { $taken ->
                [yes] Así que { $cells } está ocupada y no puede ser { $digit }.
               *[no] Así que { $cells } no puede ser { $digit }.
            }
       *[other]
            { $taken ->
                [yes] Así que { $cells } están ocupadas y no pueden ser { $digit }.
               *[no] Así que { $cells } no pueden ser { $digit }.
            }
    }
tell-weak-house =
    Así que { $cells }, también en { $house }, { COUNT($cells) ->
        [1] no puede
       *[other] no pueden
    } ser { $digit }.
tell-strong-square = Entonces tiene que ser { $digit }, el único candidato que le queda.
tell-strong-house = Entonces, en { $house }, el { $digit } tiene que ir en { OR($cells) }.
tell-strong-set = Eso deja en { $set } solo { FORM($digits, "el") }, así que el { $digit } tiene que ir en { OR($cells) }.
tell-turns-back = Eso contradice lo que habíamos supuesto.
phrase-holds =
    { COUNT($cells) ->
        [1] { $cells } es { $digit }
       *[other] hay un { $digit } en { OR($cells) }
    }
tell-either-end = Por tanto, { $first } o, si no, { $last }.
aside-hidden-set =
    { $almost ->
        [yes] En { $house }, { FORM($digits, "el") } solo disponen de { $cells }: un conjunto casi oculto.
       *[no] En { $house }, { FORM($digits, "el") } solo disponen de { $cells }: un conjunto oculto.
    }

phrase-reasons =
    { COUNT($items) ->
        [0] { "" }
       *[other] { " " }({ LIST($items, "clauses") })
    }
because-is =
    { $on ->
        [yes] { $cell } es { $digit }
       *[no] { $cell } no es { $digit }
    }
because-sees =
    { COUNT($cells) ->
        [1] { $cells } ve { $seen }
       *[other] { $cells } ven { $seen }
    }
because-it-sees = ve { $seen }
tell-on-or-off = O { $cell } es { $digit }, o no lo es. Sigue los dos casos.
tell-each-case = Sigue cada caso.
tell-forced-square = Entonces { $cell } es { $digit }, su último candidato{ $reasons }.
tell-forced-house = Entonces { $cell } es { $digit }, por ser el último lugar para ese número en { $house }{ $reasons }.
tell-places-left = En { $house }, el { $digit } ya solo puede ir en { OR($cells) }.
tell-empty-square = Pero ahora { $cell } se queda sin candidatos{ $reasons }.
tell-empty-house = Pero ahora { $house } se queda sin lugar para el { $digit }{ $reasons }.
tell-arrive = Eso descarta { LIST(FORM($candidates, "el"), "clauses") }{ $reasons }.
aside-kraken = Leído hacia atrás desde la contradicción, esto es un { $name }.
tell-templates = Elige uno de estos lugares en cada unidad, sin que ningún { $digit } vea a otro, y prueba todas las formas de hacerlo.
tell-list = Considera todo esto a la vez.
tell-list-end = Prueba todas las formas de cumplirlo todo al mismo tiempo.

tell-fireworks = Sigue algunos números por las líneas que llegan a { $cells }.
tell-firework-wings = Fuera { FORM($block, "de") }, los únicos lugares para { FORM($digits, "el") } en { $lines } son { $cells }.
tell-firework = Un número { FORM($block, "de") } solo puede servir a ambas líneas en { $cell }, así que cada uno de los números { $digits } está en { OR($cells) }.
tell-fireworks-fill = Son { FORM(COUNT($digits), "word") } números para { FORM(COUNT($cells), "fem") } casillas, así que llenan { $cells }, uno por casilla.
tell-fireworks-box = Ningún número puede ocupar las dos casillas exteriores, así que cada uno está en una de sus dos líneas dentro del bloque.
tell-exocet = Las casillas base, { $base }, llevan dos de los números { $digits }. Los objetivos son { $targets }.
tell-exocet-digit =
    Si la base tiene el { $digit }, aún tiene que haber uno { FORM($lines, "each") }. { COUNT($cover) ->
        [0] Ahí solo tiene lugar en un objetivo.
        [1] Fuera de los objetivos solo cabe uno, en { $cover }, así que un objetivo es { $digit }.
       *[other] Fuera de los objetivos solo caben { FORM(COUNT($cover), "word") }, en { $cover }, así que un objetivo es { $digit }.
    }
tell-exocet-targets = De los números { $digits }, los dos que llenen la base llenan también { $targets }.
tell-tridagon = Las doce casillas sombreadas no se pueden llenar solo con { FORM($digits, "el") }. Veamos por qué.
tell-diagonal =
    { $rises ->
        [yes] En { $block }, { $cells } están en una diagonal ascendente, que puede continuar por el lado opuesto.
       *[no] En { $block }, { $cells } están en una diagonal descendente, que puede continuar por el lado opuesto.
    }
tell-tridagon-order =
    Supón que { FORM($digits, "el") } sí las llenan. Los bloques que están uno al lado del otro deben tener esos números en el mismo orden cíclico, leídos fila a fila. Lo mismo vale para los que están uno sobre otro, leídos columna a columna.
tell-tridagon-parity =
    Una diagonal ascendente invierte el orden entre las dos lecturas. Con { FORM($count, "fem") } de ellas, el orden vuelve invertido tras recorrer los cuatro bloques, lo cual es imposible.
