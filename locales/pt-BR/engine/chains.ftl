chain-at = No caractere { $place }, “{ $quote }”: { $cause }
chain-at-end = O texto termina cedo demais. { $cause }

chain-no-text = Não há nenhuma cadeia aqui. Um exemplo: (4=7)r5c5 - (7)r6c4 = (7)r6c8.
chain-too-long = O texto tem mais de { $most } caracteres.
chain-too-many-links = A cadeia tem mais de { $most } elos.
chain-bad-square = Isto não é uma célula. Escreva uma célula como r4c7, um grupo como r4c78 ou posições de um bloco como b5p19.
chain-expected-term = Aqui deveria vir um dígito com sua célula, como (4)r2c1.
chain-expected-squares = Aqui deveria vir uma célula, como r4c7.
chain-expected-digit = Aqui deveria vir um dígito de 1 a 9.
chain-expected-link = Aqui deveria vir um elo: = para forte ou - para fraco.
chain-expected-result = Um resultado se escreve como r1c2<>5 ou r1c2=5.
chain-no-digit = A primeira célula precisa do seu dígito, como em (4)r2c1.
chain-unclosed = Um parêntese ou colchete não foi fechado.

chain-weak-square = { $cell } só pode conter um dígito.
chain-weak-house = { CAP($house) } só pode ter um { $digit }.
chain-weak-holds = As duas pontas não podem ser verdadeiras ao mesmo tempo.
chain-strong-square = { $cell } só pode ser { OR($digits) }.
chain-strong-house = { CAP($house) } não tem outro lugar para o { $digit }.
chain-strong-set = { $cells } formam um conjunto quase bloqueado: não podem perder as duas pontas ao mesmo tempo.
chain-strong-rectangle = Sem nenhuma das duas pontas, { $cells } conteriam apenas { $digits }, que poderiam ser trocados de lugar.
chain-strong-grave = Sem nenhuma das duas pontas, toda célula vazia teria dois candidatos, e o sudoku não poderia ter solução única.
chain-strong-holds = Uma das duas pontas tem que ser verdadeira.

chain-no-candidate =
    { COUNT($cells) ->
        [1] { $cells } não tem o candidato { LIST($digits, "nor") }.
       *[other] { $cells } não têm o candidato { LIST($digits, "nor") }.
    }
chain-weak-unseen = { $cell } não vê { $other }.
chain-weak-overlap = O { $digit } em { $cell } está nas duas pontas, por isso ambas podem ser verdadeiras.
chain-weak-digits = As duas pontas podem ser verdadeiras. Um elo fraco entre dígitos diferentes tem que ficar dentro de uma célula.
chain-strong-same = As duas pontas são iguais.
chain-strong-third = { CAP($house) } tem um terceiro { $digit }, em { $cell }.
chain-strong-other-places = { CAP($house) } também tem lugar para o { $digit } em { $cells }.
chain-strong-other-digits = { $cell } também poderia ser { OR($digits) }.
chain-strong-no-house = Nenhuma linha, coluna ou bloco contém { $cells }.
chain-strong-not-set = { $cells } contêm { $digits } e podem perder as duas pontas: não formam um conjunto quase bloqueado.
chain-strong-digits = As duas pontas podem ser falsas. Um elo forte entre dígitos diferentes exige uma só célula ou um conjunto quase bloqueado.
chain-not-alternating = Aqui é preciso um elo forte: elos fortes e fracos se alternam.
chain-also-weak = Depois de um elo forte, este tem que servir de elo fraco. { $cause }

chain-name-kraken = Kraken com grupos

chain-empty = Nenhum elo foi desenhado.
chain-no-squares = Uma ponta de um elo não tem célula.
chain-fork = Os elos se bifurcam no { $digit } em { $cells }. Uma cadeia segue um só caminho.
chain-no-strong-link = Uma cadeia precisa de um elo forte.
chain-removes-nothing = Todos os elos são válidos, mas nenhum candidato vê as duas pontas ainda.
chain-does-not-remove = Todos os elos são válidos, mas a cadeia não elimina o { $digit } de { $cell }.
chain-does-not-place = Todos os elos são válidos, mas a cadeia não mostra que { $cell } é { $digit }.
chain-kraken-options = Os ramos têm que partir de todas as opções de uma célula, ou de um dígito em uma linha, coluna ou bloco.
chain-two-patterns = Uma cadeia admite no máximo um padrão mortal.
chain-not-unique = A cadeia supõe que o sudoku tem solução única, e com estas pistas ele não tem.
chain-too-large = Uma cadeia deste tipo pode se apoiar em no máximo { $most } células e elos fortes.
chain-too-hard = A cadeia é emaranhada demais para ser verificada.
