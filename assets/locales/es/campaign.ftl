campaign-play = Jugar
campaign-play-remark = { $campaign }, etapa { $stage }
campaign-stage-unplayable = La etapa { $stage } no se puede jugar: { $reason }.
campaign-pause-key = { KEY("Pause") } pausa y controles
campaign-on-to-stage = A la etapa { $stage }
campaign-go-round = Saltarla
campaign-world-map = Mapamundi
campaign-stage-marker = Etapa { $stage }
campaign-stuck = ¿No avanzas? Puedes saltar una etapa en cada mundo.
campaign-assist-box = Asistencia: el drenaje no mata
campaign-made-by = Creada por { $author }
campaign-won-in-first-edition = ganada en la primera edición
campaign-won = ganada: { $result }
campaign-setting-medals = Fijando sus medallas...
campaign-unplayable = No se puede jugar: { $reason }.
campaign-first-edition-medals = Tus medallas de la primera edición: { $medals }.
campaign-onward = Adelante
campaign-way-back = Por donde viniste
campaign-assisted = con asistencia
campaign-assist-missing = Esta partida empezó sin asistencia, así que el drenaje puede matar. Reiníciala para tenerla.
campaign-assist-setting = Asistencia en campañas: el drenaje no mata
campaign-played-with-assist = Jugada [con asistencia].
campaign-try-with-assist = Probar con asistencia
campaign-try-with-assist-remark = el drenaje no mata
campaign-restart-without-assist = Reiniciar sin asistencia
campaign-list-title = Campañas
campaign-list-remark = el Ascenso y las tuyas
campaign-stages-won = { $whose ->
    [yours] tuya, { $won } de { $total } ganadas
    [earlier] versión anterior, { $won } de { $total } ganadas
    [received] recibida, { $won } de { $total } ganadas
   *[built-in] { $won } de { $total } ganadas
}
campaign-from-a-friend = De un amigo
campaign-open-file = Abrir archivo
campaign-tidy-up = Limpiar
campaign-delete = Borrar { $campaign }
campaign-delete-remark = { $whose ->
    [yours] tuya, las victorias quedan
    [earlier] versión anterior, las victorias quedan
   *[received] recibida, las victorias quedan
}
campaign-endless = Sin fin
campaign-endless-remark = nivel { $level } de 100
campaign-level = Nivel { $level }
campaign-no-fair-seed = { $seeds ->
    [one] El solucionador probó { $seeds } semilla con estas curvas y no ganó. Quizá este nivel no se pueda ganar.
   *[other] El solucionador no ganó ninguna de { $seeds } semillas con estas curvas. Quizá este nivel no se pueda ganar.
}
campaign-play-anyway = Jugar igualmente
campaign-checking-level = Comprobando que se puede ganar...
campaign-skip-check = No comprobar
campaign-about-levels = Una victoria abre el nivel siguiente, y otro por cada 10 de energía restante.
campaign-not-yet-won = aún sin ganar
campaign-win-and-medals = { $total ->
    [one] { $result }, { $held } de { $total } medalla
   *[other] { $result }, { $held } de { $total } medallas
}
campaign-levels-skipped = Cada 10 de energía restante saltas un nivel, así que sigue el [nivel { $level }].
campaign-on-to-level = Al nivel { $level }
campaign-the-end = El final
campaign-the-end-remark = sube a la torre
campaign-nothing-to-win = ya no queda nada que ganar
campaign-nothing-watches = este es el final, y nada te vigila
campaign-no-room-for-ending = En la última etapa no cabe un final: necesita una casilla libre bajo su torre.
campaign-vigil-look = Gira la mirada con { KEY("Mouse") }. Hay algo allá abajo.
campaign-vigil-choices = Sube hacia ti. Absorbe lo que crea con { KEY("Absorb") }, plántale un árbol con { KEY("Tree") }, vete con { KEY("Hyperspace") } o solo mira.
campaign-vigil-given = Nunca le habían dado nada. Sigue subiendo.
campaign-vigil-taken-once = Así que a esto sabe. Volverá a construir.
campaign-vigil-taken-twice = Una vez más, y dejará de intentarlo.
campaign-vigil-over = Quédate cuanto quieras. { KEY("Pause") } lleva al menú principal.
campaign-fate-kept-1 = Tomaste lo que construyó, y luego lo que volvió a construir.
campaign-fate-kept-2 = Sigue allá abajo, muy callado, aprendiendo cuándo apartas la mirada.
campaign-fate-kept-3 = Giras, te detienes y giras. La torre tiene un Centinela.
campaign-fate-watched-1 = Solo miraste, y subió hasta arriba, como tú un día.
campaign-fate-watched-2 = Mira tu torre desde lo alto y espera tu golpe.
campaign-fate-watched-3 = Quizá el que estuvo antes que tú también solo miraba.
campaign-fate-helped-1 = Regalaste algo, cosa que ningún vigía había hecho jamás.
campaign-fate-helped-2 = Ha subido lo bastante para tomarte, y no lo hace.
campaign-fate-helped-3 = Ahora son dos los que giran, despacio, a ver quién viene.
campaign-fate-came-down-1 = Tenías el lugar más alto que existe, y bajaste de él.
campaign-fate-came-down-2 = A tu espalda queda la torre vacía, sin nada que temer en ella.
campaign-fate-came-down-3 = Hay alguien a quien conocer.
campaign-fate-left-1 = Dejaste la torre vacía.
campaign-fate-left-2 = Subirá todo este camino temiendo una mirada que nunca llega.
campaign-fate-left-3 = Y entonces tendrá que elegir, igual que tú.
campaign-credits =
    Inspirado en The Sentinel, de Geoff Crammond, y Zenith, de John Valentine.
    Gracias por jugar.
campaign-endless-ending = Cien torres quedan vacías.
campaign-to-title = Menú principal
campaign-choose-otherwise = Elegir otra cosa
campaign-choose-otherwise-remark = vuelve a la torre
