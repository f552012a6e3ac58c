chain-at = En el carácter { $place }, «{ $quote }»: { $cause }
chain-at-end = El texto termina antes de tiempo. { $cause }

chain-no-text = Aquí no hay ninguna cadena. Una cadena se escribe así: (4=7)r5c5 - (7)r6c4 = (7)r6c8.
chain-too-long = El texto tiene más de { $most } caracteres.
chain-too-many-links = La cadena tiene más de { $most } enlaces.
chain-bad-square = Esto no es una casilla. Escribe una casilla como r4c7, un grupo como r4c78, o lugares de un bloque como b5p19.
chain-expected-term = Debería seguir un número con su casilla, como (4)r2c1.
chain-expected-squares = Debería seguir una casilla, como r4c7.
chain-expected-digit = Debería seguir un número del 1 al 9.
chain-expected-link = Debería seguir un enlace: = si es fuerte o - si es débil.
chain-expected-result = Un resultado se escribe como r1c2<>5 o r1c2=5.
chain-no-digit = La primera casilla necesita su número, como en (4)r2c1.
chain-unclosed = Hay un paréntesis sin cerrar.

chain-weak-square = { $cell } solo puede llevar un número.
chain-weak-house = { CAP($house) } solo puede tener un { $digit }.
chain-weak-holds = Los dos extremos no pueden ser verdaderos a la vez.
chain-strong-square = { $cell } solo puede ser { OR($digits) }.
chain-strong-house = { CAP($house) } no tiene otro lugar para el { $digit }.
chain-strong-set = { $cells } son un conjunto casi bloqueado: no pueden prescindir de los dos extremos a la vez.
chain-strong-rectangle = Si faltaran los dos extremos, { $cells } llevarían solo { FORM($digits, "el") }, que se podrían intercambiar.
chain-strong-grave = Si faltaran los dos extremos, cada casilla vacía tendría dos candidatos, y el sudoku no podría tener solución única.
chain-strong-holds = Alguno de los dos extremos tiene que ser verdadero.

chain-no-candidate =
    { COUNT($cells) ->
        [1] { $cells } no tiene el candidato { LIST($digits, "nor") }.
       *[other] { $cells } no tienen el candidato { LIST($digits, "nor") }.
    }
chain-weak-unseen = { $cell } no ve a { $other }.
chain-weak-overlap = El { $digit } de { $cell } está en los dos extremos, así que ambos pueden ser verdaderos.
chain-weak-digits = Ambos extremos pueden ser verdaderos. Un enlace débil entre números distintos debe quedarse en una sola casilla.
chain-strong-same = Los dos extremos son el mismo.
chain-strong-third = { CAP($house) } tiene un tercer { $digit }, en { $cell }.
chain-strong-other-places = { CAP($house) } también tiene lugar para el { $digit } en { $cells }.
chain-strong-other-digits = { $cell } también podría ser { OR($digits) }.
chain-strong-no-house = Ninguna fila, columna o bloque contiene a la vez { $cells }.
chain-strong-not-set = { $cells } reúnen los números { $digits } y pueden prescindir de ambos extremos: no son un conjunto casi bloqueado.
chain-strong-digits = Ambos extremos pueden ser falsos. Un enlace fuerte entre números distintos necesita una sola casilla o un conjunto casi bloqueado.
chain-not-alternating = Aquí hace falta un enlace fuerte: los enlaces fuertes y débiles se alternan.
chain-also-weak = Tras un enlace fuerte, este tiene que servir de enlace débil. { $cause }

chain-name-kraken = Kraken con grupos

chain-empty = No se ha dibujado ningún enlace.
chain-no-squares = Un extremo de un enlace no tiene casilla.
chain-fork = Los enlaces se bifurcan en el { $digit } de { $cells }. Una cadena sigue un solo camino.
chain-no-strong-link = Una cadena necesita un enlace fuerte.
chain-removes-nothing = Todos los enlaces son válidos, pero aún ningún candidato ve ambos extremos.
chain-does-not-remove = Todos los enlaces son válidos, pero la cadena no elimina el { $digit } de { $cell }.
chain-does-not-place = Todos los enlaces son válidos, pero la cadena no demuestra que { $cell } sea { $digit }.
chain-kraken-options = Las ramas deben partir de todas las opciones de una casilla, o de un número en una fila, columna o bloque.
chain-two-patterns = Una cadena admite como máximo un patrón mortal.
chain-not-unique = La cadena supone que el sudoku tiene solución única, y con estos números iniciales no la tiene.
chain-too-large = Una cadena de este tipo puede apoyarse como máximo en { $most } casillas y enlaces fuertes.
chain-too-hard = La cadena es demasiado enrevesada para comprobarla.
