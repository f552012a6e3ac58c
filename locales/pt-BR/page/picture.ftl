working-picture = Lendo a imagem…
picture-label = Sua imagem, endireitada

picture-clean = Tudo estava legível. Toque em uma célula para corrigi-la.
picture-clean-no-givens = Tudo legível, mas tudo conta como pista. Toque duas vezes nos dígitos que são seus.
picture-doubts = { $count ->
        [1] { $count } célula duvidosa. Toque no círculo.
       *[other] { $count } células duvidosas. Toque em um círculo.
    }
picture-ask = { $digit ->
        [0] Vazia? Se não, toque no dígito.
       *[other] É { $digit }? Se não, toque no dígito.
    } ({ $count ->
        [1] falta { $count }
       *[other] faltam { $count }
    })
picture-correct = Se { $square } foi mal lida, toque no dígito certo.
picture-right = Sim
picture-make-mine = É meu
picture-make-given = É pista
picture-play = Jogar
picture-no-solution = Um dígito foi mal lido, ou um erro seu conta como pista.
picture-look = Conferir
picture-caught-up = Seu jogo deste sudoku agora está igual à imagem.
picture-replaced = Isso substituiu parte do seu trabalho. Desfazer o recupera.

corners-title = Ajuste os cantos
corners-help = Arraste os quatro círculos até os cantos da grade.
corners-read = Ler
corners-retake = Outra foto
corner-top-left = Canto superior esquerdo. Mova-o com as setas.
corner-top-right = Canto superior direito. Mova-o com as setas.
corner-bottom-right = Canto inferior direito. Mova-o com as setas.
corner-bottom-left = Canto inferior esquerdo. Mova-o com as setas.

picture-missing = A imagem não está mais aqui. Toque em Foto para escolhê-la de novo.
picture-no-grid = Nenhuma grade de sudoku foi encontrada nesta imagem.
picture-no-grid-within = Nenhuma grade de 9 por 9 foi encontrada entre esses cantos.
picture-failed = O Hence teve uma falha interna ao ler esta imagem. Tente outra.
picture-size = Esta grade parece ser de { $size } por { $size }, e o Hence só lê 9 por 9.
picture-damaged = Esta imagem está danificada ou não é uma imagem.
picture-type = Este navegador não abre imagens { $type }. Salve-a como JPEG ou PNG, ou faça uma captura de tela.
picture-too-large = Esta imagem é grande demais: o limite é de { $limit } megapixels.
picture-file-too-large = O arquivo desta imagem é grande demais: o limite é de { $limit } MB.
