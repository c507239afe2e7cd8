### Why something cannot be done. Unless it has a capital and a full stop, each is a clause that another message
### shows after a colon. Words between backticks are typed in files, and stay as they are. $detail is in English.

## Why an action in the game is refused

cause-refusal-game-over = the game is over
cause-refusal-out-of-time = the game is over, since its clock has reached the limit of ten days
cause-refusal-no-such-player = there is no such player
cause-refusal-too-late = that tick has passed
cause-refusal-pitch = you cannot look that far up or down
cause-refusal-sky = there is nothing there
cause-refusal-slope = that is a slope; only flat squares can be used
cause-refusal-own-square = that is your own square
cause-refusal-not-top-boulder = aim at the top boulder
cause-refusal-not-tower-top = you must look down on the top of the tower
cause-refusal-above-eye = that square is above your eye
cause-refusal-base-hidden = you cannot see what it stands on
cause-refusal-square-hidden = you cannot see that square
cause-refusal-busy = something there is still appearing or vanishing
cause-refusal-arriving = you are still arriving
cause-refusal-nothing-to-absorb = there is nothing there to absorb
cause-refusal-tower = the tower cannot be absorbed
cause-refusal-sentinel-gone = nothing more can be absorbed once the Sentinel is gone
cause-refusal-tree-on-tower = no tree grows on the tower
cause-refusal-no-robot = there is no robot there
cause-refusal-inhabited = another player is in that robot
cause-refusal-tower-claimed = the tower is only for whoever absorbed the Sentinel
cause-refusal-not-in-race = a race has no cheats and no retuning
cause-refusal-out = you are out for a moment
cause-refusal-moved = you are no longer where you were
cause-refusal-nowhere-to-land = there is no empty square to land on
cause-refusal-tower-square = the tower's square cannot be cleared
cause-refusal-out-of-range = a number is out of range
cause-refusal-occupied = { $kind ->
    [boulder] nothing can stand on a boulder
    [robot] nothing can stand on a robot
    [sentry] nothing can stand on a sentry
    [sentinel] nothing can stand on a Sentinel
    [meanie] nothing can stand on a meanie
    [tower] nothing can stand on a tower
    [sweeper] nothing can stand on a sweeper
    [tracker] nothing can stand on a tracker
    [warden] nothing can stand on a warden
   *[tree] nothing can stand on a tree
}
cause-refusal-energy = { $kind ->
    [tree] a tree takes { $cost } energy and you have { $energy }
    [boulder] a boulder takes { $cost } energy and you have { $energy }
   *[robot] a robot takes { $cost } energy and you have { $energy }
}
cause-refusal-too-tall = { $most ->
    [one] a stack holds at most { $most } boulder
   *[other] a stack holds at most { $most } boulders
}
# $square is such as (3, 12).
cause-refusal-not-flat = { $square } is not a flat square of this map

## Why a stroke of the editor's brush does nothing

cause-stroke-slope = That is a slope: things stand only on flat squares.
cause-stroke-too-many-pieces = { $most ->
    [one] A landscape holds at most { $most } thing.
   *[other] A landscape holds at most { $most } things.
}
cause-stroke-too-many-scanners = { $most ->
    [one] A landscape holds at most { $most } scanner.
   *[other] A landscape holds at most { $most } scanners.
}
# In the editor, the robot is called the start.
cause-stroke-occupied = { $kind ->
    [boulder] The boulder is there already.
    [robot] The start is there already.
    [sentry] The sentry is there already.
    [sentinel] The Sentinel is there already.
    [meanie] The meanie is there already.
    [tower] The tower is there already.
    [sweeper] The sweeper is there already.
    [tracker] The tracker is there already.
    [warden] The warden is there already.
   *[tree] The tree is there already.
}
cause-stroke-too-tall = A stack is at most { $most } high.
cause-stroke-nothing-to-turn = There is nothing there to turn.

## What is wrong with a made landscape. $piece is a name-piece line, such as "the tree", and $square is such as (3, 12)

cause-fault-missing = { $kind ->
    [tower] there is no tower
    [sentinel] there is no Sentinel
   *[robot] there is no start
}
cause-fault-off-the-map = { $piece } at { $square } is off the map, whose squares run from 0 to { $last }
cause-fault-on-slope = { $piece } at { $square } is on a slope; its four corners must be level
cause-fault-second = { $piece } at { $square } is a second one; there can be only one
cause-fault-too-many-scanners = { $most ->
    [one] { $piece } at { $square } is past the limit of { $most } scanner
   *[other] { $piece } at { $square } is past the limit of { $most } scanners
}
cause-fault-too-tall = { $most ->
    [one] { $piece } at { $square } is past the limit of { $most } boulder on a square
   *[other] { $piece } at { $square } is past the limit of { $most } boulders on a square
}
# It must come later in the list of objects.
cause-fault-off-the-tower = { $piece } at { $square } must stand on the tower, and come after it
# $beneath is a name-piece line too.
cause-fault-stands-on = { $piece } at { $square } cannot stand on { $beneath } that is there

## Why no landscape can be made, or less of one than was asked for

# $landscape is such as "level 12", and $advice is one of the cause-obstacle lines.
cause-unplayable = no playable landscape for { $landscape } with seed { $seed }: { $advice }
cause-obstacle-scanners = { $count ->
    [one] `scanner_count` puts { $count } scanner on the squares that lead up; lower it, or raise `scanner_spacing` or `size`
   *[other] `scanner_count` puts { $count } scanners on the squares that lead up; lower it, or raise `scanner_spacing` or `size`
}
# $size is from 15 to 127.
cause-obstacle-terraces = { $steps ->
    [one] `relief` makes { $steps } terrace, which does not fit on { $size } squares; lower it, or raise `step_height` or `size`
   *[other] `relief` makes { $steps } terraces, which do not fit on { $size } squares; lower it, or raise `step_height` or `size`
}
cause-obstacle-roughness = `roughness` leaves no way up; lower it, or raise `size`
cause-obstacle-step-height = `step_height` leaves no way up; lower it, or raise `size`
cause-obstacle-start = the start at { $square } is not a free flat square
cause-shortfall-high-squares = { $wanted ->
    [one] only { $placed } of { $wanted } scanner fitted: there are too few high squares; raise `size`
   *[other] only { $placed } of { $wanted } scanners fitted: there are too few high squares; raise `size`
}
cause-shortfall-spacing = { $wanted ->
    [one] only { $placed } of { $wanted } scanner fitted: no other high square is far enough from them; lower `scanner_spacing`, or raise `size`
   *[other] only { $placed } of { $wanted } scanners fitted: no other high square is far enough from them; lower `scanner_spacing`, or raise `size`
}
cause-shortfall-flat-squares = { $wanted ->
    [one] only { $placed } of { $wanted } tree fitted: there are too few flat squares; raise `size`
   *[other] only { $placed } of { $wanted } trees fitted: there are too few flat squares; raise `size`
}
cause-race-seats = { $most ->
    [one] a race has from { $least } to { $most } player, not { $seats }
   *[other] a race has from { $least } to { $most } players, not { $seats }
}
cause-race-land = a race is on a plain level, stage, classic or made landscape

## What was typed, or is in a link, is not what it should be

cause-no-such-level = a level is a whole number from 1 to 100, not `{ $typed }`
cause-no-such-seed = a seed is a whole number from 0 to { $most } or some words, not `{ $typed }`
cause-no-such-stage = a stage of the Ascent is a whole number from 1 to 30, not `{ $typed }`
cause-no-such-classic = a classic landscape is 0000 to 9999, or in hexadecimal up to DFFF, not `{ $typed }`
cause-no-such-date = `{ $typed }` is not a date written as YYYY-MM-DD, from the year 1970 to 9999

## Files

cause-file-read = cannot read { $file }: { $detail }
cause-file-not-text = cannot read { $file }: it is not UTF-8 text; if it is UTF-16, which Windows calls Unicode, save it as UTF-8
cause-file-write = cannot write { $file }: { $detail }
cause-file-too-large = { $file } is larger than the limit of { $megabytes } MB
# "It" is a link.
cause-packed-landscape-damaged = its landscape is damaged or cut short
cause-packed-landscape-too-large = { $most ->
    [one] its landscape unpacks to more than the limit of { $most } byte
   *[other] its landscape unpacks to more than the limit of { $most } bytes
}
# "It" is a link.
cause-packed-campaign-damaged = its campaign is damaged or cut short
cause-packed-campaign-too-large = { $most ->
    [one] its campaign unpacks to more than the limit of { $most } byte
   *[other] its campaign unpacks to more than the limit of { $most } bytes
}
cause-file-at-line = { $file }, line { $line }: { $detail }

## Records of games

cause-record-malformed = { $file } is not a Meridian record: { $detail }
cause-record-newer = { $file } is a version { $version } record and needs a newer Meridian; this one reads up to version { $known }
cause-record-impossible = { $file } holds an impossible game: { $detail }
cause-record-past-limit = the game is not saved, since it could not be opened again: { $detail }

## Why a recorded game does not count as a true win

cause-other-rules = it was played under version { $version } of the rules, and these are version { $current }
# Both are checksums.
cause-other-state = its commands lead to state { $reached }, not to the stored { $stored }
cause-not-genuine-cheated = it was played with a cheat
cause-not-genuine-retuned = its scanners were retuned as it ran
cause-not-genuine-too-quick = its actions come faster than the 1986 rules allow
cause-not-genuine-too-quick-for-race = a player's actions come faster than a race allows
cause-not-genuine-not-won = it does not end in a win
cause-not-genuine-other-start = it does not begin at the start that its landscape gives
cause-not-genuine-unknown-curves = it does not name its curves, and no preset gives its start

## Something would take too long to work out

cause-work-replay = { $limit ->
    [one] replaying it takes more than the limit of { $limit } million units of work
   *[other] replaying it takes more than the limit of { $limit } million units of work
}
cause-work-landscape = { $work ->
    [one] a minute of its scanners takes about { $work } million units of work, which is more than the limit of { $limit } million
   *[other] a minute of its scanners takes about { $work } million units of work, which is more than the limit of { $limit } million
}
