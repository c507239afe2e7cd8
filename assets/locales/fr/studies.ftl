study-win-rate = Victoires
study-minutes-to-win = Minutes pour gagner
study-close-calls = Alertes
study-percent = { $percent } %
study-minutes = { $minutes } min
study-fitting = Ajustement
study-checking = Contrôle sur graines inédites
study-proving = Preuve de chaque niveau
study-target-met = La cible est atteinte.
study-target-missed = La cible est manquée.
study-out-of-reach = La cible est hors d’atteinte { $count ->
    [one] au niveau
   *[other] aux niveaux
    } { $levels } avec les courbes non figées.
study-off-points = Sur { $seeds } { $seeds ->
    [one] graine inédite
   *[other] graines inédites
    } par niveau, l’écart en points est de { $mean } en moyenne, et de { $worst } au niveau { $level }.
study-off-minutes = Sur { $seeds } { $seeds ->
    [one] graine inédite
   *[other] graines inédites
    } par niveau, l’écart en minutes est de { $mean } en moyenne, et de { $worst } au niveau { $level }.
study-off-close-calls = Sur { $seeds } { $seeds ->
    [one] graine inédite
   *[other] graines inédites
    } par niveau, l’écart en alertes est de { $mean } en moyenne, et de { $worst } au niveau { $level }.
study-level-too-hard = Le niveau { $level } est gagné moins de { $percent } % du temps.
study-level-unproved = Le solveur n’a gagné aucune graine du niveau { $level }.
study-stages-off = Sur { $tries } { $tries ->
    [one] tentative inédite
   *[other] tentatives inédites
    } par étape, l’écart en points est de { $mean } en moyenne, et de { $worst } à l’étape { $stage }.
study-stage-unproved = Le solveur n’a pas gagné l’étape { $stage }.
study-stage-near = On y gagne maintenant environ { $percent } % du temps.
study-stage-far = Sur ce terrain, le plus proche de { $target } % est { $percent } %. Un autre terrain fera peut-être mieux.
