measure-tab-difficulty = Difficulté
measure-tab-why = Causes
measure-tab-effects = Ce qui compte
measure-tab-heat-map = Deux courbes
measure-tab-fit = Tracer la cible
measure-tab-levels = Niveaux
measure-played-by = Joué par
measure-playing = en jeu... { $percent } %
measure-watch-level = Voir le niveau { $level }
measure-energy-to-spare = Énergie en réserve
measure-plot = Graphe des mesures
measure-point = Niveau { $level } : { $value } (de { $low } à { $high })
    Cliquez pour voir une de ces parties
measure-point-on-seed = Niveau { $level }, graine { $seed } : { $value } (de { $low } à { $high })
    Cliquez pour voir une de ces parties
measure-level = Niveau { $level }
measure-legend-pinned = A, épinglé
measure-legend-edited = B, en édition
measure-legend-average = Moyenne, et son intervalle à 95 %
measure-legend-endless-seed = La graine jouée par Sans fin
measure-choose-a-point = Choisissez un point pour voir une de ses parties.
measure-why-explained = La part des défaites selon leur cause. Choisissez une barre pour en voir une.
measure-loss-bar = Niveau { $level } : { $cause }
measure-loss-bar-tip = { $bar }, { $lost } sur { $games } { $games ->
    [one] partie
   *[other] parties
    }
    Cliquez pour en voir une
measure-effects-explained = Points de taux de victoire au niveau { $level }, chaque courbe allant d’un quart de moins à un quart de plus. Le trait est l’intervalle à 95 %.
measure-effect-of = Effet : { $curve }
measure-heat-map-explained = Parties gagnées au niveau { $level }. Le cadre marque les courbes actuelles. Choisissez une cellule pour voir une partie.
measure-across = Axe X
measure-up = Axe Y
measure-cell = Cellule : colonne { $column }, rangée { $row }
measure-cell-tip = De { $low } % à { $high } %, sur { $games } { $games ->
    [one] partie
   *[other] parties
    }
measure-fit-progress = { $doing }... { $percent } %
measure-legend-target = La cible : déplacez ses points
measure-legend-measured = Mesuré
measure-fit = Ajuster
measure-stop-fit = Stop
measure-choose-seeds = Choix des graines
measure-choose-seeds-tip = À chaque niveau, Sans fin jouera une graine aussi dure que la cible
measure-choose-seeds-disabled = Pour vos propres courbes, une fois ajustées. Les graines d’un préréglage sont fixes.
measure-nothing-locked = Figez les courbes à garder, puis choisissez Ajuster.
measure-locked = Figées : { $curves }.
measure-target-handle = Cible au niveau { $level }
measure-target-field = Cible { $level }
measure-maps-explained = Plus c’est clair, plus c’est haut. Les ronds sont les guetteurs, le carré le départ, les points les arbres.
measure-no-map = Niveau { $level } : aucune, voir { $curve }
