link-no-landscape = no indica ningún paisaje
link-too-long = { $count ->
    [one] supera el límite de { $count } carácter
   *[other] supera el límite de { $count } caracteres
}
link-no-query = no tiene `?`, así que no indica ningún paisaje
link-several = aquí hay dos enlaces distintos; pega solo el que quieras
link-shortened = acaba en `...`, así que puede estar recortado; copia el enlace en sí, no el texto que lo muestra
link-unclear-end = no está claro si lo que sigue es parte de él; pega solo el enlace, sin espacios ni saltos de línea
link-unclear-seed = no está claro si lo que sigue a la semilla es parte de ella; pega solo el enlace, entero y con `+` en cada espacio de la semilla
link-cut-short = está incompleto
link-escaped-in-seed = su `&` se ha codificado como `%26`, así que la semilla se ha unido a lo que sigue
link-cannot-be-named = ningún enlace puede indicar su paisaje
link-more-than-a-stage = una etapa del Ascenso no tiene nivel, semilla ni número de clásico
link-more-than-a-classic = un paisaje clásico no tiene nivel ni semilla
link-more-than-made-or-daily = un paisaje creado o diario no tiene nivel, semilla, etapa ni número de clásico
link-more-than-a-campaign = una campaña no tiene más niveles, semillas ni paisajes que los suyos
link-curves-damaged = sus curvas están dañadas o incompletas
link-curves-file-damaged = su archivo de curvas está dañado o incompleto
link-curves-file-too-large = { $count ->
    [one] su archivo de curvas, descomprimido, supera el límite de { $count } byte
   *[other] su archivo de curvas, descomprimido, supera el límite de { $count } bytes
}
link-win-damaged = su victoria está dañada o incompleta
link-win-too-large = { $count ->
    [one] su victoria, descomprimida, supera el límite de { $count } byte
   *[other] su victoria, descomprimida, supera el límite de { $count } bytes
}
link-win-too-long = su victoria supera el límite de un enlace, que es de { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
} o { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}
link-win-newer = su victoria es de un tipo que necesita un Meridian más reciente
link-move-refused = su jugada { $number } se rechaza, ya que { $reason }
link-other-end = sus jugadas llevan a un final distinto del que declara
link-win-is-a-race = es una carrera, no la partida de un solo jugador
link-medal-time = Tiempo
link-medal-energy = Energía
link-medal-unseen = Sigilo
link-medal-time-condition = en { $time }
link-medal-energy-condition = con { $energy } de energía
link-medal-unseen-condition = sin que te vean
link-next-medal-time = Próxima medalla: gana [en { $time }].
link-next-medal-energy = Próxima medalla: gana [con { $energy } de energía].
link-next-medal-unseen = Próxima medalla: gana [sin que te vean].
link-no-medal-assisted = Esta victoria no da medalla, porque tuvo asistencia.
link-no-medal-not-by-hand = Esta victoria no da medalla, porque no se jugó a mano.
link-no-medal-rewound = Esta victoria no da medalla, porque se rebobinó.
link-no-medal-hinted = Esta victoria no da medalla, porque se usaron pistas.
link-no-medal-slowed = Esta victoria no da medalla, porque se ralentizó.
link-no-medal-inspected = Esta victoria no da medalla, porque se examinó en el panel de calibración o en el editor.
link-win-was-assisted = Tuvo asistencia.
link-win-was-not-by-hand = No se jugó a mano.
link-win-was-rewound = Se rebobinó.
link-win-was-hinted = Se usaron pistas.
link-win-was-slowed = Se ralentizó.
link-win-was-inspected = Se examinó en el panel de calibración o en el editor.
