race-title = Rennen
race-remark-seat-kept = dein Platz ist reserviert
race-remark-seat-may-be-kept = dein Platz ist evtl. noch da
race-remark-race-kept = dein Rennen wartet
race-remark = Modellspieler oder Freunde
race-level = Level
race-help = Du kannst dir die Felsen und leeren Roboter der Rivalen nehmen. Wer den Sentinel absorbiert, hat den Turm eine Weile für sich. Steckst du fest, mach einen Hypersprung: Fehlt die Energie dafür, beginnst du von vorn.
race-introduction = Alle erklimmen dasselbe Land und können nehmen, was andere zurücklassen. Der erste Hypersprung vom Turm gewinnt.
race-your-invitation = Deine Einladung
race-friends = Gegen Freunde
race-friends-remark = Raum erstellen oder beitreten
race-back-to-room = Zurück in deinen Raum
race-back-to-kept = Zurück zu deinem Rennen
race-back-to-kept-remark = gegen Modellspieler
race-against-models = Gegen Modellspieler
race-in-place-of-kept = ersetzt jenes Rennen
race-model-players = Modellspieler
race-room-code = Raum { $code }
race-rivals = { $count ->
    [one] { $count } Rivale
   *[other] { $count } Rivalen
}
race-line-up-novice = { $count ->
    [one] du und { $count } Neuling, in Level { $level }
   *[other] du und { $count } Neulinge, in Level { $level }
}
race-line-up-practised = { $count ->
    [one] du und { $count } Routinier, in Level { $level }
   *[other] du und { $count } Routiniers, in Level { $level }
}
race-line-up-rusher = { $count ->
    [one] du und { $count } Hitzkopf, in Level { $level }
   *[other] du und { $count } Hitzköpfe, in Level { $level }
}
race-line-up-expert = { $count ->
    [one] du und { $count } Profi, in Level { $level }
   *[other] du und { $count } Profis, in Level { $level }
}
race-cannot-resume = Dieses Rennen lässt sich nicht fortsetzen: { $reason }.
race-relay = Relay
race-relay-address = Relay-Adresse
race-relay-help = Jemand von euch startet [meridian relay], das seine Adresse ausgibt.
race-join-room = Raum beitreten
race-link-or-code = Link oder Code
race-open = Öffnen
race-seats = Plätze
race-make-room = Raum erstellen
race-make-room-remark = auf diesem Relay
race-players = { $count } Spieler
race-names-no-room = Das bezeichnet keinen Raum: { $reason }.
race-no-room-made = Es wurde kein Raum erstellt: { $reason }.
race-no-relay = die Adresse des Relays fehlt
race-invitation-title = Ein Rennen
race-join = Beitreten
race-join-remark = Platz nehmen oder zurückholen
race-watch = Zusehen
race-learn-first = Erst spielen lernen
race-learn-first-remark = dauert zwei Minuten
race-back-to-invitation = Zurück zum Rennen
race-invitation = Du bist in Raum [{ $code }] eingeladen. Beitreten oder Zusehen verbindet dich mit diesem Relay:
race-lobby = Lobby
race-ready = Bereit
race-hide-code = QR-Code verbergen
race-show-code = QR-Code zeigen
race-leave = Gehen
race-leave-title = Gehen?
race-leave-warning = Ist sonst niemand in deinem Raum, schließt er, und ein verschickter Link führt ins Leere.
race-stay = Bleiben
race-relay-closing = Das Relay fährt herunter, in diesem Raum gibt es also kein weiteres Rennen.
race-connecting = Verbinde...
race-reconnecting = Die Verbindung ist abgerissen. Neuer Versuch...
race-try-again = Noch einmal
race-you-are-ready = Du bist bereit
race-take-seat = Platz nehmen
race-take-seat-remark = oder weiter zusehen
race-awaits-seats = das Rennen beginnt, wenn alle Plätze besetzt sind
race-awaits-nothing = das Rennen beginnt gleich
race-awaits-you = alle anderen sind bereit
race-awaits-everybody = das Rennen beginnt, wenn alle bereit sind
race-watching = Du siehst zu: { $awaited }.
race-not-admitted = Du kamst nicht hinein: { $reason }.
race-put-out = Du bist nicht mehr im Raum: { $reason }.
race-no-landscape = Es gibt keine: { $reason }.
race-copy-link = Link kopieren
race-link-copied = Der Link ist kopiert.
race-link-is-local = Dieser Link funktioniert nur auf diesem Rechner. Für Freunde starte das Relay mit [--listen 0.0.0.0] und gib die Adresse an, die es ausgibt.
race-seat-empty = Frei
race-seat-model = Modellspieler
race-seat-away = getrennt
race-seat-ready = bereit
race-seat-not-ready = nicht bereit
race-own-seat-away = du, getrennt
race-own-seat-ready = du, bereit
race-own-seat-not-ready = du, nicht bereit
race-free-seat = Platz freigeben
race-add-model = Modellspieler dazu
race-change-model = Ändern
race-landscape = Landschaft
race-looking-for-landscape = Suche eine mit fairen Starts...
race-another-landscape = Andere Landschaft
race-watchers = { $count ->
    [one] [{ $count }] sieht zu.
   *[other] [{ $count }] sehen zu.
}
race-offer-fair = { $landscape }, Seed { $seed }, mit fairen Starts.
race-offer-uneven = { $landscape }, Seed { $seed }, mit den fairsten gefundenen Starts, die aber ungleich sind.
race-you = Du
race-name-numbered = { $name } { $number }
race-leave-race = Rennen verlassen
race-leave-relay-warning = Du gibst deinen Platz auf, und das Rennen geht ohne dich weiter.
race-leave-local-warning = Dieses Rennen wäre vorbei und ließe sich nicht fortsetzen.
race-goes-on = Das Rennen läuft
race-no-hints = im Rennen gibt es keine Tipps, und die Zeit lässt sich nicht spulen
race-no-workshops = im Rennen gibt es weder Tuning noch Editor
race-only-watching = du siehst bei diesem Rennen nur zu
race-too-late = zu spät: { $reason }
race-go = LOS
race-goal = Steig, bis du auf den Turm hinabblickst. Absorbiere den Sentinel und mach vor allen anderen den Hypersprung von seinem Platz
race-no-connection = Keine Verbindung
race-no-connection-text = Dein Platz bleibt reserviert, und deine Züge werden gesendet, sobald sie wieder steht
race-you-have-won = Du hast das Rennen gewonnen
race-you-are-out = Du bist raus
race-last-step = Ein Hypersprung mit { KEY("Hyperspace") } bringt den Sieg
race-last-steps = Bau einen Roboter darauf, wechsle hinein, dann Hypersprung mit { KEY("Hyperspace") }
race-has-won = hat das Rennen gewonnen
race-time-is-up = Die Zeit ist um
race-has-tower = hat den Turm für [{ $seconds } s], dann kehrt der Sentinel zurück
race-back-in = Zurück am Start in [{ $seconds } s]
race-tower-is-yours = Der Turm gehört dir für { $seconds } s
race-watchers-keys = { KEY("Transfer") } Spieler folgen    { KEY("Map") } Karte    { KEY("Pause") } Menü
race-standing-won = Sieg
race-standing-left = fort
race-standing-away = offline
race-standing-out = raus { $seconds }
race-standing-tower = Turm { $seconds }
race-you-win = Du gewinnst
race-cut-off = Getrennt
race-result-won = Sieg
race-result-out = war raus
race-result-climbed = { $percent } % des Aufstiegs
race-other-wins = { $name } gewinnt
race-place-and-time = { $landscape }, in { $time }.
race-rematch = Revanche
race-watch-replay = Replay ansehen
race-save-record = Aufzeichnung sichern
