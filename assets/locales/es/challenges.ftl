challenge-somebody = Alguien
challenge-list-title = Retos
challenge-list-remark = supera a un amigo
challenge-list-about = Gana un paisaje y [Retar a un amigo] hará de tu victoria un enlace. Abre aquí el de un amigo.
challenge-open-file = Abrir archivo
challenge-send-a-win = Enviar una victoria
challenge-received = Recibidos
challenge-not-replayed = no se pudo reproducir
challenge-title = Un reto
challenge-damaged = Este reto está dañado o alterado: { $reason }.
challenge-replaying = Reproduciendo la victoria...
challenge-too-much-work = Reproducir esta victoria exige mucho más trabajo que una partida real.
challenge-replay-anyway = Reproducir igualmente
challenge-replay-anyway-remark = Volver lo detiene
challenge-play-landscape = Jugar su paisaje
challenge-you-won = Ganaste «{ $landscape }»
challenge-sender-won = { $name } ganó «{ $landscape }»
challenge-won-in = en [{ $time }] y con [{ $energy }] de energía.
challenge-won-unseen-in = en [{ $time }], con [{ $energy }] de energía y sin dejarse ver.
challenge-genuine = Su partida se ha reproducido aquí, y gana.
challenge-race-the-ghost = Retar al fantasma
challenge-your-best-remark = tu récord: { $result }
challenge-sooner-remark = ¿puedes llegar antes?
challenge-watch = Ver su partida
challenge-learn-first = Aprender a jugar antes
challenge-learn-first-remark = son dos minutos
challenge-way-back = Volver al reto
challenge-way-back-remark = de { $name }
challenge-a-friend = Retar a un amigo
challenge-a-friend-remark = envía esta victoria como enlace
challenge-race-it = Competir
challenge-cannot-be-sent = Esta victoria no se puede enviar: { $reason }.
challenge-win-to-send = { $landscape }, en { $time } y con { $energy } de energía.
challenge-link-holds-theirs = El enlace contiene toda la partida, y competirán contra su fantasma.
challenge-link-holds-yours = El enlace contiene toda tu partida, y competirán contra tu fantasma.
challenge-from = De
challenge-whose-win = { $name }, que logró la victoria.
challenge-no-link = No puede ser un enlace, porque { $reason }. Envíala como archivo.
challenge-copy-link = Copiar el enlace
challenge-link-length = { $count ->
    [one] { $count } carácter
   *[other] { $count } caracteres
}
challenge-show-code = Mostrar código QR
challenge-hide-code = Ocultar código QR
challenge-code-needs-page = Un teléfono necesita una página a la que ir. Escribe abajo su dirección.
challenge-too-long-for-code = Este enlace es demasiado largo para un código QR.
challenge-save-file = Guardar como archivo
challenge-race-a-ghost = Retar fantasma
challenge-about-ghosts = Un fantasma juega su partida junto a la tuya, sin tocar nada. Vuelve siempre que juegas aquí.
challenge-ghost-chosen = elegido
challenge-ghost-of-sender = su reto
challenge-ghost-of-model = un jugador modelo
challenge-rival-best = Tu récord
challenge-rival-novice = El novato
challenge-rival-practised = El jugador avanzado
challenge-rival-expert = El experto
challenge-rival-nobody = Nadie
challenge-watch-ghost = Ver jugar al fantasma
challenge-ghost-name = { $who ->
    [best] tu récord
    [novice] el novato
    [practised] el jugador avanzado
    [expert] el experto
    [unnamed] el fantasma
   *[named] { $name }
}
challenge-level-with = { $who ->
    [best] Empate con tu récord
    [novice] Empate con el novato
    [practised] Empate con el jugador avanzado
    [expert] Empate con el experto
    [unnamed] Empate con el fantasma
   *[named] Empate con { $name }
}
challenge-ahead-of = { $who ->
    [best] { $seconds } s por delante de tu récord
    [novice] { $seconds } s por delante del novato
    [practised] { $seconds } s por delante del jugador avanzado
    [expert] { $seconds } s por delante del experto
    [unnamed] { $seconds } s por delante del fantasma
   *[named] { $seconds } s por delante de { $name }
}
challenge-behind = { $who ->
    [best] { $seconds } s por detrás de tu récord
    [novice] { $seconds } s por detrás del novato
    [practised] { $seconds } s por detrás del jugador avanzado
    [expert] { $seconds } s por detrás del experto
    [unnamed] { $seconds } s por detrás del fantasma
   *[named] { $seconds } s por detrás de { $name }
}
challenge-no-ghost = { $who ->
    [best] No hay fantasma, porque aquí no se pudo reproducir tu récord.
    [novice] No hay fantasma, porque aquí no se pudo reproducir ninguna victoria del novato.
    [practised] No hay fantasma, porque aquí no se pudo reproducir ninguna victoria del jugador avanzado.
    [expert] No hay fantasma, porque aquí no se pudo reproducir ninguna victoria del experto.
    [unnamed] No hay fantasma, porque aquí no se pudo reproducir ninguna victoria suya.
   *[named] No hay fantasma, porque aquí no se pudo reproducir ninguna victoria de { $name }.
}
challenge-race-result = { $lead }, con { $energy } de energía frente a { $theirs }.
challenge-every-medal = Aquí tienes todas las medallas.
challenge-route = Ruta
challenge-height = Altura
challenge-own-route = tú
daily-title = Diario
daily-remark = el de hoy, para todos
daily-about = Un paisaje para todos, fácil el lunes y difícil el domingo. Cambia a tu medianoche.
daily-play = { $weekday ->
    [1] Jugar el del lunes
    [2] Jugar el del martes
    [3] Jugar el del miércoles
    [4] Jugar el del jueves
    [5] Jugar el del viernes
    [6] Jugar el del sábado
   *[7] Jugar el del domingo
}
daily-short-weekday = { $weekday ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
daily-date = { $day } { $month } { $year }
daily-month = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
daily-day-of-month = { $day }
daily-won-remark = { $date }, ganado: { $result }
daily-day-before = Día anterior
daily-day-after = Día siguiente
daily-no-streak = Gana el de hoy para empezar una racha
daily-streak = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
}
daily-streak-in-result = [{ $streak }].
daily-copy = Copiar tu resultado
daily-copy-remark = unas líneas para compartir
daily-copied = Resultado copiado.
daily-shared-heading = { $weekday ->
    [1] Meridian diario, lunes { $date }
    [2] Meridian diario, martes { $date }
    [3] Meridian diario, miércoles { $date }
    [4] Meridian diario, jueves { $date }
    [5] Meridian diario, viernes { $date }
    [6] Meridian diario, sábado { $date }
   *[7] Meridian diario, domingo { $date }
}
daily-shared-win = Ganado: { $result }
daily-shared-streak = { $week } Racha: { $days }
