game-unknown-rules = Diese Version von Meridian kann nicht nach diesen Regeln spielen.
game-finished-elsewhere = Diese Partie ({ $landscape }) wurde anderswo beendet.
game-bad-save = Der Spielstand von { $landscape } ließ sich nicht öffnen.
game-bad-record = Die Aufzeichnung von { $landscape } ließ sich nicht öffnen.
game-other-rules = Diese Partie lief nach anderen Regeln, darum ist nur ihr Ende zu sehen.
game-went-on-elsewhere = Diese Partie ging in einem anderen Fenster weiter, und das ist ihr Stand.
game-not-in-browser = Diese Adresse gehört zu einer Partie, die nicht in diesem Browser gespeichert ist.
game-record-not-text = Das ist keine Aufzeichnung: { $file } ist kein Text.
game-record-cut-short = Das ist keine Aufzeichnung: { $file } endet zu früh und wurde vielleicht abgeschnitten.
game-record-damaged = Das ist keine Aufzeichnung: { $file } enthält etwas anderes oder ist beschädigt.
game-link-refused = Dieser Link ist nicht spielbar: { $cause }.
game-link-no-query = er hat kein `?` und nennt daher keine Landschaft
game-link-names-nothing = er nennt keine Landschaft
game-link-quality = `quality` muss auto, low, medium oder high sein
game-cannot-open = Das lässt sich jetzt nicht öffnen: { $reason }.
game-cannot-do = Das geht jetzt nicht: { $reason }.
game-preview-has-no-map = du siehst das Land schon von oben
game-not-from-map = auf der Karte kannst du nichts tun. { KEY("Map") } führt zurück
game-press-again = { $warning }. Drück noch einmal { $key }, um es trotzdem zu tun
game-hyperspace-sends-back = ein Hypersprung kostet 3 Energie, du müsstest also zurück zum Start
game-hyperspace-kills = ein Hypersprung kostet 3 Energie und würde dich töten
game-left-short = dir blieben nicht die 6 Energie für einen Roboter auf dem Turm und den Hypersprung
game-retuned = Die Wächter sind neu eingestellt.
game-trial-unlocks-nothing = Ein Probespiel schaltet nichts frei.
game-end-trial = Probespiel beenden
game-trial-label = Probespiel
game-cheats-unlock-nothing = Eine Partie mit Cheats schaltet nichts frei.
game-retuned-unlocks-nothing = Eine Partie, die unterwegs verstellt wurde, schaltet nichts frei.
game-untrue-unlocks-nothing = Diese Partie stammt aus einer unechten Aufzeichnung und schaltet nichts frei.
game-stranded = Kein Zug führt mehr zum Sieg: zu wenig Energie und nichts zu absorbieren. { KEY("Rewind") } spult zurück, unter { KEY("Pause") } kannst du neu starten.
game-hint-thinking = Suche nach einem Weg zum Sieg... { $percent } %. { KEY("Hint") } bricht ab.
game-no-win-at-once = Auf Anhieb kein Sieg gefunden. { KEY("Hint") } sucht länger.
game-no-win-from-here = Von hier aus kein Sieg gefunden. { KEY("Rewind") } spult zurück.
game-no-win-found = Kein Sieg gefunden, aber vielleicht gibt es einen.
game-hint-absorb = { $seconds ->
    [0] Tipp: Absorbiere mit { KEY("Absorb") } vom markierten Feld
   *[other] Tipp: Warte { $seconds } s, dann absorbiere mit { KEY("Absorb") } vom markierten Feld
}
game-hint-boulder = { $seconds ->
    [0] Tipp: Bau mit { KEY("Boulder") } einen Felsen auf das markierte Feld
   *[other] Tipp: Warte { $seconds } s, dann bau mit { KEY("Boulder") } einen Felsen auf das markierte Feld
}
game-hint-robot = { $seconds ->
    [0] Tipp: Bau mit { KEY("Robot") } einen Roboter auf das markierte Feld
   *[other] Tipp: Warte { $seconds } s, dann bau mit { KEY("Robot") } einen Roboter auf das markierte Feld
}
game-hint-tree = { $seconds ->
    [0] Tipp: Pflanz mit { KEY("Tree") } einen Baum auf das markierte Feld
   *[other] Tipp: Warte { $seconds } s, dann pflanz mit { KEY("Tree") } einen Baum auf das markierte Feld
}
game-hint-transfer = { $seconds ->
    [0] Tipp: Wechsle mit { KEY("Transfer") } in den markierten Roboter
   *[other] Tipp: Warte { $seconds } s, dann wechsle mit { KEY("Transfer") } in den markierten Roboter
}
game-hint-u-turn = { $seconds ->
    [0] Tipp: Wende mit { KEY("UTurn") }, um die Wächter zu wecken
   *[other] Tipp: Warte { $seconds } s, dann wende mit { KEY("UTurn") }, um die Wächter zu wecken
}
game-hint-hyperspace = { $seconds ->
    [0] Tipp: Hypersprung mit { KEY("Hyperspace") }
   *[other] Tipp: Warte { $seconds } s, dann Hypersprung mit { KEY("Hyperspace") }
}
game-solver-found-no-win = Der Solver fand keinen Sieg.
game-no-comeback = Der Solver fand keinen Moment, ab dem diese Partie zu gewinnen ist.
game-history-diverges = Der Verlauf dieser Aufzeichnung führt nicht zu ihrem Ende, darum ist vor { $from } nichts zu sehen: { $cause }.
game-who-player = Der Spieler
game-who-you = Du
game-who-bot = Der Bot
game-who-solver = Der Solver
game-history-dropped = diese Partie hat mehr Züge, als eine Aufzeichnung fasst, darum lässt sich die ältere Hälfte nicht mehr zurückspulen oder abspielen
