proof-where = Onde olhar
proof-name-it = Técnica
proof-show-why = Explicar
proof-lesson = Lição
proof-argument = O raciocínio
proof-grids = Grades desta prova
proof-previous = Jogada anterior
proof-next = Próxima jogada
proof-all = Tudo
proof-result-place = Coloca o { $digit } em { $square }
proof-result-remove = Elimina { $digits } de { $squares }
proof-result-count = { $count ->
        [1] Elimina { $count } candidato
       *[other] Elimina { $count } candidatos
    }
proof-why = Por quê?
proof-open-inner = Abrir a prova da jogada { $move }
proof-outer = Voltar à prova externa
proof-premise = Continua valendo: { $premise }
proof-too-long = Esta prova tem { $size } partes: são muitas para acompanhar à mão, mas cada uma pode ser conferida.
proof-eureka = Em notação Eureka
proof-use-trial = Usar Tentativa e erro

proof-run-summary =
    { $count ->
        [2] Dois passos levam a um dígito: { $names }.
        [3] Três passos levam a um dígito: { $names }.
        [4] Quatro passos levam a um dígito: { $names }.
       *[other] { $count } passos levam a um dígito: { $names }.
    }
proof-grounds = De onde vêm estas marcações
proof-part = Passo { $step } de { $steps }
proof-next-part = Próximo
proof-previous-part = Passo anterior
proof-run-too-long = O próximo dígito exige muitos candidatos
proof-run-anyway = Mostrar sem eles
