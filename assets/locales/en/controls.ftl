## Controls. Boulder, Robot and Tree build one; Absorb, Transfer, Zoom, Rewind and Pause are verbs

control-absorb = Absorb
control-boulder = Boulder
control-robot = Robot
control-transfer = Transfer
control-tree = Tree
control-hyperspace = Hyperspace
control-u-turn = U-turn
control-zoom = Zoom
control-reach = Squares in reach
control-map = Map
control-hint = Hint
control-rewind = Rewind
control-retro = 1986 view
control-narrower = Narrower 1986 view
control-wider = Wider 1986 view
control-panorama = Save a panorama
control-tuning = Tuning
control-editor = Editor
control-screenshot = Screenshot
control-console = Console
control-pause = Pause
control-look-left = Look left
control-look-right = Look right
control-look-up = Look up
control-look-down = Look down

## Short names, for a small button or a strip of keys: about six letters

control-reach-brief = Reach
control-retro-brief = 1986
control-hyperspace-brief = Hyper

## Prompts

# In place of a key's name, for a control that has none.
key-none = no key
# What the player looks around with. One of these three takes the place of KEY("Mouse") in a sentence.
key-looks-with-mouse = the mouse
key-looks-with-stick = a stick
key-looks-with-finger = a finger

## Keys, as they are printed on a keyboard. Keep them short

key-comma = Comma
key-backquote = Backquote
# What a Mac calls Backspace.
key-mac-backspace = Delete
key-backspace = Backspace
key-escape = Esc
key-space = Space
key-tab = Tab
key-enter = Enter
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-arrow-left = Arrow Left
key-arrow-right = Arrow Right
key-arrow-up = Arrow Up
key-arrow-down = Arrow Down
key-shift-left = ShiftLeft
key-shift-right = ShiftRight
key-control-left = ControlLeft
key-control-right = ControlRight
key-alt-left = AltLeft
key-alt-right = AltRight
key-caps-lock = CapsLock
# $key is a digit, or a name such as Enter.
key-keypad = Keypad { $key }

## A mouse's buttons

key-left-click = Left click
key-right-click = Right click
key-middle-click = Middle click
key-back-click = Back click
key-forward-click = Forward click
key-other-click = Other({ $number }) click

## A gamepad's buttons. Pad is its cross of four directions, and a stick is pressed in

key-pad-up = Pad Up
key-pad-down = Pad Down
key-pad-left = Pad Left
key-pad-right = Pad Right
key-left-stick = Left stick
key-right-stick = Right stick
key-select = Select
key-start = Start
key-mode = Mode
