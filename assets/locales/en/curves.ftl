### The curves, each of which sets one thing about a landscape from level 1 to level 100.

## The built-in sets of curves, which are the difficulties, as buttons

curve-preset-calm = Calm
curve-preset-watchful = Watchful
curve-preset-merciless = Merciless
curve-preset-gentle = Gentle
curve-preset-standard = Standard
curve-preset-brutal = Brutal

## The same, inside a line such as "the calm curves"

curve-preset-within-calm = calm
curve-preset-within-watchful = watchful
curve-preset-within-merciless = merciless
curve-preset-within-gentle = gentle
curve-preset-within-standard = standard
curve-preset-within-brutal = brutal

## Headings of the groups of curves

curve-group-land = Land
curve-group-scanners = Scanners
curve-group-trees = Trees
curve-group-form-and-mist = Form and mist
curve-group-other-scanners = Other scanners
curve-group-player = Player

## Names, beside a slider. The descriptions below say what each means

curve-label-size = size
curve-label-relief = relief
curve-label-roughness = roughness
curve-label-step-height = step height
curve-label-scanner-count = scanner count
curve-label-scanner-spacing = scanner spacing
curve-label-sector = sector
curve-label-turn-angle = turn angle
curve-label-turn-seconds = turn seconds
curve-label-wait-seconds = wait seconds
curve-label-scans-per-stop = scans per stop
curve-label-scan-seconds = scan seconds
curve-label-coverage = coverage
curve-label-lock-on-seconds = lock on seconds
curve-label-drain-seconds = drain seconds
curve-label-meanie-range = meanie range
curve-label-tree-margin = tree margin
curve-label-tree-height-bias = tree height bias
curve-label-landform = landform
curve-label-mist-cover = mist cover
curve-label-mist-seconds = mist seconds
curve-label-sweeper-count = sweeper count
curve-label-tracker-count = tracker count
curve-label-warden-count = warden count
curve-label-starting-energy = starting energy
curve-label-build-seconds = build seconds
curve-label-transfer-seconds = transfer seconds
curve-label-haste-seconds = haste seconds
curve-label-absorb-depth = absorb depth

## Descriptions

curve-about-size = A larger map has more squares to cross, and more places to hide.
curve-about-relief = From the lowest land to the highest. More relief is a longer climb.
curve-about-roughness = Ragged land has more slopes and hollows, and fewer flat squares.
curve-about-step-height = The rise from one terrace to the next. Taller steps take more boulders.
curve-about-scanner-count = The Sentinel and its sentries. More of them leave fewer safe moments.
curve-about-scanner-spacing = The least distance between scanners. More spreads them over the map.
curve-about-sector = The width of a scanner's gaze. A wider one watches more squares at once.
curve-about-turn-angle = How far a scanner turns at a time, at most its sector. More comes round sooner.
curve-about-turn-seconds = How long a turn takes. A scanner is blind while it turns, so longer is safer.
curve-about-wait-seconds = How long a scanner rests before each turn. Longer slows its sweep.
curve-about-scans-per-stop = How many scans it makes between turns. More keep it looking one way for longer.
curve-about-scan-seconds = The time from one scan to the next. Longer slows its sweep.
curve-about-coverage = How often each square of the sector is tried in one stop. More finds you sooner.
curve-about-lock-on-seconds = The warning before the first drain. Longer leaves more time to get away.
curve-about-drain-seconds = The time from one drain to the next. Longer loses you less energy.
curve-about-meanie-range = How far from a half-seen robot a tree can be made a meanie. At 0 there are none.
curve-about-tree-margin = Trees on the map, against the energy that the climb needs. More forgives more.
curve-about-tree-height-bias = Where the trees grow. Higher keeps energy out of reach for longer.
curve-about-landform = 1 peak, 2 ridges, 3 crater, 4 mesas, 5 valley, 6 spiral, 7 archipelago, 8 canyon, 9 twin peaks.
curve-about-mist-cover = How much of the land lies in banks of mist. More hides you for longer.
curve-about-mist-seconds = The time from one bank of mist to the next. Longer makes them drift more slowly.
curve-about-sweeper-count = Scanners that sweep to and fro over an arc, and never look behind.
curve-about-tracker-count = Scanners that turn toward your last transfer, and then keep looking there.
curve-about-warden-count = Scanners that look all round every six seconds, but see only seven squares.
curve-about-starting-energy = What you begin with. More leaves less to collect.
curve-about-build-seconds = How long a boulder or a robot takes to appear. Longer makes a stack slower.
curve-about-transfer-seconds = How long you can do nothing after a transfer.
curve-about-haste-seconds = How long an action's noise lasts. When it piles up, the scanners turn to you.
curve-about-absorb-depth = How many objects of a stack one absorb takes. More is less collecting.

## What a curve is measured in, shown in brackets and not directly after a number

curve-unit-squares-a-side = squares a side
curve-unit-squares = squares
curve-unit-roughness = 0 smooth to 1 ragged
curve-unit-with-the-sentinel = with the Sentinel
curve-unit-degrees = degrees
curve-unit-seconds = seconds
curve-unit-scans = scans
curve-unit-sectors-a-stop = sectors a stop
curve-unit-times-the-need = times the need
curve-unit-bias = -1 low to 1 high
curve-unit-landform = 0 any, or 1 to 9
curve-unit-share-of-the-land = share of the land
curve-unit-scanners = scanners
curve-unit-units = units
curve-unit-objects = objects
