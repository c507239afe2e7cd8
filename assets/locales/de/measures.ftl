measure-tab-difficulty = Schwierigkeit
measure-tab-why = Warum
measure-tab-effects = Was zählt
measure-tab-heat-map = Zwei Kurven
measure-tab-fit = Ziel zeichnen
measure-tab-levels = Alle Level
measure-played-by = Gespielt von
measure-playing = spielt... { $percent } %
measure-watch-level = Level { $level } ansehen
measure-energy-to-spare = Energiereserve
measure-plot = Messdiagramm
measure-point = Level { $level }: { $value } ({ $low } bis { $high })
    Klicke, um eine dieser Partien anzusehen
measure-point-on-seed = Level { $level }, Seed { $seed }: { $value } ({ $low } bis { $high })
    Klicke, um eine dieser Partien anzusehen
measure-level = Level { $level }
measure-legend-pinned = A, fixiert
measure-legend-edited = B, in Arbeit
measure-legend-average = Mittel mit 95-%-Intervall
measure-legend-endless-seed = Der Seed, den Endlos spielt
measure-choose-a-point = Wähle einen Punkt, um eine seiner Partien anzusehen.
measure-why-explained = Der Anteil verlorener Partien je Ursache. Wähle einen Balken, um eine anzusehen.
measure-loss-bar = Level { $level }: { $cause }
measure-loss-bar-tip = { $games ->
    [one] { $bar }, { $lost } von { $games } Partie
   *[other] { $bar }, { $lost } von { $games } Partien
    }
    Klicke, um eine anzusehen
measure-effects-explained = Punkte Siegquote in Level { $level }, von einem Viertel weniger je Kurve bis zu einem Viertel mehr. Die Linie ist das 95-%-Intervall.
measure-effect-of = Wirkung von { $curve }
measure-heat-map-explained = Gewonnene Partien in Level { $level }. Die umrahmte Zelle zeigt die jetzigen Kurven. Wähle eine Zelle, um eine Partie anzusehen.
measure-across = Quer
measure-up = Hoch
measure-cell = Zelle { $column } quer, { $row } hoch
measure-cell-tip = { $games ->
    [one] { $low } % bis { $high } %, aus { $games } Partie
   *[other] { $low } % bis { $high } %, aus { $games } Partien
}
measure-fit-progress = { $doing }... { $percent } %
measure-legend-target = Das Ziel: Zieh an den Punkten
measure-legend-measured = Gemessen
measure-fit = Anpassen
measure-stop-fit = Stopp
measure-choose-seeds = Seeds wählen
measure-choose-seeds-tip = Endlos spielt dann in jedem Level einen Seed, der so schwer ist wie das Ziel
measure-choose-seeds-disabled = Für eigene Kurven, sobald sie angepasst sind. Die Seeds einer Vorlage stehen fest.
measure-nothing-locked = Sperre jede Kurve, die bleiben soll, und drück dann „Anpassen“.
measure-locked = Gesperrt: { $curves }.
measure-target-handle = Ziel in Level { $level }
measure-target-field = Ziel { $level }
measure-maps-explained = Heller ist höher. Runde Marken sind Wächter, die eckige ist der Start, Tupfen sind Bäume.
measure-no-map = Level { $level }: keine, siehe { $curve }
