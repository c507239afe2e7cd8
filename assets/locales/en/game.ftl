## Starting a game

game-unknown-rules = This build of Meridian cannot play under those rules.
game-finished-elsewhere = That game of { $landscape } was finished elsewhere.
game-bad-save = The saved game of { $landscape } could not be opened.
game-bad-record = The record of { $landscape } could not be opened.
game-other-rules = That game was played under other rules, so only its end can be shown.
game-went-on-elsewhere = This game went on in another window, and this is where it had got to.
game-not-in-browser = This address is of a game that is not stored in this browser.

## Files and links

game-record-not-text = That is not a record: { $file } is not text.
game-record-cut-short = That is not a record: { $file } ends too soon, so it may have been cut short.
game-record-damaged = That is not a record: { $file } holds something else, or is damaged.
# $cause is a clause, such as the next three lines.
game-link-refused = This link cannot be played: { $cause }.
game-link-no-query = it has no `?`, so it names no landscape
game-link-names-nothing = it names no landscape
# quality, auto, low, medium and high are typed in a link, and stay English.
game-link-quality = its `quality` must be auto, low, medium or high

## What a game does not allow. A reason or a warning is a clause, with no capital and no full stop

game-cannot-open = That cannot be opened now: { $reason }.
game-cannot-do = That cannot be done now: { $reason }.
game-preview-has-no-map = the land is seen from above already
game-not-from-map = nothing can be done from the map. { KEY("Map") } goes back
# $warning is one of the next three lines.
game-press-again = { $warning }. Press { $key } again to do it anyway
game-hyperspace-sends-back = hyperspace takes 3 energy, so you would go back to your start
game-hyperspace-kills = hyperspace takes 3 energy, so it would kill you
game-left-short = you would be left short of the 6 energy that a robot on the tower and a hyperspace take

## Trials, and wins that do not count

game-retuned = The scanners are retuned.
# A trial is a game that tries out a landscape or curves that are being made.
game-trial-unlocks-nothing = A trial unlocks nothing.
game-end-trial = End the trial
# A noun, beside the landscape's name.
game-trial-label = trial
game-cheats-unlock-nothing = A game with cheats unlocks nothing.
game-retuned-unlocks-nothing = A game that was retuned as it ran unlocks nothing.
game-untrue-unlocks-nothing = This game was loaded from a record that is not true, so it unlocks nothing.

## Hints

game-stranded = No move is left that could win: too little energy, and nothing to absorb. { KEY("Rewind") } goes back in time, and { KEY("Pause") } has a restart.
game-hint-thinking = Looking for a way to win... { $percent }%. { KEY("Hint") } stops.
game-no-win-at-once = No win was found at once. { KEY("Hint") } thinks longer.
game-no-win-from-here = No win was found from here. { KEY("Rewind") } goes back in time.
game-no-win-found = No win was found, though there may be one.
# In each of these, $seconds is how long to wait first.
game-hint-absorb = { $seconds ->
    [0] Hint: absorb from the marked square with { KEY("Absorb") }
   *[other] Hint: wait { $seconds } s, then absorb from the marked square with { KEY("Absorb") }
}
game-hint-boulder = { $seconds ->
    [0] Hint: build a boulder on the marked square with { KEY("Boulder") }
   *[other] Hint: wait { $seconds } s, then build a boulder on the marked square with { KEY("Boulder") }
}
game-hint-robot = { $seconds ->
    [0] Hint: build a robot on the marked square with { KEY("Robot") }
   *[other] Hint: wait { $seconds } s, then build a robot on the marked square with { KEY("Robot") }
}
game-hint-tree = { $seconds ->
    [0] Hint: build a tree on the marked square with { KEY("Tree") }
   *[other] Hint: wait { $seconds } s, then build a tree on the marked square with { KEY("Tree") }
}
game-hint-transfer = { $seconds ->
    [0] Hint: transfer to the marked robot with { KEY("Transfer") }
   *[other] Hint: wait { $seconds } s, then transfer to the marked robot with { KEY("Transfer") }
}
game-hint-u-turn = { $seconds ->
    [0] Hint: wake the scanners with a U-turn with { KEY("UTurn") }
   *[other] Hint: wait { $seconds } s, then wake the scanners with a U-turn with { KEY("UTurn") }
}
game-hint-hyperspace = { $seconds ->
    [0] Hint: hyperspace with { KEY("Hyperspace") }
   *[other] Hint: wait { $seconds } s, then hyperspace with { KEY("Hyperspace") }
}

## Replays

game-solver-found-no-win = The solver found no win.
game-no-comeback = The solver found no moment from which this game can be won.
# $from is a time on the clock, such as 1:05.
game-history-diverges = This record's history does not lead to its end, so nothing before { $from } can be shown: { $cause }.
# Who plays the game that is watched.
game-who-player = The player
game-who-you = You
game-who-bot = The bot
game-who-solver = The solver
game-history-dropped = this game has more moves than a record can hold, so the older half can no longer be rewound or replayed
