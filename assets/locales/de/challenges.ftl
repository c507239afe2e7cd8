challenge-somebody = Jemand
challenge-list-title = Duelle
challenge-list-remark = schlag den Sieg deiner Freunde
challenge-list-about = Gewinne eine Landschaft, und [Zum Duell fordern] macht einen Link daraus. Links von Freunden öffnest du hier.
challenge-open-file = Datei öffnen
challenge-send-a-win = Einen deiner Siege senden
challenge-received = Erhalten
challenge-not-replayed = die Partie ließ sich nicht nachspielen
challenge-title = Ein Duell
challenge-damaged = Dieses Duell wurde beschädigt oder verändert: { $reason }.
challenge-replaying = Sieg wird nachgespielt...
challenge-too-much-work = Diesen Sieg nachzuspielen ist weit aufwendiger als eine echte Partie.
challenge-replay-anyway = Trotzdem nachspielen
challenge-replay-anyway-remark = „Zurück“ bricht ab
challenge-play-landscape = Die Landschaft spielen
challenge-you-won = Du gewannst { $landscape }
challenge-sender-won = { $name } gewann { $landscape }
challenge-won-in = in [{ $time }] mit [{ $energy }] Energie übrig.
challenge-won-unseen-in = in [{ $time }] mit [{ $energy }] Energie übrig, ohne je gesehen zu werden.
challenge-genuine = Die Partie wurde hier nachgespielt, und der Sieg ist echt.
challenge-race-the-ghost = Gegen den Geist
challenge-your-best-remark = dein Rekord: { $result }
challenge-sooner-remark = schaffst du es schneller?
challenge-watch = Die Partie ansehen
challenge-learn-first = Erst spielen lernen
challenge-learn-first-remark = dauert zwei Minuten
challenge-way-back = Zurück zum Duell
challenge-way-back-remark = von { $name }
challenge-a-friend = Zum Duell fordern
challenge-a-friend-remark = diesen Sieg als Link senden
challenge-race-it = Antreten
challenge-cannot-be-sent = Dieser Sieg lässt sich nicht senden: { $reason }.
challenge-win-to-send = { $landscape }, in { $time } mit { $energy } Energie übrig.
challenge-link-holds-theirs = Der Link enthält die ganze Partie. Wer ihn öffnet, tritt gegen ihren Geist an.
challenge-link-holds-yours = Der Link enthält deine ganze Partie. Wer ihn öffnet, tritt gegen deinen Geist an.
challenge-from = Von
challenge-whose-win = { $name } hat diesen Sieg errungen.
challenge-no-link = Ein Link ist nicht möglich: { $reason }. Sende stattdessen eine Datei.
challenge-copy-link = Link kopieren
challenge-link-length = { $count } Zeichen
challenge-show-code = QR-Code zeigen
challenge-hide-code = QR-Code verbergen
challenge-code-needs-page = Ein Handy braucht eine Seite als Ziel. Gib unten ihre Adresse an.
challenge-too-long-for-code = Dieser Link ist zu lang für einen QR-Code.
challenge-save-file = Als Datei speichern
challenge-race-a-ghost = Gegen einen Geist
challenge-about-ghosts = Ein Geist spielt seine eigene Partie neben deiner und berührt nichts. Er kehrt wieder, sooft du hier spielst.
challenge-ghost-chosen = gewählt
challenge-ghost-of-sender = aus dem Duell
challenge-ghost-of-model = ein Modellspieler
challenge-rival-best = Dein Rekord
challenge-rival-novice = Der Neuling
challenge-rival-practised = Der Routinier
challenge-rival-expert = Der Profi
challenge-rival-nobody = Niemand
challenge-watch-ghost = Partie des Geists ansehen
challenge-ghost-name = { $who ->
    [best] dein Rekord
    [novice] der Neuling
    [practised] der Routinier
    [expert] der Profi
    [unnamed] der Geist
   *[named] { $name }
}
challenge-level-with = Gleichauf mit { $who ->
    [best] deinem Rekord
    [novice] dem Neuling
    [practised] dem Routinier
    [expert] dem Profi
    [unnamed] dem Geist
   *[named] { $name }
}
challenge-ahead-of = { $seconds } s vor { $who ->
    [best] deinem Rekord
    [novice] dem Neuling
    [practised] dem Routinier
    [expert] dem Profi
    [unnamed] dem Geist
   *[named] { $name }
}
challenge-behind = { $seconds } s hinter { $who ->
    [best] deinem Rekord
    [novice] dem Neuling
    [practised] dem Routinier
    [expert] dem Profi
    [unnamed] dem Geist
   *[named] { $name }
}
challenge-no-ghost = Es gibt keinen Geist, da sich hier kein Sieg { $who ->
    [best] von dir
    [novice] des Neulings
    [practised] des Routiniers
    [expert] des Profis
    [unnamed] des Geists
   *[named] von { $name }
} abspielen ließ.
challenge-race-result = { $lead }, mit { $energy } zu { $theirs } Energie.
challenge-every-medal = Du hast hier alle Medaillen.
challenge-route = Route
challenge-height = Höhe
challenge-own-route = du

daily-title = Tagesland
daily-remark = das heutige, für alle
daily-about = Eine Landschaft für alle, montags leicht und sonntags schwer. Sie wechselt, wenn bei dir Mitternacht ist.
daily-play = { $weekday ->
    [1] Montag spielen
    [2] Dienstag spielen
    [3] Mittwoch spielen
    [4] Donnerstag spielen
    [5] Freitag spielen
    [6] Samstag spielen
   *[7] Sonntag spielen
}
daily-short-weekday = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
daily-date = { $day }. { $month } { $year }
daily-month = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
daily-day-of-month = { $day }
daily-won-remark = { $date }, gewonnen: { $result }
daily-day-before = Der Tag davor
daily-day-after = Der Tag danach
daily-no-streak = Gewinne heute, um eine Serie zu beginnen
daily-streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
daily-streak-in-result = [{ $streak }].
daily-copy = Ergebnis kopieren
daily-copy-remark = ein paar Zeilen zum Teilen
daily-copied = Dein Ergebnis ist kopiert.
daily-shared-heading = Meridian-Tagesland, { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}, { $date }
daily-shared-win = Gewonnen: { $result }
daily-shared-streak = { $week } Serie: { $days }
