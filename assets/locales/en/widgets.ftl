## On any menu

# Goes back to the menu before.
widget-back = Back
# Beside a line that deletes something, after its first press.
widget-press-again = again, if you are sure
widget-show-more = Show more
# A button that stops some long work.
widget-stop-work = Stop
# Before the three difficulties that ask for speed.
widget-quick-handed = Quick-handed:

## Workshops

widget-not-saved = Not saved
widget-not-saved-tip = The game goes on trying. Meanwhile you can save a file.
widget-undo = Undo
widget-redo = Redo

## Fields

# The hint in an empty field.
widget-paste-link = Paste a link
# The hint in an empty field, beneath buttons that open a file dialog.
widget-type-path = or type a file's path
# A small button that reads the file whose path is typed.
widget-read-path = Read
# A small button that writes to the file whose path is typed.
widget-write-path = Write
widget-level-number = Level number
# What a screen reader calls a slider. $name is that of its number, such as "Level number".
widget-slider = { $name } slider
# A small button.
widget-harder = Harder
# A small button.
widget-easier = Easier
widget-measuring = Measuring...
widget-win-rate = Win rate
# How often a model player wins the landscape.
widget-won-share = Won [{ $percent }%] of the time.

## With a gamepad. Brackets hold the names of its buttons, and four spaces part the entries

widget-file-list-buttons = [A] opens    [B] closes
widget-open-file = Open a file
widget-no-files-in = There is no such file in { $folder }
# Above a list of files.
widget-files-are-in = These are in { $folder }
# Under the keyboard on the screen.
widget-keyboard-buttons = [A] types    [X] deletes    [Y] space    [LB] [RB] other letters    [Select] pastes    [Start] enters    [B] closes

## Medals

# For a screen reader. $medal is its name, such as "Time".
widget-medal-held = { $medal } medal, held
widget-medal-not-held = { $medal } medal, not held
# In place of the name of a medal that has just been won. There is little room.
widget-medal-new = New!

## Sharing

widget-hand-over = Open in the desktop's game
widget-hand-over-remark = if it is installed
widget-link-copied = The link is copied.
widget-link-copied-without-page = The link is copied. With no page address it opens only by being pasted into Meridian.
widget-your-name = Your name
widget-links-lead-to = Links lead to the page at:
widget-page-address = Page address
# A small button that opens the link which is pasted beside it.
widget-open-link = Open
widget-qr-code = QR code

## Remarks on a win or a saved game. They are listed with commas: "12 energy in 3:05, rewound, seed 7, calm"

widget-seed = seed { $seed }
# The difficulties, as they are written in such a list.
widget-difficulty-calm = calm
widget-difficulty-watchful = watchful
widget-difficulty-merciless = merciless
widget-difficulty-gentle = gentle
widget-difficulty-standard = standard
widget-difficulty-brutal = brutal
widget-difficulty-tuned = tuned
# The energy that was left, and how long the game took, such as 3:05.
widget-win = { $energy } energy in { $time }
# The player went back in time during the game.
widget-win-rewound = rewound
# The player took a hint.
widget-win-hinted = hinted
# The game ran slower than usual.
widget-win-slowed = slowed
# The player inspected the game with a tool.
widget-win-inspected = looked into
widget-win-most-energy = most energy
widget-win-quickest = quickest
# No scanner saw the player.
widget-win-unseen = never seen
widget-win-not-stored = not stored
# $time is how far into the game, such as 3:05.
widget-save-lost = lost at { $time }
widget-save-not-begun = not begun
widget-save-moves = { $count ->
    [one] { $count } move in { $time }
   *[other] { $count } moves in { $time }
}
