teach-rules-title = As regras
teach-rules-why =
    Preencha a grade de modo que cada linha, cada coluna e cada bloco de nove células contenha uma vez cada dígito de 1 a 9. Linhas, colunas e blocos seguem essa mesma regra, por isso têm um nome em comum: unidades. Duas células da mesma unidade se veem e nunca podem conter o mesmo dígito.
    Um sudoku bem-feito tem exatamente uma solução, e você nunca precisa chutar. O passo mais simples é uma unidade com uma só célula vazia: ela recebe o dígito que falta.
teach-rules-how =
    Procure uma linha, coluna ou bloco com uma só célula vazia.
    Conte de 1 a 9 até chegar ao dígito que falta.
    Escreva-o e confira as outras duas unidades dessa célula. Elas também ficaram mais cheias.
teach-rules-trap = Um dígito que cabe ainda não é um dígito que tem que estar ali. Só o escreva quando souber dizer por quê.

teach-hidden-single-title = Varredura
teach-hidden-single-why =
    Todo bloco precisa de um 5. Cada 5 que já está na grade fecha sua linha e sua coluna inteiras para outro 5. Quando essas filas, isto é, linhas e colunas, riscam todas as células vazias de um bloco menos uma, o 5 tem que ficar ali, por mais que outros dígitos também coubessem.
    Isso é um único oculto, e é assim que se encontra a maioria dos dígitos na maioria dos sudokus. Também funciona em linhas e colunas.
teach-hidden-single-how =
    Pegue três blocos lado a lado, ou seja, uma faixa. Ache um dígito que dois deles já tenham.
    No terceiro bloco, só resta uma linha para esse dígito. Use as colunas para riscar células dessa linha.
    Faça as outras faixas e depois as pilhas, que são três blocos um sobre o outro.
    Comece pelos dígitos que mais aparecem e siga cada um até ele não render mais.
teach-hidden-single-trap = Dois lugares não são um. Antes de escrever, diga por que cada uma das outras células vazias da unidade está descartada.

teach-naked-single-why =
    A varredura pergunta onde um dígito pode ficar. Agora inverta a pergunta: o que pode ficar nesta célula? Uma célula vê outras vinte. Se entre elas aparecem oito dígitos diferentes, ela tem que receber o nono.
    A varredura pode deixar isso passar, porque o dígito talvez ainda tenha outros lugares em cada unidade da célula.
teach-naked-single-how =
    Escolha uma célula onde se cruzam unidades bem preenchidas.
    Liste os dígitos que faltam na mais cheia delas.
    Descarte os que aparecem nas outras duas unidades. Se restar um só, escreva-o.
teach-naked-single-trap = É fácil parar no primeiro dígito que cabe. Conte até o 9.

teach-pencil-marks-title = Marcações a lápis
teach-pencil-marks-why =
    Os dígitos que uma célula ainda pode conter são seus candidatos. Escritos em tamanho pequeno, eles evitam que você deduza a mesma coisa duas vezes. Uma célula com um só candidato é um único nu, e um dígito marcado uma só vez em uma unidade é um único oculto.
    Daqui em diante, a maioria das técnicas não coloca nada. Elas eliminam candidatos até surgir um único, por isso só são confiáveis se suas marcações também forem.
teach-pencil-marks-how =
    Faça a varredura primeiro: cada dígito colocado é uma célula a menos para marcar.
    Durante a varredura, anote um dígito no canto sempre que um bloco só tiver dois lugares para ele.
    Quando empacar, escreva todos os candidatos de todas as células. O Hence pode preenchê-los para você, em Ações.
    Sempre que colocar um dígito, apague-o das células que o veem.
teach-pencil-marks-trap = Uma marcação a mais só atrasa você. Uma a menos pode levar a um dígito errado.

teach-pointing-why =
    Onde uma fila (linha ou coluna) atravessa um bloco, três células pertencem aos dois. Vamos chamá-las de segmento. Suponha que todos os lugares de um dígito no bloco estejam em um segmento. Você não sabe qual célula fica com ele, mas, seja qual for, a fila já terá seu dígito.
    Logo, o dígito pode ser eliminado do resto da fila, fora do bloco.
teach-pointing-how =
    Siga um dígito ao longo de uma faixa. Em cada bloco, veja quais linhas ainda podem contê-lo.
    Se um bloco só tiver uma linha assim, elimine o dígito dessa linha nos outros dois blocos.
    Faça o mesmo nas pilhas, com as colunas.
    As melhores chances estão nas faixas em que um bloco já tem o dígito.
teach-pointing-trap = Todos os lugares do bloco têm que estar na fila. Um só candidato fora dela deixa o dígito escapar.

teach-claiming-why =
    É o apontamento ao contrário. Se todos os lugares de um dígito em uma fila estão em um bloco, a fila vai pôr o dígito nesse bloco, e as outras seis células do bloco não podem tê-lo.
    Quando uma faixa já tem o dígito em um bloco, os dois tipos aparecem como gêmeos, que eliminam as mesmas marcações. Basta notar um deles.
teach-claiming-how =
    Ao seguir um dígito por uma faixa, olhe ao longo de cada linha, e não só dentro de cada bloco.
    Se uma linha só tiver o dígito em um bloco, tire-o das outras duas linhas desse bloco.
    Não deixe a reivindicação por último: ela é mais ou menos tão comum quanto o apontamento.
    Se não surgir um único, continue por perto. Esses passos costumam vir em dois ou três.
teach-claiming-trap = Leia a fila de ponta a ponta. Um só lugar em outro bloco desfaz a reivindicação.

teach-naked-pair-why =
    Duas células de uma unidade só podem ser 3 ou 8. Se a primeira for 3, a segunda é 8, e vice-versa. Nos dois casos, elas usam os dois dígitos.
    Logo, nenhuma outra célula dessa unidade pode ser 3 nem 8. Se o par estiver no mesmo bloco e também na mesma fila, ele limpa os dois.
teach-naked-pair-how =
    Olhe só as células com dois candidatos.
    Para cada uma, procure na linha, na coluna e no bloco outra com os mesmos dois.
    Elimine os dois dígitos do resto de cada unidade que elas têm em comum.
teach-naked-pair-trap = As duas células têm que ter esses dois dígitos e mais nada. Um terceiro candidato dá uma saída a uma delas.

teach-hidden-pair-why =
    Em uma unidade, o 3 só tem dois lugares, e o 8 tem os mesmos dois. A unidade precisa dos dois dígitos, por isso eles ocupam as duas células.
    Todos os outros candidatos dessas duas células podem sair. O par nu limpa a unidade ao seu redor, enquanto o par oculto limpa a si mesmo.
teach-hidden-pair-how =
    Em uma unidade, ache os dígitos que têm exatamente dois lugares.
    Veja se dois deles estão nas mesmas duas células.
    As notas de canto facilitam: procure as mesmas duas notas em duas células de um bloco.
teach-hidden-pair-trap = Conte os lugares dos dois dígitos na unidade inteira. Se um deles tiver um terceiro, nada fica decidido.

teach-naked-triple-why =
    Três células de uma unidade que têm, juntas, apenas três dígitos têm que ficar com um cada. O resto da unidade perde esses dígitos.
    Nenhuma célula precisa ter os três. Células marcadas com 1 e 2, 2 e 3, e 1 e 3 formam um trio. Quatro células com quatro dígitos funcionam do mesmo jeito.
teach-naked-triple-how =
    Escolha uma unidade com pelo menos cinco células vazias e ignore as que têm quatro candidatos ou mais.
    Pegue duas células que tenham, juntas, três dígitos.
    Procure uma terceira célula que não traga nenhum dígito novo.
teach-naked-triple-trap = Conte os dígitos das três células juntas. Com quatro, um pode sobrar, e você não sabe qual.

teach-hidden-triple-why =
    Se três dígitos têm, juntos, apenas três células em uma unidade, eles ocupam essas células, e todos os outros candidatos delas podem sair. Um dígito não precisa estar marcado nas três.
    As outras células vazias da unidade sempre formam um conjunto nu que elimina as mesmas marcações. Procure o menor dos dois.
teach-hidden-triple-how =
    Escolha uma unidade com muitas células vazias. Em uma mais cheia, é mais fácil ver o conjunto nu.
    Liste os dígitos que têm dois ou três lugares.
    Procure três deles que se limitem às mesmas três células.
teach-hidden-triple-trap = Não basta que três dígitos apareçam muito juntos. Nenhum deles pode ter lugar fora das três células.

teach-x-wing-why =
    Duas linhas têm, cada uma, só dois lugares para um dígito, e esses lugares estão nas mesmas duas colunas. As linhas não podem usar a mesma coluna, por isso ficam com cantos opostos do retângulo.
    Seja qual for a diagonal, as duas colunas recebem o dígito nessas linhas. Ele pode ser eliminado do resto das duas colunas. Linhas e colunas podem trocar de papel.
teach-x-wing-how =
    Olhe um dígito só. Escolher uma célula que o contém realça os candidatos dele.
    Ache as linhas em que ele tem exatamente dois lugares e veja se duas delas se alinham.
    Elimine o dígito ao longo das colunas. Depois procure de novo, partindo das colunas.
teach-x-wing-trap = Quatro cantos não bastam. As duas filas de que você parte não podem ter outro lugar para o dígito.

teach-links-title = Elos fortes e fracos
teach-links-why =
    Dois candidatos têm um elo forte quando pelo menos um tem que ser verdadeiro: se este é falso, aquele é verdadeiro. Há um elo forte entre os dois únicos lugares de um dígito em uma unidade, e também entre os dois únicos candidatos de uma célula. O Hence desenha esses elos com traço contínuo.
    Dois candidatos têm um elo fraco quando no máximo um pode ser verdadeiro: se este é verdadeiro, aquele é falso. Há um elo fraco entre dois lugares quaisquer de um dígito em uma unidade, e também entre dois candidatos quaisquer de uma célula. O Hence os desenha tracejados.
    Una dois elos fortes por um fraco. As duas pontas unidas não podem ser ambas verdadeiras, logo uma das duas pontas externas tem que ser. Um candidato que vê as duas pontas externas é falso. Com um só dígito, isso se chama Turbot Fish, e toda cadeia nasce daí.
teach-links-how =
    Escolha um dígito e ache cada unidade que tem exatamente dois lugares para ele.
    Procure dois desses elos em que uma ponta de um veja uma ponta do outro.
    Elimine o dígito das células que veem as outras duas pontas.
teach-links-trap = Os dois únicos lugares de uma unidade também podem servir de elo fraco. Mas dois lugares entre três nunca formam um elo forte.

teach-skyscraper-why =
    Duas filas paralelas têm, cada uma, dois lugares para um dígito. Uma ponta de cada está na mesma fila transversal: é a base. As outras duas pontas, o topo, não se alinham.
    A base só pode conter o dígito uma vez, logo pelo menos uma célula do topo o contém. Toda célula que vê as duas células do topo perde o dígito.
teach-skyscraper-how =
    Procure como para um X-Wing e pare quando só um par de pontas se alinhar.
    As duas células do topo têm que estar na mesma faixa ou pilha.
    No bloco de cada célula do topo, procure células alinhadas com a outra.
teach-skyscraper-trap = As duas torres têm que ser elos fortes. Só a base pode ter outros candidatos ao longo dela.

teach-two-string-kite-why =
    Uma linha e uma coluna têm, cada uma, dois lugares para um dígito. Uma ponta de cada está no mesmo bloco, que amarra os dois fios.
    Esse bloco só pode conter o dígito uma vez, logo pelo menos uma ponta solta o contém. A célula alinhada com as duas pontas soltas não pode contê-lo.
teach-two-string-kite-how =
    Para um dígito, ache uma linha com dois lugares e uma coluna com dois lugares.
    Confira se cada uma tem uma ponta no mesmo bloco, em células diferentes.
    Siga as pontas soltas até onde suas filas se cruzam e elimine o dígito ali.
teach-two-string-kite-trap = O bloco pode ter outros lugares para o dígito, mas a linha e a coluna não.

teach-empty-rectangle-why =
    Às vezes, os lugares de um dígito em um bloco estão todos em uma linha e uma coluna, como uma cruz ou um L. O bloco tem que usar um braço ou o outro.
    Agora pegue um elo forte fora do bloco, com uma ponta alinhada a um braço. Se essa ponta for verdadeira, o bloco tem que usar o outro braço. Se for falsa, a ponta distante do elo é verdadeira. Nos dois casos, a célula alinhada com o outro braço e com a ponta distante perde o dígito.
teach-empty-rectangle-how =
    Ache um bloco em que uma linha e uma coluna cubram todos os lugares de um dígito.
    Siga um braço para fora do bloco até encontrar a ponta de um elo forte perpendicular a ele.
    Complete o retângulo, da ponta distante do elo até o outro braço. O quarto canto perde o dígito.
    Para conferir, suponha que esse canto fosse verdadeiro: o bloco deveria ficar sem nenhum lugar.
teach-empty-rectangle-trap = Nenhuma das quatro células do bloco fora da cruz pode ter o dígito, e o elo externo tem que ser forte.

teach-xy-wing-why =
    Uma célula, chamada pivô, é 1 ou 2. Ela vê duas pinças: uma é 1 ou 3, e a outra é 2 ou 3. Se o pivô for 1, a primeira pinça é 3. Se for 2, a segunda é que é.
    Logo, aconteça o que acontecer, uma pinça é 3, e toda célula que vê as duas perde seu 3. Você seguiu os dois casos e ficou com aquilo em que eles concordam.
teach-xy-wing-how =
    Tome como pivô, uma por vez, cada célula com dois candidatos.
    Entre as células de dois candidatos que ela vê, ache uma para cada dígito do pivô.
    Se o outro dígito delas for o mesmo, elimine-o das células que veem as duas pinças.
teach-xy-wing-trap = As três células têm que ter exatamente dois candidatos. E são as pinças, não o pivô, que uma célula precisa ver.

teach-w-wing-why =
    Duas células só podem ser 4 ou 7, mas não se veem. Em outra parte, uma unidade só tem dois lugares para o 4, e cada um deles vê uma das nossas células.
    Um desses lugares é 4, o que transforma em 7 a célula que ele vê. Logo, toda célula que vê as nossas duas perde seu 7.
    Se o 7 também tiver um elo, pelas mesmas células ou por outras, o W-Wing é duplo e o 4 também sai. Quatro células com o mesmo par, cada uma vendo a seguinte, são o caso mais simples: um par remoto.
teach-w-wing-how =
    Ache duas células com os mesmos dois candidatos e nenhuma unidade em comum.
    Veja qual dos dois dígitos está marcado em uma célula que vê as duas. É esse que vai sair.
    Suponha que as duas células contivessem o outro dígito. Se alguma unidade ficasse sem lugar para ele, você tem um W-Wing.
teach-w-wing-trap = O elo do meio tem que ser forte. O dígito que você elimina é o que o elo não usa.

teach-xyz-wing-why =
    Pegue um XY-Wing e dê também ao pivô o dígito comum às pinças. O pivô é 1, 2 ou 3, uma pinça é 1 ou 3, e a outra é 2 ou 3.
    Agora qualquer uma das três células pode ser o 3, e uma tem que ser. Só perde o 3 a célula que vê as três.
teach-xyz-wing-how =
    Parta de uma célula com três candidatos.
    Ache uma pinça no bloco dela, e outra na linha ou na coluna, fora do bloco.
    Olhe as outras duas células onde essa fila cruza o bloco do pivô. Nenhuma outra pode ver as três.
teach-xyz-wing-trap = Ver as duas pinças já não basta, e nenhuma célula do padrão pode ter um quarto dígito.

teach-unique-rectangle-why =
    Imagine quatro células vazias em duas linhas, duas colunas e dois blocos, que acabem contendo apenas 2 e 6. Você poderia trocar esses dígitos de lugar, e todas as unidades continuariam certas. O sudoku teria duas soluções.
    Um sudoku bem-feito só tem uma, por isso esse padrão mortal não pode surgir. Se três cantos só podem ser 2 ou 6, o quarto tem que ser outra coisa. Esse raciocínio confia em quem criou o sudoku, por isso o Hence só o usa depois de contar as soluções.
teach-unique-rectangle-how =
    Parta de um par nu e procure os mesmos dois dígitos em duas células que completem um retângulo.
    Se só um canto tiver candidatos extras, elimine o par desse canto.
    Se dois cantos tiverem um só extra, e for o mesmo, elimine-o das células que veem os dois.
    Se dois cantos com extras forem os únicos lugares de um dos dígitos do par em uma unidade, elimine dos dois o outro dígito.
teach-unique-rectangle-trap = Leve em conta todos os candidatos extras dos cantos. Um retângulo que ocupa quatro blocos, ou que inclui uma pista, não tem nada de mortal.

teach-bug-why =
    Suponha que toda célula vazia tivesse dois candidatos, e que todo dígito tivesse dois lugares em cada unidade onde falta. Então qualquer solução poderia ser invertida, dando outra. Uma grade assim, um BUG (bivalue universal grave), nunca tem solução única.
    Logo, quando um só candidato separa você dessa grade, ele tem que ser verdadeiro.
teach-bug-how =
    Perto do fim, repare quando todas as células vazias têm dois candidatos, menos uma, que tem três.
    Descubra qual dos dígitos dela aparece três vezes em sua linha, sua coluna e seu bloco.
    Esse dígito é a resposta da célula.
teach-bug-trap = Confira todas as células vazias. Uma segunda com três candidatos é outra saída.

teach-finned-x-wing-why =
    Um X-Wing é estragado por um ou dois lugares extras em uma de suas filas, no mesmo bloco de um canto. Eles são a barbatana.
    Ou a barbatana é falsa e o X-Wing vale, ou ela é verdadeira e elimina o dígito das células que a veem. O candidato que sai nos dois casos é falso. Isso funciona mesmo quando falta o canto ao lado da barbatana, o que se chama sashimi.
teach-finned-x-wing-how =
    Ache uma fila com dois lugares para um dígito.
    Ache uma fila paralela que combine com ela, a não ser por lugares extras no bloco de um canto.
    Elimine o que o X-Wing eliminaria, mas só dentro desse bloco.
teach-finned-x-wing-trap = Todo lugar extra é uma barbatana, e o candidato tem que ver todas.

teach-swordfish-why =
    Três linhas mantêm um dígito dentro das mesmas três colunas. As linhas precisam desse dígito três vezes, cada uma em uma coluna diferente, por isso abastecem as três colunas.
    O dígito sai do resto dessas colunas. É o X-Wing um tamanho acima e, como em um trio, uma linha só precisa ter dois dos três lugares.
teach-swordfish-how =
    Para um dígito, liste as linhas com dois ou três lugares e as colunas em que eles estão.
    Ache duas linhas que usem, juntas, três colunas, e depois uma terceira que não acrescente outra.
    Procure de novo, trocando linhas por colunas.
teach-swordfish-trap = Conte as filas transversais que as três filas usam. Com uma quarta, qualquer uma delas pode ficar de fora.

teach-simple-colouring-why =
    Dos dois únicos lugares de um dígito em uma unidade, exatamente um é verdadeiro. Pinte-os de cores opostas e continue por todos os elos fortes que os tocam. Uma cor será então toda verdadeira, e a outra, toda falsa.
    Um candidato sem cor que vê as duas cores é falso. E, se uma cor aparece duas vezes em uma unidade, essa cor inteira é falsa.
teach-simple-colouring-how =
    Escolha um dígito com muitos elos fortes e pinte uma ponta de qualquer um deles.
    Avance só pelos elos fortes, trocando de cor a cada um.
    Procure uma cor que veja a si mesma e, depois, candidatos que vejam as duas cores.
teach-simple-colouring-trap = Nunca leve uma cor através de uma unidade com três lugares. Ali, seus dois candidatos poderiam ser falsos.

teach-3d-medusa-why =
    Uma célula com dois candidatos também é um elo forte, por isso a coloração pode passar por ela de um dígito a outro. Continuam sendo só duas cores, e uma é toda verdadeira. Na prática, você segue os dois casos de uma vez.
    Um candidato é falso se cada cor o elimina, seja por estar na mesma célula, seja por vê-lo com o mesmo dígito. Uma cor é falsa se aparece duas vezes em uma célula, duas vezes no mesmo dígito em uma unidade, ou se esvaziaria uma célula.
teach-3d-medusa-how =
    Comece onde há mais células de dois candidatos e pinte os dois candidatos de uma delas.
    Avance por unidades com dois lugares e células com dois candidatos.
    Procure uma cor em conflito consigo mesma. Depois teste cada candidato sem cor vizinho dos pintados.
teach-3d-medusa-trap = Em uma célula com três candidatos, a cor de um não diz nada sobre os outros dois.

teach-x-chain-why =
    Suponha que uma ponta de um elo forte seja falsa. A outra ponta é verdadeira, logo um candidato que a vê é falso, logo o parceiro dele em um elo forte é verdadeiro, e assim por diante.
    Desde que os elos sigam a ordem forte, fraco, forte e terminem em um forte, você mostrou que uma ponta ou a outra é verdadeira. Um candidato que vê as duas pontas é falso. O arranha-céu é uma cadeia dessas, com três elos.
teach-x-chain-how =
    Desenhe todos os elos fortes de um dígito.
    A partir de uma ponta, percorra-os dizendo “não, sim, não, sim”. Cada passagem de não para sim exige um elo forte.
    A cada “sim”, procure um candidato que veja essa célula e também a de partida.
teach-x-chain-trap = Uma cadeia só vale se seus elos fortes valerem. Conte os lugares na unidade de cada um.

teach-xy-chain-why =
    Esta cadeia passa por células com dois candidatos. Se a primeira não é 5, ela é seu outro dígito. A célula seguinte perde então esse dígito e fica com o outro que tem, e assim por diante.
    Se alguma célula do caminho virar 5, uma das duas pontas é 5, e as células que veem as duas o perdem. O XY-Wing é a mais curta dessas cadeias.
teach-xy-chain-how =
    Escolha uma célula com dois candidatos e suponha que um deles seja falso.
    Passe para uma célula de dois candidatos que a veja e tenha o dígito que restou, como no dominó.
    Sempre que chegar ao primeiro dígito, procure uma célula que veja as duas pontas.
teach-xy-chain-trap = Toda célula da cadeia precisa ter exatamente dois candidatos; senão, perder um não força nada.

teach-aic-why =
    Uma cadeia de inferências alternadas (AIC) mistura os dois tipos de elo forte: dois lugares em uma unidade e dois candidatos em uma célula. Os elos fracos também podem estar em uma unidade ou em uma célula. Como antes, uma das pontas é verdadeira.
    Nada é escrito enquanto você a constrói. Cada elo é lido na grade tal como ela está e tem uma só causa. É por isso que a cadeia pode ser lida a partir de qualquer ponta.
teach-aic-how =
    Comece com “não” em um elo forte e troque de dígito sempre que uma célula permitir.
    Se as duas pontas forem o mesmo dígito, elimine-o das células que veem as duas.
    Se as pontas forem diferentes, mas se virem, a célula de cada ponta perde o dígito da outra.
    Se o “não” levar de volta ao mesmo candidato como “sim”, esse candidato é verdadeiro.
teach-aic-trap = Forte e fraco têm que se alternar. De sim para não, qualquer elo serve; de não para sim, só um forte.

teach-xy-cycle-title = Ciclos
teach-xy-cycle-why =
    Quando há um elo fraco entre as duas pontas de uma cadeia, ela se fecha em um ciclo. Um ciclo só pode ser preenchido de duas maneiras, uma o oposto da outra, e uma delas é a solução.
    Logo, todo elo fraco tem exatamente uma ponta verdadeira, e tudo o que as duas maneiras eliminam é falso. Um ciclo de um só dígito é um Ciclo X, e o menor deles é o X-Wing. O que passa por células de dois candidatos é um Ciclo Y, e o Ciclo XY mistura os dois.
teach-xy-cycle-how =
    Sempre que terminar uma cadeia, pergunte se as pontas se veem ou estão na mesma célula.
    Se elas não puderem ser ambas verdadeiras, percorra o ciclo e visite cada elo fraco.
    Para um elo em uma unidade, elimine o dígito do resto da unidade. Para um elo em uma célula, elimine os outros candidatos.
teach-xy-cycle-trap = Um só elo forte inválido quebra o ciclo inteiro. E o candidato que só uma das duas maneiras elimina tem que ficar.

teach-grouped-aic-why =
    Os dois ou três lugares de um dígito no segmento onde uma fila cruza um bloco podem agir como um só. Esse grupo é verdadeiro quando o dígito está em algum ponto dele.
    Uma linha com três lugares, dois deles no mesmo bloco, passa a ter um elo forte: a célula isolada ou o grupo. Quando um grupo é verdadeiro, ele elimina tudo o que o vê por inteiro, como no apontamento.
teach-grouped-aic-how =
    Quando uma cadeia parar em uma unidade com três ou quatro lugares, veja se eles cabem em dois segmentos.
    Continue a partir do grupo, ao longo de sua fila ou dentro de seu bloco.
    Leia as pontas como em qualquer outra cadeia.
teach-grouped-aic-trap = Os dois lados de um elo forte têm que cobrir todos os lugares da unidade, e um elo fraco tem que alcançar todas as células de um grupo.

teach-als-xz-title = Conjuntos quase bloqueados
teach-als-xz-why =
    Algumas células de uma unidade que têm um dígito a mais que o número de células estão quase bloqueadas. Tire qualquer dígito, e elas têm que conter todos os outros. Uma célula com dois candidatos é o menor caso.
    Pegue dois desses conjuntos com um dígito X em comum, de modo que todo X de um veja todo X do outro. Um conjunto tem que ficar sem X e, assim, contém todos os seus outros dígitos. Se os dois têm um dígito Z, um deles o contém. Elimine Z das células que veem todo Z dos dois. Isso se chama ALS-XZ.
teach-als-xz-how =
    Comece com pouco: uma célula com dois candidatos e duas ou três células de uma unidade próxima.
    Procure dois dígitos comuns aos conjuntos.
    Se um deles não puder estar nos dois conjuntos ao mesmo tempo, tente eliminar o outro.
teach-als-xz-trap = Conte de novo as células e os dígitos. Um conjunto com dois dígitos de sobra pode perder um sem forçar nada.

teach-cell-forcing-why =
    Quando não restar nenhum padrão, raciocine por casos. Um dos candidatos de uma célula é verdadeiro, então suponha um de cada vez e siga os únicos que ele força.
    Se todos os casos põem o mesmo dígito na mesma célula, ou eliminam o mesmo candidato, esse resultado é certo. Você continua sem saber qual caso é o correto, e nem precisa. O XY-Wing é esse raciocínio, com uma jogada em cada caso.
teach-cell-forcing-how =
    Escolha uma célula com dois candidatos, em que os dois forcem algo de imediato.
    Siga o primeiro por alguns únicos e anote o que ele coloca e elimina.
    Volte à grade intacta e siga o segundo.
    Só escreva um resultado a que você tenha chegado nas duas vezes.
teach-cell-forcing-trap = Os casos têm que cobrir todos os candidatos. O que você deixar de fora pode ser o verdadeiro.

teach-digit-forcing-why =
    Os casos também podem partir de uma unidade. Ela precisa de um dígito que só tem dois ou três lugares ali, então suponha um lugar de cada vez. Isso também se chama forçamento por unidade.
    Os casos não precisam colocar o mesmo dígito. Um pode preencher uma célula com outra coisa, enquanto o outro põe o dígito em outro ponto da linha dessa célula. Os dois eliminam o mesmo candidato, e isso basta.
teach-digit-forcing-how =
    Escolha um elo forte em uma unidade, de preferência com as pontas em células de poucos candidatos.
    Siga os únicos a partir de cada ponta, separadamente.
    Compare o que os casos eliminam, além do que colocam.
teach-digit-forcing-trap = Conte os lugares do dígito antes de começar. Três lugares pedem três casos.

teach-contradiction-why =
    Suponha que um candidato seja verdadeiro e siga os únicos. Se uma célula ficar sem candidatos, ou uma unidade sem lugar para um dígito, o candidato era falso. Isso costuma ser chamado de Nishio.
    Em uma cadeia, cada jogada decorre da anterior. Em uma rede, alguma jogada depende de duas anteriores juntas. As redes são igualmente válidas, e a maioria das contradições acaba sendo uma rede, por isso anote cada jogada pelo caminho.
teach-contradiction-how =
    Escolha um candidato que desencadearia vários únicos de uma vez.
    Depois de cada jogada, confira as células e unidades que ficaram com poucas opções.
    Quando surgir a contradição, elimine o candidato com que você começou, e mais nada.
    Depois tente separar em casos a célula ou unidade onde ela surgiu. Muitas vezes isso prova o mesmo com mais clareza.
teach-contradiction-trap = Toda jogada tem que ser realmente forçada. E, se não surgir contradição, você não provou nada: o candidato ainda pode ser falso.

teach-by-hand-title = Forçamento à mão
teach-by-hand-why =
    Forçar é só chutar? Pense no que acaba ficando na sua grade. Depois de um chute, ela contém dígitos que você apenas espera que estejam certos. Depois de uma prova, não contém nada que você possa ter que desfazer. Algumas jogadas forçadas que um amigo poderia conferir são uma prova. Seguir por vinte jogadas para ver no que dá, não.
    Um sudoku difícil costuma pedir várias, cada uma com um ganho pequeno. Depois de cada uma, volte às técnicas simples.
    Os sudokus mais difíceis de todos quase não têm escolhas entre duas opções, nem únicos para seguir. Eles pedem provas dentro de provas, que as dicas do Hence podem abrir para você, uma de cada vez.
teach-by-hand-how =
    Atualize seus candidatos, pois toda jogada depende deles.
    Prefira um começo com dois casos. Um terceiro raramente vale o trabalho.
    Use só únicos e diga por que cada um é forçado.
    Dê a cada caso umas quatro jogadas. Se não levar a nada, tente outro começo.
    Dê a cada caso sua própria cor e nunca use em um a jogada de outro.
    Procure um resultado comum a todos os casos, ou um caso que dê em contradição.
teach-by-hand-trap = O forçamento dá errado quando uma jogada só parece forçada, muitas vezes porque uma marcação de outro caso se infiltrou.

spot-chute-remote-pair = Ache duas células com o mesmo par em uma faixa ou pilha. Depois confira as três células do terceiro bloco que não veem nenhuma delas.
spot-remote-pair = Quando um par ocupar muitas células, pinte-as alternadamente. A célula que vê as duas cores perde os dois dígitos.
spot-naked-quad = Em uma unidade com oito ou nove células vazias, parta de um trio que tenha um dígito a mais.
spot-hidden-quad = Só é necessário em uma unidade com nove células vazias. Deixe de lado os dígitos com cinco lugares ou mais.
spot-hidden-rectangle = Parta de uma célula com dois candidatos, complete um retângulo com eles e procure elos fortes no canto oposto.
spot-avoidable-rectangle = Entre os dígitos que você colocou, procure três cantos de um retângulo. As pistas não contam.
spot-finned-swordfish = Procure um Swordfish cujos lugares extras estejam todos em um bloco e elimine só dentro desse bloco.
spot-jellyfish = Tente um dígito colocado no máximo uma vez. Do contrário, um peixe menor na outra direção faz o mesmo trabalho.
spot-finned-jellyfish = Procure quatro filas que formariam um Jellyfish se não fossem alguns lugares em um bloco.
spot-wxyz-wing = Onde uma fila cruza um bloco, reúna quatro células com quatro dígitos e ache o único dígito cujos lugares nem todos se veem.
spot-extended-rectangle = Em uma faixa ou pilha, procure duas filas com os mesmos três dígitos em células correspondentes.
spot-unique-loop = Siga um par de célula em célula e veja se ele dá a volta com duas células em cada unidade.
spot-multi-colouring = Quando a coloração simples deixar duas redes separadas, ache uma unidade onde elas se encontrem. As duas cores opostas não podem ser ambas falsas.
spot-x-cycle = Desenhe os elos fortes de um dígito e tente fechá-los em um anel, com elos fracos entre eles.
spot-y-cycle = Siga uma Cadeia XY até a última célula ver a primeira, com o mesmo dígito nas duas pontas.
spot-sue-de-coq = Ache duas ou três células de um segmento com dois dígitos de sobra. Depois ache um par desses dígitos na fila e um par diferente no bloco.
spot-als-xy-wing = Pense em um XY-Wing em que cada uma das três células pode ser um conjunto.
spot-als-chain = Pense em uma Cadeia XY em que cada célula pode ser um conjunto. Quase sempre também há uma prova mais curta de outro tipo.
spot-als-aic = Quando uma cadeia parar, veja se o último dígito bloquearia um conjunto próximo e continue a partir de outro dígito desse conjunto.
spot-death-blossom = Escolha um caule com dois ou três candidatos. Para cada um, ache um conjunto que ele bloquearia, todos com um dígito em comum.
spot-aligned-exclusion = Pegue duas células que vejam muitas células de dois candidatos. Liste suas combinações e risque as que esvaziariam uma destas.
spot-on-off-forcing = Siga um candidato como verdadeiro e depois como falso. Ajuda se ele tiver um elo forte, para que os dois casos forcem algo.
spot-franken-fish = Quando um peixe quase funcionar, tente um bloco no lugar de uma de suas filas.
spot-template = Para um dígito com poucos lugares restantes, escreva todas as maneiras de completá-lo e veja quais lugares nenhuma usa.
spot-mutant-fish = Escolha unidades cujos lugares para um dígito não se sobreponham e tente cobri-los com o mesmo número de outras unidades, de qualquer tipo.
spot-fireworks = Procure uma linha e uma coluna que tenham, cada uma, só uma célula para os mesmos três dígitos fora do bloco onde se cruzam.
spot-sk-loop = No início de um sudoku muito difícil, procure quatro pistas em retângulo, cada uma em um bloco com as pistas na diagonal.
spot-msls = Procure dígitos que se dividam em duas famílias, uma com pistas sobretudo em certas linhas e a outra em certas colunas.
spot-exocet = Ache duas células de um segmento que tenham, juntas, três ou quatro dígitos que só aparecem como pistas fora da faixa ou pilha delas.
spot-tridagon = Procure três dígitos que quase não apareçam nas pistas e quatro blocos em retângulo onde eles ocupem diagonais.
spot-nested-forcing = Suponha um candidato e, quando os únicos acabarem, use um padrão ou uma contradição curta dentro desse caso para continuar.
spot-trial-and-error = Não há nada para procurar. Use só quando quiser seguir em frente sem uma justificativa.
