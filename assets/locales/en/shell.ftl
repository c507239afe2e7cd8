## Ways in and out

# The line in a menu that leaves the game for the title screen.
shell-to-title = Title
# $reason is a clause, such as "the land is seen from above already".
shell-cannot-open = That cannot be opened now: { $reason }.

## Long work

# $work names what is under way, such as "importing" or "making the clip". It is shown nowhere else, so the two can be worded to fit each other.
shell-still-working = Still { $work }... { $percent }%
# This and the next five are each a $work.
shell-work-import = importing
shell-work-clip = making the clip
shell-work-wait = waiting
shell-work-check = checking the record
shell-work-hint = looking for a way to win
shell-work-other = working
shell-task-failed = Some work in the background failed, through a fault in Meridian. You can play on.

## Files

# The words in backquotes are the console's commands, and stay English.
shell-no-dialog = This desktop has no file dialog; xdg-desktop-portal or zenity gives it one. The console's `save`, `load`, `export` and `import` take a path, and so does the box at the foot of the tuning panel.
shell-saved = Saved { $path }
# Kinds of file, in a file dialog. All are nouns.
shell-file-curves = Curves
shell-file-landscape = Landscape
shell-file-campaign = Campaign
shell-file-record = Record
shell-file-export = Export
shell-file-report = Report

## A browser's storage

# This and the next two are causes: clauses with no capital and no full stop.
shell-browser-full = the browser's storage is full
shell-browser-refuses = the browser does not allow its storage to be used
shell-file-gone = it has gone
# Export is a button in Settings.
shell-changes-not-saved = Your latest changes are not saved, since { $cause }. Export keeps them.
# It stands for a file's path in a sentence.
shell-file-in-browser = { $name } in the browser's storage

## Graphics and devices

shell-picture-plainer = The picture is now plainer, to keep it smooth. Settings has the choice.
shell-card-failed-low = The graphics card failed, so the picture is now on low quality. Settings has the choice.
shell-card-failed-medium = The graphics card failed, so the picture is now on medium quality. Settings has the choice.
shell-card-failed-high = The graphics card failed, so the picture is now on high quality. Settings has the choice.
shell-pad-unplugged = The gamepad was unplugged.
