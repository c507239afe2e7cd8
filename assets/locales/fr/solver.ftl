solver-model-novice = novice
solver-model-practised = habitué
solver-model-expert = expert
solver-model-rusher = fonceur
solver-title-novice = Novice
solver-title-practised = Habitué
solver-title-expert = Expert
solver-title-rusher = Fonceur
solver-lost-drained-opening = Drainé au début
solver-lost-drained-climb = Drainé en montée
solver-lost-meanie = Une teigne
solver-lost-stranded = À sec
solver-lost-bad-hyperspace = Hyperespace raté
solver-lost-gave-up = Abandon
solver-opener = { $kind ->
    [meanie] Une teigne
    [sentry] Une vigie
    [sentinel] La Sentinelle
    [sweeper] Un balayeur
    [tracker] Un pisteur
    [warden] Un gardien
   *[other] Un guetteur
}
solver-thing = { $kind ->
    [tree] un arbre
    [boulder] un rocher
    [robot] un robot
    [tower] la tour
    [meanie] une teigne
    [sentry] une vigie
    [sentinel] la Sentinelle
    [sweeper] un balayeur
    [tracker] un pisteur
    [warden] un gardien
   *[other] un guetteur
}
solver-lifted-into-view = Sur vos rochers, vous dépassiez du rebord, et { $scanner } pouvait vous voir.
solver-mist-moved-on = La brume s’est éloignée, et { $scanner } vous faisait face.
solver-stayed-while-it-turned = Vous n’avez pas bougé, et { $scanner } se tournait vers vous.
solver-moved-into-gaze = Vous avez pris place là où { $scanner } allait regarder.
solver-landed-in-gaze = L’hyperespace vous a fait atterrir là où { $scanner } allait regarder.
solver-thrown-by-meanie = { $opener } a vu votre tête, et envoyé une teigne vous jeter en hyperespace.
solver-inside-ring = Vous étiez dans le cercle où { $scanner } voit tout autour.
solver-tracker-followed = { $opener } a pivoté vers votre dernier transfert, et vous y étiez encore.
solver-absorbed-tree = Vous avez absorbé l’arbre qui empêchait { $scanner } de vous voir.
solver-absorbed-stack = Vous avez absorbé la pile qui empêchait { $scanner } de vous voir.
solver-lost-cover = Ce qui empêchait { $scanner } de vous voir a été drainé, ou changé en teigne.
solver-outgrew-assist = Vous aviez plus d’énergie que l’assistance n’en protège, et { $scanner } vous faisait face.
solver-already-in-gaze = Vous n’avez pas quitté l’endroit où { $scanner } regardait déjà.
solver-jumped-without-energy = L’hyperespace coûte { $energy } d’énergie, et vous en aviez moins.
solver-out-of-time = L’horloge a atteint sa limite.
solver-heard-absorb = { $opener } vous a entendu absorber { $thing }, et a pivoté pour voir.
solver-heard-build = { $opener } vous a entendu créer { $thing }, et a pivoté pour voir.
solver-heard-transfer = { $opener } a entendu votre transfert, et a pivoté pour voir.
solver-heard-hyperspace = { $opener } a entendu votre saut en hyperespace, et a pivoté pour voir.
solver-heard-hurry = { $opener } a entendu votre hâte, et a pivoté pour voir.
