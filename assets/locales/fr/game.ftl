game-unknown-rules = Cette version de Meridian ne peut pas jouer avec ces règles.
game-finished-elsewhere = Cette partie ({ $landscape }) a été terminée ailleurs.
game-bad-save = Impossible d’ouvrir la partie sauvegardée ({ $landscape }).
game-bad-record = Impossible d’ouvrir l’enregistrement ({ $landscape }).
game-other-rules = Cette partie a été jouée avec d’autres règles : seule sa fin peut être montrée.
game-went-on-elsewhere = Cette partie a continué dans une autre fenêtre, et voici où elle en était.
game-not-in-browser = Cette adresse mène à une partie qui n’est pas stockée dans ce navigateur.
game-record-not-text = Ce n’est pas un enregistrement : { $file } n’est pas du texte.
game-record-cut-short = Ce n’est pas un enregistrement : { $file } finit trop tôt, il est peut-être tronqué.
game-record-damaged = Ce n’est pas un enregistrement : { $file } contient autre chose, ou est endommagé.
game-link-refused = Ce lien est injouable : { $cause }.
game-link-no-query = il n’a pas de `?`, et ne désigne donc aucun paysage
game-link-names-nothing = il ne désigne aucun paysage
game-link-quality = son paramètre `quality` doit valoir auto, low, medium ou high
game-cannot-open = Ouverture impossible pour l’instant : { $reason }.
game-cannot-do = Impossible pour l’instant : { $reason }.
game-preview-has-no-map = le terrain est déjà vu d’en haut
game-not-from-map = on ne peut rien faire depuis la carte. { KEY("Map") } pour revenir
game-press-again = { $warning }. Appuyez encore sur { $key } pour confirmer
game-hyperspace-sends-back = l’hyperespace coûte 3 d’énergie : vous reviendriez au départ
game-hyperspace-kills = l’hyperespace coûte 3 d’énergie : il vous tuerait
game-left-short = vous n’auriez plus les 6 d’énergie qu’exigent un robot sur la tour et l’hyperespace
game-retuned = Les guetteurs ont leurs nouveaux réglages.
game-trial-unlocks-nothing = Un essai ne débloque rien.
game-end-trial = Finir l’essai
game-trial-label = essai
game-cheats-unlock-nothing = Une partie avec triche ne débloque rien.
game-retuned-unlocks-nothing = Une partie réglée en cours de route ne débloque rien.
game-untrue-unlocks-nothing = Cette partie vient d’un enregistrement non authentique : elle ne débloque rien.
game-stranded = Plus aucun coup ne peut gagner : trop peu d’énergie, et rien à absorber. { KEY("Rewind") } remonte le temps, et { KEY("Pause") } permet de recommencer.
game-hint-thinking = Recherche d’une solution... { $percent } %. { KEY("Hint") } pour arrêter.
game-no-win-at-once = Aucune solution immédiate. { KEY("Hint") } pour chercher plus longtemps.
game-no-win-from-here = Aucune solution trouvée d’ici. { KEY("Rewind") } remonte le temps.
game-no-win-found = Aucune solution trouvée, mais il en existe peut-être une.
game-hint-absorb = { $seconds ->
    [0] Indice : absorbez sur la case marquée avec { KEY("Absorb") }
   *[other] Indice : attendez { $seconds } s, puis absorbez sur la case marquée avec { KEY("Absorb") }
}
game-hint-boulder = { $seconds ->
    [0] Indice : créez un rocher sur la case marquée avec { KEY("Boulder") }
   *[other] Indice : attendez { $seconds } s, puis créez un rocher sur la case marquée avec { KEY("Boulder") }
}
game-hint-robot = { $seconds ->
    [0] Indice : créez un robot sur la case marquée avec { KEY("Robot") }
   *[other] Indice : attendez { $seconds } s, puis créez un robot sur la case marquée avec { KEY("Robot") }
}
game-hint-tree = { $seconds ->
    [0] Indice : créez un arbre sur la case marquée avec { KEY("Tree") }
   *[other] Indice : attendez { $seconds } s, puis créez un arbre sur la case marquée avec { KEY("Tree") }
}
game-hint-transfer = { $seconds ->
    [0] Indice : transférez-vous dans le robot marqué avec { KEY("Transfer") }
   *[other] Indice : attendez { $seconds } s, puis transférez-vous dans le robot marqué avec { KEY("Transfer") }
}
game-hint-u-turn = { $seconds ->
    [0] Indice : réveillez les guetteurs d’un demi-tour avec { KEY("UTurn") }
   *[other] Indice : attendez { $seconds } s, puis réveillez les guetteurs d’un demi-tour avec { KEY("UTurn") }
}
game-hint-hyperspace = { $seconds ->
    [0] Indice : sautez en hyperespace avec { KEY("Hyperspace") }
   *[other] Indice : attendez { $seconds } s, puis sautez en hyperespace avec { KEY("Hyperspace") }
}
game-solver-found-no-win = Le solveur n’a trouvé aucune victoire.
game-no-comeback = Le solveur n’a trouvé aucun moment d’où gagner cette partie.
game-history-diverges = L’historique de cet enregistrement ne mène pas à sa fin, donc rien n’est visible avant { $from } : { $cause }.
game-who-player = Le joueur
game-who-you = Vous
game-who-bot = Le bot
game-who-solver = Le solveur
game-history-dropped = cette partie a plus de coups qu’un enregistrement n’en peut contenir : sa première moitié ne peut plus être reprise ni revue
