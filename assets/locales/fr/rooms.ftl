room-bad-code = un code de salon compte { $count } { $count ->
    [one] lettre ou chiffre
   *[other] lettres et chiffres
    }, comme 7K2M-9QXA-4TBE
room-address-too-long = une adresse compte au plus { $count } { $count ->
    [one] caractère
   *[other] caractères
    }
room-address-malformed = une adresse de relais ressemble à ws://192.168.1.5:{ $port } ou wss://example.org
room-bad-port = un port est un nombre jusqu’à 65535
room-bad-scheme = une adresse de relais commence par ws://, wss://, http:// ou https://
room-no-such-room = aucun salon n’a ce code ; il a peut-être fermé
room-closed-as-idle = le salon a fermé après { $count } { $count ->
    [one] minute
   *[other] minutes
    } sans course
room-closed-as-costly = le salon a pris plus que sa part du temps du relais ; essayez un paysage plus petit
room-too-many-watchers = le salon a atteint sa limite de { $count } { $count ->
    [one] spectateur
   *[other] spectateurs
    }
room-rush-of-watchers = trop de spectateurs viennent d’arriver ; réessayez dans un instant
room-full = le salon est plein, on ne peut que regarder
room-racing = la course a commencé, on ne peut que regarder
room-seat-gone-and-full = votre place n’est plus gardée et le salon est plein, on ne peut que regarder
room-seat-gone-and-racing = votre place n’est plus gardée et la course a commencé, on ne peut que regarder
room-seat-in-use = votre place est prise dans une autre fenêtre ; ici, on ne peut que regarder
room-taken-up-elsewhere = cette place dans le salon a été reprise ailleurs
room-seat-freed = l’hôte a libéré votre place pour quelqu’un d’autre
room-relay-stopping = le relais s’arrête ; réessayez dans quelques minutes, avec un nouveau salon
room-too-much-work = les guetteurs du paysage dépassent la limite de calcul du relais ; essayez un paysage plus petit, ou moins de guetteurs
room-landscape-too-large = le paysage est trop grand pour ce relais ; essayez-en un plus petit, ou moins d’objets
room-relay-unreached = aucun relais n’est joignable à cette adresse : { $reason }
room-relay-unanswered = aucun relais n’est joignable à cette adresse : pas de réponse
room-relay-not-reached-again = la reconnexion au relais a échoué
room-missed-the-end = la course s’est terminée pendant la coupure
room-bad-race = la course du relais est injouable : { $reason }
room-saved-other-version = c’est une course de version { $version }, et ce Meridian lit la version { $known }
room-saved-impossible = elle contient une partie impossible : { $reason }
room-saved-not-local = ce n’est pas la course d’un joueur contre des joueurs simulés
room-no-seat-for-maker = un salon doit avoir une place pour le joueur qui le crée
room-no-other-seeds = seul un niveau a d’autres graines à offrir
