### The names of the things and the places of the game, which many screens use.

## Kinds of object, as labels with no article

name-kind-tree = tree
name-kind-boulder = boulder
# A body that the player can transfer into.
name-kind-robot = robot
# A lesser Sentinel.
name-kind-sentry = sentry
# The chief enemy, which stands on the tower. Every enemy that turns and looks is a "scanner".
name-kind-sentinel = Sentinel
# A tree that a scanner has turned into a small hunter.
name-kind-meanie = meanie
name-kind-tower = tower
# A scanner that swings to and fro.
name-kind-sweeper = sweeper
# A scanner that turns toward the player's last transfer.
name-kind-tracker = tracker
# A scanner that looks all round, but not far.
name-kind-warden = warden

## Kinds of object, as the subject of a sentence about one in the editor

name-piece-tree = the tree
name-piece-boulder = the boulder
# Where the player begins.
name-piece-robot = the start
name-piece-sentry = the sentry
name-piece-sentinel = the Sentinel
name-piece-meanie = the meanie
name-piece-tower = the tower
name-piece-sweeper = the sweeper
name-piece-tracker = the tracker
name-piece-warden = the warden

## Landscapes. These are used inside sentences too, so they have no capital

name-level = level { $number }
# One of the landscapes of the game of 1986. $number is such as 0042.
name-classic = classic { $number }
name-lesson = lesson { $number }
# A stage of the campaign that is called the Ascent.
name-ascent = ascent { $number }
# One that somebody made in the editor, and gave no name.
name-made = made landscape
# The landscape of a day. $date is such as 2027-01-31.
name-daily = daily { $date }
name-stage-of-first-edition = { $number } · { $name }, first edition

## Labels beside a landscape's name, for the rules that it is played by

name-rules-1986 = 1986 rules
# Made easier, at the wish of the player.
name-rules-assisted = assisted
# A noun.
name-rules-race = race

## The shape of the land

name-landform-peak = peak
name-landform-ridges = ridges
name-landform-crater = crater
name-landform-mesas = mesas
name-landform-valley = valley
name-landform-spiral = spiral
name-landform-archipelago = archipelago
name-landform-canyon = canyon
name-landform-twin-peaks = twin peaks

## The computers that the game of 1986 ran on

name-port-bbc-and-c64 = BBC Micro and C64
name-port-cpc = Amstrad CPC
name-port-spectrum = ZX Spectrum
name-port-pc-and-st = PC and Atari ST
name-port-amiga = Amiga

## The five looks that a world can have

name-look-chalk = chalk
name-look-desert = desert
name-look-storm = storm
name-look-ice = ice
name-look-ember = ember

## Players

# One who has given no name.
name-player = Player { $number }

## How the editor's brush is mirrored: not at all, along either axis, or along both

name-mirror-off = Off
name-mirror-in-x = In x
name-mirror-in-z = In z
name-mirror-both = Both
