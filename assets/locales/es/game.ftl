game-unknown-rules = Esta versión de Meridian no admite esas reglas.
game-finished-elsewhere = Esa partida ({ $landscape }) se terminó en otro lugar.
game-bad-save = No se pudo abrir la partida guardada ({ $landscape }).
game-bad-record = No se pudo abrir el registro ({ $landscape }).
game-other-rules = Esa partida se jugó con otras reglas, así que solo se puede mostrar su final.
game-went-on-elsewhere = Esta partida siguió en otra ventana, y hasta aquí había llegado.
game-not-in-browser = Esta dirección es de una partida que no está guardada en este navegador.
game-record-not-text = No es un registro: { $file } no es texto.
game-record-cut-short = No es un registro: { $file } acaba antes de tiempo, así que puede estar incompleto.
game-record-damaged = No es un registro: { $file } contiene otra cosa o está dañado.
game-link-refused = Este enlace no se puede jugar: { $cause }.
game-link-no-query = no tiene `?`, así que no indica ningún paisaje
game-link-names-nothing = no indica ningún paisaje
game-link-quality = su `quality` debe ser auto, low, medium o high
game-cannot-open = Ahora no se puede abrir: { $reason }.
game-cannot-do = Ahora no se puede: { $reason }.
game-preview-has-no-map = el terreno ya se ve desde arriba
game-not-from-map = desde el mapa no se puede hacer nada. Vuelve con { KEY("Map") }
game-press-again = { $warning }. Pulsa { $key } otra vez para hacerlo igualmente
game-hyperspace-sends-back = el hiperespacio cuesta 3 de energía, así que volverías a tu inicio
game-hyperspace-kills = el hiperespacio cuesta 3 de energía, así que te mataría
game-left-short = no te quedarían los 6 de energía que cuestan un robot en la torre y el hiperespacio
game-retuned = Vigías recalibrados.
game-trial-unlocks-nothing = Una prueba no desbloquea nada.
game-end-trial = Terminar la prueba
game-trial-label = prueba
game-cheats-unlock-nothing = Una partida con trucos no desbloquea nada.
game-retuned-unlocks-nothing = Una partida recalibrada sobre la marcha no desbloquea nada.
game-untrue-unlocks-nothing = Esta partida se cargó de un registro que no es auténtico, así que no desbloquea nada.
game-stranded = Ya no hay forma de ganar: falta energía y no hay nada que absorber. { KEY("Rewind") } retrocede en el tiempo, y { KEY("Pause") } permite reiniciar.
game-hint-thinking = Buscando cómo ganar... { $percent }%. { KEY("Hint") } cancela.
game-no-win-at-once = No se halló cómo ganar a la primera. { KEY("Hint") } piensa más.
game-no-win-from-here = No se halló cómo ganar desde aquí. { KEY("Rewind") } retrocede en el tiempo.
game-no-win-found = No se halló cómo ganar, aunque quizá se pueda.
game-hint-absorb = { $seconds ->
    [0] Pista: absorbe lo que hay en la casilla marcada con { KEY("Absorb") }
   *[other] Pista: espera { $seconds } s y absorbe lo que hay en la casilla marcada con { KEY("Absorb") }
}
game-hint-boulder = { $seconds ->
    [0] Pista: crea una roca en la casilla marcada con { KEY("Boulder") }
   *[other] Pista: espera { $seconds } s y crea una roca en la casilla marcada con { KEY("Boulder") }
}
game-hint-robot = { $seconds ->
    [0] Pista: crea un robot en la casilla marcada con { KEY("Robot") }
   *[other] Pista: espera { $seconds } s y crea un robot en la casilla marcada con { KEY("Robot") }
}
game-hint-tree = { $seconds ->
    [0] Pista: crea un árbol en la casilla marcada con { KEY("Tree") }
   *[other] Pista: espera { $seconds } s y crea un árbol en la casilla marcada con { KEY("Tree") }
}
game-hint-transfer = { $seconds ->
    [0] Pista: transfiérete al robot marcado con { KEY("Transfer") }
   *[other] Pista: espera { $seconds } s y transfiérete al robot marcado con { KEY("Transfer") }
}
game-hint-u-turn = { $seconds ->
    [0] Pista: despierta a los vigías dando media vuelta con { KEY("UTurn") }
   *[other] Pista: espera { $seconds } s y despierta a los vigías dando media vuelta con { KEY("UTurn") }
}
game-hint-hyperspace = { $seconds ->
    [0] Pista: salta al hiperespacio con { KEY("Hyperspace") }
   *[other] Pista: espera { $seconds } s y salta al hiperespacio con { KEY("Hyperspace") }
}
game-solver-found-no-win = El solucionador no halló cómo ganar.
game-no-comeback = El solucionador no halló ningún momento desde el que se pueda ganar esta partida.
game-history-diverges = El historial de este registro no lleva a su final, así que no se puede mostrar nada anterior a { $from }: { $cause }.
game-who-player = El jugador
game-who-you = Tú
game-who-bot = El bot
game-who-solver = El solucionador
game-history-dropped = esta partida tiene más jugadas de las que caben en un registro, así que la primera mitad ya no se puede rebobinar ni reproducir
