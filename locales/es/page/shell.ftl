page-title = Hence: sudoku con demostraciones
tagline = Sudoku demostrado
needs-script = Hence necesita JavaScript: el solucionador funciona en tu dispositivo.
tools = Opciones
pause = Pausa
new-game = Nueva partida
details = Detalles
part-not-loaded = No se pudo descargar esa parte de Hence. Revisa tu conexión y recarga la página.

welcome-title = Prueba este o trae el tuyo
welcome-text = Toca una casilla y un número. Si te atascas, «Pista» te dice dónde mirar y por qué.
tip-hint = ¿Te atascas? «Pista» te dice dónde mirar y por qué.
tip-mark = Los candidatos son los números que aún caben en una casilla.
tip-note = Las notas son números pequeños en las esquinas, para lo que quieras recordar.
tip-colour = Colorea casillas enteras, o candidatos para seguir una cadena.
fill-all = Anotar los candidatos
holding-digit = Tienes el { $digit }. Toca casillas para usarlo, o su tecla para soltarlo.
holding-colour = Tienes un color. Toca casillas para usarlo, o su tecla para soltarlo.
holding-eraser = Tienes el borrador. Toca casillas para usarlo, o su tecla para soltarlo.

saved = Guardado
saving = Guardando…
not-saved = Sin guardar
update = Actualizar
update-ready = Hay una versión nueva. Pulsa «Actualizar», arriba, cuando quieras.
storage-full = El almacenamiento está lleno: tus jugadas no se están guardando.
storage-blocked = Este navegador no deja guardar a Hence.
unreadable-found = Algunos datos guardados no se pudieron leer. Se conservan y se incluyen en tus copias de seguridad.
storage-unread = Ahora mismo no se pudieron leer tus partidas guardadas. No se ha cambiado nada: vuelve a intentarlo o recarga la página.
copy-made = Dos pestañas continuaron la misma partida, así que ahora son dos. Ambas están en «Partidas».
saved-as-copy = Esta partida avanzó en otra pestaña, así que la tuya es ahora una copia. Ambas están en «Partidas».

earlier-begun = Ya habías empezado este sudoku: aquí está tu partida.
earlier-afresh = Empezar de cero
earlier-solved = Ya has resuelto este sudoku.
earlier-again = Jugar otra vez
earlier-kept = Este es el tablero tal como lo trajiste. También tienes una partida anterior de este sudoku.
earlier-open = Abrirla

title-sample = Sudoku de ejemplo
title-generated = { $level } n.º { $seed }
title-daily = Del día, { DATETIME($when, day: "numeric", month: "long", year: "numeric") }
title-typed = Tecleado, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-pasted = Pegado, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-picture = De una imagen, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-shared = De un enlace, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-unknown = Sudoku del { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }

level-easy = Fácil
level-easy-needs = Únicos ocultos
level-medium = Medio
level-medium-needs = Todos los únicos
level-hard = Difícil
level-hard-needs = Candidatos bloqueados
level-tough = Duro
level-tough-needs = Pares, tríos o peces
level-tricky = Espinoso
level-tricky-needs = Wings o unicidad
level-severe = Severo
level-severe-needs = Enlaces fuertes
level-fiendish = Infernal
level-fiendish-needs = Cadenas
level-diabolical = Diabólico
level-diabolical-needs = Cadenas largas o con grupos
level-nightmare = Pesadilla
level-nightmare-needs = Forzado
level-monster = Monstruo
level-monster-needs = Cadenas anidadas
level-expert = Experto
level-evil = Malvado
level-extreme = Extremo

rating-line = { $level } · paso más difícil: { NUMBER($explainer, minimumFractionDigits: 1) } de 12
rating-line-at-least = { $level } · paso más difícil: al menos { NUMBER($explainer, minimumFractionDigits: 1) } de 12
chart-help = Cada barra es un paso de la solución. Pulsa una para verlo.

finish-timed = { $hints ->
        [0] { $title }: terminado en { $time } sin pistas.
        [one] { $title }: terminado en { $time } con { $hints } pista.
       *[other] { $title }: terminado en { $time } con { $hints } pistas.
    }
finish-untimed = { $hints ->
        [0] { $title }: terminado sin pistas.
        [one] { $title }: terminado con { $hints } pista.
       *[other] { $title }: terminado con { $hints } pistas.
    }
finish-best = Es tu mejor tiempo en el nivel { $level }.
finish-best-is = Tu mejor tiempo en el nivel { $level } es { $time }.
finish-helped = Tuviste ayuda con:
finish-next = Siguiente de la lista
finish-course = Seguir con el curso
