## What is measured of the model players' games

study-win-rate = Win rate
study-minutes-to-win = Minutes to win
# The times in a game that the player was nearly caught.
study-close-calls = Close calls
study-percent = { $percent }%
# A label on a plot, with little room.
study-minutes = { $minutes } min

## What a fit of the curves is doing. Its progress follows.

study-fitting = Fitting
study-checking = Checking on unseen seeds
# The solver shows that each level can be won.
study-proving = Proving each level

## What came of a fit. Several of these sentences are shown in a row.
## "Unseen" seeds and tries are ones that the fit did not use. "Points" are percentage points.

study-target-met = The target is met.
study-target-missed = The target is missed.
# $levels is a list such as "10, 20", and $count is how many it has.
study-out-of-reach = { $count ->
    [one] The target cannot be reached at level { $levels } with the curves that may move.
   *[other] The target cannot be reached at levels { $levels } with the curves that may move.
}
# $seeds is for each level. $mean and $worst always have one decimal place.
study-off-points = { $seeds ->
    [one] On { $seeds } unseen seed a level it is { $mean } points off on average, and { $worst } at level { $level }.
   *[other] On { $seeds } unseen seeds a level it is { $mean } points off on average, and { $worst } at level { $level }.
}
study-off-minutes = { $seeds ->
    [one] On { $seeds } unseen seed a level it is { $mean } minutes off on average, and { $worst } at level { $level }.
   *[other] On { $seeds } unseen seeds a level it is { $mean } minutes off on average, and { $worst } at level { $level }.
}
study-off-close-calls = { $seeds ->
    [one] On { $seeds } unseen seed a level it is { $mean } close calls off on average, and { $worst } at level { $level }.
   *[other] On { $seeds } unseen seeds a level it is { $mean } close calls off on average, and { $worst } at level { $level }.
}
study-level-too-hard = Level { $level } is won less than { $percent }% of the time.
study-level-unproved = The solver won no seed of level { $level }.
# $tries is for each stage. $mean and $worst always have one decimal place.
study-stages-off = { $tries ->
    [one] On { $tries } unseen try a stage it is { $mean } points off on average, and { $worst } at stage { $stage }.
   *[other] On { $tries } unseen tries a stage it is { $mean } points off on average, and { $worst } at stage { $stage }.
}
study-stage-unproved = The solver did not win stage { $stage }.
# "It" is a stage or a landscape.
study-stage-near = It is now won about { $percent }% of the time.
# Both are rates of winning.
study-stage-far = On this land the nearest to { $target }% is { $percent }%. Other land may come nearer.
