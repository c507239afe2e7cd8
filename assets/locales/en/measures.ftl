### The tuning panel's tabs, which show what the model players have found.

## The tabs, which have little room

measure-tab-difficulty = Difficulty
# Why games are lost.
measure-tab-why = Why
measure-tab-effects = What matters
measure-tab-heat-map = Two curves
measure-tab-fit = Draw a target
measure-tab-levels = All levels

## On several tabs

# The names of the model players follow, as buttons.
measure-played-by = Played by
# A model player is playing the games that are measured.
measure-playing = playing... { $percent }%
measure-watch-level = Watch level { $level }
measure-energy-to-spare = Energy to spare
measure-plot = Measured plot
# The tooltip of a point. The values come with their unit, and the two in brackets are the 95% interval.
measure-point = Level { $level }: { $value } ({ $low } to { $high })
    Click to watch one of these games
measure-point-on-seed = Level { $level }, seed { $seed }: { $value } ({ $low } to { $high })
    Click to watch one of these games
measure-level = Level { $level }

## Difficulty

# A and B are two sets of curves that are compared.
measure-legend-pinned = A, pinned
measure-legend-edited = B, being edited
measure-legend-average = Average, with its 95% interval
measure-legend-endless-seed = The seed that Endless plays
measure-choose-a-point = Choose a point to watch one of its games.

## Why

measure-why-explained = The share of games lost in each way. Choose a bar to watch one.
# $cause is the name of a way to lose, such as "Stranded".
measure-loss-bar = Level { $level }: { $cause }
# $bar is the line above.
measure-loss-bar-tip = { $games ->
    [one] { $bar }, { $lost } of { $games } game
   *[other] { $bar }, { $lost } of { $games } games
    }
    Click to watch one

## What matters

measure-effects-explained = Points of win rate at level { $level }, from a quarter less of each curve to a quarter more. The line is the 95% interval.
measure-effect-of = Effect of { $curve }

## Two curves

measure-heat-map-explained = Games won at level { $level }. The framed cell is the present curves. Choose a cell to watch a game.
# The horizontal and the vertical axis, each before a list of curves. They must differ.
measure-across = Across
measure-up = Up
measure-cell = Cell { $column } across, { $row } up
measure-cell-tip = { $games ->
    [one] { $low }% to { $high }%, from { $games } game
   *[other] { $low }% to { $high }%, from { $games } games
}

## Draw a target

# $doing is a step of the fit, such as "Proving each level".
measure-fit-progress = { $doing }... { $percent }%
measure-legend-target = The target: drag its points
measure-legend-measured = Measured
# A button: adjust the curves until they meet the target.
measure-fit = Fit
measure-stop-fit = Stop
measure-choose-seeds = Choose seeds
measure-choose-seeds-tip = For each level, Endless will play a seed that is as hard as the target
measure-choose-seeds-disabled = For curves of your own, once they are fitted. A preset's seeds are fixed.
measure-nothing-locked = Lock any curve that must stay, then press Fit.
# $curves is a list of names, with commas.
measure-locked = Locked: { $curves }.
measure-target-handle = Target at level { $level }
# The name of the field for one level's target.
measure-target-field = Target { $level }

## All levels

measure-maps-explained = Paler is higher. Round marks are scanners, the square one is the start, and specks are trees.
# In place of a map that the curves cannot make. $curve is the key of the curve to blame, as a file has it.
measure-no-map = Level { $level }: none, see { $curve }
