lesson-absorb-sentinel = Du blickst auf den Turm des Sentinels hinab. Absorbiere den Sentinel mit { KEY("Absorb") }.
lesson-absorb-meanie = Sieht ein Fiesling dich an, zwingt er dich zum Hypersprung. Absorbiere den markierten mit { KEY("Absorb") }.
lesson-absorb-enemy = Der markierte { $kind ->
    [sweeper] Schwenker
    [tracker] Spürer
    [warden] Hüter
   *[sentry] Posten
} ist in Reichweite. Absorbiere ihn mit { KEY("Absorb") }.
lesson-first-tree-by-touch = Gehen kannst du nicht, aber dich umsehen: Zieh per { KEY("Mouse") }. Ziele auf den markierten Baum und absorbiere seine Energie mit { KEY("Absorb") }.
lesson-first-tree = Gehen kannst du nicht, aber dich per { KEY("Mouse") } umsehen. Ziele auf den markierten Baum und absorbiere seine Energie mit { KEY("Absorb") }.
lesson-need-energy = Du brauchst mehr Energie. Absorbiere den markierten Baum mit { KEY("Absorb") }.
lesson-take-back = Was du gebaut hast, gehört noch dir. Hol die Energie zurück: Absorbiere das Markierte mit { KEY("Absorb") }.
lesson-robot-to-move = Um voranzukommen, brauchst du einen neuen Körper. Bau mit { KEY("Robot") } einen Roboter auf das markierte Feld.
lesson-robot-on-tower = Sein Platz gehört dir. Bau mit { KEY("Robot") } einen Roboter auf den Turm.
lesson-robot-to-escape = Du wurdest gesehen. Auf dem markierten Feld liegt kein Blick: Bau dort mit { KEY("Robot") } einen Roboter.
lesson-robot-on-boulder = Ziele auf den markierten Felsen und bau mit { KEY("Robot") } einen Roboter darauf.
lesson-transfer-to-escape = Flieh mit { KEY("Transfer") } in den markierten Roboter.
lesson-transfer = Ziele auf den markierten Roboter und wechsle mit { KEY("Transfer") } in ihn hinein.
lesson-hyperspace-to-escape = Keine Zuflucht in der Nähe. { KEY("Hyperspace") } wirft dich für 3 Energie auf ein zufälliges Feld.
lesson-hyperspace-to-win = Mach mit { KEY("Hyperspace") } den Hypersprung vom Turm, und du hast gewonnen.
lesson-only-boulder = Du kannst nur Felder nutzen, auf die du hinabblickst, also steig auf. Felsen sind stapelbar, doch einer genügt: Bau ihn mit { KEY("Boulder") } auf das markierte Feld.
lesson-first-boulder = Du kannst nur Felder nutzen, auf die du hinabblickst, also steig auf. Bau mit { KEY("Boulder") } Felsen 1 von { $total } auf das markierte Feld.
lesson-next-boulder = Felsen sind stapelbar. Ziele auf den markierten und setz mit { KEY("Boulder") } Felsen { $number } von { $total } darauf.
lesson-meet = { $kind ->
    [sweeper] Der markierte Schwenker pendelt hin und her und blickt nie zurück.
    [tracker] Der markierte Spürer dreht sich Schritt für Schritt zu deinem letzten Wechsel.
    [warden] Der markierte Hüter blickt ringsum, aber nur sieben Felder weit.
   *[sentry] Der markierte Posten wacht wie der Sentinel.
} Blickst du auf sein Feld hinab, kannst du ihn absorbieren.
lesson-gaze-here = Ein Blick liegt auf deinem Feld. Such dir eines außerhalb: { KEY("Map") } zeigt, wo.
lesson-gaze-coming = Ein Blick erreicht dein Feld in { $seconds } s. Zieh dorthin weiter, wo er eben noch war.
lesson-half-seen = Nur dein Kopf ist zu sehen, also kann er dir nichts entziehen. Er wird stattdessen einen Baum schicken.
lesson-noisy = Noch eine Aktion, und man hört dich. Lass den Lärm erst verklingen.
lesson-in-mist = Der Nebel verbirgt dich noch { $seconds } s lang.
lesson-mist-coming = Die nächste Nebelbank erreicht dich in { $seconds } s.
lesson-about-noise = Jede Aktion macht Lärm, der die Leiste LÄRM unter dem Visier füllt und wieder verklingt. Läuft sie über, dreht sich der Sentinel zu dir.
lesson-about-meanie = Sieht ein Wächter deinen Kopf, aber nicht dein Feld, macht er einen nahen Baum zum Fiesling. Versteck dich ganz oder bleib in Bewegung.
lesson-about-mist = Kein Wächter sieht, was im Nebel ist. Der Nebel zieht ab deiner ersten Aktion, und { KEY("Map") } zeigt ihn.
lesson-about-sentinel = Der Sentinel erwacht bei deiner ersten Aktion und entzieht allem Energie, was er sieht. { KEY("Map") } zeigt, wohin er blickt und sich drehen wird.
