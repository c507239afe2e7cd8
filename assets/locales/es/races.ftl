race-title = Carrera
race-remark-seat-kept = conservas tu puesto
race-remark-seat-may-be-kept = quizá conserves tu puesto
race-remark-race-kept = tu carrera está guardada
race-remark = jugadores modelo o amigos
race-level = Nivel
race-help = Puedes tomar las rocas y los robots vacíos de un rival. Quien absorbe al Centinela tiene la torre para sí un rato. Si te atascas, salta al hiperespacio: sin energía para ello, empiezas de nuevo.
race-introduction = Todos suben por el mismo terreno y pueden tomar lo que otros dejan. Gana quien salte primero al hiperespacio desde la torre.
race-your-invitation = Tu invitación
race-friends = Contra amigos
race-friends-remark = crea una sala o únete a una
race-back-to-room = Volver a tu sala
race-back-to-kept = Volver a tu carrera
race-back-to-kept-remark = contra jugadores modelo
race-against-models = Contra jugadores modelo
race-in-place-of-kept = en lugar de esa carrera
race-model-players = Jugadores modelo
race-room-code = sala { $code }
race-rivals = { $count ->
    [one] { $count } rival
   *[other] { $count } rivales
}
race-line-up-novice = { $count ->
    [one] tú y { $count } novato, en el nivel { $level }
   *[other] tú y { $count } novatos, en el nivel { $level }
}
race-line-up-practised = { $count ->
    [one] tú y { $count } jugador avanzado, en el nivel { $level }
   *[other] tú y { $count } jugadores avanzados, en el nivel { $level }
}
race-line-up-rusher = { $count ->
    [one] tú y { $count } impulsivo, en el nivel { $level }
   *[other] tú y { $count } impulsivos, en el nivel { $level }
}
race-line-up-expert = { $count ->
    [one] tú y { $count } experto, en el nivel { $level }
   *[other] tú y { $count } expertos, en el nivel { $level }
}
race-cannot-resume = Esa carrera no se puede retomar: { $reason }.
race-relay = Servidor
race-relay-address = Dirección del servidor
race-relay-help = Alguien del grupo ejecuta [meridian relay], que muestra su dirección.
race-join-room = Unirse a sala
race-link-or-code = Su enlace o código
race-open = Abrir
race-seats = Puestos
race-make-room = Crear una sala
race-make-room-remark = en ese servidor
race-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
race-names-no-room = Eso no indica ninguna sala: { $reason }.
race-no-room-made = No se creó la sala: { $reason }.
race-no-relay = falta la dirección del servidor
race-invitation-title = Una carrera
race-join = Unirse
race-join-remark = toma un puesto o recupera el tuyo
race-watch = Mirar
race-learn-first = Aprender a jugar antes
race-learn-first-remark = son dos minutos
race-back-to-invitation = Volver a la carrera
race-invitation = Te invitan a la sala [{ $code }]. Al unirte o mirar te conectas a este servidor:
race-lobby = Sala
race-ready = Listo
race-hide-code = Ocultar código QR
race-show-code = Mostrar código QR
race-leave = Salir
race-leave-title = ¿Salir?
race-leave-warning = Si no queda nadie en tu sala, se cierra, y el enlace que enviaste deja de servir.
race-stay = Quedarse
race-relay-closing = El servidor se está cerrando, así que no habrá más carreras en esta sala.
race-connecting = Conectando...
race-reconnecting = Se cortó la conexión. Intentando volver...
race-try-again = Reintentar
race-you-are-ready = Todo listo
race-take-seat = Tomar puesto
race-take-seat-remark = o quédate a mirar
race-awaits-seats = la carrera empieza al ocuparse todos los puestos
race-awaits-nothing = la carrera empieza enseguida
race-awaits-you = los demás están listos
race-awaits-everybody = la carrera empieza cuando todos estén listos
race-watching = Estás mirando: { $awaited }.
race-not-admitted = No pudiste entrar: { $reason }.
race-put-out = Ya no estás en la sala: { $reason }.
race-no-landscape = No hay ninguno: { $reason }.
race-copy-link = Copiar el enlace
race-link-copied = Enlace copiado.
race-link-is-local = Ese enlace solo funciona en este equipo. Para tus amigos, ejecuta el servidor con [--listen 0.0.0.0] y usa la dirección que muestre.
race-seat-empty = Libre
race-seat-model = jugador modelo
race-seat-away = ausente
race-seat-ready = listo
race-seat-not-ready = no listo
race-own-seat-away = tú, ausente
race-own-seat-ready = tú, listo
race-own-seat-not-ready = tú, no listo
race-free-seat = Liberar el puesto
race-add-model = Añadir jugador modelo
race-change-model = Cambiar
race-landscape = Paisaje
race-looking-for-landscape = Buscando uno con inicios justos...
race-another-landscape = Otro paisaje
race-watchers = { $count ->
    [one] [{ $count }] espectador.
   *[other] [{ $count }] espectadores.
}
race-offer-fair = { $landscape }, semilla { $seed }, con inicios justos.
race-offer-uneven = { $landscape }, semilla { $seed }, con los inicios más justos que se hallaron, aunque desiguales.
race-you = Tú
race-name-numbered = { $name } { $number }
race-leave-race = Dejar la carrera
race-leave-relay-warning = Perderías tu puesto, y la carrera seguiría sin ti.
race-leave-local-warning = Esta carrera terminaría y no se podría retomar.
race-goes-on = La carrera sigue
race-no-hints = en una carrera no hay pistas ni se puede mover el tiempo
race-no-workshops = en una carrera no hay panel de calibración ni editor
race-only-watching = solo estás mirando esta carrera
race-too-late = demasiado tarde: { $reason }
race-go = ¡YA!
race-goal = Sube hasta ver la torre desde arriba. Absorbe al Centinela y salta al hiperespacio desde su lugar antes que nadie
race-no-connection = Sin conexión
race-no-connection-text = Conservas tu puesto, y lo que hagas se enviará cuando vuelva
race-you-have-won = Has ganado la carrera
race-you-are-out = Estás fuera
race-last-step = Salta al hiperespacio con { KEY("Hyperspace") } para ganar
race-last-steps = Crea un robot en ella, transfiérete y salta al hiperespacio con { KEY("Hyperspace") }
race-has-won = ha ganado la carrera
race-time-is-up = Tiempo agotado
race-has-tower = tiene la torre durante [{ $seconds } s], y luego vuelve el Centinela
race-back-in = Vuelves a tu inicio en [{ $seconds } s]
race-tower-is-yours = La torre es tuya durante { $seconds } s
race-watchers-keys = { KEY("Transfer") } seguir a un jugador    { KEY("Map") } mapa    { KEY("Pause") } menú
race-standing-won = ganó
race-standing-left = salió
race-standing-away = ausente
race-standing-out = fuera { $seconds }
race-standing-tower = torre { $seconds }
race-you-win = Ganaste
race-cut-off = Conexión cortada
race-result-won = ganó
race-result-out = quedó fuera
race-result-climbed = { $percent }% de la subida
race-other-wins = Gana { $name }
race-place-and-time = { $landscape }, en { $time }.
race-rematch = Revancha
race-watch-replay = Ver la repetición
race-save-record = Guardar el registro
