## Ways into the tuning panel

# The workshop in which difficulty is adjusted. A curve gives one setting's value at every level.
tuning-menu-line = Tuning
tuning-menu-note = curves and campaigns
tuning-back-to-tuning = Back to tuning

## The toolbar

# A button that closes the panel.
tuning-close = Close
tuning-open = Open...
tuning-save = Save...
tuning-copy-link = Copy link
# A noun: the button makes a report.
tuning-report = Report...
tuning-report-tip = One web page of the curves, lands and plots, to send to someone
tuning-campaigns-button = Campaigns
tuning-campaigns-button-tip = Tune the Ascent, or make a campaign of your own
tuning-preset-tip = Resets every curve to this preset
# A small button for one of the sets of curves that have been put by.
tuning-kept = Kept { $number }
# $preset is such as "watchful", and $curves is a list such as "size, relief".
tuning-kept-tip = Differs from { $preset } in: { $curves }
# Two sets of curves are compared: A is pinned, and B is being edited.
tuning-pin = Pin as A
tuning-pin-tip = Keeps these curves to compare with, while you go on editing
tuning-swap = Swap A, B
tuning-unpin = Unpin
tuning-no-link = These curves cannot be a link, since { $reason }. Save them as a file.
# $preset is such as "watchful".
tuning-link-preset = The link opens level { $level } with seed { $seed } on the { $preset } curves.
# $game is such as "level 3".
tuning-link-preset-not-played = The link opens level { $level } with seed { $seed } on the { $preset } curves, not the game that you are playing ({ $game }).
tuning-link-edited = The link opens level { $level } with seed { $seed } on these curves.
tuning-link-edited-not-played = The link opens level { $level } with seed { $seed } on these curves, not the game that you are playing ({ $game }).

## Whose curves these are, and putting them into a game

tuning-game-has-no-curves = This game ({ $game }) has no curves. The panel shows level { $level } instead.
tuning-owner-game = This game's curves.
tuning-owner-game-edited = This game's curves, edited.
tuning-owner-kept = Kept curves.
tuning-owner-kept-edited = Kept curves, edited.
tuning-owner-link-or-file = Curves from a link or a file.
tuning-owner-link-or-file-edited = Curves from a link or a file, edited.
tuning-delete-curves = Delete these curves
tuning-drop-edits = Drop the edits
# Your own curves.
tuning-show-own = Show your own
tuning-own-not-games = Your own curves, not this game's.
# The game's curves.
tuning-show-games = Show the game's
tuning-play-this = Play this
tuning-use-for-endless = Use for Endless
tuning-apply = Apply to the running game
tuning-apply-tip = The scanners' curves only. The game will then unlock nothing.
# $game is such as "level 3".
tuning-back-to-game = Back to { $game }
tuning-adopted = The next level of Endless will be made from these curves.
tuning-not-adopted = Endless keeps its curves, since these could not be stored.
# $landscape is such as "level 3", and $advice says which curve to change.
tuning-cannot-adopt = Endless cannot use these curves, since they make no { $landscape }: { $advice }

## Long work, named beside its progress

tuning-work-checking = making every level
# Moving the curves until they meet a target.
tuning-work-fitting = fitting
tuning-work-seeds = choosing seeds
tuning-work-report = playing the report's games
tuning-seeds-chosen = Each level of these curves now has a seed near the target, proved at this player's pace.
tuning-seeds-not-chosen = No seeds were chosen: no win of level { $level } was found at this pace.

## Files

tuning-changed-elsewhere = Another window changed the same curve. Its version is beside the presets.
tuning-reloaded = Reloaded { $file }
# Under what is wrong with a file.
tuning-last-good-curves = The last good curves stay.
tuning-dismiss = Dismiss

## The pages of a small window

tuning-page-curves = Curves
# A noun.
tuning-page-preview = Preview
# The page of what model players have found.
tuning-page-measured = Measured
tuning-choose-curve = Choose a curve

## The small plots' names, where a curve's own name is too long. About 14 letters fit.

tuning-short-scanner-count = count
tuning-short-scanner-spacing = spacing
tuning-short-turn-seconds = turn time
tuning-short-wait-seconds = wait time
tuning-short-scan-seconds = scan time
tuning-short-lock-on-seconds = lock on time
tuning-short-drain-seconds = drain time
tuning-short-tree-height-bias = height bias
tuning-short-mist-seconds = mist time
tuning-short-build-seconds = build time
tuning-short-transfer-seconds = transfer time
tuning-short-haste-seconds = haste time

## The large plot and its fields

# $unit is such as "squares" or "seconds".
tuning-value-at-level = { $value } at level { $level } ({ $unit })
# A noun: what a screen reader calls the graph.
tuning-plot = Plot
tuning-help-mouse = Drag a point. Double-click to add one, and right-click to remove one. The dashes are the default.
tuning-help-touch = Drag a point, or step it below. The dashes are the default.
tuning-help-pad = Step a point below, or drag it with the right stick and RT.
tuning-point = Point { $number }
tuning-remove-point = Remove
# Before the field for a point's value.
tuning-value-label = value
# Before the field for a point's level.
tuning-level-label = level
tuning-add-point = Add a point at level { $level }
# The name of the field for a point's level.
tuning-point-level = Point { $number } level
tuning-point-value = Point { $number } value
# A noun: how much a value varies.
tuning-spread = Spread
tuning-spread-tip = How far a seed may vary the value, either way
tuning-spread-field = Spread in percent
# Straight after the number in a field.
tuning-percent-unit = %
tuning-reset-curve = Reset this curve
# A checkbox that holds a curve still.
tuning-lock = Lock
tuning-lock-tip = Neither Fit nor the full circle will move this curve
# The time that it takes to turn all the way round.
tuning-circle = A scanner's full circle at level { $level }
tuning-circle-tip = Turn angle, turn seconds, wait seconds, scans per stop and scan seconds set it between them. Changing it stretches the three times, at every level. If they have a spread, each seed's circle is a little longer or shorter.
tuning-circle-field = Full circle in seconds
# After the number in a field.
tuning-seconds-unit = s

## The preview

tuning-level = Level
tuning-seed = Seed
tuning-another-seed = Another seed
tuning-side-by-side = A beside B
tuning-seed-field = Seed or words
# What was typed is no seed, so the old one is kept.
tuning-seed-stays = Seed { $seed } stays: { $reason }.
# $player is one of the tuning-subject lines, such as "The novice".
tuning-won-all = { $tries ->
    [one] { $player } won the { $tries } try here.
   *[other] { $player } won all { $tries } tries here.
}
tuning-won-some = { $tries ->
    [one] { $player } won { $wins } of { $tries } try here.
   *[other] { $player } won { $wins } of { $tries } tries here.
}
tuning-no-landscape = No landscape can be made: { $advice }
tuning-not-measured = These curves are not measured: { $reason }.
tuning-measure-anyway = Measure them anyway
# Heads the choice of what colours the land.
tuning-show = Show
tuning-loss-pin = Losses on a square
# $count is the number of games that were lost on a square.
tuning-loss-pin-tip = { $count } lost here · { $cause }
    Click to watch one
# The letter of the pinned curves.
tuning-side-a = A
# The letter of the curves that are being edited.
tuning-side-b = B
tuning-side-no-landscape = no landscape can be made
tuning-side-caption = { $size } × { $size } · scanners: { $scanners } · circle: { $seconds } s

## What colours the land

# An adjective: with no colouring.
tuning-colouring-plain = Plain
tuning-colouring-sectors = Sectors
tuning-colouring-height-order = Height order
tuning-colouring-exposure = Exposure
tuning-colouring-losses = Losses
tuning-legend-plain = Drag to turn the land, and scroll or pinch to zoom.
tuning-legend-sectors = Striped: what each scanner's sector holds at the start.
# SquareHeights is a name in the program: its list of flat squares, from the highest down.
tuning-legend-height-order = Bright squares come first in SquareHeights. Crossed: thinned out by the spacing.
tuning-legend-exposure = Bright squares are in full view of a scanner. The darkest can be seen by none.
tuning-legend-losses = Choose a pin to watch a game that was lost there.

## The landscape's figures: each is a name, and then a value

tuning-figure-landform = Landform
tuning-figure-scanners = Scanners
tuning-figure-flat = Flat squares
tuning-figure-flat-value = { $flat } of { $all }
# The share of the flat squares that no scanner can see.
tuning-figure-unseen = Of those, unseen
tuning-figure-unseen-value = { $percent }%
tuning-figure-heights = Heights
tuning-figure-heights-value = { $lowest } to { $highest }
tuning-figure-climb = Energy to climb
tuning-figure-trees = Energy in trees
tuning-figure-circle = Full circle
tuning-figure-circle-value = { $seconds } s

## Model players

tuning-player-novice = Novice
tuning-player-practised = Practised
tuning-player-expert = Expert
tuning-player-rusher = Rusher
# A model player with the player's own habits.
tuning-player-like-me = Like me
# These five begin a sentence, as in "The novice won all 20 tries here."
tuning-subject-novice = The novice
tuning-subject-practised = The practised player
tuning-subject-expert = The expert
tuning-subject-rusher = The rusher
tuning-subject-like-me = A player like you
tuning-habits-reading = Reading your games...
tuning-habits-too-few = Play a level or two first. Until then the practised player stands in for you.
tuning-habits = From { $games } of your games: { $seconds } s from tree to tree, { $queued }% of keys queued, { $astray }% of aims astray.
