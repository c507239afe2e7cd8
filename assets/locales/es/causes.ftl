cause-refusal-game-over = la partida ha terminado
cause-refusal-out-of-time = la partida ha terminado, pues su reloj llegó al límite de diez días
cause-refusal-no-such-player = ese jugador no existe
cause-refusal-too-late = ese instante ya pasó
cause-refusal-pitch = no puedes mirar tan arriba ni tan abajo
cause-refusal-sky = ahí no hay nada
cause-refusal-slope = es una pendiente; solo sirven las casillas planas
cause-refusal-own-square = esa es tu propia casilla
cause-refusal-not-top-boulder = apunta a la roca de arriba
cause-refusal-not-tower-top = debes ver la cima de la torre desde arriba
cause-refusal-above-eye = esa casilla está por encima de tu vista
cause-refusal-base-hidden = no ves sobre qué se apoya
cause-refusal-square-hidden = no ves esa casilla
cause-refusal-busy = ahí aún hay algo apareciendo o desapareciendo
cause-refusal-arriving = aún estás llegando
cause-refusal-nothing-to-absorb = ahí no hay nada que absorber
cause-refusal-tower = la torre no se puede absorber
cause-refusal-sentinel-gone = sin el Centinela ya no se puede absorber nada
cause-refusal-tree-on-tower = en la torre no crecen árboles
cause-refusal-no-robot = ahí no hay ningún robot
cause-refusal-inhabited = en ese robot hay otro jugador
cause-refusal-tower-claimed = la torre es solo para quien absorbió al Centinela
cause-refusal-not-in-race = en una carrera no hay trucos ni calibración
cause-refusal-out = estás fuera por un momento
cause-refusal-moved = ya no estás donde estabas
cause-refusal-nowhere-to-land = no hay ninguna casilla vacía donde caer
cause-refusal-tower-square = la casilla de la torre no se puede vaciar
cause-refusal-out-of-range = hay un número fuera de rango
cause-refusal-occupied = { $kind ->
    [boulder] nada puede ir sobre una roca
    [robot] nada puede ir sobre un robot
    [sentry] nada puede ir sobre un guardia
    [sentinel] nada puede ir sobre un Centinela
    [meanie] nada puede ir sobre un diablillo
    [tower] nada puede ir sobre una torre
    [sweeper] nada puede ir sobre un barredor
    [tracker] nada puede ir sobre un rastreador
    [warden] nada puede ir sobre un custodio
   *[tree] nada puede ir sobre un árbol
}
cause-refusal-energy = { $kind ->
    [tree] un árbol cuesta { $cost } de energía y tienes { $energy }
    [boulder] una roca cuesta { $cost } de energía y tienes { $energy }
   *[robot] un robot cuesta { $cost } de energía y tienes { $energy }
}
cause-refusal-too-tall = { $most ->
    [one] una pila admite como máximo { $most } roca
   *[other] una pila admite como máximo { $most } rocas
}
cause-refusal-not-flat = { $square } no es una casilla plana de este mapa
cause-stroke-slope = Es una pendiente: los objetos solo van en casillas planas.
cause-stroke-too-many-pieces = { $most ->
    [one] Un paisaje admite como máximo { $most } objeto.
   *[other] Un paisaje admite como máximo { $most } objetos.
}
cause-stroke-too-many-scanners = { $most ->
    [one] Un paisaje admite como máximo { $most } vigía.
   *[other] Un paisaje admite como máximo { $most } vigías.
}
cause-stroke-occupied = { $kind ->
    [boulder] Ahí ya está la roca.
    [robot] Ahí ya está el inicio.
    [sentry] Ahí ya está el guardia.
    [sentinel] Ahí ya está el Centinela.
    [meanie] Ahí ya está el diablillo.
    [tower] Ahí ya está la torre.
    [sweeper] Ahí ya está el barredor.
    [tracker] Ahí ya está el rastreador.
    [warden] Ahí ya está el custodio.
   *[tree] Ahí ya está el árbol.
}
cause-stroke-too-tall = La altura máxima de una pila es { $most }.
cause-stroke-nothing-to-turn = Ahí no hay nada que girar.
cause-fault-missing = { $kind ->
    [tower] no hay torre
    [sentinel] no hay Centinela
   *[robot] no hay inicio
}
cause-fault-off-the-map = { $piece } en { $square } está fuera del mapa, cuyas casillas van de 0 a { $last }
cause-fault-on-slope = { $piece } en { $square } está en una pendiente; sus cuatro esquinas deben estar a nivel
cause-fault-second = { $piece } en { $square } sobra; no puede haber dos
cause-fault-too-many-scanners = { $most ->
    [one] { $piece } en { $square } supera el límite de { $most } vigía
   *[other] { $piece } en { $square } supera el límite de { $most } vigías
}
cause-fault-too-tall = { $most ->
    [one] { $piece } en { $square } supera el límite de { $most } roca por casilla
   *[other] { $piece } en { $square } supera el límite de { $most } rocas por casilla
}
cause-fault-off-the-tower = { $piece } en { $square } debe estar sobre la torre, y tras ella en la lista
cause-fault-stands-on = { $piece } en { $square } no puede ir sobre { $beneath } que hay ahí
cause-unplayable = no hay paisaje jugable para «{ $landscape }» con la semilla { $seed }: { $advice }
cause-obstacle-scanners = { $count ->
    [one] `scanner_count` pone { $count } vigía en las casillas de subida; redúcelo, o aumenta `scanner_spacing` o `size`
   *[other] `scanner_count` pone { $count } vigías en las casillas de subida; redúcelo, o aumenta `scanner_spacing` o `size`
}
cause-obstacle-terraces = { $steps ->
    [one] `relief` crea { $steps } terraza, que no cabe en { $size } casillas; redúcelo, o aumenta `step_height` o `size`
   *[other] `relief` crea { $steps } terrazas, que no caben en { $size } casillas; redúcelo, o aumenta `step_height` o `size`
}
cause-obstacle-roughness = `roughness` no deja por dónde subir; redúcelo, o aumenta `size`
cause-obstacle-step-height = `step_height` no deja por dónde subir; redúcelo, o aumenta `size`
cause-obstacle-start = el inicio en { $square } no es una casilla plana y libre
cause-shortfall-high-squares = solo hubo sitio para { $placed } de { $wanted } { $wanted ->
    [one] vigía
   *[other] vigías
}: faltan casillas altas; aumenta `size`
cause-shortfall-spacing = solo hubo sitio para { $placed } de { $wanted } { $wanted ->
    [one] vigía
   *[other] vigías
}: ninguna otra casilla alta está lo bastante lejos; reduce `scanner_spacing`, o aumenta `size`
cause-shortfall-flat-squares = solo hubo sitio para { $placed } de { $wanted } { $wanted ->
    [one] árbol
   *[other] árboles
}: faltan casillas planas; aumenta `size`
cause-race-seats = { $most ->
    [one] una carrera tiene de { $least } a { $most } jugador, no { $seats }
   *[other] una carrera tiene de { $least } a { $most } jugadores, no { $seats }
}
cause-race-land = una carrera se juega en un nivel, etapa, clásico o paisaje creado, sin más
cause-no-such-level = un nivel es un número entero de 1 a 100, no `{ $typed }`
cause-no-such-seed = una semilla es un número entero de 0 a { $most } o unas palabras, no `{ $typed }`
cause-no-such-stage = una etapa del Ascenso es un número entero de 1 a 30, no `{ $typed }`
cause-no-such-classic = un paisaje clásico va de 0000 a 9999, o hasta DFFF en hexadecimal, no `{ $typed }`
cause-no-such-date = `{ $typed }` no es una fecha escrita como AAAA-MM-DD, del año 1970 al 9999
cause-file-read = no se puede leer { $file }: { $detail }
cause-file-not-text = no se puede leer { $file }: no es texto UTF-8; si es UTF-16, que Windows llama Unicode, guárdalo como UTF-8
cause-file-write = no se puede escribir { $file }: { $detail }
cause-file-too-large = { $file } supera el límite de { $megabytes } MB
cause-packed-landscape-damaged = su paisaje está dañado o incompleto
cause-packed-landscape-too-large = { $most ->
    [one] su paisaje, descomprimido, supera el límite de { $most } byte
   *[other] su paisaje, descomprimido, supera el límite de { $most } bytes
}
cause-packed-campaign-damaged = su campaña está dañada o incompleta
cause-packed-campaign-too-large = { $most ->
    [one] su campaña, descomprimida, supera el límite de { $most } byte
   *[other] su campaña, descomprimida, supera el límite de { $most } bytes
}
cause-file-at-line = { $file }, línea { $line }: { $detail }
cause-record-malformed = { $file } no es un registro de Meridian: { $detail }
cause-record-newer = { $file } es un registro de la versión { $version } y necesita un Meridian más reciente; este lee hasta la versión { $known }
cause-record-impossible = { $file } contiene una partida imposible: { $detail }
cause-record-past-limit = la partida no se guarda, porque no podría volver a abrirse: { $detail }
cause-other-rules = se jugó con la versión { $version } de las reglas, y estas son la versión { $current }
cause-other-state = sus comandos llevan al estado { $reached }, no al guardado, { $stored }
cause-not-genuine-cheated = se jugó con un truco
cause-not-genuine-retuned = sus vigías se recalibraron sobre la marcha
cause-not-genuine-too-quick = sus acciones van más rápido de lo que permiten las reglas de 1986
cause-not-genuine-too-quick-for-race = las acciones de un jugador van más rápido de lo que permite una carrera
cause-not-genuine-not-won = no termina en victoria
cause-not-genuine-other-start = no empieza en el inicio que marca su paisaje
cause-not-genuine-unknown-curves = no indica sus curvas, y ningún preajuste da su inicio
cause-work-replay = { $limit ->
    [one] su reproducción supera el límite de { $limit } millón de unidades de trabajo
   *[other] su reproducción supera el límite de { $limit } millones de unidades de trabajo
}
cause-work-landscape = { $work ->
    [one] un minuto de sus vigías exige cerca de { $work } millón de unidades de trabajo, más que el límite de { $limit } millones
   *[other] un minuto de sus vigías exige cerca de { $work } millones de unidades de trabajo, más que el límite de { $limit } millones
}
