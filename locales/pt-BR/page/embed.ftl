embed-loading = Carregando o sudoku…
embed-search = Busca
embed-diagram = Diagrama de sudoku
embed-full-page = Abrir no Hence
embed-retry = Tentar de novo
embed-not-printed = Este diagrama ainda não tinha carregado quando a página foi impressa.
embed-play-tip = Escolha uma célula e um dígito. Dica prova um passo.
embed-storage-blocked = Esta página não consegue salvar suas jogadas.
embed-storage-full = O armazenamento está cheio, e suas jogadas não são salvas.
embed-storage-damaged = Não foi possível ler o jogo salvo. Ele foi guardado à parte.

embed-previous-step = Passo anterior
embed-next-step = Próximo passo
embed-step = Passo { $step } de { $steps }
embed-step-so-far = Passo { $step } de { $steps } até agora
embed-solved = Resolvido
embed-solved-in = Resolvido em { $steps ->
        [1] um passo
       *[other] { $steps } passos
    }.

embed-bad-choice = O atributo { $attribute } é “{ $value }”. Ele pode ser: { $choices }.
embed-bad-page = O atributo page é “{ $value }”. Ele tem que ser o endereço web do Hence.
embed-no-puzzle = Não há nenhum sudoku. Coloque um no atributo puzzle ou dentro do elemento.
embed-many-puzzles = O texto contém { $count ->
        [1] um sudoku
       *[other] { $count } sudokus
    }, e um elemento mostra só um.
embed-unreadable = Não é possível mostrar este sudoku. { $cause }
embed-mistake = Esta posição contém um erro, por isso nada pode ser provado a partir dela.
embed-no-solution = Este sudoku não tem solução.
embed-many-solutions = Este sudoku tem mais de uma solução. Provavelmente falta uma pista.
embed-already-solved = Este sudoku já está resolvido.
embed-stuck = O Hence não encontrou nenhum passo a partir desta posição.
embed-no-such-step = O caminho a partir desta posição não tem nenhum passo da técnica “{ $value }”.
