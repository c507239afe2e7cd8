challenge-somebody = Quelqu’un
challenge-list-title = Défis
challenge-list-remark = battez la victoire d’un ami
challenge-list-about = Gagnez un paysage, et [Défier un ami] en fait un lien. Ouvrez ici celui d’un ami.
challenge-open-file = Ouvrir un fichier
challenge-send-a-win = Envoyer une victoire
challenge-received = Reçus
challenge-not-replayed = la partie n’a pas pu être rejouée
challenge-title = Un défi
challenge-damaged = Ce défi a été endommagé ou modifié : { $reason }.
challenge-replaying = Relecture de la victoire...
challenge-too-much-work = Relire cette victoire demande bien plus de calcul qu’une vraie partie.
challenge-replay-anyway = Relire quand même
challenge-replay-anyway-remark = Retour l’interrompt
challenge-play-landscape = Jouer son paysage
challenge-you-won = Vous avez gagné : { $landscape }
challenge-sender-won = { $name } a gagné : { $landscape }
challenge-won-in = en [{ $time }], avec encore [{ $energy }] d’énergie.
challenge-won-unseen-in = en [{ $time }], avec encore [{ $energy }] d’énergie, sans jamais se faire voir.
challenge-genuine = Sa partie a été relue ici, et elle est bien gagnante.
challenge-race-the-ghost = Affronter le fantôme
challenge-your-best-remark = votre record : { $result }
challenge-sooner-remark = ferez-vous plus vite ?
challenge-watch = Voir sa partie
challenge-learn-first = Apprendre à jouer
challenge-learn-first-remark = deux minutes suffisent
challenge-way-back = Retour au défi
challenge-way-back-remark = lancé par { $name }
challenge-a-friend = Défier un ami
challenge-a-friend-remark = envoyer cette victoire en lien
challenge-race-it = Affronter
challenge-cannot-be-sent = Impossible d’envoyer cette victoire : { $reason }.
challenge-win-to-send = { $landscape }, en { $time } avec encore { $energy } d’énergie.
challenge-link-holds-theirs = Le lien contient toute la partie, et votre ami en affrontera le fantôme.
challenge-link-holds-yours = Le lien contient toute votre partie, et votre ami en affrontera le fantôme.
challenge-from = De
challenge-whose-win = { $name }, dont c’est la victoire.
challenge-no-link = Pas de lien possible, car { $reason }. Envoyez un fichier.
challenge-copy-link = Copier le lien
challenge-link-length = { $count } { $count ->
    [one] caractère
   *[other] caractères
    }
challenge-show-code = Afficher un code QR
challenge-hide-code = Masquer le code QR
challenge-code-needs-page = Un téléphone a besoin d’une page à ouvrir. Indiquez son adresse ci-dessous.
challenge-too-long-for-code = Ce lien est trop long pour un code QR.
challenge-save-file = Enregistrer un fichier
challenge-race-a-ghost = Défier un fantôme
challenge-about-ghosts = Un fantôme joue sa partie à côté de la vôtre, sans toucher à rien. Il revient chaque fois que vous jouez ici.
challenge-ghost-chosen = choisi
challenge-ghost-of-sender = son défi
challenge-ghost-of-model = joueur simulé
challenge-rival-best = Votre record
challenge-rival-novice = Le novice
challenge-rival-practised = L’habitué
challenge-rival-expert = L’expert
challenge-rival-nobody = Personne
challenge-watch-ghost = Voir la partie du fantôme
challenge-ghost-name = { $who ->
    [best] votre record
    [novice] le novice
    [practised] l’habitué
    [expert] l’expert
    [unnamed] le fantôme
   *[named] { $name }
}
challenge-level-with = { $who ->
    [best] À égalité avec votre record
    [novice] À égalité avec le novice
    [practised] À égalité avec l’habitué
    [expert] À égalité avec l’expert
    [unnamed] À égalité avec le fantôme
   *[named] À égalité avec { $name }
}
challenge-ahead-of = { $who ->
    [best] { $seconds } s d’avance sur votre record
    [novice] { $seconds } s d’avance sur le novice
    [practised] { $seconds } s d’avance sur l’habitué
    [expert] { $seconds } s d’avance sur l’expert
    [unnamed] { $seconds } s d’avance sur le fantôme
   *[named] { $seconds } s d’avance sur { $name }
}
challenge-behind = { $who ->
    [best] { $seconds } s de retard sur votre record
    [novice] { $seconds } s de retard sur le novice
    [practised] { $seconds } s de retard sur l’habitué
    [expert] { $seconds } s de retard sur l’expert
    [unnamed] { $seconds } s de retard sur le fantôme
   *[named] { $seconds } s de retard sur { $name }
}
challenge-no-ghost = { $who ->
    [best] Pas de fantôme à affronter : aucune victoire n’a pu être jouée ici pour votre record.
    [novice] Pas de fantôme à affronter : aucune victoire n’a pu être jouée ici pour le novice.
    [practised] Pas de fantôme à affronter : aucune victoire n’a pu être jouée ici pour l’habitué.
    [expert] Pas de fantôme à affronter : aucune victoire n’a pu être jouée ici pour l’expert.
    [unnamed] Pas de fantôme à affronter : aucune victoire n’a pu être jouée ici pour le fantôme.
   *[named] Pas de fantôme à affronter : aucune victoire n’a pu être jouée ici pour { $name }.
}
challenge-race-result = { $lead }, avec { $energy } d’énergie contre { $theirs }.
challenge-every-medal = Vous avez toutes les médailles ici.
challenge-route = Trajet
challenge-height = Hauteur
challenge-own-route = vous
daily-title = Quotidien
daily-remark = le paysage du jour, pour tous
daily-about = Un même paysage pour tous, facile le lundi, difficile le dimanche. Il change à minuit, heure locale.
daily-play = { $weekday ->
    [1] Jouer ce lundi
    [2] Jouer ce mardi
    [3] Jouer ce mercredi
    [4] Jouer ce jeudi
    [5] Jouer ce vendredi
    [6] Jouer ce samedi
   *[7] Jouer ce dimanche
}
daily-short-weekday = { $weekday ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}
daily-date = { $day } { $month } { $year }
daily-month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
daily-day-of-month = { $day ->
    [1] 1er
   *[other] { $day }
}
daily-won-remark = { $date }, gagné : { $result }
daily-day-before = La veille
daily-day-after = Le lendemain
daily-no-streak = Gagnez aujourd’hui pour lancer une série
daily-streak = Série : { $days } { $days ->
    [one] jour
   *[other] jours
    }
daily-streak-in-result = [{ $streak }].
daily-copy = Copier le résultat
daily-copy-remark = quelques lignes à partager
daily-copied = Votre résultat est copié.
daily-shared-heading = { $weekday ->
    [1] Meridian du jour, lundi { $date }
    [2] Meridian du jour, mardi { $date }
    [3] Meridian du jour, mercredi { $date }
    [4] Meridian du jour, jeudi { $date }
    [5] Meridian du jour, vendredi { $date }
    [6] Meridian du jour, samedi { $date }
   *[7] Meridian du jour, dimanche { $date }
}
daily-shared-win = Gagné : { $result }
daily-shared-streak = { $week } Série : { $days }
