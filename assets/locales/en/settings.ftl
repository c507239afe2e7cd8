settings-title = Settings
settings-controls = Keys and buttons
settings-export = Export
settings-export-remark = all your progress, as one file
settings-import = Import
settings-import-remark = merge such a file with yours

## The names at the left of a row have room for about sixteen letters.

settings-language = Language
# The button that follows the system's or the browser's language.
settings-language-auto = Automatic
# It is shown in every language but English.
settings-language-translated = This translation was made by a language model. To correct a line, change it in assets/locales, as docs/languages.md explains.
settings-looking = Looking
settings-mouse-speed = Mouse speed
settings-field-of-view = Field of view
settings-invert = Invert looking up and down
settings-picture = Picture
settings-quality = Quality
settings-render-scale = Render scale
settings-percent = { $percent }%
# The most frames in a second.
settings-frame-cap = Frame cap
settings-frame-cap-none = None
settings-vsync = Wait for the screen (vsync)
settings-fullscreen = Full screen
settings-danger-marks = Marks of danger: who will see you, and when
settings-figures = Figures in play: energy, squares and heights
settings-always-prompt = Keep key prompts once they are learned
settings-retro = 1986 view
settings-retro-width = Width
settings-retro-colours = Colours
settings-crt = Television finish (CRT)
settings-sound = Sound
# The volume of everything.
settings-master = Master
settings-effects = Effects
settings-music = Music
settings-ambience = Ambience
settings-silent-switch = No sound? On some phones the silent switch mutes web pages too.
# Accessibility.
settings-access = Access
settings-game-speed = Game speed
settings-interface-size = Interface size
settings-time-waits = Time moves only when you act or wait
settings-zoom-latches = Zoom stays until its key is pressed again
settings-captions = Captions for sounds, with their direction
settings-reduce-motion = Reduce motion
settings-colour-blind = Colour-blind palette
settings-access-note = A screen reader is told each menu, warning and result. If anything keeps you from playing, please tell us where you got the game.

## Notices that have faded.

notices-title = Notices
notices-remark = read them again

## What a screen reader says of a tick box.

speech-on = on
speech-off = off

## While time moves only when the player acts or waits.

# The verb: let a second pass. It is also a small round button, with room for six letters.
waiting-control = Wait
waiting-keys = Time waits for you. { KEY("Wait") } lets a second pass

## The settings' file. The cause names a setting, and is in English.

settings-line-passed-over = { $file }, line { $line }, is passed over: { $cause }
