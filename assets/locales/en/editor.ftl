## The Create menu

# The menu of landscapes that the player makes. Other lines name it.
editor-create = Create
editor-create-remark = make your own
# A heading over what a new landscape can begin from.
editor-begin-from = Begin from
editor-new-landscape = New landscape
editor-open-file = Open a file
# Here and below, $reason is a clause with no capital and no full stop.
editor-cannot-open = That cannot be opened: { $reason }.
# Flat land.
editor-source-plain = A plain
editor-source-level = A level
editor-source-stage = A stage
# One of the original game's landscapes.
editor-source-classic = A classic
editor-seed = Seed
editor-classic-numbers = 0000 to 9999
editor-squares-a-side = Squares a side
editor-size = Size
editor-stage = Stage
# A heading over the player's own landscapes.
editor-yours = Yours
# A heading over landscapes that were sent to the player.
editor-received = Received
# A verb, on a button with little room.
editor-play = Play
editor-edit = Edit
editor-edit-copy-remark = a copy of your own
editor-delete = Delete
# The best win, on a small tile: "14 in 3:20".
editor-tile-best = { $energy } in { $time }
editor-name-and-author = { $name }, by { $author }
editor-best = best: { $win }
editor-unfinished = Unfinished: { $reason }.

## The panel, and the help over the land

editor-solver = The solver
# A verb, on a button with little room.
editor-close = Close
editor-retro-tip = Play it in the 1986 view
editor-help-touch = [Two fingers] move, turn and zoom
editor-help-pad-point = [Right stick] points
editor-help-pad-paint = [RT] paints
editor-help-pad-turn = [LT] turns
editor-help-pad-move = [X] moves
editor-help-pad-zoom = [LB] [RB] zoom
editor-help-mouse-turn = [Right drag] turns
editor-help-mouse-move = [Middle drag] or [arrows] move
editor-help-mouse-zoom = [Wheel] zooms
# $square is a pair of numbers, such as "(3, 12)".
editor-square-height = { $square } at height { $height }
editor-square-slope = { $square } is a slope
editor-help-play-here = [{ $key }] plays from here
editor-help-play-start = [{ $key }] plays from the start
# Five tabs share a narrow row.
editor-tab-land = Land
editor-tab-things = Things
editor-tab-rules = Rules
editor-tab-share = Share
editor-tab-solver = Solver

## Tools

# The names of brushes, on small buttons. Raise, Lower, Roughen, Turn and Remove are verbs.
editor-tool-raise = Raise
editor-tool-lower = Lower
editor-tool-terrace = Terrace
editor-tool-ramp = Ramp
editor-tool-roughen = Roughen
editor-tool-sea = Sea
editor-tool-turn = Turn
editor-tool-remove = Remove
editor-tool-tower = Tower
# A noun: the player's first robot.
editor-tool-start = Start
editor-tool-tree = Tree
editor-tool-boulder = Boulder
editor-tool-sentry = Sentry
editor-tool-sentinel = Sentinel
editor-tool-meanie = Meanie
editor-tool-sweeper = Sweeper
editor-tool-tracker = Tracker
editor-tool-warden = Warden
editor-tool-raise-help = Paints a terrace one step above the square where you press.
editor-tool-lower-help = Digs a floor one step below the square where you press.
editor-tool-terrace-help = Makes the land flat, at one height.
editor-tool-ramp-help = Drag from one terrace to another, for a stair of flat landings.
editor-tool-roughen-help = Breaks the land into knolls and hollows, which give cover.
editor-tool-sea-help = Lets the sea in, for coves and islands. Raise brings the land back.
editor-tool-tower-help = With the Sentinel on it. Drag to choose where it looks first.
editor-tool-start-help = Where the player begins. Drag to choose which way they face.
editor-tool-tree-help = One energy each. Drag to plant many.
editor-tool-boulder-help = Two energy each. It lifts a tree or the start that is there.
editor-tool-sentry-help = It turns as the Sentinel does. Drag to aim it.
editor-tool-sweeper-help = It goes to and fro. Drag to aim it at one end of its arc.
editor-tool-tracker-help = It turns toward the player's last transfer. Drag to aim it.
editor-tool-warden-help = It looks all round, but sees only seven squares.
editor-tool-other-help = Press a flat square to place one. Drag to aim it.
editor-tool-turn-help = Drag from a thing to aim it. A click makes a scanner go round the other way.
editor-tool-remove-help = Takes the top thing from each square.
# A verb.
editor-tool-look = Look
editor-tool-look-help = Drag to turn the land.
editor-tool-play-from = Play from...
editor-tool-play-from-help = Choose a flat square to begin a game there.
editor-brush-width = Brush width
# How far a brush raises or lowers the land.
editor-step = Step
editor-furnish = Place for me
editor-furnish-tip = The tower, scanners, start and trees, as the generator would
editor-terrace-as-pressed = As where I press
editor-terrace-at-height = At this height
editor-height = Height
# A heading over the ways in which a stroke can be mirrored.
editor-mirror = Mirror
editor-cannot-furnish = No low square has a way up to the highest. Add terraces, or a ramp.

## Rules

editor-preset-rules = Rules of a preset
editor-easier-or-harder = Easier or harder
editor-fit-needs-playable = Once it can be played, its rules can be fitted to a win rate here.
editor-world = World
# "They" are the scanners.
editor-original-scanners = They see as the original's do
editor-mist = Mist
editor-player = Player
# The direction in which the mist drifts.
editor-mist-heading = mist heading
editor-scanners-heading = Scanners: a circle in { $seconds } s
# Names the long work of fitting the rules to a win rate.
editor-fitting = fitting
editor-cannot-fit = It cannot be fitted: { $reason }.

## Sharing, and files

editor-stage-of-campaign = This is a stage of a campaign. Every change goes into that campaign, and is sent with it.
editor-name = Name
editor-author = Author
editor-link = Link
editor-copy-link = Copy link
editor-link-needs-playable = Only a landscape that can be played has a link.
editor-file = File
editor-changes-are-kept = Every change is kept by itself, under [Create].
editor-keep = Keep it as it is
editor-open = Open...
editor-save = Save...
editor-go-on-with-copy = Go on with a copy
editor-link-holds-all = The link holds the whole landscape.
editor-another-version = Create lists another version of this. To list this one too, change it, or keep it under Share.
editor-reloaded = Reloaded { $path }
editor-received-untried = The solver has not tried this landscape: { $reason }.
editor-received-won = The solver has won this landscape.
editor-received-no-win = The solver found no win on this landscape in a quick search.
editor-received-kept = It is kept under Create.
editor-received-not-stored = It could not be stored, so keep its link.

## Trials

editor-back = Back to the editor
editor-back-key = { KEY("Editor") } back to the editor
editor-cannot-play-yet = It cannot be played yet: { $reason }.
editor-too-slow = It would run very slowly: { $reason }. The solver's page can play it anyway.

## The solver's answers

editor-solver-waits = The solver waits to be asked: { $reason }.
editor-solver-stopped = The solver has been stopped.
editor-solver-no-win = The solver found no win.
editor-solver-searching = The solver is still searching... { $percent }%
editor-solver-no-win-yet = No win yet. The solver is still searching... { $percent }%
# $time is minutes and seconds, such as "3:20".
editor-solver-won = { $count ->
    [one] The solver has won it, in { $count } action and { $time }.
   *[other] The solver has won it, in { $count } actions and { $time }.
}
editor-cannot-play = It cannot be played: { $reason }.
# $reason says what is missing, such as "there is no tower".
editor-unfinished-yet = Unfinished: { $reason } yet.
# Each fault after the first.
editor-further-fault = And { $reason }.
# "Them" are the tower and the start, which are missing.
editor-first-steps = Shape some land. Then, under [Things], place them yourself or press [Place for me].
editor-remove-faulty = Remove what cannot stand
editor-stop-solver = Stop the solver
editor-ask-solver-anyway = Ask the solver anyway
editor-ask-solver = Ask the solver
editor-play-anyway = Play it anyway
editor-lucky-hyperspace = It needed a lucky hyperspace.
# A heading over what can be drawn on the land.
editor-show = Show
editor-show-route = The solver's route
editor-show-gazes = Where the scanners look first
editor-show-exposure = Exposure: bright is in full view
editor-model-wins = Model players' wins
editor-squares = Squares
# This and the next two are about squares.
editor-all-reachable = None is too high to reach.
editor-unreachable = { $count ->
    [one] [{ $count }] can never be reached, and is crossed out.
   *[other] [{ $count }] can never be reached, and are crossed out.
}
editor-flat-squares = { $count ->
    [one] [{ $count }] is flat, and no scanner sees [{ $percent }%] of it.
   *[other] [{ $count }] are flat, and no scanner sees [{ $percent }%] of those.
}
editor-win-rate = { $percent }%
# Under the bars of the model players' wins.
editor-games-each = { $count ->
    [one] of { $count } game each
   *[other] of { $count } games each
}
editor-games-each-so-far = { $count ->
    [one] of { $count } game each, and counting
   *[other] of { $count } games each, and counting
}
# "It" is the solver, here and below. Both numbers are heights.
editor-best-try = Its best try got an eye to [{ $eye }], and the tower's top is at [{ $top }].
editor-loss-drained = It was drained at { $square }.
editor-loss-meanie = It was thrown by a meanie at { $square }.
editor-loss-stranded = It ran out of energy at { $square }.
editor-loss-hyperspace = It found nothing better than a hyperspace at { $square }.
editor-loss-gave-up = It found no way further up at { $square }.
