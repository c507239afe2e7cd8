# Playing in a headset. The page is built without this file.

## Menus

headset-play = Play in the headset
headset-leave = Leave the headset
# Beside the line above, while no headset has been found yet.
headset-searching = looking for it
headset-lost = The headset was lost. The game will go back into it as soon as it returns.
headset-no-runtime = No OpenXR runtime is installed, or none is the active one.
headset-no-answer = The OpenXR runtime does not answer. Start it, and try again.
headset-not-connected = The OpenXR runtime has no headset. Connect one, and try again.
headset-unusable = The OpenXR runtime cannot be used: { $cause }

## A controller's buttons. An arrow may follow each. Keep them short

headset-trigger = Trigger
# It is Menu on some controllers, and B on others.
headset-tools-button = Menu/B
# It takes the place of KEY("Mouse") in a sentence, as key-looks-with-mouse does.
headset-looks-with = your head
# Absorb and Pause are worked by the two buttons above.
headset-about-rings = Hold { KEY("Absorb") }, tip your hand toward an action, and let go. Hold { KEY("Pause") } for the rest.

## Choices in a ring. Keep them short

headset-turn-left = Turn left
headset-turn-right = Turn right
# Brings everything round to where the player now sits or stands.
headset-recentre = Recentre
# The two ways of seeing the 1986 view.
headset-television = Television
headset-panorama = Panorama

## The keyboard on the screen

headset-paste = Paste
headset-keyboard-help = Point at a key, and pull the trigger.
