keypad = Teclado
tool-digit = Dígito
tool-mark = Candidato
tool-note = Nota
tool-colour = Cor
tool-draw = Traço
key-digit = { $digit }, { $left ->
        [1] falta { $left }
       *[other] faltam { $left }
    }
key-erase = Apagar
colour-target = O que pintar
colour-on-squares = Células
colour-on-touched = Candidato tocado
colour-on-candidate = Candidato { $digit }
undo = Desfazer
redo = Refazer
share = Enviar
hint = Dica
apply = Aplicar
messages = Mensagens
two-sentences = { $first } { $second }
two-phrases = { $first }, { $second }

working-loading = Carregando…
working-hint = Procurando o passo mais simples…
working-trial = Testando dígitos…
working-step = Abrindo a prova…
working-checking = Conferindo…

paused-title = Em pausa
paused-text = A grade está oculta e o relógio parou.
resume = Continuar
solved-title = Resolvido
review-title = Revendo o jogo
review-text = Esta é a jogada { $move } de { $moves } de um jogo terminado. Use Desfazer e Refazer para percorrê-lo.
review-play-on = Jogar a partir daqui
review-to-finish = Ir ao final
full-title = Cheio, mas não resolvido
full-text = Um dígito se repete em uma linha, coluna ou bloco. Dica acha o errado.

marks-offer-title = Este passo exige candidatos
marks-offer-none = São os dígitos pequenos que cada célula ainda pode conter. O Hence pode escrevê-los e mantê-los em dia.
marks-offer-own = O Hence pode escrever todos de novo. Ou pode usar os seus, se cada célula que você marcou listar todos os dígitos que ainda cabem nela.
marks-offer-trust = Usar os meus
marks-offer-fill = Preencher
nothing-left-title = Não há mais nada a achar
nothing-left-text = O sudoku está resolvido.
stuck-title = Nenhum passo encontrado
stuck-text = Nenhuma das técnicas ativadas se aplica aqui. Tentativa e erro ainda pode revelar uma célula.
stuck-many = O resto depende de qual solução você quer. Tentativa e erro escolhe uma.
trial = Tentativa e erro
outcome-is = { $square } é { $digit }
outcome-is-not = { $square } não é { $digit }

form-cases = Mostrar por casos
form-contradiction = Mostrar como contradição

run-previous = Passo anterior
run-next = Próximo passo
run-place = Passo { $step } de { $steps }
run-continue = Continuar
run-apply-all = Aplicar tudo

mistake-title = { $count ->
        [1] { $kind ->
            [digit] Um dígito errado
           *[mark] Uma marcação errada
        }
       *[other] { $count } erros
    }
mistake-digit = O { $digit } em { $square } está errado.
mistake-digits = Os dígitos em { $squares } estão errados.
mistake-struck = O dígito certo foi riscado dos candidatos de { $squares }.
mistake-go-back = { $count ->
        [1] Voltar { $count } jogada
       *[other] Voltar { $count } jogadas
    }
mistake-why = Por quê?
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] Remover
           *[mark] Restaurar
        }
       *[other] Corrigir
    }

few-givens-title = Poucas pistas
few-givens-text = Nenhum sudoku com menos de { $fewest } pistas tem solução única, e este tem { $count }.
many-solutions-title = Mais de uma solução
many-solutions-text = Provavelmente falta uma pista. As soluções diferem nas células sombreadas.
clash-title = Pistas em conflito
clash-text = Um dígito se repete em { $squares }.
no-solution-title = Sem solução
no-solution-text = Provavelmente há um erro de digitação em uma pista.
mend-given = Mudar { $square } para { $instead }?
mend-blank = vazia
mend-none = Nenhuma mudança isolada resolve, então compare as pistas com o original.
dead-end-title = Sem solução a partir daqui
dead-end-text = O sudoku tem várias soluções, mas nenhuma condiz com todas as suas jogadas juntas.
correct-puzzle = Corrigir o sudoku
go-on-anyway = Seguir assim

said-solved = Resolvido.
said-resumed = O jogo continua.
said-undone = Jogada { $move } desfeita.
said-redone = Jogada { $move } refeita.
said-tool = Ferramenta: { $tool }.
said-given = { $square } é uma pista e não pode ser alterada.
said-changed = { $count ->
        [1] { $count } célula alterada.
       *[other] { $count } células alteradas.
    }
said-applied = Aplicado: { $outcome }.
said-mended = Corrigido.
said-went-back = { $count ->
        [1] Você voltou { $count } jogada.
       *[other] Você voltou { $count } jogadas.
    }
