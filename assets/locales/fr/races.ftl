race-title = Course
race-remark-seat-kept = votre place est gardée
race-remark-seat-may-be-kept = place peut-être gardée
race-remark-race-kept = votre course est gardée
race-remark = joueurs simulés, ou amis
race-level = Niveau
race-help = Vous pouvez prendre les rochers et les robots vides d’un rival. Qui absorbe la Sentinelle a la tour pour soi un moment. Dans une impasse, sautez en hyperespace : faute d’énergie, vous repartez du début.
race-introduction = Tous gravissent le même terrain, et peuvent prendre ce que laissent les autres. Le premier à sauter de la tour en hyperespace gagne.
race-your-invitation = Votre invitation
race-friends = Entre amis
race-friends-remark = créer ou rejoindre un salon
race-back-to-room = Retour à votre salon
race-back-to-kept = Retour à votre course
race-back-to-kept-remark = contre des joueurs simulés
race-against-models = Contre l’ordinateur
race-in-place-of-kept = à la place de cette course
race-model-players = Joueurs simulés
race-room-code = salon { $code }
race-rivals = { $count } { $count ->
    [one] rival
   *[other] rivaux
    }
race-line-up-novice = vous et { $count } { $count ->
    [one] novice
   *[other] novices
    }, au niveau { $level }
race-line-up-practised = vous et { $count } { $count ->
    [one] habitué
   *[other] habitués
    }, au niveau { $level }
race-line-up-rusher = vous et { $count } { $count ->
    [one] fonceur
   *[other] fonceurs
    }, au niveau { $level }
race-line-up-expert = vous et { $count } { $count ->
    [one] expert
   *[other] experts
    }, au niveau { $level }
race-cannot-resume = Impossible de reprendre cette course : { $reason }.
race-relay = Relais
race-relay-address = Adresse du relais
race-relay-help = L’un de vous lance [meridian relay], qui affiche son adresse.
race-join-room = Rejoindre un salon
race-link-or-code = Son lien ou code
race-open = Ouvrir
race-seats = Places
race-make-room = Créer un salon
race-make-room-remark = sur ce relais
race-players = { $count } { $count ->
    [one] joueur
   *[other] joueurs
    }
race-names-no-room = Cela ne désigne aucun salon : { $reason }.
race-no-room-made = Aucun salon n’a été créé : { $reason }.
race-no-relay = il manque l’adresse du relais
race-invitation-title = Une course
race-join = Entrer
race-join-remark = prendre ou reprendre une place
race-watch = Regarder
race-learn-first = Apprendre à jouer
race-learn-first-remark = deux minutes suffisent
race-back-to-invitation = Retour à la course
race-invitation = On vous invite au salon [{ $code }]. Entrer ou regarder vous connecte à ce relais :
race-lobby = Salon
race-ready = Prêt
race-hide-code = Masquer le code QR
race-show-code = Afficher un code QR
race-leave = Partir
race-leave-title = Partir ?
race-leave-warning = S’il n’y reste personne, votre salon ferme, et les liens envoyés ne mènent plus nulle part.
race-stay = Rester
race-relay-closing = Le relais s’arrête : il n’y aura plus de course dans ce salon.
race-connecting = Connexion...
race-reconnecting = Connexion perdue. Reconnexion...
race-try-again = Réessayer
race-you-are-ready = Vous êtes prêt
race-take-seat = Prendre place
race-take-seat-remark = ou rester pour regarder
race-awaits-seats = départ quand toutes les places seront prises
race-awaits-nothing = départ dans un instant
race-awaits-you = tous les autres sont prêts
race-awaits-everybody = départ quand tout le monde sera prêt
race-watching = Vous regardez : { $awaited }.
race-not-admitted = Vous n’avez pas pu entrer : { $reason }.
race-put-out = Vous n’êtes plus dans le salon : { $reason }.
race-no-landscape = Il n’y en a pas : { $reason }.
race-copy-link = Copier le lien
race-link-copied = Le lien est copié.
race-link-is-local = Ce lien ne marche que sur cette machine. Pour vos amis, lancez le relais avec [--listen 0.0.0.0] et donnez l’adresse qu’il affiche.
race-seat-empty = Libre
race-seat-model = joueur simulé
race-seat-away = absent
race-seat-ready = prêt
race-seat-not-ready = pas prêt
race-own-seat-away = vous, absent
race-own-seat-ready = vous, prêt
race-own-seat-not-ready = vous, pas prêt
race-free-seat = Libérer la place
race-add-model = Ajouter un joueur simulé
race-change-model = Changer
race-landscape = Paysage
race-looking-for-landscape = Recherche de départs équitables...
race-another-landscape = Autre paysage
race-watchers = [{ $count }] { $count ->
    [one] spectateur
   *[other] spectateurs
    }.
race-offer-fair = { $landscape }, graine { $seed }, avec des départs équitables.
race-offer-uneven = { $landscape }, graine { $seed }, avec les départs les plus équitables trouvés, qui restent inégaux.
race-you = Vous
race-name-numbered = { $name } { $number }
race-leave-race = Quitter la course
race-leave-relay-warning = Vous céderiez votre place, et la course continuerait sans vous.
race-leave-local-warning = Cette course serait finie, sans reprise possible.
race-goes-on = La course continue
race-no-hints = en course, ni indice ni voyage dans le temps
race-no-workshops = en course, ni réglages ni éditeur
race-only-watching = vous ne faites que regarder cette course
race-too-late = trop tard : { $reason }
race-go = PARTEZ
race-goal = Grimpez jusqu’à dominer la tour. Absorbez la Sentinelle, et sautez de là en hyperespace avant les autres
race-no-connection = Pas de connexion
race-no-connection-text = Votre place est gardée, et vos actions partiront à la reconnexion
race-you-have-won = Vous avez gagné la course
race-you-are-out = Vous êtes hors jeu
race-last-step = Sautez en hyperespace avec { KEY("Hyperspace") } pour gagner
race-last-steps = Créez-y un robot, transférez-vous, et sautez en hyperespace avec { KEY("Hyperspace") }
race-has-won = a gagné la course
race-time-is-up = Temps écoulé
race-has-tower = tient la tour pour [{ $seconds } s], puis la Sentinelle revient
race-back-in = Retour au départ dans [{ $seconds } s]
race-tower-is-yours = La tour est à vous pour { $seconds } s
race-watchers-keys = { KEY("Transfer") } suivre un joueur    { KEY("Map") } carte    { KEY("Pause") } menu
race-standing-won = gagné
race-standing-left = parti
race-standing-away = absent
race-standing-out = K.-O. { $seconds }
race-standing-tower = tour { $seconds }
race-you-win = Victoire
race-cut-off = Déconnecté
race-result-won = victoire
race-result-out = hors jeu
race-result-climbed = { $percent } % de la montée
race-other-wins = { $name } gagne
race-place-and-time = { $landscape }, en { $time }.
race-rematch = Revanche
race-watch-replay = Voir le replay
race-save-record = Enregistrer
