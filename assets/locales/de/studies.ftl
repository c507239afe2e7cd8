study-win-rate = Siegquote
study-minutes-to-win = Minuten zum Sieg
study-close-calls = Knappe Lagen
study-percent = { $percent } %
study-minutes = { $minutes } min
study-fitting = Anpassung
study-checking = Prüfung mit neuen Seeds
study-proving = Nachweis jedes Levels
study-target-met = Das Ziel ist erreicht.
study-target-missed = Das Ziel ist verfehlt.
study-out-of-reach = { $count ->
    [one] Mit den freien Kurven ist das Ziel in Level { $levels } nicht erreichbar.
   *[other] Mit den freien Kurven ist das Ziel in den Leveln { $levels } nicht erreichbar.
}
study-off-points = Bei { $seeds ->
    [one] { $seeds } neuen Seed
   *[other] { $seeds } neuen Seeds
} pro Level weicht es im Mittel um { $mean } Punkte ab, in Level { $level } um { $worst }.
study-off-minutes = Bei { $seeds ->
    [one] { $seeds } neuen Seed
   *[other] { $seeds } neuen Seeds
} pro Level weicht es im Mittel um { $mean } Minuten ab, in Level { $level } um { $worst }.
study-off-close-calls = Bei { $seeds ->
    [one] { $seeds } neuen Seed
   *[other] { $seeds } neuen Seeds
} pro Level weicht es im Mittel um { $mean } knappe Lagen ab, in Level { $level } um { $worst }.
study-level-too-hard = Level { $level } wird in weniger als { $percent } % der Fälle gewonnen.
study-level-unproved = Der Solver gewann keinen Seed von Level { $level }.
study-stages-off = Bei { $tries ->
    [one] { $tries } neuen Versuch
   *[other] { $tries } neuen Versuchen
} pro Etappe weicht es im Mittel um { $mean } Punkte ab, in Etappe { $stage } um { $worst }.
study-stage-unproved = Der Solver hat Etappe { $stage } nicht gewonnen.
study-stage-near = Sie wird jetzt in etwa { $percent } % der Fälle gewonnen.
study-stage-far = Auf diesem Land geht es nicht näher an { $target } % als { $percent } %. Anderes Land kommt vielleicht näher.
