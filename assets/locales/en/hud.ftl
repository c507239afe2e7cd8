## Cards

# While the map is open.
hud-map-card = Time runs on. { KEY("Map") } goes back
hud-goal-on-tower = Hyperspace with { KEY("Hyperspace") } to win
hud-goal-after-sentinel = Build a robot on the tower, transfer to it, and hyperspace with { KEY("Hyperspace") }
hud-goal = Climb until you look down on the Sentinel's tower, absorb it, and hyperspace from there
hud-begin-by-key = Any key begins
hud-begin-by-button = Any button begins
hud-begin-by-touch = Touch to begin
hud-click-to-look = [Click] to look with the mouse
hud-drag-to-look = [Drag] to look: the mouse could not be locked

## Remarks under the name of the landscape

hud-seed = seed { $seed }
# The difficulty was changed during the game.
hud-retuned = retuned
hud-cheated = cheated
# Curves are the settings of difficulty.
hud-curves-tuned = tuned curves
# How high the player's eye is, in squares.
hud-eye-height = eye at { $height }
hud-author = by { $author }
hud-curves-calm = calm curves
hud-curves-watchful = watchful curves
hud-curves-merciless = merciless curves
hud-curves-gentle = gentle curves
hud-curves-standard = standard curves
hud-curves-brutal = brutal curves

## Warnings

# $seconds counts down.
hud-locked-on = LOCKED ON: draining starts in { $seconds }
hud-draining = BEING DRAINED: move, or hide
# $seconds counts down.
hud-half-seen = HALF SEEN: a tree may turn meanie in { $seconds }
hud-hunted = A MEANIE IS TURNING TO YOU: absorb it, or move
# "Them" is the scanners.
hud-heard = HEARD: your haste has turned them to you
# The label of a small meter.
hud-noise = NOISE
hud-noise-full = NOISE: WAIT

## What is under the sights

# A square of the land with nothing on it.
hud-bare-square = Square
# As in "Tree (4, 12) · eye there 3.875 (+1)": how high a robot's eye would be there, and how far above the player's own.
hud-target-figures = { $name } { $square } · eye there { $height } ({ $rise })
# What a key would do, and the energy that it gains.
hud-choice-absorb = absorb +{ $energy }
# What a key would build, such as "boulder", and the energy that it costs.
hud-choice-create = { $kind } -{ $energy }
# What a key would do: a verb.
hud-choice-transfer = transfer

## Badges that say whether scanners see a robot. Each is one short row, and gets a capital when it stands alone

hud-badge-hidden = hidden
hud-badge-half-seen-in = half seen in { $seconds } s
hud-badge-seen-in = seen in { $seconds } s
hud-badge-half-seen = half seen
hud-badge-seen = seen
# $first is one of the lines above, such as "half seen in 6 s".
hud-badge-then-seen = { $first }, seen in { $seconds } s
# $outlook is one of the lines above.
hud-badge-own = You: { $outlook }

## Labels on the map

hud-map-you = You
# The robot of an earlier game, which the player races.
hud-map-ghost = Ghost

## A replay's buttons

hud-time-line = Time line
hud-replay-cancel = Cancel
hud-replay-stop = Stop
hud-replay-leave = Leave
hud-replay-anyway = Replay it anyway
hud-replay-play-on-here = Play on from here
hud-replay-further-back = Further back
# Runs the replay.
hud-replay-play = Play
# A verb.
hud-replay-pause = Pause
hud-replay-play-on-at-end = Play on from its end
hud-replay-next-player = Next player
hud-replay-export = Export
# The view that is not the 1986 one.
hud-replay-modern-view = Modern
hud-replay-map-view = Map
hud-replay-speed = Speed { $speed }×

## A replay's keys. Four spaces part the entries

hud-keys-past-limit = { KEY("Transfer") } replay it anyway    { KEY("Pause") } leave
hud-keys-rewind = { KEY("Rewind") } further back    { KEY("Transfer") } play on    { KEY("Pause") } cancel
hud-keys-unfinished = { KEY("Transfer") } pause    { KEY("Robot") } speed    { KEY("Boulder") } play on    { KEY("Tree") } share    { KEY("Pause") } leave
hud-keys-several-players = { KEY("Transfer") } pause    { KEY("Robot") } speed    { KEY("Absorb") } next player    { KEY("Tree") } share    { KEY("Pause") } leave
hud-keys-replay = { KEY("Transfer") } pause    { KEY("Robot") } speed    { KEY("Tree") } share    { KEY("Pause") } leave

## Sharing a replay

# A button that opens a menu of the lines below.
hud-share = Share
hud-share-record = The record, as a file
hud-share-last-moments = A GIF of the last ten seconds
hud-share-sped-up = A GIF of it all, sped up

## The line over a replay. $who is "The bot", "The solver", "The player" or the name of a model player

hud-replay-too-heavy = This record is far heavier than any real game: { $reason }
# Two times, as in "0:42 of 3:05".
hud-replay-moment = { $now } of { $end }
hud-replay-solving = The solver is thinking... { $percent }%
hud-replay-checking = Checking the record... { $percent }%
hud-replay-seeking-comeback = Looking for a moment from which you can still win... { $percent }%
hud-replay-lost = { $who } lost
hud-replay-you-won = You won, with { $energy } energy left
hud-replay-won = { $who } won, with { $energy } energy left
hud-replay-you-lost = You lost
hud-replay-gave-up = { $who } gave up
hud-replay-playing = { $who } is playing
hud-replay-winnable = From here it can still be won
hud-replay-unfinished = The record ends here, with the game unfinished
hud-replay-recorded = A recorded game
hud-replay-own = Your game
hud-replay-winner = { $name } won
# The racer whose view is shown.
hud-replay-following = Following { $name }
# $landscape is such as "level 12".
hud-replay-model = { $who } is playing { $landscape }, seed { $seed }
hud-replay-model-will-lose = { $who } is playing { $landscape }, seed { $seed }, and will lose
