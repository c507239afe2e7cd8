campaign-play = Spielen
campaign-play-remark = { $campaign }, Etappe { $stage }
campaign-stage-unplayable = Etappe { $stage } ist nicht spielbar: { $reason }.
campaign-pause-key = { KEY("Pause") } Pause und alle Tasten
campaign-on-to-stage = Weiter zu Etappe { $stage }
campaign-go-round = Umgehen
campaign-world-map = Weltkarte
campaign-stage-marker = Etappe { $stage }
campaign-stuck = Du steckst fest? In jeder Welt darfst du eine Etappe umgehen.
campaign-assist-box = Schonung: Entzug tötet nie
campaign-made-by = Von { $author }
campaign-won-in-first-edition = in der Erstfassung gewonnen
campaign-won = gewonnen: { $result }
campaign-setting-medals = Medaillen werden ermittelt...
campaign-unplayable = Sie ist nicht spielbar: { $reason }.
campaign-first-edition-medals = Deine Medaillen der Erstfassung: { $medals }.
campaign-onward = Weiter
campaign-way-back = Dein Weg hierher
campaign-assisted = mit Schonung
campaign-assist-missing = Diese Partie begann ohne Schonung, ein Entzug kann also töten. Für die Schonung starte sie neu.
campaign-assist-setting = Schonung in Kampagnen: Entzug tötet nie
campaign-played-with-assist = [Mit Schonung] gespielt.
campaign-try-with-assist = Mit Schonung versuchen
campaign-try-with-assist-remark = Entzug tötet nie
campaign-restart-without-assist = Neustart ohne Schonung
campaign-list-title = Kampagnen
campaign-list-remark = der Aufstieg und deine eigenen
campaign-stages-won = { $whose ->
    [yours] deine, { $won } von { $total } gewonnen
    [earlier] ältere Version, { $won } von { $total } gewonnen
    [received] erhalten, { $won } von { $total } gewonnen
   *[built-in] { $won } von { $total } gewonnen
}
campaign-from-a-friend = Von Freunden
campaign-open-file = Datei öffnen
campaign-tidy-up = Aufräumen
campaign-delete = { $campaign } löschen
campaign-delete-remark = { $whose ->
    [yours] deine, die Siege bleiben
    [earlier] ältere Version, die Siege bleiben
   *[received] erhalten, die Siege bleiben
}
campaign-endless = Endlos
campaign-endless-remark = Level { $level } von 100
campaign-level = Level { $level }
campaign-no-fair-seed = { $seeds ->
    [one] Der Solver hat mit diesen Kurven bei { $seeds } Seed nicht gewonnen. Dieses Level ist vielleicht unlösbar.
   *[other] Der Solver hat mit diesen Kurven keinen von { $seeds } Seeds gewonnen. Dieses Level ist vielleicht unlösbar.
}
campaign-play-anyway = Trotzdem spielen
campaign-checking-level = Lösbarkeit wird geprüft...
campaign-skip-check = Nicht prüfen
campaign-about-levels = Ein Sieg öffnet das nächste Level und je 10 übrige Energie ein weiteres.
campaign-not-yet-won = noch kein Sieg
campaign-win-and-medals = { $total ->
    [one] { $result }, { $held } von { $total } Medaille
   *[other] { $result }, { $held } von { $total } Medaillen
}
campaign-levels-skipped = Je 10 übrige Energie überspringst du ein Level, also folgt [Level { $level }].
campaign-on-to-level = Weiter zu Level { $level }
campaign-the-end = Das Ende
campaign-the-end-remark = auf dem Turm stehen
campaign-nothing-to-win = es gibt nichts mehr zu gewinnen
campaign-nothing-watches = dies ist das Ende, und nichts beobachtet dich
campaign-no-room-for-ending = Die letzte Etappe hat keinen Platz für ein Ende: Sie braucht ein freies Feld unterhalb ihres Turms.
campaign-vigil-look = Lenke deinen Blick per { KEY("Mouse") }. Da unten ist etwas.
campaign-vigil-choices = Es klettert auf dich zu. Absorbiere mit { KEY("Absorb") }, was es baut, pflanz ihm mit { KEY("Tree") } einen Baum, geh mit { KEY("Hyperspace") } – oder sieh nur zu.
campaign-vigil-given = Noch nie hat ihm jemand etwas geschenkt. Es klettert weiter.
campaign-vigil-taken-once = So also schmeckt das. Es wird wieder bauen.
campaign-vigil-taken-twice = Noch einmal, und es gibt auf.
campaign-vigil-over = Bleib, so lange du magst. { KEY("Pause") } führt zurück zum Hauptmenü.
campaign-fate-kept-1 = Du nahmst, was es baute, und dann, was es wieder baute.
campaign-fate-kept-2 = Es ist noch dort unten, ganz still, und lernt, wann du wegsiehst.
campaign-fate-kept-3 = Du drehst dich, hältst inne, drehst dich. Der Turm hat einen Sentinel.
campaign-fate-watched-1 = Du sahst nur zu, und es kam ganz herauf, wie einst du.
campaign-fate-watched-2 = Es blickt auf deinen Turm herab und wartet, dass du zuschlägst.
campaign-fate-watched-3 = Vielleicht hat auch der vor dir nur zugesehen.
campaign-fate-helped-1 = Du hast etwas verschenkt. Das tat noch kein Wächter.
campaign-fate-helped-2 = Es steht hoch genug, um dich zu holen, und tut es nicht.
campaign-fate-helped-3 = Zu zweit dreht ihr euch, langsam, und schaut, wer als Nächstes kommt.
campaign-fate-came-down-1 = Du hattest den höchsten aller Plätze und bist hinabgestiegen.
campaign-fate-came-down-2 = Hinter dir steht der Turm leer, und nichts an ihm ist zu fürchten.
campaign-fate-came-down-3 = Da ist jemand, den du treffen solltest.
campaign-fate-left-1 = Du hast den Turm leer zurückgelassen.
campaign-fate-left-2 = Es wird den ganzen Weg klettern, in Furcht vor einem Blick, der nie kommt.
campaign-fate-left-3 = Und dann steht es vor derselben Wahl.
campaign-credits =
    Nach The Sentinel von Geoff Crammond und Zenith von John Valentine.
    Danke fürs Spielen.
campaign-endless-ending = Hundert Türme stehen leer.
campaign-to-title = Hauptmenü
campaign-choose-otherwise = Anders wählen
campaign-choose-otherwise-remark = noch einmal auf den Turm
