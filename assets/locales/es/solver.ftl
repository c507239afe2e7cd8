solver-model-novice = novato
solver-model-practised = avanzado
solver-model-expert = experto
solver-model-rusher = impulsivo
solver-title-novice = Novato
solver-title-practised = Avanzado
solver-title-expert = Experto
solver-title-rusher = Impulsivo
solver-lost-drained-opening = Drenado al empezar
solver-lost-drained-climb = Drenado al subir
solver-lost-meanie = Un diablillo
solver-lost-stranded = Varado
solver-lost-bad-hyperspace = Un mal hiperespacio
solver-lost-gave-up = Se rindió
solver-opener = { $kind ->
    [meanie] Un diablillo
    [sentry] Un guardia
    [sentinel] El Centinela
    [sweeper] Un barredor
    [tracker] Un rastreador
    [warden] Un custodio
   *[other] Un vigía
}
solver-thing = { $kind ->
    [tree] un árbol
    [boulder] una roca
    [robot] un robot
    [tower] la torre
    [meanie] un diablillo
    [sentry] un guardia
    [sentinel] el Centinela
    [sweeper] un barredor
    [tracker] un rastreador
    [warden] un custodio
   *[other] un vigía
}
solver-lifted-into-view = Tus rocas te alzaron sobre el borde, donde { $scanner } podía verte.
solver-mist-moved-on = La niebla pasó de largo mientras { $scanner } miraba hacia ti.
solver-stayed-while-it-turned = No te moviste mientras { $scanner } giraba hacia ti.
solver-moved-into-gaze = Fuiste justo adonde { $scanner } llevaba su mirada.
solver-landed-in-gaze = El hiperespacio te dejó justo donde { $scanner } llevaba su mirada.
solver-thrown-by-meanie = { $opener } te vio la cabeza y envió un diablillo que te lanzó al hiperespacio.
solver-inside-ring = Estabas dentro del anillo en el que { $scanner } lo ve todo.
solver-tracker-followed = { $opener } giró hacia tu última transferencia, y seguías allí.
solver-absorbed-tree = Absorbiste el árbol que impedía que { $scanner } te viera.
solver-absorbed-stack = Absorbiste la pila que impedía que { $scanner } te viera.
solver-lost-cover = Lo que impedía que { $scanner } te viera fue drenado o se volvió diablillo.
solver-outgrew-assist = Tenías más energía de la que protege la asistencia, y { $scanner } miraba hacia ti.
solver-already-in-gaze = Te quedaste donde { $scanner } ya estaba mirando.
solver-jumped-without-energy = El hiperespacio cuesta { $energy } de energía, y tenías menos.
solver-out-of-time = El reloj llegó a su límite.
solver-heard-absorb = { $opener } te oyó absorber { $thing } y se volvió a mirar.
solver-heard-build = { $opener } te oyó crear { $thing } y se volvió a mirar.
solver-heard-transfer = { $opener } te oyó transferirte y se volvió a mirar.
solver-heard-hyperspace = { $opener } te oyó saltar al hiperespacio y se volvió a mirar.
solver-heard-hurry = { $opener } oyó tu prisa y se volvió a mirar.
