lesson-absorb-sentinel = Ya ves la torre del Centinela desde arriba. Absorbe al Centinela con { KEY("Absorb") }.
lesson-absorb-meanie = Un diablillo te lanza al hiperespacio cuando te mira de frente. Absorbe al marcado con { KEY("Absorb") }.
lesson-absorb-enemy = { $kind ->
    [sweeper] El barredor marcado está a tu alcance. Absórbelo con { KEY("Absorb") }.
    [tracker] El rastreador marcado está a tu alcance. Absórbelo con { KEY("Absorb") }.
    [warden] El custodio marcado está a tu alcance. Absórbelo con { KEY("Absorb") }.
   *[sentry] El guardia marcado está a tu alcance. Absórbelo con { KEY("Absorb") }.
}
lesson-first-tree-by-touch = No puedes caminar, pero sí mirar: arrastra { KEY("Mouse") }. Apunta al árbol marcado y absorbe su energía con { KEY("Absorb") }.
lesson-first-tree = No puedes caminar, pero sí mirar: usa { KEY("Mouse") }. Apunta al árbol marcado y absorbe su energía con { KEY("Absorb") }.
lesson-need-energy = Necesitas más energía. Absorbe el árbol marcado con { KEY("Absorb") }.
lesson-take-back = Lo que creaste sigue siendo tuyo. Recupera su energía: absorbe lo marcado con { KEY("Absorb") }.
lesson-robot-to-move = Para moverte necesitas otro cuerpo. Crea un robot en la casilla marcada con { KEY("Robot") }.
lesson-robot-on-tower = Su lugar es tuyo. Crea un robot en la torre con { KEY("Robot") }.
lesson-robot-to-escape = Te han visto. Nadie mira la casilla marcada: crea allí un robot con { KEY("Robot") }.
lesson-robot-on-boulder = Apunta a la roca marcada y crea un robot encima con { KEY("Robot") }.
lesson-transfer-to-escape = Huye al robot marcado con { KEY("Transfer") }.
lesson-transfer = Apunta al robot marcado y transfiérele tu mente con { KEY("Transfer") }.
lesson-hyperspace-to-escape = No hay refugio cerca. { KEY("Hyperspace") } te lanza a una casilla al azar, por 3 de energía.
lesson-hyperspace-to-win = Salta al hiperespacio desde la torre con { KEY("Hyperspace") } y habrás ganado.
lesson-only-boulder = Solo puedes usar casillas que veas desde arriba, así que sube. Las rocas se apilan, pero basta una: créala en la casilla marcada con { KEY("Boulder") }.
lesson-first-boulder = Solo puedes usar casillas que veas desde arriba, así que sube. Crea la roca 1 de { $total } en la casilla marcada con { KEY("Boulder") }.
lesson-next-boulder = Las rocas se apilan. Apunta a la marcada y añade la roca { $number } de { $total } con { KEY("Boulder") }.
lesson-meet = { $kind ->
    [sweeper] El barredor marcado va y viene, y nunca mira atrás. Si ves su casilla desde arriba, podrás absorberlo.
    [tracker] El rastreador marcado gira, paso a paso, hacia tu última transferencia. Si ves su casilla desde arriba, podrás absorberlo.
    [warden] El custodio marcado mira todo alrededor, pero solo ve a siete casillas. Si ves la suya desde arriba, podrás absorberlo.
   *[sentry] El guardia marcado vigila como el Centinela. Si ves su casilla desde arriba, podrás absorberlo.
}
lesson-gaze-here = Una mirada cubre tu casilla. Pasa a una que quede fuera: { KEY("Map") } muestra dónde.
lesson-gaze-coming = Una mirada llegará a tu casilla en { $seconds } s. Ve adonde acaba de pasar.
lesson-half-seen = Solo se te ve la cabeza, así que no puede drenarte. Buscará un árbol que enviarte.
lesson-noisy = Una acción más y te oirán. Deja que el ruido se apague.
lesson-in-mist = La niebla te oculta { $seconds } s más.
lesson-mist-coming = El próximo banco de niebla llega en { $seconds } s.
lesson-about-noise = Cada acción hace un ruido que llena la barra RUIDO, bajo la mira, y se va apagando. Si se desborda, el Centinela gira hacia ti.
lesson-about-meanie = Un vigía que ve tu cabeza pero no tu casilla convierte un árbol cercano en diablillo. Ocúltate del todo o no te detengas.
lesson-about-mist = Ningún vigía ve lo que hay en la niebla. Avanza desde tu primera acción, y { KEY("Map") } la muestra.
lesson-about-sentinel = El Centinela despierta con tu primera acción y drena lo que ve. { KEY("Map") } muestra adónde mira y hacia dónde girará.
