nudge-house = Observe { $house }.
nudge-squares = Observe { $cells }.
nudge-digit = Veja onde o { $digit } pode ficar { FORM($houses, "em") }.
nudge-grave = Repare como são poucas as células com mais de dois candidatos.

summary-full-house = { CAP($house) } só tem uma célula vazia.
summary-hidden-single = Só há um lugar para o { $digit } { FORM($house, "em") }.
summary-naked-single = Há uma célula em que só cabe um dígito.
summary-locked =
    { CAP(FORM($house, "em")) }, os lugares do { $digit } estão todos { KIND($other) ->
        [row] na mesma linha
        [column] na mesma coluna
       *[box] no mesmo bloco
    }.
summary-naked-subset = { CAP(FORM($count, "fem")) } células têm, juntas, apenas { FORM($count, "word") } dígitos.
summary-hidden-subset = { CAP(FORM($count, "word")) } dígitos têm, juntos, apenas { FORM($count, "word") } lugares.
summary-fish =
    { $finned ->
        [yes] Os lugares do { $digit } { FORM($base, "em") } quase se alinham.
       *[no] Os lugares do { $digit } { FORM($base, "em") } se alinham.
    }
summary-two-links =
    { $shape ->
        [skyscraper] Duas torres do dígito { $digit } se erguem sobre a mesma fila.
        [kite] Uma linha e uma coluna têm poucos lugares para o { $digit }, e dois deles estão no mesmo bloco.
       *[turbot] Dois conjuntos de lugares do { $digit } estão ligados por uma ponta.
    }
summary-empty-rectangle = Em um bloco, os lugares do { $digit } estão todos em uma linha e uma coluna.
summary-template = Só o { $digit } importa: teste as maneiras de distribuí-lo.
summary-wing = Um pivô e { FORM($count, "fem") } pinças têm que conter um { $digit }.
summary-w-wing = Duas células têm apenas { $digits }, e um desses dígitos não pode ficar nas duas.
summary-remote-pair = Uma sequência de { FORM($count, "fem") } células tem apenas { $digits }.
summary-colouring =
    { $count ->
        [1] Pinte um par de candidatos.
       *[other] Pinte { FORM($count, "word") } pares de candidatos.
    }
summary-deadly = Algumas células quase permitem duas soluções. Este passo supõe que o sudoku só tem uma.
summary-chain =
    { $ring ->
        [yes] Um anel
       *[no] Uma cadeia
    } de { $count ->
        [1] um elo forte
       *[other] { FORM($count, "word") } elos fortes
    }.
summary-two-sets =
    { $count ->
        [1] Dois conjuntos de células, cada um com um dígito de sobra, disputam um dígito.
       *[other] Dois conjuntos de células, cada um com um dígito de sobra, disputam dois dígitos.
    }
summary-blossom = Seja qual for o caule, ele leva a um { $digit } na flor.
summary-locked-set = { CAP(FORM($count, "fem")) } células têm a conta exata de dígitos para preenchê-las.
summary-aligned = Teste as maneiras de preencher { FORM($count, "fem") } células em conjunto.
summary-fireworks = Alguns dígitos estão encurralados ao longo de uma linha e de uma coluna.
summary-exocet = Os dígitos de duas células têm que reaparecer em outras duas.
summary-tridagon = Doze células em quatro blocos não podem ser preenchidas com apenas três dígitos.
summary-contradiction =
    Uma contradição em { $moves ->
        [1] uma jogada
       *[other] { FORM($moves, "fem") } jogadas
    }.
summary-cases = { CAP(FORM($cases, "word")) } casos, com { FORM($moves, "fem") } jogadas ao todo.
summary-inner =
    { $count ->
        [1] Uma jogada tem sua própria prova.
       *[other] { CAP(FORM($count, "fem")) } jogadas têm suas próprias provas.
    }
summary-list = Várias células e dígitos limitam uns aos outros.
summary-trial = Tentativa e erro, sem prova.
summary-choice = Uma escolha livre, sem prova.
summary-too-long = A prova é longa demais para acompanhar à mão.

view-if =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] Se { $cells } for { $digit }
               *[no] Se { $cells } não for { $digit }
            }
       *[other]
            { $on ->
                [yes] Se o { $digit } estiver em { OR($cells) }
               *[no] Se o { $digit } não estiver em { LIST($cells, "nor") }
            }
    }
view-digit = O dígito { $digit }
view-case = Caso { $number }
view-pattern = O padrão
view-otherwise = Caso contrário

phrase-the = o { $digit } em { OR($cells) }
    .de = do { $digit } em { OR($cells) }
phrase-all = { FORM($digits, "o") } em { $cells }
phrase-any = { OR($digits) } em { OR($cells) }

tell-place =
    { $lead ->
        [either] Nos dois casos, { $cell } tem que ser { $digit }.
        [every] Em todos os casos, { $cell } tem que ser { $digit }.
        [possible] Em todos os casos possíveis, { $cell } tem que ser { $digit }.
        [impossible] Isso é impossível, logo { $cell } tem que ser { $digit }.
        [none] Nenhuma dessas opções funciona, logo { $cell } tem que ser { $digit }.
        [named] { $name }: { $cell } tem que ser { $digit }.
        [choice] Coloque um { $digit } em { $cell }.
       *[so] Logo, { $cell } tem que ser { $digit }.
    }
tell-remove =
    { $lead ->
        [either] Nos dois casos,
        [every] Em qualquer dos casos,
        [possible] Em qualquer caso possível,
        [impossible] Isso é impossível, logo
        [none] Nenhuma dessas opções funciona, logo
        [named] { $name }:
       *[so] Logo,
    } { $cells } não { COUNT($cells) ->
        [1] pode
       *[other] podem
    } ser { LIST($digits, "nor") }.
tell-remove-many =
    { $lead ->
        [either] Nos dois casos, ficam eliminados: { LIST($candidates, "clauses") }.
        [named] { $name }: isso elimina { LIST($candidates, "clauses") }.
       *[so] Logo, ficam eliminados: { LIST($candidates, "clauses") }.
    }
tell-one-of =
    { COUNT($cells) ->
        [1] Logo, { $cells } é { $digit }.
       *[other] Logo, tem que haver um { $digit } em { OR($cells) }.
    }
tell-sees =
    Como { COUNT($cells) ->
        [1] { $cells } vê
       *[other] { $cells } veem
    } { COUNT($ends) ->
        [1] essa célula
        [2] as duas células
       *[other] todas essas células
    }, não { COUNT($cells) ->
        [1] pode
       *[other] podem
    } ser { LIST($digits, "nor") }.

tell-marks =
    { COUNT($cells) ->
        [1] { $cells } só pode ser { OR($digits) }.
       *[other] { $cells } só podem ser { OR($digits) }.
    }
tell-places =
    { COUNT($digits) ->
        [1] { CAP(FORM($house, "em")) }, o { $digits } só pode ficar em { OR($cells) }.
       *[other] { CAP(FORM($house, "em")) }, { FORM($digits, "o") } só podem ficar em { OR($cells) }.
    }
tell-between = { $cells } têm, juntas, apenas { $digits }.
tell-needs =
    { COUNT($houses) ->
        [1] { CAP($houses) } precisa de um { $digit }.
       *[other] { CAP($houses) } precisam de um { $digit } cada.
    }
tell-lacks = { CAP($house) } ainda precisa de { $digits }.

tell-last-square = A única célula vazia { FORM($house, "de") } é { $cell }.
tell-last-digit = O único dígito que falta { FORM($house, "em") } é o { $digit }.
tell-hatch = Ele não pode ficar em { LIST($cells, "nor") }: { $house } já tem o { $digit } em { $cell }.
tell-already-out =
    { COUNT($digits) ->
        [1] O { $digits } já foi eliminado de { $cells }.
       *[other] Os dígitos { $digits } já foram eliminados de { $cells }.
    }
tell-only-place = Só resta um lugar { FORM($house, "em") }, logo { $cell } tem que ser { $digit }.
tell-cross-off = Risque os dígitos que não podem ficar em { $cell }.
tell-has = { CAP($house) } já tem { $digits }.
tell-only-digit = Só resta um dígito, logo { $cell } tem que ser { $digit }.
tell-no-proof = Esta não é uma prova que você possa acompanhar.
tell-several-solutions = Este sudoku tem mais de uma solução, por isso a lógica não decide esta célula.
tell-choice = Aqui está uma escolha que ainda leva a uma solução.
tell-trial = O solucionador testou dígitos, voltando atrás a cada beco sem saída, até a grade inteira dar certo.

tell-locked =
    { COUNT($cells) ->
        [2] As duas células estão
       *[other] As três células estão
    } { FORM($house, "em") }. Seja qual for a que receber o { $digit }, ele não pode ficar no resto { FORM($house, "de") }.
tell-naked-subset =
    Essas { FORM(COUNT($cells), "fem") } células precisam de { FORM(COUNT($cells), "word") } dígitos diferentes, por isso usam { $digits }. Não sobra nenhum deles para o resto { FORM($houses, "de") }.
tell-hidden-subset =
    Esses { FORM(COUNT($digits), "word") } dígitos só têm { FORM(COUNT($cells), "fem") } células onde ficar. Eles ocupam { $cells } e não deixam espaço ali para nenhum outro dígito.
aside-twin = A técnica { $name } elimina os mesmos candidatos: { FORM($house, "em") }, os lugares do { $digit } estão todos { FORM($other, "em") }.

tell-fins =
    { COUNT($cells) ->
        [1] Deixe { $cells } de lado por enquanto: é a barbatana.
       *[other] Deixe { $cells } de lado por enquanto: são as barbatanas.
    }
tell-fish-cover =
    { $finned ->
        [yes] Os outros lugares
       *[no] Esses lugares
    } estão todos { FORM($cover, "em") }, onde o { $digit } só cabe { FORM(COUNT($cover), "fem") } vezes.
tell-fish-full = { CAP($base) } vão ocupar essas vagas, por isso nenhuma outra célula { FORM($cover, "de") } pode ser { $digit }.
tell-fin-false =
    { COUNT($fins) ->
        [1] Se a barbatana não for { $digit }
       *[other] Se nenhuma barbatana for { $digit }
    }, { $base } ocupam essas vagas e não deixam nenhum { $digit } para { LIST($cells, "nor") }.
tell-fin-true =
    { COUNT($fins) ->
        [1] Se a barbatana for { $digit }
       *[other] Se uma barbatana for { $digit }
    }, ela vê { $cells }.

tell-inner-ends =
    { $shape ->
        [skyscraper] { $cells } são a base do arranha-céu. Elas estão { FORM($house, "em") }, por isso no máximo uma delas é { $digit }.
        [kite] Os dois fios estão amarrados { FORM($house, "em") }: entre { $cells }, no máximo uma é { $digit }.
       *[turbot] { $cells } estão { FORM($house, "em") }, por isso no máximo uma delas é { $digit }.
    }
tell-outer-ends =
    { $shape ->
        [skyscraper] Logo, pelo menos uma torre tem seu { $digit } no topo, em { OR($cells) }.
        [kite] Logo, pelo menos um fio tem seu { $digit } na ponta solta, em { OR($cells) }.
       *[turbot] Logo, tem que haver um { $digit } em uma das pontas externas, em { OR($cells) }.
    }
tell-cross = { CAP(FORM($house, "em")) }, todos os lugares do { $digit } estão { FORM($entry, "em") } ou { FORM($exit, "em") }.
tell-cross-near = Se ele ficar em { $cell }, { $entry } já terá seu { $digit }. { CAP(FORM($house, "em")) }, o { $digit } terá então que ficar em { OR($cells) }.
tell-cross-far = Caso contrário, { $cell } é { $digit }.

tell-pivot = O pivô, { $cell }, só pode ser { OR($digits) }.
tell-pincers = Ele vê outras { FORM(COUNT($cells), "fem") } células, suas pinças.
tell-pincer-case = Se o pivô for { $option }, a pinça { $cell } não pode ser { $option } e tem que ser { $digit }.
tell-pivot-itself = Ou o próprio pivô é { $digit }.
tell-w-link =
    { $one } vê { $near }, e { $other } vê { $far }. Se { $one } e { $other } fossem ambas { $digit }, { $house } ficaria sem lugar para ele.
tell-w-ends = Logo, entre { $cells }, pelo menos uma não é { $lost } e tem que ser { $digit }.
tell-run = Na ordem { LIST($run, "commas") }, cada célula vê a seguinte. Por isso, { $digits } têm que se alternar ao longo delas.
tell-run-ends = A sequência tem um número par de células, por isso suas pontas são diferentes: { $cells } contêm { $digits }, em uma ordem ou na outra.

tell-once =
    { COUNT($digits) ->
        [1] { CAP(FORM($house, "em")) }, no máximo uma dessas células pode ser { $digits }.
       *[other] { CAP(FORM($house, "em")) }, essas células só podem usar { $digits } uma vez cada.
    }
tell-just-enough =
    Elas não têm outros candidatos. São { FORM(COUNT($cells), "word") } dígitos para { FORM(COUNT($cells), "fem") } células, por isso todos são necessários, e cada um sai de qualquer célula que veja todos os seus lugares aqui.
tell-one-short = Esses dígitos preenchem no máximo { FORM($room, "fem") } das { FORM(COUNT($cells), "fem") } células, e o único outro candidato é o { $digit }.
tell-counted-twice = Nenhum pode ser desperdiçado em uma célula onde contaria duas vezes: { LIST($candidates, "clauses") }.
tell-core = Onde { $line } cruza { $block }, { $cells } têm, juntas, apenas { $digits }.
tell-arm =
    { COUNT($cells) ->
        [1] { CAP(FORM($house, "de")) }, acrescente { $cells }, que só pode ser { OR($digits) }.
       *[other] { CAP(FORM($house, "de")) }, acrescente { $cells }, que têm, juntas, apenas { $digits }.
    }
tell-sk-loop = Considere as { COUNT($cells) } células sombreadas, que formam um ciclo passando { FORM($boxes, "por") }.
tell-crossings = Considere as { COUNT($cells) } células vazias onde { $rows } cruzam { $columns }.

tell-set =
    { $bent ->
        [yes] { $cells } têm, juntas, apenas { $digits }, e não podem repetir nenhum: um dígito a mais do que precisam.
       *[no] { $cells } têm, juntas, apenas { $digits }: um dígito a mais do que precisam.
    }
tell-compete = Todo { $digit } de um conjunto vê todo { $digit } do outro, por isso só um dos conjuntos pode tê-lo.
tell-goes-without = O conjunto que fica sem o { $lost } precisa de todos os seus outros dígitos, e o { $digit } é um deles.
tell-one-each = Cada conjunto só pode abrir mão de um dígito. Por isso eles repartem { $digits }, e cada um precisa também de todos os seus outros dígitos.
tell-rules-out = O { $digit } em { OR($cells) } elimina { LIST($candidates, "clauses") }.
tell-stem = O caule, { $cell }, só pode ser { OR($digits) }. Cada escolha tira um dígito de uma pétala.
tell-stem-itself = O próprio caule pode ser { $digit }.
tell-petal-case = Se o caule for { $option }, a pétala em { $petal } perde seu { $option } e, assim, tem um { $digit } em { OR($cells) }.

tell-together = Pense em { $cells } em conjunto.
tell-then-only = Então { $cell } só pode ser { OR($digits) }.
tell-starved =
    { COUNT($ways) ->
        [0] Isso deixa { $cells } sem candidatos suficientes.
       *[other]
            { COUNT($cells) ->
                [1] { $cells } ficaria sem candidatos
               *[other] { $cells } ficariam com menos dígitos do que células
            } se você acrescentasse { LIST($ways, "alternatives") }.
    }
tell-no-way = Não resta nenhuma maneira de preencher { $cells }.

colour-blue = azul
colour-orange = laranja
colour-gold = dourado
colour-violet = violeta
phrase-coloured = o { $digit } { $colour } em { $cell }
tell-colouring =
    { $squares ->
        [yes] Quando um dígito só tem dois lugares, ou uma célula só tem dois candidatos, exatamente um deles é o certo.
       *[no] Quando um dígito só tem dois lugares em uma linha, coluna ou bloco, exatamente um deles é o certo.
    } Pinte os dois de cores opostas, azul (um disco) e laranja (um anel), e continue a partir deles. Uma cor estará certa em toda parte, e a outra, errada.
tell-colour-again = Recomece com duas cores novas, dourado (um quadrado) e violeta (um hexágono).
tell-colour-first = Pinte { $from } de { $one } e { $to } de { $other }.
tell-colour-next = { CAP($from) } é { $one }, logo { $to } é { $other }.
tell-colour-clash = { CAP($one) } e { $other } não podem estar certos ao mesmo tempo.
tell-colour-trap = { CAP($one) } eliminaria { LIST($candidates, "clauses") }, e { $other } faria o mesmo.
tell-colour-empties =
    Se o { $wrong } estivesse certo, { $culprits } { COUNT($culprits) ->
        [1] eliminaria
       *[other] eliminariam
    } todas essas opções.
tell-colour-false = O { $wrong } tem que estar errado, e o { $right }, certo.
tell-colour-either =
    { $bridged ->
        [yes] Logo, uma das cores opostas, { $one } ou { $other }, tem que estar certa.
       *[no] Uma das cores tem que estar certa: { $one } ou { $other }.
    }

tell-corners = { $cells } são os cantos de um retângulo que ocupa apenas dois blocos.
tell-deadly-squares = Considere as { FORM(COUNT($cells), "fem") } células sombreadas.
tell-not-given =
    { COUNT($cells) ->
        [1] { $cells } está preenchida, mas não é uma pista.
       *[other] { $cells } estão preenchidas, mas não são pistas.
    }
tell-deadly =
    Se essas células contivessem apenas { $digits }, você poderia trocar esses dígitos de lugar e obter uma segunda solução. Isso se chama padrão mortal, e não pode ocorrer em um sudoku de solução única.
tell-grave =
    Sem { $candidates }, toda célula vazia teria dois candidatos, e todo dígito que falta teria dois lugares em sua linha, sua coluna e seu bloco.
tell-grave-deadly = Uma grade assim tem duas soluções ou nenhuma. Isso se chama padrão mortal, e não pode ocorrer em um sudoku de solução única.
tell-way-out = A única saída é um candidato extra: { LIST($options, "alternatives") }.
tell-as-one = Então pense em { $cells } como uma única célula que só pode ser { OR($digits) }.
tell-as-subset =
    Com a célula combinada, são { FORM(COUNT($digits), "fem") } células para { FORM(COUNT($digits), "word") } dígitos, por isso elas usam { $digits }. Não sobra nenhum deles para o resto { FORM($houses, "de") }.
tell-other-way-out = Logo, entre { $cells }, uma é { $digit }, e a outra tem que ficar com um candidato extra.
tell-would-be-deadly =
    Se { $cell } fosse { $digit }, { $sides } teriam que ser { $other }, e { $opposite } teria que ser { $digit }. Esse é o padrão mortal.

tell-chain = Uma cadeia vai { FORM($first, "de") } até { $last }. Siga-a para ver que pelo menos um deles está certo.
tell-ring = Estes elos se fecham em um anel. Percorra-o uma vez com { $first } e outra sem ele.
tell-test =
    { $on ->
        [yes] Veja o que aconteceria se { $cell } fosse { $digit }.
       *[no] Veja o que aconteceria se { $cell } não fosse { $digit }.
    }
tell-suppose =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] Suponha que { $cells } seja { $digit }.
               *[no] Suponha que { $cells } não seja { $digit }.
            }
       *[other]
            { $on ->
                [yes] Suponha que haja um { $digit } em { OR($cells) }.
               *[no] Suponha que não haja { $digit } em { LIST($cells, "nor") }.
            }
    }
tell-weak =
    { COUNT($cells) ->
        [1]
            { $taken ->
                [yes] Assim, { $cells } já está ocupada e não pode ser { $digit }.
               *[no] Assim, { $cells } não pode ser { $digit }.
            }
       *[other]
            { $taken ->
                [yes] Assim, { $cells } já estão ocupadas e não podem ser { $digit }.
               *[no] Assim, { $cells } não podem ser { $digit }.
            }
    }
tell-weak-house =
    Assim, { $cells }, também { FORM($house, "em") }, não { COUNT($cells) ->
        [1] pode
       *[other] podem
    } ser { $digit }.
tell-strong-square = Então ela tem que ser { $digit }, o único candidato que lhe resta.
tell-strong-house = Então, { FORM($house, "em") }, o { $digit } tem que ficar em { OR($cells) }.
tell-strong-set = Isso deixa { $set } apenas com { $digits }, logo o { $digit } tem que ficar em { OR($cells) }.
tell-turns-back = Isso contradiz o que supusemos.
phrase-holds =
    { COUNT($cells) ->
        [1] { $cells } é { $digit }
       *[other] há um { $digit } em { OR($cells) }
    }
tell-either-end = Logo, { $first }, ou então { $last }.
aside-hidden-set =
    { $almost ->
        [yes] { CAP(FORM($house, "em")) }, { FORM($digits, "o") } têm, juntos, apenas { $cells }: um conjunto quase oculto.
       *[no] { CAP(FORM($house, "em")) }, { FORM($digits, "o") } têm, juntos, apenas { $cells }: um conjunto oculto.
    }

phrase-reasons =
    { COUNT($items) ->
        [0] { "" }
       *[other] { " " }({ LIST($items, "clauses") })
    }
because-is =
    { $on ->
        [yes] { $cell } é { $digit }
       *[no] { $cell } não é { $digit }
    }
because-sees =
    { COUNT($cells) ->
        [1] { $cells } vê { $seen }
       *[other] { $cells } veem { $seen }
    }
because-it-sees = ela vê { $seen }
tell-on-or-off = Ou { $cell } é { $digit }, ou não é. Siga os dois casos.
tell-each-case = Siga cada caso.
tell-forced-square = Então { $cell } é { $digit }, seu último candidato{ $reasons }.
tell-forced-house = Então { $cell } é { $digit }, pois é o último lugar para ele { FORM($house, "em") }{ $reasons }.
tell-places-left = { CAP(FORM($house, "em")) }, o { $digit } só pode ficar em { OR($cells) }.
tell-empty-square = Mas agora { $cell } fica sem candidatos{ $reasons }.
tell-empty-house = Mas agora { $house } fica sem lugar para o { $digit }{ $reasons }.
tell-arrive = Isso elimina { LIST($candidates, "clauses") }{ $reasons }.
aside-kraken = Lido de trás para a frente, a partir da contradição, isto é um { $name }.
tell-templates = Escolha um desses lugares para cada unidade, sem que um { $digit } veja outro, e teste todas as maneiras de fazer isso.
tell-list = Considere estas condições em conjunto.
tell-list-end = Teste todas as maneiras de cumprir todas elas ao mesmo tempo.

tell-fireworks = Siga alguns dígitos pelas filas que levam a { $cells }.
tell-firework-wings = Fora { FORM($block, "de") }, os únicos lugares para { $digits } { FORM($lines, "em") } são { $cells }.
tell-firework = Um dígito { FORM($block, "em") } só serve às duas filas se ficar em { $cell }, por isso cada um dos dígitos { $digits } está em { OR($cells) }.
tell-fireworks-fill = São { FORM(COUNT($digits), "word") } dígitos para { FORM(COUNT($cells), "fem") } células, por isso eles ocupam { $cells }, um em cada.
tell-fireworks-box = Nenhum dígito pode ocupar as duas células externas, por isso cada um fica, dentro do bloco, em uma de suas duas filas.
tell-exocet = As células da base, { $base }, contêm dois dos dígitos { $digits }. Os alvos são { $targets }.
tell-exocet-digit =
    Se a base tiver o { $digit }, ainda terá que haver um { COUNT($lines) ->
        [1] { FORM($lines, "em") }
       *[other]
            { KIND($lines) ->
                [mixed] { FORM($lines, "em") }, um em cada
               *[other] em cada uma { FORM($lines, "de") }
            }
    }. { COUNT($cover) ->
        [0] Ali, ele só tem lugar em um alvo.
       *[other] Fora dos alvos só há espaço para { FORM(COUNT($cover), "word") }, { FORM($cover, "em") }, logo um dos alvos é { $digit }.
    }
tell-exocet-targets = Entre { $digits }, os dois dígitos que ocuparem a base também ocupam { $targets }.
tell-tridagon = As doze células sombreadas não podem ser todas preenchidas só com { $digits }. Veja por quê.
tell-diagonal =
    { $rises ->
        [yes] { CAP(FORM($block, "em")) }, { $cells } estão em uma diagonal ascendente, que pode continuar do outro lado.
       *[no] { CAP(FORM($block, "em")) }, { $cells } estão em uma diagonal descendente, que pode continuar do outro lado.
    }
tell-tridagon-order =
    Suponha que { $digits } as preenchessem. Blocos lado a lado têm que ter esses dígitos na mesma ordem cíclica, lidos linha por linha. O mesmo vale para blocos um sobre o outro, lidos coluna por coluna.
tell-tridagon-parity =
    Uma diagonal ascendente inverte a ordem entre as duas leituras. Com { FORM($count, "fem") } delas, a ordem dá a volta pelos quatro blocos e chega invertida, o que é impossível.
