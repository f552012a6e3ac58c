teach-rules-title = Las reglas
teach-rules-why =
    Llena el tablero de modo que cada fila, cada columna y cada bloque de nueve casillas tenga una vez cada número del 1 al 9. Filas, columnas y bloques siguen esta misma regla, así que comparten un nombre: unidades. Dos casillas de la misma unidad se ven, y nunca pueden llevar el mismo número.
    Un sudoku bien hecho tiene exactamente una solución, y nunca hace falta adivinar. El paso más sencillo es una unidad con una sola casilla vacía: en ella va el número que falta.
teach-rules-how =
    Busca una fila, columna o bloque con una sola casilla vacía.
    Cuenta del 1 al 9 hasta dar con el número que le falta.
    Escríbelo y revisa las otras dos unidades de esa casilla. Ahora también están más llenas.
teach-rules-trap = Que un número quepa no significa que tenga que ir ahí. Escríbelo solo cuando sepas decir por qué.

teach-hidden-single-title = Barrido
teach-hidden-single-why =
    Cada bloque necesita un 5. Cada 5 que ya está en el tablero cierra toda su fila y su columna a los demás 5. Cuando esas líneas tachan todas las casillas vacías de un bloque menos una, el 5 tiene que ir ahí, por muchos otros números que quepan.
    Eso es un único oculto, y así se encuentra la mayoría de los números en la mayoría de los sudokus. También funciona en filas y columnas.
teach-hidden-single-how =
    Toma tres bloques, uno al lado del otro: una banda. Busca un número que ya esté en dos de ellos.
    En el tercer bloque, a ese número le queda una sola fila. Usa las columnas para tachar casillas de esa fila.
    Sigue con las otras bandas y luego con las pilas, que son tres bloques uno sobre otro.
    Empieza por los números que más aparecen, y sigue cada uno hasta que no dé más de sí.
teach-hidden-single-trap = Dos lugares no son uno. Antes de escribir, busca el motivo que descarta cada una de las demás casillas vacías de la unidad.

teach-naked-single-why =
    El barrido pregunta dónde puede ir un número. Ahora invierte la pregunta: ¿qué puede ir en esta casilla? Una casilla ve otras veinte. Si entre ellas aparecen ocho números distintos, tiene que llevar el noveno.
    El barrido puede pasarlo por alto, porque el número quizá tenga aún otros lugares en cada unidad de la casilla.
teach-naked-single-how =
    Elige una casilla donde se crucen unidades bastante llenas.
    Haz una lista de los números que faltan en su unidad más llena.
    Quita los que aparezcan en sus otras dos unidades. Si queda uno solo, escríbelo.
teach-naked-single-trap = Es fácil detenerse en el primer número que cabe. Cuenta hasta el 9.

teach-pencil-marks-title = Marcas a lápiz
teach-pencil-marks-why =
    Los números que una casilla aún podría llevar son sus candidatos. Anotados en pequeño, te ahorran deducir lo mismo dos veces. Una casilla con un solo candidato es un único desnudo, y un número marcado una sola vez en una unidad es un único oculto.
    A partir de aquí, la mayoría de las técnicas no coloca nada. Eliminan candidatos hasta que aparece un único, así que solo son tan fiables como tus marcas.
teach-pencil-marks-how =
    Haz primero un barrido: cada número que colocas es una casilla menos que marcar.
    Durante el barrido, anota un número en la esquina cuando solo tenga dos lugares en un bloque.
    Cuando no puedas avanzar, escribe todos los candidatos de cada casilla. Hence puede anotarlos por ti, desde «Opciones».
    Cada vez que coloques un número, bórralo de las casillas que lo ven.
teach-pencil-marks-trap = Una marca de más solo te retrasa. Una de menos puede llevarte a un número incorrecto.

teach-pointing-why =
    Donde una fila o columna atraviesa un bloque, hay tres casillas que pertenecen a ambos. Llamémoslas segmento. Supón que todos los lugares de un número en el bloque están en un mismo segmento. No sabes en qué casilla irá, pero, sea cual sea, la línea ya tendrá ese número.
    Así que el número se puede eliminar del resto de la línea, fuera del bloque.
teach-pointing-how =
    Sigue un número a lo largo de una banda. En cada bloque, mira en qué filas puede ir aún.
    Si en un bloque solo puede ir en una fila, elimínalo de esa fila en los otros dos bloques.
    Haz lo mismo en las pilas, con las columnas.
    Tendrás más suerte en las bandas donde un bloque ya tiene el número.
teach-pointing-trap = Todos los lugares del bloque deben estar en la línea. Basta un candidato suelto para que el número se escape.

teach-claiming-why =
    Son los candidatos apuntadores al revés. Si todos los lugares de un número en una línea están en un mismo bloque, la línea pondrá el número en ese bloque, así que las otras seis casillas del bloque no pueden llevarlo.
    Cuando una banda ya tiene el número en un bloque, las dos técnicas aparecen como gemelas que eliminan las mismas marcas. Te basta con ver una.
teach-claiming-how =
    Al seguir un número por una banda, mira a lo largo de cada fila, además de dentro de cada bloque.
    Si una fila solo tiene el número en un bloque, elimínalo de las otras dos filas de ese bloque.
    No dejes esta técnica para el final: aparece más o menos tanto como los candidatos apuntadores.
    Si no sale ningún único, quédate cerca. Estos pasos suelen venir de dos en dos o de tres en tres.
teach-claiming-trap = Lee la línea de punta a punta. Un solo lugar en otro bloque anula la reducción.

teach-naked-pair-why =
    Dos casillas de una unidad solo pueden ser 3 u 8. Si la primera es 3, la segunda es 8, y al revés. En ambos casos se quedan con los dos números.
    Así que ninguna otra casilla de esa unidad puede ser 3 ni 8. Si el par comparte bloque además de línea, limpia ambos.
teach-naked-pair-how =
    Mira solo las casillas con dos candidatos.
    Para cada una, busca en su fila, su columna y su bloque otra con los mismos dos.
    Elimina ambos números del resto de cada unidad que compartan.
teach-naked-pair-trap = Las dos casillas deben tener esos dos números y nada más. Un tercer candidato le da una salida a una de ellas.

teach-hidden-pair-why =
    En una unidad, el 3 tiene solo dos lugares, y el 8 tiene los mismos dos. La unidad necesita ambos números, así que entre los dos llenan esas casillas.
    Todos los demás candidatos de esas dos casillas se pueden eliminar. Un par desnudo limpia la unidad que lo rodea; un par oculto se limpia a sí mismo.
teach-hidden-pair-how =
    En una unidad, busca los números que tienen exactamente dos lugares.
    Mira si dos de ellos tienen las mismas dos casillas.
    Con notas en las esquinas es fácil: busca las mismas dos notas en dos casillas de un bloque.
teach-hidden-pair-trap = Cuenta los lugares de ambos números en toda la unidad. Si alguno tiene un tercero, no hay nada decidido.

teach-naked-triple-why =
    Tres casillas de una unidad que reúnen solo tres números tienen que llevar uno cada una. El resto de la unidad se queda sin esos números.
    No hace falta que ninguna casilla tenga los tres. Unas casillas marcadas con 1 y 2, 2 y 3, y 1 y 3 forman un trío. Con cuatro casillas y cuatro números pasa lo mismo.
teach-naked-triple-how =
    Elige una unidad con al menos cinco casillas vacías, e ignora las que tengan cuatro candidatos o más.
    Toma dos casillas que reúnan tres números.
    Busca una tercera que no aporte ningún número nuevo.
teach-naked-triple-trap = Cuenta los números de las tres casillas juntas. Si son cuatro, puede sobrar uno, y no sabes cuál.

teach-hidden-triple-why =
    Si tres números tienen solo tres casillas en total en una unidad, las llenan, y todos los demás candidatos de esas casillas se pueden eliminar. No hace falta que cada número esté marcado en las tres.
    Las otras casillas vacías de la unidad siempre forman un grupo desnudo que elimina las mismas marcas. Busca el más pequeño de los dos.
teach-hidden-triple-how =
    Elige una unidad con muchas casillas vacías. En una más llena, es más fácil ver el grupo desnudo.
    Haz una lista de los números que tienen dos o tres lugares.
    Busca tres que se limiten a las mismas tres casillas.
teach-hidden-triple-trap = No basta con que tres números aparezcan juntos a menudo. Ninguno puede tener un lugar fuera de las tres casillas.

teach-x-wing-why =
    Dos filas tienen solo dos lugares cada una para un número, y esos lugares están en las mismas dos columnas. Las filas no pueden usar la misma columna, así que ocupan esquinas opuestas del rectángulo.
    Sea cual sea la diagonal, ambas columnas reciben el número de estas filas. Se puede eliminar del resto de las dos columnas. Filas y columnas pueden intercambiar sus papeles.
teach-x-wing-how =
    Mira un solo número. Al elegir una casilla que lo lleva, se iluminan sus candidatos.
    Busca las filas donde tiene exactamente dos lugares, y mira si en dos de ellas están alineados.
    Elimina el número a lo largo de las columnas. Luego busca otra vez, empezando por las columnas.
teach-x-wing-trap = No basta con cuatro esquinas. Las dos líneas de las que partes no pueden tener ningún otro lugar para el número.

teach-links-title = Enlaces fuertes y débiles
teach-links-why =
    Dos candidatos tienen un enlace fuerte cuando al menos uno tiene que ser verdadero: si este es falso, aquel es verdadero. Los dos únicos lugares de un número en una unidad tienen un enlace fuerte, igual que los dos únicos candidatos de una casilla. Hence dibuja estos enlaces con trazo continuo.
    Dos candidatos tienen un enlace débil cuando como máximo uno puede ser verdadero: si este es verdadero, aquel es falso. Dos lugares cualesquiera de un número en una unidad tienen un enlace débil, igual que dos candidatos cualesquiera de una casilla. Hence los dibuja con trazo discontinuo.
    Une dos enlaces fuertes con uno débil. Los dos extremos unidos no pueden ser verdaderos a la vez, así que alguno de los dos extremos libres tiene que serlo. Un candidato que ve ambos extremos libres es falso. Con un solo número, esto se llama Turbot Fish, y de ahí nacen todas las cadenas.
teach-links-how =
    Elige un número y busca todas las unidades donde tiene exactamente dos lugares.
    Busca dos de esos enlaces en los que un extremo de uno vea un extremo del otro.
    Elimina el número de las casillas que vean los otros dos extremos.
teach-links-trap = Los dos únicos lugares de una unidad también sirven de enlace débil. Pero dos lugares de tres nunca son un enlace fuerte.

teach-skyscraper-why =
    Dos líneas paralelas tienen dos lugares cada una para un número. Un extremo de cada una está en la misma línea transversal: esa es la base. Los otros dos extremos, el techo, no están alineados.
    La base solo puede llevar el número una vez, así que al menos una casilla del techo lo lleva. Toda casilla que vea las dos del techo pierde el número.
teach-skyscraper-how =
    Busca como si fuera un X-Wing, y detente cuando solo un par de extremos esté alineado.
    Las dos casillas del techo deben estar en la misma banda o pila.
    En el bloque de cada casilla del techo, busca casillas alineadas con la otra.
teach-skyscraper-trap = Las dos torres deben ser enlaces fuertes. Solo la base puede tener otros candidatos en su línea.

teach-two-string-kite-why =
    Una fila y una columna tienen dos lugares cada una para un número. Un extremo de cada una está en el mismo bloque, que ata las dos cuerdas.
    Ese bloque solo puede llevar el número una vez, así que al menos un extremo suelto lo lleva. La casilla alineada con ambos extremos sueltos no puede llevarlo.
teach-two-string-kite-how =
    Para un número, busca una fila con dos lugares y una columna con dos lugares.
    Comprueba que ambas tienen un extremo en el mismo bloque, en casillas distintas.
    Sigue los extremos sueltos hasta donde se cruzan sus líneas, y elimina ahí el número.
teach-two-string-kite-trap = El bloque puede tener otros lugares para el número, pero la fila y la columna no.

teach-empty-rectangle-why =
    A veces, todos los lugares de un número en un bloque caen en una fila y una columna, como una cruz o una L. El bloque tiene que usar un brazo o el otro.
    Toma ahora un enlace fuerte fuera del bloque, con un extremo alineado con un brazo. Si ese extremo es verdadero, el bloque tiene que usar su otro brazo. Si es falso, el extremo lejano del enlace es verdadero. La casilla alineada con el otro brazo y con el extremo lejano pierde el número en ambos casos.
teach-empty-rectangle-how =
    Busca un bloque donde una fila y una columna cubran todos los lugares de un número.
    Sigue un brazo fuera del bloque hasta dar con el extremo de un enlace fuerte perpendicular a él.
    Completa el rectángulo desde el extremo lejano del enlace hasta el otro brazo. La cuarta esquina pierde el número.
    Para comprobarlo, supón que esa esquina es verdadera: el bloque debería quedarse sin lugar.
teach-empty-rectangle-trap = Ninguna de las cuatro casillas del bloque que quedan fuera de la cruz puede tener el número, y el enlace exterior debe ser fuerte.

teach-xy-wing-why =
    Una casilla, llamada pivote, es 1 o 2. Ve dos pinzas: una es 1 o 3, y la otra, 2 o 3. Si el pivote es 1, la primera pinza es 3. Si es 2, lo es la segunda.
    Así que alguna pinza es 3 pase lo que pase, y toda casilla que vea ambas pierde su 3. Has seguido los dos casos y te has quedado con aquello en lo que coinciden.
teach-xy-wing-how =
    Toma como pivote, una por una, las casillas con dos candidatos.
    Entre las casillas de dos candidatos que ve, busca una para cada uno de sus números.
    Si el otro número de ambas es el mismo, elimínalo de las casillas que vean las dos pinzas.
teach-xy-wing-trap = Las tres casillas deben tener exactamente dos candidatos. Y lo que una casilla tiene que ver son las pinzas, no el pivote.

teach-w-wing-why =
    Dos casillas son 4 o 7, pero no se ven. En otra parte, una unidad tiene solo dos lugares para el 4, y cada uno ve una de nuestras casillas.
    Uno de esos lugares es un 4, lo que convierte en 7 la casilla que ve. Así que toda casilla que vea las dos nuestras pierde su 7.
    Si los 7 también están enlazados, por las mismas casillas o por otras, el W-Wing es doble y también se elimina el 4. Cuatro casillas con el mismo par, en las que cada una ve a la siguiente, son el caso más sencillo: un par remoto.
teach-w-wing-how =
    Busca dos casillas con los mismos dos candidatos y ninguna unidad en común.
    Mira cuál de los dos números está marcado en una casilla que vea ambas. Ese es el que se elimina.
    Supón que ambas casillas llevan el otro número. Si alguna unidad se queda sin lugar para él, tienes un W-Wing.
teach-w-wing-trap = El enlace del medio debe ser fuerte. El número que eliminas es el que no usa ese enlace.

teach-xyz-wing-why =
    Toma un XY-Wing y dale también al pivote el número que comparten las pinzas. El pivote es 1, 2 o 3; una pinza es 1 o 3, y la otra, 2 o 3.
    Ahora cualquiera de las tres casillas podría ser el 3, y alguna tiene que serlo. Solo pierde su 3 la casilla que vea las tres.
teach-xyz-wing-how =
    Parte de una casilla con tres candidatos.
    Busca una pinza en su bloque y otra en su fila o columna, fuera del bloque.
    Mira las otras dos casillas donde esa línea cruza el bloque del pivote. Ninguna más puede ver las tres.
teach-xyz-wing-trap = Ya no basta con ver ambas pinzas, y ninguna casilla del patrón puede tener un cuarto número.

teach-unique-rectangle-why =
    Imagina cuatro casillas vacías en dos filas, dos columnas y dos bloques, que acaban llevando solo el 2 y el 6. Podrías intercambiar esos números y todas las unidades seguirían bien. El sudoku tendría dos soluciones.
    Un sudoku bien hecho tiene una, así que este patrón mortal no puede darse. Si tres esquinas solo pueden ser 2 o 6, la cuarta tiene que ser otra cosa. Este razonamiento confía en quien creó el sudoku, por lo que Hence solo lo usa después de contar las soluciones.
teach-unique-rectangle-how =
    Parte de un par desnudo y busca los mismos dos números en dos casillas que completen un rectángulo.
    Si solo una esquina tiene candidatos extra, elimina el par de esa esquina.
    Si dos esquinas tienen un solo candidato extra, el mismo, elimínalo de las casillas que vean ambas.
    Si dos esquinas con extras son los únicos lugares de una unidad para un número del par, elimina de ambas el otro número.
teach-unique-rectangle-trap = Ten en cuenta todos los candidatos extra de las esquinas. Un rectángulo que ocupa cuatro bloques, o que incluye un número inicial, no es mortal.

teach-bug-why =
    Supón que cada casilla vacía tuviera dos candidatos, y cada número, dos lugares en cada unidad donde falta. Entonces cualquier solución se podría invertir para dar otra. Un tablero así, una tumba universal bivalor (BUG), nunca tiene solución única.
    Por eso, cuando un solo candidato te separa de ese tablero, tiene que ser verdadero.
teach-bug-how =
    Hacia el final del sudoku, fíjate en si todas las casillas vacías tienen dos candidatos menos una, que tiene tres.
    Busca cuál de sus números aparece tres veces en su fila, su columna y su bloque.
    Ese número es la solución de la casilla.
teach-bug-trap = Revisa todas las casillas vacías. Una segunda casilla con tres candidatos es otra salida.

teach-finned-x-wing-why =
    A un X-Wing lo estropean uno o dos lugares de más en una de sus líneas, en el mismo bloque que una esquina. Son la aleta.
    O la aleta es falsa y el X-Wing se cumple, o es verdadera y descarta las casillas que la ven. Un candidato que se elimina en ambos casos es falso. También funciona si falta la esquina junto a la aleta, y entonces se llama sashimi.
teach-finned-x-wing-how =
    Busca una línea con dos lugares para un número.
    Busca una línea paralela que coincida con ella, salvo por lugares de más en el bloque de una esquina.
    Elimina lo que eliminaría el X-Wing, pero solo dentro de ese bloque.
teach-finned-x-wing-trap = Cada lugar de más es una aleta, y un candidato tiene que verlas todas.

teach-swordfish-why =
    Tres filas confinan un número en las mismas tres columnas. Las filas necesitan ese número tres veces, cada una en una columna distinta, así que abastecen las tres columnas.
    El número se elimina del resto de esas columnas. Es un X-Wing una talla más grande y, como en un trío, a una fila le bastan dos de los tres lugares.
teach-swordfish-how =
    Para un número, haz una lista de las filas con dos o tres lugares, y de las columnas donde están.
    Busca dos filas que usen tres columnas en total, y luego una tercera que no añada ninguna.
    Busca otra vez, intercambiando filas y columnas.
teach-swordfish-trap = Cuenta las líneas transversales que usan las tres líneas. Si hay una cuarta, cualquiera de ellas podría quedar sin cubrir.

teach-simple-colouring-why =
    De los dos únicos lugares de un número en una unidad, exactamente uno es verdadero. Dales colores opuestos y sigue por todos los enlaces fuertes que los toquen. Un color será entonces verdadero por completo, y el otro, falso por completo.
    Un candidato sin color que ve ambos colores es falso. Y si un color aparece dos veces en una unidad, todo ese color es falso.
teach-simple-colouring-how =
    Elige un número con muchos enlaces fuertes y colorea un extremo de cualquiera de ellos.
    Avanza solo por enlaces fuertes, cambiando de color en cada uno.
    Busca un color que se vea a sí mismo, y luego candidatos que vean ambos colores.
teach-simple-colouring-trap = Nunca pases un color por una unidad con tres lugares. Ahí, tus dos candidatos podrían ser falsos.

teach-3d-medusa-why =
    Una casilla con dos candidatos también es un enlace fuerte, así que el coloreado puede pasar por ella de un número a otro. Sigue habiendo solo dos colores, y uno es verdadero por completo. En la práctica, sigues los dos casos a la vez.
    Un candidato es falso si cada color lo descarta, por compartir su casilla o por verlo con el mismo número. Un color es falso si aparece dos veces en una casilla, dos veces con el mismo número en una unidad, o si vacía una casilla.
teach-3d-medusa-how =
    Empieza donde más abunden las casillas de dos candidatos, y colorea los dos de una de ellas.
    Avanza por unidades con dos lugares y casillas con dos candidatos.
    Busca un color que choque consigo mismo. Luego examina cada candidato sin color junto a los coloreados.
teach-3d-medusa-trap = En una casilla con tres candidatos, el color de uno no dice nada de los otros dos.

teach-x-chain-why =
    Supón que un extremo de un enlace fuerte es falso. Su otro extremo es verdadero; entonces, un candidato que lo ve es falso; entonces, la pareja fuerte de este es verdadera, y así sucesivamente.
    Mientras los enlaces vayan fuerte, débil, fuerte y terminen en uno fuerte, habrás demostrado que un extremo o el otro es verdadero. Un candidato que ve ambos extremos es falso. Un rascacielos es una de estas cadenas, de tres enlaces.
teach-x-chain-how =
    Dibuja todos los enlaces fuertes de un número.
    Desde un extremo, recórrelos diciendo «no, sí, no, sí». Para pasar de «no» a «sí» hace falta un enlace fuerte.
    En cada «sí», busca un candidato que vea esa casilla y también la de partida.
teach-x-chain-trap = Una cadena vale lo que valen sus enlaces fuertes. Cuenta los lugares en la unidad de cada uno.

teach-xy-chain-why =
    Esta cadena pasa por casillas con dos candidatos. Si la primera no es 5, es su otro número. La siguiente casilla pierde entonces ese número y se queda con el otro suyo, y así sucesivamente.
    Si por el camino alguna casilla resulta ser 5, alguno de los dos extremos es 5, y las casillas que ven ambos lo pierden. Un XY-Wing es la más corta de estas cadenas.
teach-xy-chain-how =
    Elige una casilla con dos candidatos y supón que uno de ellos es falso.
    Pasa a una casilla de dos candidatos que la vea y comparta el número que queda, como en el dominó.
    Cada vez que llegues al primer número, busca una casilla que vea ambos extremos.
teach-xy-chain-trap = Cada casilla de la cadena necesita exactamente dos candidatos; si no, perder uno no fuerza nada.

teach-aic-why =
    Una cadena de inferencias alternas (AIC) mezcla las dos clases de enlace fuerte: dos lugares en una unidad y dos candidatos en una casilla. Sus enlaces débiles también pueden estar en una unidad o en una casilla. Como antes, alguno de sus extremos es verdadero.
    Mientras la construyes no se escribe nada. Cada enlace se lee en el tablero tal como está, y tiene una sola causa. Por eso la cadena se puede leer desde cualquier extremo.
teach-aic-how =
    Empieza con «no» en un enlace fuerte, y cambia de número donde una casilla te lo permita.
    Si ambos extremos son el mismo número, elimínalo de las casillas que vean los dos.
    Si los extremos son distintos pero se ven, la casilla de cada uno pierde el número del otro.
    Si el «no» vuelve al mismo candidato como «sí», ese candidato es verdadero.
teach-aic-trap = Fuertes y débiles deben alternarse. De «sí» a «no» sirve cualquier enlace, pero de «no» a «sí», solo uno fuerte.

teach-xy-cycle-title = Bucles
teach-xy-cycle-why =
    Cuando los dos extremos de una cadena tienen a su vez un enlace débil, la cadena se cierra en un bucle. Un bucle solo se puede llenar de dos formas, opuestas entre sí, y una de ellas es la solución.
    Así que cada enlace débil tiene exactamente un extremo verdadero, y todo lo que ambas formas descartan es falso. Un bucle de un solo número es un ciclo X, y el más pequeño es el X-Wing. Uno que pasa por casillas de dos candidatos es un ciclo Y, y un ciclo XY mezcla los dos.
teach-xy-cycle-how =
    Siempre que termines una cadena, pregúntate si sus extremos se ven o comparten casilla.
    Si no pueden ser verdaderos a la vez, recorre el bucle y detente en cada enlace débil.
    Si el enlace está en una unidad, elimina su número del resto de la unidad. Si está en una casilla, elimina los demás candidatos.
teach-xy-cycle-trap = Un solo enlace fuerte que no lo sea rompe todo el bucle. Y el candidato que solo una de las dos formas descarta debe quedarse.

teach-grouped-aic-why =
    Los dos o tres lugares de un número en el segmento donde una línea cruza un bloque pueden actuar como uno solo. Ese grupo es verdadero cuando el número está en alguna de sus casillas.
    Una fila con tres lugares, dos de ellos en un mismo bloque, tiene ahora un enlace fuerte: la casilla suelta o el grupo. Cuando un grupo es verdadero, descarta todo lo que lo vea entero, igual que los candidatos apuntadores.
teach-grouped-aic-how =
    Cuando una cadena se detenga en una unidad con tres o cuatro lugares, mira si se reparten en dos segmentos.
    Sigue desde el grupo por su línea o dentro de su bloque.
    Lee los extremos como en cualquier otra cadena.
teach-grouped-aic-trap = Los dos lados de un enlace fuerte deben cubrir todos los lugares de la unidad, y un enlace débil debe alcanzar todas las casillas de un grupo.

teach-als-xz-title = Conjuntos casi bloqueados
teach-als-xz-why =
    Unas casillas de una unidad que reúnen un número más que casillas están casi bloqueadas. Quítales cualquier número y tendrán que llevar todos los demás. Una casilla con dos candidatos es el caso más pequeño.
    Toma dos conjuntos así que compartan un número X, de modo que cada X de uno vea todos los X del otro. Un conjunto tiene que quedarse sin X, y por tanto lleva todos sus demás números. Si ambos tienen un número Z, alguno lo lleva. Elimina Z de las casillas que vean todos los Z de ambos. Esto se llama ALS-XZ.
teach-als-xz-how =
    Empieza por algo pequeño: una casilla con dos candidatos, y dos o tres casillas de una unidad cercana.
    Busca dos números que compartan los conjuntos.
    Si uno de ellos no puede estar en ambos conjuntos a la vez, intenta eliminar el otro.
teach-als-xz-trap = Vuelve a contar casillas y números. Un conjunto con dos números de sobra puede perder uno sin forzar nada.

teach-cell-forcing-why =
    Cuando no quede ningún patrón, razona por casos. Uno de los candidatos de una casilla es verdadero, así que supón cada uno por turno y sigue los únicos que fuerza.
    Si todos los casos ponen el mismo número en la misma casilla, o eliminan el mismo candidato, ese resultado es seguro. Sigues sin saber qué caso es el correcto, y no te hace falta. Un XY-Wing es este mismo razonamiento, con una jugada en cada caso.
teach-cell-forcing-how =
    Elige una casilla con dos candidatos que fuercen algo de inmediato.
    Sigue el primero durante unos cuantos únicos, y anota lo que coloca y lo que elimina.
    Vuelve al tablero intacto y sigue el segundo.
    Escribe solo un resultado al que hayas llegado las dos veces.
teach-cell-forcing-trap = Los casos deben cubrir todos los candidatos. El que dejes fuera puede ser el verdadero.

teach-digit-forcing-why =
    Los casos también pueden partir de una unidad. Le falta un número que solo tiene en ella dos o tres lugares, así que supón cada lugar por turno. También se llama forzado por unidad.
    No hace falta que los casos coloquen el mismo número. Uno puede llenar una casilla con otra cosa, mientras el otro pone el número en otro lugar de la fila de esa casilla. Ambos eliminan el mismo candidato, y con eso basta.
teach-digit-forcing-how =
    Elige un enlace fuerte de una unidad, mejor si sus extremos están en casillas con pocos candidatos.
    Sigue los únicos desde cada extremo por separado.
    Compara lo que eliminan los casos, además de lo que colocan.
teach-digit-forcing-trap = Cuenta los lugares del número antes de empezar. Tres lugares exigen tres casos.

teach-contradiction-why =
    Supón que un candidato es verdadero y sigue los únicos. Si una casilla se queda sin candidatos, o una unidad sin lugar para un número, el candidato era falso. Esto suele llamarse Nishio.
    En una cadena, cada jugada se deduce de la anterior. En una red, alguna jugada necesita dos anteriores a la vez. Las redes son igual de válidas, y la mayoría de las contradicciones resultan ser redes, así que anota cada jugada sobre la marcha.
teach-contradiction-how =
    Elige un candidato que desencadene varios únicos a la vez.
    Tras cada jugada, revisa las casillas y unidades que haya dejado con pocas opciones.
    Cuando surja una contradicción, elimina el candidato con el que empezaste, y nada más.
    Luego razona por casos en la casilla o unidad donde surgió. A menudo demuestra lo mismo con más claridad.
teach-contradiction-trap = Cada jugada debe ser forzada de verdad. Y si no hay contradicción, no has demostrado nada: el candidato aún puede ser falso.

teach-by-hand-title = Forzado a mano
teach-by-hand-why =
    ¿Forzar no es más que adivinar? Pregúntate qué queda en tu tablero. Tras adivinar, quedan números que solo esperas que sean correctos. Tras una demostración, no queda nada que quizá debas borrar. Unas pocas jugadas forzadas que otra persona podría comprobar son una demostración. Seguir veinte jugadas a ver qué pasa no lo es.
    Cuenta con que un sudoku difícil necesite varias, cada una para un pequeño avance. Después de cada una, vuelve a las técnicas sencillas.
    Los sudokus más difíciles casi no tienen elecciones entre dos opciones, ni únicos que seguir. Necesitan demostraciones dentro de demostraciones, que las pistas de Hence pueden abrirte una a una.
teach-by-hand-how =
    Pon al día tus candidatos, porque todas las jugadas dependen de ellos.
    Procura empezar con dos casos. Un tercero rara vez compensa el trabajo.
    Usa solo únicos, y di por qué es forzado cada uno.
    Dale a cada caso unas cuatro jugadas. Si no lleva a nada, prueba otro punto de partida.
    Dale a cada caso su propio color, y nunca uses en uno una jugada de otro.
    Busca un resultado común a todos los casos, o un caso que llegue a una contradicción.
teach-by-hand-trap = El forzado falla cuando una jugada solo parece forzada, a menudo porque se ha colado una marca de otro caso.

spot-chute-remote-pair = Busca dos casillas con el mismo par en una banda o pila. Luego revisa las tres casillas de su tercer bloque que no ven ninguna de las dos.
spot-remote-pair = Cuando un mismo par ocupe muchas casillas, coloréalas de forma alterna. La casilla que ve ambos colores pierde los dos números.
spot-naked-quad = En una unidad con ocho o nueve casillas vacías, parte de un trío al que le sobre un número.
spot-hidden-quad = Solo hace falta en una unidad con nueve casillas vacías. Deja aparte los números con cinco lugares o más.
spot-hidden-rectangle = Parte de una casilla con dos candidatos, completa un rectángulo con ellos y busca enlaces fuertes en la esquina opuesta.
spot-avoidable-rectangle = Busca tres esquinas de un rectángulo entre los números que colocaste tú. Los iniciales no cuentan.
spot-finned-swordfish = Busca un Swordfish cuyos lugares sobrantes estén todos en un bloque, y elimina solo dentro de ese bloque.
spot-jellyfish = Prueba con un número colocado una vez como máximo. Si no, un pez más pequeño en la otra dirección hace lo mismo.
spot-finned-jellyfish = Busca cuatro líneas que formarían un Jellyfish de no ser por algunos lugares de un bloque.
spot-wxyz-wing = Donde una línea cruza un bloque, reúne cuatro casillas con cuatro números, y busca el único número cuyos lugares no se ven todos entre sí.
spot-extended-rectangle = En una banda o pila, busca dos líneas que tengan los mismos tres números en casillas enfrentadas.
spot-unique-loop = Sigue un par de casilla en casilla, y mira si vuelve al inicio con dos casillas en cada unidad.
spot-multi-colouring = Cuando el coloreado simple deje dos grupos separados, busca una unidad donde se encuentren. Los dos colores opuestos no pueden ser falsos a la vez.
spot-x-cycle = Dibuja los enlaces fuertes de un número e intenta cerrarlos en un anillo, con enlaces débiles entre ellos.
spot-y-cycle = Sigue una cadena XY hasta que su última casilla vea a la primera, con el mismo número en ambos extremos.
spot-sue-de-coq = Busca dos o tres casillas de un segmento con dos números de sobra. Luego busca un par de esos números en la línea, y un par distinto en el bloque.
spot-als-xy-wing = Piensa en un XY-Wing en el que cada una de las tres casillas puede ser un conjunto.
spot-als-chain = Piensa en una cadena XY en la que cada casilla puede ser un conjunto. Casi siempre hay también una demostración más corta de otro tipo.
spot-als-aic = Cuando una cadena se detenga, mira si su último número bloquearía un conjunto cercano, y sigue desde otro número de ese conjunto.
spot-death-blossom = Elige un tallo con dos o tres candidatos. Para cada uno, busca un conjunto que quedaría bloqueado, todos con un número en común.
spot-aligned-exclusion = Toma dos casillas que vean muchas casillas de dos candidatos. Anota sus combinaciones y tacha las que vaciarían alguna.
spot-on-off-forcing = Sigue un candidato como verdadero y luego como falso. Conviene que tenga un enlace fuerte, para que ambos casos fuercen algo.
spot-franken-fish = Cuando un pez casi funcione, prueba con un bloque en vez de una de sus líneas.
spot-template = Para un número al que le queden pocos lugares, escribe todas las formas de completarlo y mira qué lugares no usa ninguna.
spot-mutant-fish = Elige unidades cuyos lugares para un número no se solapen, e intenta cubrirlos con otras tantas unidades de cualquier tipo.
spot-fireworks = Busca una fila y una columna que, fuera del bloque donde se cruzan, tengan cada una una sola casilla para los mismos tres números.
spot-sk-loop = Al inicio de un sudoku muy difícil, busca cuatro números iniciales en rectángulo, cada uno en un bloque con sus iniciales en diagonal.
spot-msls = Busca números que formen dos familias: una que venga dada sobre todo en ciertas filas, y otra, en ciertas columnas.
spot-exocet = Busca dos casillas de un segmento que reúnan tres o cuatro números que solo aparezcan como iniciales fuera de su banda o pila.
spot-tridagon = Busca tres números que apenas aparezcan como iniciales, y cuatro bloques en rectángulo donde ocupen diagonales.
spot-nested-forcing = Supón un candidato y, cuando se acaben los únicos, usa un patrón o una contradicción corta dentro de ese caso para seguir.
spot-trial-and-error = No hay nada que buscar. Úsalo solo cuando quieras avanzar sin un razonamiento.
