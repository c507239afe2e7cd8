link-no-landscape = il ne désigne aucun paysage
link-too-long = il dépasse la limite de { $count } { $count ->
    [one] caractère
   *[other] caractères
    }
link-no-query = il n’a pas de `?`, et ne désigne donc aucun paysage
link-several = il y a ici deux liens différents ; ne collez que celui que vous voulez
link-shortened = il finit par `...` et a peut-être été abrégé ; copiez le lien lui-même, pas le texte qui l’affiche
link-unclear-end = ce qui le suit en fait peut-être partie ; collez le lien seul, sans espace ni saut de ligne
link-unclear-seed = ce qui suit sa graine en fait peut-être partie ; collez le lien seul et d’un bloc, avec `+` pour chaque espace de la graine
link-cut-short = il est tronqué
link-escaped-in-seed = son `&` a été codé en `%26`, et sa graine s’est fondue avec la suite
link-cannot-be-named = aucun lien ne peut désigner son paysage
link-more-than-a-stage = une étape de l’Ascension n’a ni niveau, ni graine, ni numéro de classique
link-more-than-a-classic = un paysage classique n’a ni niveau ni graine
link-more-than-made-or-daily = un paysage créé ou quotidien n’a ni niveau, ni graine, ni étape, ni numéro de classique
link-more-than-a-campaign = une campagne n’a d’autre niveau, graine ou paysage que les siens
link-curves-damaged = ses courbes sont endommagées ou tronquées
link-curves-file-damaged = son fichier de courbes est endommagé ou tronqué
link-curves-file-too-large = son fichier de courbes décompressé dépasse la limite de { $count } { $count ->
    [one] octet
   *[other] octets
    }
link-win-damaged = sa victoire est endommagée ou tronquée
link-win-too-large = sa victoire décompressée dépasse la limite de { $count } { $count ->
    [one] octet
   *[other] octets
    }
link-win-too-long = sa victoire dépasse la limite d’un lien, soit { $moves } { $moves ->
    [one] coup
   *[other] coups
    } ou { $hours } { $hours ->
    [one] heure
   *[other] heures
    }
link-win-newer = sa victoire est d’un type qui demande un Meridian plus récent
link-move-refused = son coup { $number } est refusé, car { $reason }
link-other-end = ses coups mènent à une autre fin que celle annoncée
link-win-is-a-race = c’est une course, et non la partie d’un seul joueur
link-medal-time = Temps
link-medal-energy = Énergie
link-medal-unseen = Furtif
link-medal-time-condition = en { $time }
link-medal-energy-condition = avec { $energy } d’énergie
link-medal-unseen-condition = jamais vu
link-next-medal-time = Prochaine médaille : gagnez [en { $time }].
link-next-medal-energy = Prochaine médaille : gagnez [avec { $energy } d’énergie].
link-next-medal-unseen = Prochaine médaille : gagnez [sans vous faire voir].
link-no-medal-assisted = Pas de médaille pour cette victoire, obtenue avec l’assistance.
link-no-medal-not-by-hand = Pas de médaille pour cette victoire, qui n’a pas été jouée à la main.
link-no-medal-rewound = Pas de médaille pour cette victoire, obtenue en reculant dans le temps.
link-no-medal-hinted = Pas de médaille pour cette victoire, obtenue avec un indice.
link-no-medal-slowed = Pas de médaille pour cette victoire, obtenue au ralenti.
link-no-medal-inspected = Pas de médaille pour cette victoire : la partie a été examinée dans les réglages ou l’éditeur.
link-win-was-assisted = Elle a été obtenue avec l’assistance.
link-win-was-not-by-hand = Elle n’a pas été jouée à la main.
link-win-was-rewound = Elle a été obtenue en reculant dans le temps.
link-win-was-hinted = Elle a été obtenue avec un indice.
link-win-was-slowed = Elle a été obtenue au ralenti.
link-win-was-inspected = La partie a été examinée dans les réglages ou l’éditeur.
