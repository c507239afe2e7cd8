link-no-landscape = der Link nennt keine Landschaft
link-too-long = der Link überschreitet das Limit von { $count } Zeichen
link-no-query = der Link hat kein `?` und nennt daher keine Landschaft
link-several = hier stehen zwei verschiedene Links; füge nur den gewünschten ein
link-shortened = der Link endet auf `...` und wurde wohl gekürzt; kopiere den Link selbst, nicht den angezeigten Text
link-unclear-end = unklar, ob das Folgende zum Link gehört; füge nur den Link ein, ohne Leerzeichen und Zeilenumbruch
link-unclear-seed = unklar, ob das Folgende noch zum Seed gehört; füge nur den Link ein, am Stück und mit `+` für jedes Leerzeichen im Seed
link-cut-short = der Link ist abgeschnitten
link-escaped-in-seed = sein `&` wurde zu `%26`, darum läuft der Seed ins Folgende über
link-cannot-be-named = kein Link kann diese Landschaft benennen
link-more-than-a-stage = eine Etappe des Aufstiegs hat weder Level noch Seed noch Klassikernummer
link-more-than-a-classic = ein Klassiker hat weder Level noch Seed
link-more-than-made-or-daily = eine gebaute Landschaft oder ein Tagesland hat weder Level, Seed, Etappe noch Klassikernummer
link-more-than-a-campaign = eine Kampagne hat nur ihre eigenen Level, Seeds und Landschaften
link-curves-damaged = seine Kurven sind beschädigt oder abgeschnitten
link-curves-file-damaged = seine Kurvendatei ist beschädigt oder abgeschnitten
link-curves-file-too-large = seine Kurvendatei überschreitet entpackt das Limit von { $count } Byte
link-win-damaged = der Sieg darin ist beschädigt oder abgeschnitten
link-win-too-large = der Sieg überschreitet entpackt das Limit von { $count } Byte
link-win-too-long = der Sieg überschreitet das Link-Limit von { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} oder { $hours ->
    [one] { $hours } Stunde
   *[other] { $hours } Stunden
}
link-win-newer = diese Art Sieg braucht ein neueres Meridian
link-move-refused = Zug { $number } wird abgelehnt ({ $reason })
link-other-end = die Züge führen zu einem anderen Ende als behauptet
link-win-is-a-race = es ist ein Rennen und keine Einzelpartie
link-medal-time = Zeit
link-medal-energy = Energie
link-medal-unseen = Ungesehen
link-medal-time-condition = in { $time }
link-medal-energy-condition = mit { $energy } Energie
link-medal-unseen-condition = nie gesehen
link-next-medal-time = Nächste Medaille: Gewinne [in { $time }].
link-next-medal-energy = Nächste Medaille: Gewinne [mit { $energy } Energie].
link-next-medal-unseen = Nächste Medaille: Gewinne [ungesehen].
link-no-medal-assisted = Dieser Sieg bringt keine Medaille, da mit Schonung gespielt wurde.
link-no-medal-not-by-hand = Dieser Sieg bringt keine Medaille, da nicht von Hand gespielt wurde.
link-no-medal-rewound = Dieser Sieg bringt keine Medaille, da zurückgespult wurde.
link-no-medal-hinted = Dieser Sieg bringt keine Medaille, da ein Tipp geholfen hat.
link-no-medal-slowed = Dieser Sieg bringt keine Medaille, da verlangsamt gespielt wurde.
link-no-medal-inspected = Dieser Sieg bringt keine Medaille, da die Partie im Tuning oder Editor eingesehen wurde.
link-win-was-assisted = Es wurde mit Schonung gespielt.
link-win-was-not-by-hand = Es wurde nicht von Hand gespielt.
link-win-was-rewound = Es wurde zurückgespult.
link-win-was-hinted = Ein Tipp hat geholfen.
link-win-was-slowed = Es wurde verlangsamt gespielt.
link-win-was-inspected = Die Partie wurde im Tuning oder Editor eingesehen.
