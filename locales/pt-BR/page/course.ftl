course-title = Curso
course-progress = { $done } de { $total } lições concluídas
course-start = Começar: { $lesson }
course-continue = Continuar: { $lesson }
course-finished = Você terminou o curso. As técnicas mais raras estão na referência.
course-chapter = { $number }. { $title }
course-chapter-progress = { $done } de { $total }
course-chapter-skipped = Pulado
course-reference = Referência
course-reference-note = Técnicas mais raras, cada uma com exemplo e exercícios
course-done = Concluída
course-drills-solved = { $solved ->
        [1] { $solved } exercício resolvido, { $unaided } sem ajuda
       *[other] { $solved } exercícios resolvidos, { $unaided } sem ajuda
    }

chapter-first-steps = Primeiros passos
chapter-locked = Candidatos bloqueados
chapter-subsets = Pares e trios
chapter-strong-links = Elos fortes
chapter-wings = Wings
chapter-uniqueness = Unicidade
chapter-fish = Peixes e cores
chapter-chains = Cadeias
chapter-forcing = Forçamento

course-why = Por que funciona
course-how = Como procurar
course-hint-name = Nas dicas, a técnica desta lição se chama “{ $technique }”.
course-square-names = { $square } é a célula da linha { $row }, coluna { $column }. Os blocos são numerados de 1 a 9, na ordem de leitura.
course-practise = Pratique
course-example = Exemplo resolvido
course-near-miss = Falso padrão
course-drills = Exercícios
course-drills-count = { $done } de { $total } resolvidos
course-puzzle = Sudoku inteiro
course-print = Imprimir exercícios
course-go-example = Ver passo a passo
course-go-near-miss = Ver um falso padrão
course-go-drills = Fazer os exercícios
course-go-puzzle = Jogar um sudoku inteiro
course-go-next = Próxima lição
course-all = Todas as lições
course-puzzle-title = Prática: { $lesson }
course-leave = Sair
course-lesson = Lição
course-working = Procurando uma posição…

course-frame = { $lesson }, { $number } de { $total }
course-frame-next = Avançar
course-frame-back = Voltar

near-miss-ask-square = Está errado. Escolha a célula que estraga o padrão.
near-miss-ask-place = Ainda é cedo. Escolha outra célula da unidade contornada em que esse dígito caiba.
near-miss-ask-digit = Está errado. Que outro dígito cabe ali?
near-miss-not-square = Não é { $square }. Procure um candidato que o padrão deixa de fora.
near-miss-not-place = Não é { $square }. Onde mais o dígito poderia ficar na unidade contornada?
near-miss-not-digit = Não é o { $digit }. Observe a linha, a coluna e o bloco da célula.
near-miss-show = Mostrar
near-miss-found = Bem observado
near-miss-shown = Aqui está
near-miss-another = Outro

drill-title = Exercício { $number }/{ $total }
drill-title-more = Exercício
drill-title-test = Pergunta { $number }
drill-task-place = { $technique }: ache um caso e coloque o dígito que ele revela.
drill-task-full-house = Ache uma unidade com uma só célula vazia e coloque o dígito dela.
drill-task-hidden-single = Ache um dígito com um só lugar em uma unidade e coloque-o.
drill-task-remove = { $technique }: ache um caso e risque o que ele elimina.
drill-task-remove-how = { $technique }: risque o que é eliminado (célula e dígito).
drill-check = Conferir
drill-skip = Pular
drill-next = Próximo
drill-show-why = Explicar
drill-try-again = Tentar de novo
drill-right = Certo
drill-wrong = Não é bem isso
drill-partial = Quase
drill-partial-text = Até aqui está certo, mas o mesmo padrão rende mais.
drill-lesson-done = Lição concluída. Agora ache o padrão em um sudoku inteiro ou siga em frente.

drill-task-marks = Marque todos os candidatos de { $square }, a célula sombreada.
drill-marks-extra = { $square } não pode ser { $digit }, porque vê o { $digit } em { $other }.
drill-marks-missing = { $count ->
        [1] Cabe mais um dígito ali.
       *[other] Cabem mais { $count } dígitos ali.
    }
drill-marks-hint = As células sombreadas eliminam todos os dígitos, menos { $digits }.
drill-task-link = Ache um elo forte do { $digit }: escolha as duas células dele.
drill-link-two = Escolha duas células que tenham o candidato { $digit }.
drill-link-apart = Essas células não têm unidade em comum, por isso não há elo entre elas.
drill-link-weak = Esse elo é apenas fraco: o { $digit } tem outros lugares em cada unidade que elas têm em comum.
drill-link-hint = Conte os lugares do { $digit } na unidade contornada.

review-due = Revisão
review-due-note = Você teve ajuda em: { $lessons }
review-cleared = Resolvido sem ajuda, por isso a técnica sai da sua revisão.
review-kept = Resolva um sem ajuda, e a técnica sai da sua revisão.
review-drop = Ignorar

placement-title = Teste de nível
placement-note = Já sabe um pouco? Algumas perguntas mostram por onde começar
placement-pass = Não sei
placement-next = Continuar
placement-result = Seu ponto de partida é o capítulo { $number }: { $title }.
placement-result-note = Todas as lições continuam abertas, antes e depois desse capítulo.

family-subsets = Pares, trios e quartetos
family-fish = Peixes
family-one-digit = Padrões de um dígito
family-wings = Wings
family-colouring = Coloração
family-uniqueness = Unicidade
family-chains = Cadeias
family-cycles = Ciclos
family-sets = Conjuntos quase bloqueados
family-exotic = Padrões exóticos
family-forcing = Forçamento
family-last-resort = Último recurso
