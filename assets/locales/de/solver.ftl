solver-model-novice = Neuling
solver-model-practised = Routinier
solver-model-expert = Profi
solver-model-rusher = Hitzkopf
solver-title-novice = Neuling
solver-title-practised = Routinier
solver-title-expert = Profi
solver-title-rusher = Hitzkopf
solver-lost-drained-opening = Entzug zu Beginn
solver-lost-drained-climb = Entzug im Aufstieg
solver-lost-meanie = Ein Fiesling
solver-lost-stranded = Gestrandet
solver-lost-bad-hyperspace = Pech beim Hypersprung
solver-lost-gave-up = Aufgegeben
solver-opener = { $kind ->
    [meanie] Ein Fiesling
    [sentry] Ein Posten
    [sentinel] Der Sentinel
    [sweeper] Ein Schwenker
    [tracker] Ein Spürer
    [warden] Ein Hüter
   *[other] Ein Wächter
}
# Nominative: each sentence below has it as a subject.
solver-thing = { $kind ->
    [tree] ein Baum
    [boulder] ein Felsen
    [robot] ein Roboter
    [tower] der Turm
    [meanie] ein Fiesling
    [sentry] ein Posten
    [sentinel] der Sentinel
    [sweeper] ein Schwenker
    [tracker] ein Spürer
    [warden] ein Hüter
   *[other] ein Wächter
}
solver-lifted-into-view = Deine Felsen hoben dich über die Kante, wo dich { $scanner } sehen konnte.
solver-mist-moved-on = Der Nebel zog weiter, während { $scanner } in deine Richtung sah.
solver-stayed-while-it-turned = Du bliebst stehen, während sich { $scanner } zu dir drehte.
solver-moved-into-gaze = Du bist dorthin gewechselt, wohin { $scanner } seinen Blick lenkte.
solver-landed-in-gaze = Der Hypersprung warf dich dorthin, wohin { $scanner } seinen Blick lenkte.
solver-thrown-by-meanie = { $opener } sah deinen Kopf und schickte einen Fiesling, der dich zum Hypersprung zwang.
solver-inside-ring = Du standest in dem Ring, den { $scanner } rundum überblickt.
solver-tracker-followed = { $opener } drehte sich zu deinem letzten Wechsel, und du warst noch dort.
solver-absorbed-tree = Du hast den Baum absorbiert, hinter dem dich { $scanner } nicht sah.
solver-absorbed-stack = Du hast den Stapel absorbiert, hinter dem dich { $scanner } nicht sah.
solver-lost-cover = Deine Deckung fiel dem Entzug zum Opfer oder wurde zum Fiesling, und { $scanner } sah dich.
solver-outgrew-assist = Du hattest mehr Energie, als die Schonung schützt, und { $scanner } sah in deine Richtung.
solver-already-in-gaze = Du bliebst dort, wo { $scanner } schon hinsah.
solver-jumped-without-energy = Ein Hypersprung kostet { $energy } Energie, und du hattest weniger.
solver-out-of-time = Die Uhr hat ihr Limit erreicht.
solver-heard-absorb = { $opener } hörte, wie { $thing } von dir absorbiert wurde, und sah nach.
solver-heard-build = { $opener } hörte, wie { $thing } von dir gebaut wurde, und sah nach.
solver-heard-transfer = { $opener } hörte deinen Wechsel und sah nach.
solver-heard-hyperspace = { $opener } hörte deinen Hypersprung und sah nach.
solver-heard-hurry = { $opener } hörte deine Hast und sah nach.
