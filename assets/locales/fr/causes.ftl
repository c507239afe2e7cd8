cause-refusal-game-over = la partie est finie
cause-refusal-out-of-time = la partie est finie, car son horloge a atteint la limite de dix jours
cause-refusal-no-such-player = ce joueur n’existe pas
cause-refusal-too-late = cet instant est passé
cause-refusal-pitch = impossible de regarder si haut ou si bas
cause-refusal-sky = il n’y a rien là
cause-refusal-slope = c’est une pente ; seules les cases plates servent
cause-refusal-own-square = c’est votre propre case
cause-refusal-not-top-boulder = visez le rocher du dessus
cause-refusal-not-tower-top = il faut dominer le sommet de la tour
cause-refusal-above-eye = cette case est au-dessus de votre œil
cause-refusal-base-hidden = vous ne voyez pas sur quoi cela repose
cause-refusal-square-hidden = vous ne voyez pas cette case
cause-refusal-busy = quelque chose y apparaît ou disparaît encore
cause-refusal-arriving = votre transfert n’est pas fini
cause-refusal-nothing-to-absorb = il n’y a rien à absorber là
cause-refusal-tower = la tour ne s’absorbe pas
cause-refusal-sentinel-gone = plus rien ne s’absorbe une fois la Sentinelle disparue
cause-refusal-tree-on-tower = aucun arbre ne pousse sur la tour
cause-refusal-no-robot = il n’y a pas de robot là
cause-refusal-inhabited = un autre joueur occupe ce robot
cause-refusal-tower-claimed = la tour revient à qui a absorbé la Sentinelle
cause-refusal-not-in-race = en course, ni triche ni réglages
cause-refusal-out = vous êtes hors jeu un instant
cause-refusal-moved = vous n’êtes plus au même endroit
cause-refusal-nowhere-to-land = il n’y a aucune case libre où atterrir
cause-refusal-tower-square = la case de la tour ne peut pas être vidée
cause-refusal-out-of-range = un nombre est hors limites
cause-refusal-occupied = { $kind ->
    [boulder] rien ne tient sur un rocher
    [robot] rien ne tient sur un robot
    [sentry] rien ne tient sur une vigie
    [sentinel] rien ne tient sur une Sentinelle
    [meanie] rien ne tient sur une teigne
    [tower] rien ne tient sur une tour
    [sweeper] rien ne tient sur un balayeur
    [tracker] rien ne tient sur un pisteur
    [warden] rien ne tient sur un gardien
   *[tree] rien ne tient sur un arbre
}
cause-refusal-energy = { $kind ->
    [tree] un arbre coûte { $cost } d’énergie et vous en avez { $energy }
    [boulder] un rocher coûte { $cost } d’énergie et vous en avez { $energy }
   *[robot] un robot coûte { $cost } d’énergie et vous en avez { $energy }
}
cause-refusal-too-tall = une pile compte au plus { $most } { $most ->
    [one] rocher
   *[other] rochers
    }
cause-refusal-not-flat = { $square } n’est pas une case plate de cette carte
cause-stroke-slope = C’est une pente : les objets ne tiennent que sur les cases plates.
cause-stroke-too-many-pieces = Un paysage compte au plus { $most } { $most ->
    [one] objet
   *[other] objets
    }.
cause-stroke-too-many-scanners = Un paysage compte au plus { $most } { $most ->
    [one] guetteur
   *[other] guetteurs
    }.
cause-stroke-occupied = { $kind ->
    [boulder] Le rocher est déjà là.
    [robot] Le départ est déjà là.
    [sentry] La vigie est déjà là.
    [sentinel] La Sentinelle est déjà là.
    [meanie] La teigne est déjà là.
    [tower] La tour est déjà là.
    [sweeper] Le balayeur est déjà là.
    [tracker] Le pisteur est déjà là.
    [warden] Le gardien est déjà là.
   *[tree] L’arbre est déjà là.
}
cause-stroke-too-tall = Une pile fait au plus { $most } de haut.
cause-stroke-nothing-to-turn = Il n’y a rien à tourner là.
cause-fault-missing = { $kind ->
    [tower] il manque la tour
    [sentinel] il manque la Sentinelle
   *[robot] il manque le départ
}
cause-fault-off-the-map = { $piece } en { $square } est hors de la carte, dont les cases vont de 0 à { $last }
cause-fault-on-slope = { $piece } en { $square } est sur une pente ; les quatre coins doivent être de niveau
cause-fault-second = { $piece } en { $square } est en double ; un seul exemplaire est permis
cause-fault-too-many-scanners = { $piece } en { $square } dépasse la limite de { $most } { $most ->
    [one] guetteur
   *[other] guetteurs
    }
cause-fault-too-tall = { $piece } en { $square } dépasse la limite de { $most } { $most ->
    [one] rocher
   *[other] rochers
    } par case
cause-fault-off-the-tower = { $piece } en { $square } doit être sur la tour, et venir après elle
cause-fault-stands-on = { $piece } en { $square } ne peut pas tenir sur { $beneath } qui s’y trouve
cause-unplayable = aucun paysage jouable ({ $landscape }, graine { $seed }) : { $advice }
cause-obstacle-scanners = `scanner_count` place { $count } { $count ->
    [one] guetteur
   *[other] guetteurs
    } sur les cases qui mènent en haut ; baissez-le, ou augmentez `scanner_spacing` ou `size`
cause-obstacle-terraces = `relief` crée { $steps } { $steps ->
    [one] terrasse, qui ne tient
   *[other] terrasses, qui ne tiennent
    } pas sur { $size } cases ; baissez-le, ou augmentez `step_height` ou `size`
cause-obstacle-roughness = `roughness` ne laisse aucune voie ; baissez-le, ou augmentez `size`
cause-obstacle-step-height = `step_height` ne laisse aucune voie ; baissez-le, ou augmentez `size`
cause-obstacle-start = le départ en { $square } n’est pas une case plate et libre
cause-shortfall-high-squares = il n’y a de place que pour { $placed } { $placed ->
    [one] guetteur
   *[other] guetteurs
    } sur { $wanted } : trop peu de cases hautes ; augmentez `size`
cause-shortfall-spacing = il n’y a de place que pour { $placed } { $placed ->
    [one] guetteur
   *[other] guetteurs
    } sur { $wanted } : aucune autre case haute n’est assez éloignée ; baissez `scanner_spacing`, ou augmentez `size`
cause-shortfall-flat-squares = il n’y a de place que pour { $placed } { $placed ->
    [one] arbre
   *[other] arbres
    } sur { $wanted } : trop peu de cases plates ; augmentez `size`
cause-race-seats = une course compte de { $least } à { $most } { $most ->
    [one] joueur
   *[other] joueurs
    }, pas { $seats }
cause-race-land = une course se joue sur un niveau, une étape, un classique ou un paysage créé, sans variante
cause-no-such-level = un niveau est un entier de 1 à 100, pas `{ $typed }`
cause-no-such-seed = une graine est un entier de 0 à { $most } ou quelques mots, pas `{ $typed }`
cause-no-such-stage = une étape de l’Ascension est un entier de 1 à 30, pas `{ $typed }`
cause-no-such-classic = un paysage classique va de 0000 à 9999, ou jusqu’à DFFF en hexadécimal, pas `{ $typed }`
cause-no-such-date = `{ $typed }` n’est pas une date au format AAAA-MM-JJ, de l’an 1970 à 9999
cause-file-read = impossible de lire { $file } : { $detail }
cause-file-not-text = impossible de lire { $file } : ce n’est pas du texte UTF-8 ; si c’est de l’UTF-16, que Windows appelle Unicode, enregistrez-le en UTF-8
cause-file-write = impossible d’écrire { $file } : { $detail }
cause-file-too-large = { $file } dépasse la limite de { $megabytes } Mo
cause-packed-landscape-damaged = son paysage est endommagé ou tronqué
cause-packed-landscape-too-large = son paysage décompressé dépasse la limite de { $most } { $most ->
    [one] octet
   *[other] octets
    }
cause-packed-campaign-damaged = sa campagne est endommagée ou tronquée
cause-packed-campaign-too-large = sa campagne décompressée dépasse la limite de { $most } { $most ->
    [one] octet
   *[other] octets
    }
cause-file-at-line = { $file }, ligne { $line } : { $detail }
cause-record-malformed = { $file } n’est pas un enregistrement de Meridian : { $detail }
cause-record-newer = { $file } est un enregistrement de version { $version } et demande un Meridian plus récent ; celui-ci lit jusqu’à la version { $known }
cause-record-impossible = { $file } contient une partie impossible : { $detail }
cause-record-past-limit = la partie n’est pas sauvegardée, car on ne pourrait pas la rouvrir : { $detail }
cause-other-rules = la partie a été jouée avec la version { $version } des règles, qui en sont à la version { $current }
cause-other-state = ses commandes mènent à l’état { $reached }, et non à l’état enregistré { $stored }
cause-not-genuine-cheated = la partie a été jouée en trichant
cause-not-genuine-retuned = ses guetteurs ont été réglés en cours de partie
cause-not-genuine-too-quick = ses actions vont plus vite que ne le permettent les règles de 1986
cause-not-genuine-too-quick-for-race = les actions d’un joueur vont plus vite qu’une course ne le permet
cause-not-genuine-not-won = la partie ne finit pas par une victoire
cause-not-genuine-other-start = la partie ne commence pas au départ prévu par son paysage
cause-not-genuine-unknown-curves = la partie ne nomme pas ses courbes, et aucun préréglage ne donne son départ
cause-work-replay = sa relecture dépasse la limite de { $limit } { $limit ->
    [one] million
   *[other] millions
    } d’unités de calcul
cause-work-landscape = une minute de ses guetteurs demande environ { $work } { $work ->
    [one] million
   *[other] millions
    } d’unités de calcul, au-delà de la limite de { $limit } { $limit ->
    [one] million
   *[other] millions
    }
