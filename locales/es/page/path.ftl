working-solving = Resolviendo…
working-available = Probando todas las técnicas…
steps-list = La lista
step-size = { $size ->
        [one] demostración de { $size } parte
       *[other] demostración de { $size } partes
    }

path-usual = Ruta normal
path-usual-means = El paso más fácil cada vez, tal como los da «Pista».
path-shortest = Ruta más corta
path-shortest-means = La menor cantidad de pasos que encuentra Hence, sin contar únicos, candidatos bloqueados ni subconjuntos.
path-steps = { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
path-past-basics = { $count } más allá de lo básico
path-tally = { $name } × { $count }
path-singles = { $count ->
        [one] { $count } único
       *[other] { $count } únicos
    }
path-basics = { $count ->
        [one] { $count } paso básico
       *[other] { $count } pasos básicos
    }
basics-finish = Con lo básico se termina este sudoku. ¿Aplicarlo todo?
basics-none = Aquí no hay únicos, candidatos bloqueados ni subconjuntos.
path-stalls = Esta ruta no llega a la solución: las técnicas activadas no dan para más.
path-stalls-many = Esta ruta no llega al final: lo que queda depende de qué solución busques.
path-stalls-next = Aquí se detiene
path-skip = Hasta aquí
path-copy = Copiar para un foro

filter-square = Casilla
filter-any-square = Toda casilla
filter-digit = Número
filter-any-digit = Todo número
filter-technique = Técnica
filter-any-technique = Toda técnica
available-by-progress = Mayor avance primero
available-count = { $count ->
        [0] No se encontró ningún paso.
        [one] Se encontró { $count } paso.
       *[other] Se encontraron { $count } pasos.
    }
finishes-with-singles = acaba con únicos (stte)
finishes-with-basics = acaba con lo básico
available-placed = { $count ->
        [one] lleva a { $count } número
       *[other] lleva a { $count } números
    }
available-gave-up = La búsqueda de { $names } se interrumpió, así que puede haber más.
available-more = Ver más
available-rare = Buscar también técnicas raras
