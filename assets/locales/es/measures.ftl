measure-tab-difficulty = Dificultad
measure-tab-why = Causas
measure-tab-effects = Qué influye
measure-tab-heat-map = Dos curvas
measure-tab-fit = Trazar objetivo
measure-tab-levels = Niveles
measure-played-by = Juega
measure-playing = jugando... { $percent }%
measure-watch-level = Ver el nivel { $level }
measure-energy-to-spare = Energía de sobra
measure-plot = Gráfica de medidas
measure-point = Nivel { $level }: { $value } ({ $low } a { $high })
    Haz clic para ver una de estas partidas
measure-point-on-seed = Nivel { $level }, semilla { $seed }: { $value } ({ $low } a { $high })
    Haz clic para ver una de estas partidas
measure-level = Nivel { $level }
measure-legend-pinned = A, fijada
measure-legend-edited = B, en edición
measure-legend-average = Media, con su intervalo del 95%
measure-legend-endless-seed = La semilla que usa Sin fin
measure-choose-a-point = Elige un punto para ver una de sus partidas.
measure-why-explained = La proporción de derrotas por cada causa. Elige una barra para ver una.
measure-loss-bar = Nivel { $level }: { $cause }
measure-loss-bar-tip = { $games ->
    [one] { $bar }, { $lost } de { $games } partida
   *[other] { $bar }, { $lost } de { $games } partidas
    }
    Haz clic para ver una
measure-effects-explained = Puntos de tasa de victorias en el nivel { $level }, de un cuarto menos de cada curva a un cuarto más. La línea es el intervalo del 95%.
measure-effect-of = Efecto de { $curve }
measure-heat-map-explained = Partidas ganadas en el nivel { $level }. El marco señala las curvas actuales. Elige una celda para ver una partida.
measure-across = Eje X
measure-up = Eje Y
measure-cell = Celda de la columna { $column }, fila { $row }
measure-cell-tip = { $games ->
    [one] Del { $low }% al { $high }%, en { $games } partida
   *[other] Del { $low }% al { $high }%, en { $games } partidas
}
measure-fit-progress = { $doing }... { $percent }%
measure-legend-target = El objetivo: arrastra sus puntos
measure-legend-measured = Medido
measure-fit = Ajustar
measure-stop-fit = Parar
measure-choose-seeds = Elegir semillas
measure-choose-seeds-tip = En cada nivel, Sin fin usará una semilla tan difícil como el objetivo
measure-choose-seeds-disabled = Para tus propias curvas, una vez ajustadas. Las semillas de un preajuste son fijas.
measure-nothing-locked = Bloquea las curvas que no deban cambiar y pulsa Ajustar.
measure-locked = Bloqueadas: { $curves }.
measure-target-handle = Objetivo en el nivel { $level }
measure-target-field = Objetivo { $level }
measure-maps-explained = Más claro es más alto. Los círculos son vigías; el cuadrado, el inicio; las motas, árboles.
measure-no-map = Nivel { $level }: no hay, revisa { $curve }
