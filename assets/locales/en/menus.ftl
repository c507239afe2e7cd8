## The title. A key that ends in -remark is small text beside the line before it

menu-motto = Climb unseen. Absorb the Sentinel.
# Goes on with a saved game.
menu-continue = Continue
# $name is a landscape's, such as "level 12".
menu-continue-lost-remark = { $name }, which was lost
menu-all-games = All games
menu-all-games-remark = every way to play
# Opens the settings.
menu-settings-line = Settings
menu-quit = Quit
menu-backup-warning = This browser has not promised to keep your progress.
menu-backup = Back it up
menu-install = Install the game

## All games

menu-new-game = New game
menu-new-game-remark = any level and seed
menu-levels = Levels
menu-levels-remark = your games and best results
menu-replays = Replays

## New game

menu-level = Level
# The number from which a landscape is made.
menu-seed = Seed
# A button that picks another seed.
menu-another-seed = Another
menu-seed-random = Seed [{ $seed }], picked at random. Or type a number or some words.
menu-seed-of-words = Those words are seed [{ $seed }].
menu-seed-help = A number or some words. Leave it blank for a random one.
# Above the choice of difficulty.
menu-curves = Curves
menu-play = Play
menu-watch-solver = Watch the solver win it
menu-unplayable = That cannot be played: { $reason }.

## Levels. $name is a landscape's, such as "level 12"

# Above a list of games.
menu-unfinished = Unfinished
# Above a list of games.
menu-set-aside = Set aside
menu-set-aside-help = Games that a fresh start or a later win took the place of.
menu-go-back-to-game = Go back to { $name }
menu-continue-game = Continue { $name }

## Replays

# A record is the file of a game.
menu-open-record = Open a record
menu-open-record-remark = or drop one on the window
# That is, the solver's replays.
menu-solver-replays = The solver's
menu-solver-replays-remark = choose a level
menu-your-wins = Your wins
menu-no-wins = None yet. Every win of yours is kept here.
# $name is a landscape's, such as "level 12".
menu-watch-win = Watch { $name }

## The pause menu

menu-paused = Paused
menu-resume = Resume
menu-resume-remark = or click the land
# Goes back to an earlier moment of the game.
menu-rewind = Rewind
menu-restart = Restart
menu-more = More
menu-more-remark = help and settings
# Beside the line that leaves the game.
menu-saved = the game is saved
menu-not-saved = the game is not saved
menu-help = How to play
menu-help-remark = the rules and the keys
menu-watch-bot = Watch the bot play on
menu-earlier-game = Back to the earlier game
# Where commands are typed.
menu-console = Console

## How to play

menu-help-rules = You cannot walk. Absorb trees for energy, stack boulders with a robot on top, transfer into it, and take back what you left. You can use a square only if you look down on it. Absorb the Sentinel, then hyperspace from its tower.
menu-help-marks = Point at a square, and a badge says when a robot there would be [seen], or [half seen], which brings a meanie. Each boulder lifts it further into view. The badge at the top is for where you stand, and the scanner with the thick ring will find you first. Lit edges are higher ground that you can use.
# A heading: how to tell what the marks of danger mean.
menu-help-danger = Reading danger
menu-help-keys = Keys
# The mouse's wheel, in a list of keys.
menu-help-wheel = wheel
# Two keys that do the same. With three, $first is itself such a pair.
menu-help-either-key = { $first } or { $second }

## Keys and buttons

menu-controls-title = Keys and buttons
# [Clear] is the button menu-controls-clear.
menu-controls-help = Choose one, then press its replacement, or click on it. [Esc] keeps it, and [Clear] takes it away.
# On a small button, while it waits for a key.
menu-controls-press = Press...
# A small button that takes a key away.
menu-controls-clear = Clear
menu-controls-restore = Restore the defaults
# One key does two things. $control is the name of the other, such as "Absorb".
menu-controls-clash = Clash: { $key } also works { $control }
# A button of a gamepad, such as "A".
menu-controls-pad-button = Pad { $button }

## After a game

menu-won = You won
menu-lost = You lost
menu-won-account = The Sentinel is gone, and you have left from its tower.
menu-seeking-downfall = Looking for where it went wrong...
menu-lost-account = Your energy is gone.
menu-result-figures-rewound = Time [{ $time }], with rewinding. Energy left [{ $energy }].
menu-result-figures = Time [{ $time }]. Energy left [{ $energy }].
menu-new-best = [Your best yet.]
menu-new-quickest = [Your quickest yet.]
# "It" is the game that was just won.
menu-win-unproved = It cannot be shown to begin at its landscape's start, so it is no best result.
# $win is such as "12 energy in 3:05, rewound".
menu-best = Your best: { $win }.
# Export is a line in the settings.
menu-win-not-stored = This win could not be stored. It lasts until you close the game, and Export keeps it.
# Beside Rewind. "That" is what lost the game.
menu-rewind-remark = to before that, with time to act
menu-play-again = Play it again
menu-try-again = Try again
menu-watch-replay = Watch the replay

## Questions between games

menu-in-progress = You already have a game on this landscape.
menu-start-again = Start again
menu-play-on-from-record = Play on from the record
# "The other" is the game that the player already has.
menu-displace-remark = the other is kept under Levels
menu-too-heavy = This is far heavier than any real game, and may run slowly: { $reason }.
menu-open-anyway = Open it anyway
menu-leave-title = Leave?
menu-stay = Stay
menu-leave = Leave
# Where the player would go, such as "level 12".
menu-leave-remark = for { $name }

## Tidy up. $name is a landscape's, such as "level 12"

menu-tidy = Tidy up
menu-tidy-remark = delete games, or start afresh
menu-tidy-help = Nothing of yours is deleted unless you ask. Your settings, landscapes and curves stay in any case.
menu-tidy-export = Export first
menu-tidy-export-remark = an import brings it all back
menu-tidy-set-aside = Delete the games set aside
menu-tidy-set-aside-remark = those that another took the place of
menu-tidy-outdone = Delete outdone wins
menu-tidy-outdone-remark = your best in every way stay
menu-tidy-all = Start afresh
menu-tidy-all-remark = all wins, medals, games and challenges go
menu-tidy-games = Saved games: { $count }
# Deletes a saved game on that landscape.
menu-tidy-game = Delete { $name }
menu-tidy-wins = Wins: { $count }
menu-tidy-win = Delete a win of { $name }
menu-tidy-challenges = Challenges received: { $count }
menu-tidy-challenge = Delete a challenge on { $name }
