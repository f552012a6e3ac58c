working-solving = Resolvendo…
working-available = Testando todas as técnicas…
steps-list = A lista
step-size = { $size ->
        [1] prova de { $size } parte
       *[other] prova de { $size } partes
    }

path-usual = Habitual
path-usual-means = Sempre o passo mais fácil, como em Dica.
path-shortest = Mais curto
path-shortest-means = O mínimo de passos que o Hence consegue achar além de únicos, candidatos bloqueados, pares, trios e quartetos.
path-steps = { $count ->
        [1] { $count } passo
       *[other] { $count } passos
    }
path-past-basics = { $count } além do básico
path-tally = { $name } × { $count }
path-singles = { $count ->
        [1] { $count } único
       *[other] { $count } únicos
    }
path-basics = { $count ->
        [1] { $count } passo básico
       *[other] { $count } passos básicos
    }
basics-finish = O básico resolve este sudoku até o fim. Aplicar tudo?
basics-none = Aqui não há únicos, candidatos bloqueados, pares, trios nem quartetos.
path-stalls = Este caminho para antes da solução: as técnicas ativadas não vão mais longe.
path-stalls-many = Este caminho para antes do fim: o resto depende de qual solução você quer.
path-stalls-next = Termina aqui
path-skip = Ir até aqui
path-copy = Copiar para fórum

filter-square = Célula
filter-any-square = Qualquer célula
filter-digit = Dígito
filter-any-digit = Qualquer dígito
filter-technique = Técnica
filter-any-technique = Qualquer técnica
available-by-progress = Maior avanço primeiro
available-count = { $count ->
        [0] Nenhum passo encontrado.
        [1] { $count } passo encontrado.
       *[other] { $count } passos encontrados.
    }
finishes-with-singles = únicos até o fim (stte)
finishes-with-basics = básicos até o fim
available-placed = { $count ->
        [1] leva a { $count } dígito
       *[other] leva a { $count } dígitos
    }
available-gave-up = A busca foi interrompida para { $names }, por isso pode haver mais.
available-more = Mostrar mais
available-rare = Buscar também as técnicas raras
