draw-key-strong = Forte
draw-key-weak = Fraco
draw-key-group = Grupo
draw-key-set = Contorno
draw-key-ring = Círculo
draw-key-label = Rótulo
draw-key-aids = Realçar
draw-key-text = Eureka
draw-key-erase = Apagar
draw-key-clear = Limpar

draw-help-link = Toque em um candidato após o outro para ligá-los. Elos fortes e fracos se alternam, e cada um é conferido. Arraste para formar um grupo.
draw-help-group = Toque nas outras células do grupo e depois em Grupo de novo.
draw-help-set = Toque ou arraste sobre as células a contornar. Toque em Contorno de novo para começar outro conjunto.
draw-help-ring = Toque em um candidato para circulá-lo.
draw-help-label = Toque em uma célula para rotulá-la.
draw-help-erase = Toque em um candidato para tirar seus elos, ou em uma célula para tirar o que está desenhado nela.
draw-help-keys = Teclas: as setas movem, um dígito escolhe um candidato e, com Shift, o acrescenta a um grupo. S (forte) e W (fraco) escolhem o próximo elo, Enter encerra o traço e H aciona o botão principal.
draw-from-strong = A partir do { $digit } em { $squares }, escolha a outra ponta de um elo forte.
draw-from-weak = A partir do { $digit } em { $squares }, escolha a outra ponta de um elo fraco.
draw-no-mark = { $square } não tem o candidato { $digit }.

draw-failing = { $count ->
        [1] Um elo não é válido
       *[other] { $count } elos não são válidos
    }
draw-link = Do { $digit } em { $squares } ao { $other } em { $others }
draw-result = Logo, { $outcome }.
draw-explain = Explicar
draw-copy = Copiar em Eureka
draw-copied = A cadeia foi copiada.
draw-changed = O desenho mudou.
draw-cleared = O desenho foi apagado.

label-title = Rótulo de { $square }
label-help = Até { $most } caracteres. Deixe em branco para tirar o rótulo.

chain-help = Digite ou cole uma cadeia em notação Eureka. O Hence a desenha na grade e confere cada elo.
chain-field = A cadeia
chain-draw = Traçar e conferir
chain-not-here = Isso parece uma cadeia. Ela só pode ser conferida em um sudoku em andamento.

aids-help = Toque nos dígitos que você quer ver.
aids-help-no-marks = Toque nos dígitos que você quer ver. Com os candidatos preenchidos, também dá para mostrar pares e elos fortes.
aids-pairs = Dois candidatos
aids-links = Elos fortes

what-if-choose = Este é um rascunho. Escolha uma célula para começar, de preferência com dois candidatos.
what-if-square = Siga cada candidato de { $square } em uma grade própria, ou toque em um dígito para partir dele.
what-if-candidate = Suponha que { $square } seja { $digit }, ou que não seja. Ou siga cada { $digit } da linha, da coluna ou do bloco.
what-if-each-candidate = Seguir cada candidato
what-if-suppose = Supor que é { $digit }
what-if-suppose-not = Não é { $digit }
what-if-row = Linha
what-if-column = Coluna
what-if-box = Bloco
what-if-tab = Se { $option }
what-if-broken-case = { $title }: impossível
what-if-suggest = Ver uma jogada
what-if-play-out = Ver todas
what-if-next-case = Próximo caso
what-if-make-step = Usar como passo
what-if-adopt = Colocar o { $digit }
what-if-restart = Recomeçar
