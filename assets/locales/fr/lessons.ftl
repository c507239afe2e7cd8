lesson-absorb-sentinel = Vous dominez la tour de la Sentinelle. Absorbez la Sentinelle avec { KEY("Absorb") }.
lesson-absorb-meanie = Une teigne vous jette en hyperespace dès qu’elle vous fait face. Absorbez la teigne marquée avec { KEY("Absorb") }.
lesson-absorb-enemy = { $kind ->
    [sweeper] Le balayeur marqué est à portée. Absorbez-le avec { KEY("Absorb") }.
    [tracker] Le pisteur marqué est à portée. Absorbez-le avec { KEY("Absorb") }.
    [warden] Le gardien marqué est à portée. Absorbez-le avec { KEY("Absorb") }.
   *[sentry] La vigie marquée est à portée. Absorbez-la avec { KEY("Absorb") }.
}
lesson-first-tree-by-touch = Vous ne pouvez pas marcher, mais vous pouvez regarder : glissez { KEY("Mouse") }. Visez l’arbre marqué, et absorbez son énergie avec { KEY("Absorb") }.
lesson-first-tree = Vous ne pouvez pas marcher, mais vous pouvez regarder, avec { KEY("Mouse") }. Visez l’arbre marqué, et absorbez son énergie avec { KEY("Absorb") }.
lesson-need-energy = Il vous faut plus d’énergie. Absorbez l’arbre marqué avec { KEY("Absorb") }.
lesson-take-back = Ce que vous avez créé reste à vous. Reprenez son énergie : absorbez l’objet marqué avec { KEY("Absorb") }.
lesson-robot-to-move = Pour bouger, il vous faut un autre corps. Créez un robot sur la case marquée avec { KEY("Robot") }.
lesson-robot-on-tower = Sa place est à vous. Créez un robot sur la tour avec { KEY("Robot") }.
lesson-robot-to-escape = On vous voit. La case marquée échappe aux regards : créez-y un robot avec { KEY("Robot") }.
lesson-robot-on-boulder = Visez le rocher marqué, et créez un robot dessus avec { KEY("Robot") }.
lesson-transfer-to-escape = Fuyez dans le robot marqué avec { KEY("Transfer") }.
lesson-transfer = Visez le robot marqué, et transférez-y votre esprit avec { KEY("Transfer") }.
lesson-hyperspace-to-escape = Aucun refuge à proximité. { KEY("Hyperspace") } vous jette sur une case au hasard, pour 3 d’énergie.
lesson-hyperspace-to-win = Sautez de la tour en hyperespace avec { KEY("Hyperspace") }, et c’est gagné.
lesson-only-boulder = Seules servent les cases vues d’en haut, alors grimpez. Les rochers s’empilent, mais un seul suffira : créez-le sur la case marquée avec { KEY("Boulder") }.
lesson-first-boulder = Seules servent les cases vues d’en haut, alors grimpez. Créez le rocher 1 sur { $total } sur la case marquée avec { KEY("Boulder") }.
lesson-next-boulder = Les rochers s’empilent. Visez le rocher marqué, et ajoutez le rocher { $number } sur { $total } avec { KEY("Boulder") }.
lesson-meet = { $kind ->
    [sweeper] Le balayeur marqué va et vient, sans jamais regarder derrière lui. Dominez sa case, et vous pourrez l’absorber.
    [tracker] Le pisteur marqué se tourne pas à pas vers votre dernier transfert. Dominez sa case, et vous pourrez l’absorber.
    [warden] Le gardien marqué regarde tout autour, mais ne voit qu’à sept cases. Dominez sa case, et vous pourrez l’absorber.
   *[sentry] La vigie marquée guette comme la Sentinelle. Dominez sa case, et vous pourrez l’absorber.
}
lesson-gaze-here = Un regard est sur votre case. Gagnez-en une qui lui échappe : { KEY("Map") } montre où.
lesson-gaze-coming = Un regard atteint votre case dans { $seconds } s. Allez là où il vient de passer.
lesson-half-seen = Seule votre tête dépasse : le guetteur ne peut pas vous drainer. Il va chercher un arbre à vous envoyer.
lesson-noisy = Une action de plus s’entendrait. Laissez d’abord le bruit retomber.
lesson-in-mist = La brume vous cache encore { $seconds } s.
lesson-mist-coming = Le prochain banc de brume vous atteint dans { $seconds } s.
lesson-about-noise = Chaque action fait du bruit, qui remplit la jauge BRUIT sous le viseur, puis retombe. Si elle déborde, la Sentinelle se tourne vers vous.
lesson-about-meanie = Un guetteur qui voit votre tête mais pas votre case change un arbre proche en teigne. Cachez-vous tout à fait, ou bougez sans cesse.
lesson-about-mist = Aucun guetteur ne voit dans la brume. Elle dérive dès votre première action, et { KEY("Map") } la montre.
lesson-about-sentinel = La Sentinelle s’éveille à votre première action, et draine ce qu’elle voit. { KEY("Map") } montre où elle regarde, et dans quel sens elle tournera.
