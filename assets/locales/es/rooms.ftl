room-bad-code = { $count ->
    [one] el código de una sala tiene { $count } letra o dígito, como 7K2M-9QXA-4TBE
   *[other] el código de una sala tiene { $count } letras y dígitos, como 7K2M-9QXA-4TBE
}
room-address-too-long = { $count ->
    [one] una dirección tiene como máximo { $count } carácter
   *[other] una dirección tiene como máximo { $count } caracteres
}
room-address-malformed = la dirección de un servidor es como ws://192.168.1.5:{ $port } o wss://example.org
room-bad-port = un puerto es un número hasta 65535
room-bad-scheme = la dirección de un servidor empieza por ws://, wss://, http:// o https://
room-no-such-room = no hay ninguna sala con ese código; quizá se cerró
room-closed-as-idle = { $count ->
    [one] la sala se cerró tras { $count } minuto sin carreras
   *[other] la sala se cerró tras { $count } minutos sin carreras
}
room-closed-as-costly = la sala consumió demasiado tiempo del servidor; prueba un paisaje más pequeño
room-too-many-watchers = { $count ->
    [one] la sala llegó a su límite de { $count } espectador
   *[other] la sala llegó a su límite de { $count } espectadores
}
room-rush-of-watchers = acaban de llegar demasiados espectadores; reinténtalo en un momento
room-full = la sala está llena, así que solo puedes mirar
room-racing = la carrera de la sala ya empezó, así que solo puedes mirar
room-seat-gone-and-full = ya no conservas tu puesto y la sala está llena, así que solo puedes mirar
room-seat-gone-and-racing = ya no conservas tu puesto y la carrera ya empezó, así que solo puedes mirar
room-seat-in-use = tu puesto está en uso en otra ventana, así que aquí solo puedes mirar
room-taken-up-elsewhere = este sitio en la sala se retomó desde otro lugar
room-seat-freed = el anfitrión liberó tu puesto para otra persona
room-relay-stopping = el servidor se está cerrando; reinténtalo en unos minutos con una sala nueva
room-too-much-work = los vigías del paisaje superan el límite de trabajo del servidor; prueba un paisaje más pequeño o con menos vigías
room-landscape-too-large = el paisaje es demasiado grande para este servidor; prueba uno más pequeño o con menos objetos
room-relay-unreached = no se pudo conectar con ningún servidor ahí: { $reason }
room-relay-unanswered = no se pudo conectar con ningún servidor ahí: no responde
room-relay-not-reached-again = no se pudo volver a conectar con el servidor
room-missed-the-end = la carrera terminó mientras no había conexión
room-bad-race = la carrera del servidor no se puede jugar: { $reason }
room-saved-other-version = es una carrera de la versión { $version }, y este Meridian lee la versión { $known }
room-saved-impossible = contiene una partida imposible: { $reason }
room-saved-not-local = no es una carrera de un jugador contra jugadores modelo
room-no-seat-for-maker = una sala necesita un puesto para quien la crea
room-no-other-seeds = solo un nivel tiene otras semillas que ofrecer
