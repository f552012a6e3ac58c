page-title = Hence: sudoku com provas
tagline = Sudoku com provas
needs-script = O Hence precisa de JavaScript: o solucionador roda no seu dispositivo.
tools = Ações
pause = Pausar
new-game = Novo jogo
details = Detalhes
part-not-loaded = Não foi possível baixar essa parte do Hence. Verifique sua conexão e recarregue a página.

welcome-title = Tente este ou traga o seu
welcome-text = Toque em uma célula e em um dígito. Se empacar, Dica mostra onde olhar e por quê.
tip-hint = Empacou? Dica mostra onde olhar e por quê.
tip-mark = Candidatos são os dígitos que ainda cabem em uma célula.
tip-note = Notas são dígitos pequenos nos cantos, para o que você quiser lembrar.
tip-colour = Pinte células inteiras, ou só candidatos para seguir uma cadeia.
fill-all = Preencher candidatos
holding-digit = Você pegou o { $digit }. Toque nas células para usar, ou na tecla para soltar.
holding-colour = Você pegou uma cor. Toque nas células para usar, ou na tecla para soltar.
holding-eraser = Você pegou a borracha. Toque nas células para usar, ou na tecla para soltar.

saved = Salvo
saving = Salvando…
not-saved = Não salvo
update = Atualizar
update-ready = Há uma nova versão pronta. Toque em Atualizar, no alto, quando quiser.
storage-full = O armazenamento está cheio, e suas jogadas não estão sendo salvas.
storage-blocked = Este navegador não está deixando o Hence salvar.
unreadable-found = Não foi possível ler alguns dados salvos. Eles foram mantidos e entram nos seus backups.
storage-unread = Não foi possível ler seus jogos salvos agora. Nada foi alterado: tente de novo ou recarregue a página.
copy-made = Duas abas continuaram o mesmo jogo, por isso agora são dois. Ambos estão em Jogos.
saved-as-copy = Este jogo avançou em outra aba, por isso o seu agora é uma cópia. Ambos estão em Jogos.

earlier-begun = Você já tinha começado este sudoku. Aqui está seu jogo.
earlier-afresh = Começar do zero
earlier-solved = Você já resolveu este sudoku.
earlier-again = Jogar de novo
earlier-kept = Esta é a grade como você a trouxe. Você também tem um jogo anterior dela.
earlier-open = Abrir

title-sample = Sudoku de exemplo
title-generated = { $level } nº { $seed }
title-daily = Do dia { DATETIME($when, day: "numeric", month: "long", year: "numeric") }
title-typed = Digitado, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-pasted = Colado, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-picture = De uma imagem, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-shared = De um link, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-unknown = Sudoku de { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }

level-easy = Fácil
level-easy-needs = Únicos ocultos
level-medium = Médio
level-medium-needs = Todos os únicos
level-hard = Difícil
level-hard-needs = Candidatos bloqueados
level-tough = Árduo
level-tough-needs = Pares, trios ou peixes
level-tricky = Ardiloso
level-tricky-needs = Wings ou unicidade
level-severe = Severo
level-severe-needs = Elos fortes
level-fiendish = Infernal
level-fiendish-needs = Cadeias
level-diabolical = Diabólico
level-diabolical-needs = Cadeias longas ou com grupos
level-nightmare = Pesadelo
level-nightmare-needs = Forçamento
level-monster = Monstro
level-monster-needs = Cadeias aninhadas
level-expert = Avançado
level-evil = Cruel
level-extreme = Extremo

rating-line = { $level } · passo mais difícil: { NUMBER($explainer, minimumFractionDigits: 1) } de 12
rating-line-at-least = { $level } · passo mais difícil: no mínimo { NUMBER($explainer, minimumFractionDigits: 1) } de 12
chart-help = Cada barra é um passo da solução. Toque em uma para vê-lo.

finish-timed = { $hints ->
        [0] { $title }: concluído em { $time }, sem dicas.
        [1] { $title }: concluído em { $time }, com { $hints } dica.
       *[other] { $title }: concluído em { $time }, com { $hints } dicas.
    }
finish-untimed = { $hints ->
        [0] { $title }: concluído sem dicas.
        [1] { $title }: concluído com { $hints } dica.
       *[other] { $title }: concluído com { $hints } dicas.
    }
finish-best = Este é seu melhor tempo no nível { $level }.
finish-best-is = Seu melhor tempo no nível { $level } é { $time }.
finish-helped = Você teve ajuda em:
finish-next = Próximo da lista
finish-course = Continuar o curso
