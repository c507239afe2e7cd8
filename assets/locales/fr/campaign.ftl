campaign-play = Jouer
campaign-play-remark = { $campaign }, étape { $stage }
campaign-stage-unplayable = L’étape { $stage } est injouable : { $reason }.
campaign-pause-key = { KEY("Pause") } pause et commandes
campaign-on-to-stage = Vers l’étape { $stage }
campaign-go-round = La contourner
campaign-world-map = Carte du monde
campaign-stage-marker = Étape { $stage }
campaign-stuck = Ça bloque ? Vous pouvez contourner une étape par monde.
campaign-assist-box = Assistance : drainage non mortel
campaign-made-by = Créée par { $author }
campaign-won-in-first-edition = gagnée en première édition
campaign-won = gagnée : { $result }
campaign-setting-medals = Calcul des médailles...
campaign-unplayable = Elle est injouable : { $reason }.
campaign-first-edition-medals = Vos médailles de la première édition : { $medals }.
campaign-onward = Plus loin
campaign-way-back = Chemin parcouru
campaign-assisted = assistance
campaign-assist-missing = Cette partie a commencé sans assistance : un drainage peut tuer. Recommencez-la pour en profiter.
campaign-assist-setting = Assistance en campagne : drainage non mortel
campaign-played-with-assist = Partie jouée [avec assistance].
campaign-try-with-assist = Essayer avec assistance
campaign-try-with-assist-remark = drainage non mortel
campaign-restart-without-assist = Recommencer sans assistance
campaign-list-title = Campagnes
campaign-list-remark = l’Ascension, et les vôtres
campaign-stages-won = { $whose ->
    [yours] à vous, réussite : { $won } sur { $total }
    [earlier] ancienne version, réussite : { $won } sur { $total }
    [received] reçue, réussite : { $won } sur { $total }
   *[built-in] réussite : { $won } sur { $total }
}
campaign-from-a-friend = D’un ami
campaign-open-file = Ouvrir un fichier
campaign-tidy-up = Ménage
campaign-delete = Supprimer { $campaign }
campaign-delete-remark = { $whose ->
    [yours] à vous, ses victoires restent
    [earlier] ancienne version, ses victoires restent
   *[received] reçue, ses victoires restent
}
campaign-endless = Sans fin
campaign-endless-remark = niveau { $level } sur 100
campaign-level = Niveau { $level }
campaign-no-fair-seed = { $seeds ->
    [one] Avec ces courbes, le solveur a échoué sur { $seeds } graine. Ce niveau est peut-être impossible.
   *[other] Avec ces courbes, le solveur a échoué sur les { $seeds } graines. Ce niveau est peut-être impossible.
}
campaign-play-anyway = Jouer quand même
campaign-checking-level = On vérifie qu’il peut être gagné...
campaign-skip-check = Ne pas vérifier
campaign-about-levels = Une victoire ouvre le niveau suivant, et un de plus pour chaque dizaine d’énergie restante.
campaign-not-yet-won = pas encore gagné
campaign-win-and-medals = { $result }, médailles : { $held } sur { $total }
campaign-levels-skipped = Chaque dizaine d’énergie restante saute un niveau : place au [niveau { $level }].
campaign-on-to-level = Vers le niveau { $level }
campaign-the-end = La fin
campaign-the-end-remark = se tenir sur la tour
campaign-nothing-to-win = il n’y a plus rien à gagner
campaign-nothing-watches = c’est la fin, et rien ne vous guette
campaign-no-room-for-ending = La dernière étape n’a pas de place pour une fin : il faut une case libre en contrebas de sa tour.
campaign-vigil-look = Tournez le regard avec { KEY("Mouse") }. Il y a quelque chose en bas.
campaign-vigil-choices = Il grimpe vers vous. Absorbez ce qu’il bâtit avec { KEY("Absorb") }, plantez-lui un arbre avec { KEY("Tree") }, partez avec { KEY("Hyperspace") }, ou regardez, simplement.
campaign-vigil-given = Jamais on ne lui avait rien donné. Il grimpe encore.
campaign-vigil-taken-once = Voilà donc le goût que cela a. Il rebâtira.
campaign-vigil-taken-twice = Encore une fois, et il renoncera.
campaign-vigil-over = Restez tant qu’il vous plaira. { KEY("Pause") } ramène à l’accueil.
campaign-fate-kept-1 = Vous avez pris ce qu’il a bâti, puis ce qu’il a rebâti.
campaign-fate-kept-2 = Il est toujours en bas, sans un bruit, à apprendre quand vous regardez ailleurs.
campaign-fate-kept-3 = Vous tournez, vous attendez, vous tournez. La tour a une Sentinelle.
campaign-fate-watched-1 = Vous n’avez fait que regarder, et il est monté jusqu’en haut, comme vous jadis.
campaign-fate-watched-2 = Il domine votre tour, et attend que vous frappiez.
campaign-fate-watched-3 = Peut-être qu’avant vous, l’autre aussi ne faisait que regarder.
campaign-fate-helped-1 = Vous avez donné quelque chose, ce qu’aucun guetteur n’avait jamais fait.
campaign-fate-helped-2 = Il est monté assez haut pour vous prendre, et il n’en fait rien.
campaign-fate-helped-3 = Vous voilà deux à tourner, lentement, pour voir qui viendra.
campaign-fate-came-down-1 = Vous aviez la plus haute place qui soit, et vous l’avez quittée pour descendre.
campaign-fate-came-down-2 = Derrière vous, la tour est vide, et n’a plus rien d’effrayant.
campaign-fate-came-down-3 = Il y a quelqu’un à rencontrer.
campaign-fate-left-1 = Vous avez laissé la tour vide.
campaign-fate-left-2 = Il fera tout ce chemin dans la crainte d’un regard qui ne viendra pas.
campaign-fate-left-3 = Puis il aura le même choix.
campaign-credits =
    D’après The Sentinel de Geoff Crammond et Zenith de John Valentine.
    Merci d’avoir joué.
campaign-endless-ending = Cent tours se dressent, vides.
campaign-to-title = Accueil
campaign-choose-otherwise = Choisir autrement
campaign-choose-otherwise-remark = remonter sur la tour
