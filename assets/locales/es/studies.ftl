study-win-rate = Victorias
study-minutes-to-win = Minutos para ganar
study-close-calls = Sustos
study-percent = { $percent }%
study-minutes = { $minutes } min
study-fitting = Ajustando
study-checking = Probando semillas nuevas
study-proving = Verificando cada nivel
study-target-met = Se cumple el objetivo.
study-target-missed = No se cumple el objetivo.
study-out-of-reach = { $count ->
    [one] Con las curvas que pueden cambiar no se alcanza el objetivo en el nivel { $levels }.
   *[other] Con las curvas que pueden cambiar no se alcanza el objetivo en los niveles { $levels }.
}
study-off-points = Con { $seeds ->
    [one] { $seeds } semilla nueva
   *[other] { $seeds } semillas nuevas
} por nivel se desvía { $mean } puntos de media, y { $worst } en el nivel { $level }.
study-off-minutes = Con { $seeds ->
    [one] { $seeds } semilla nueva
   *[other] { $seeds } semillas nuevas
} por nivel se desvía { $mean } minutos de media, y { $worst } en el nivel { $level }.
study-off-close-calls = Con { $seeds ->
    [one] { $seeds } semilla nueva
   *[other] { $seeds } semillas nuevas
} por nivel se desvía { $mean } sustos de media, y { $worst } en el nivel { $level }.
study-level-too-hard = El nivel { $level } se gana menos del { $percent }% de las veces.
study-level-unproved = El solucionador no ganó ninguna semilla del nivel { $level }.
study-stages-off = Con { $tries ->
    [one] { $tries } intento nuevo
   *[other] { $tries } intentos nuevos
} por etapa se desvía { $mean } puntos de media, y { $worst } en la etapa { $stage }.
study-stage-unproved = El solucionador no ganó la etapa { $stage }.
study-stage-near = Ahora se gana cerca del { $percent }% de las veces.
study-stage-far = En este terreno, lo más cercano al { $target }% es el { $percent }%. Otro podría acercarse más.
