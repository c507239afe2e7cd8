## Stored files that cannot be read or written. Each $cause and $fault is a clause

storage-unread = A stored file could not be read just now, and is left as it is: { $cause }
storage-not-saved = Nothing was saved, but you can play on: { $cause }
storage-newer = { $file } is from a newer Meridian. It is left as it is, and not saved to.
# $aside is the file's new name.
storage-set-aside = { $file } is damaged, and was set aside as { $aside }: { $cause }
storage-left-alone = { $file } cannot be read, and is left as it is: { $cause }

## Causes: clauses with no capital and no full stop

# Why a file was not written. $name is the file's name.
storage-faulty = { $name } could not be opened again: { $fault }
storage-too-large = { $name } could not be opened again: it is too large
storage-not-replaced = { $name } could not be read just now, so it was not replaced
storage-cut-short = it has been cut short, and ends too soon on line { $line }
# Stands for a file's name in a cause, where the sentence has named the file already. "the file" would do as well.
storage-it = it
storage-progress-too-old = its progress is older than any export
# $name is a file within an export, such as settings.json.
storage-part-missing = its { $name } is missing or too large

## Export and import

storage-export-too-large = The export would be larger than the limit of { $megabytes } MB.
storage-export-incomplete = Nothing was exported, since a part would be missing: { $cause }
# $name is a file's name. Export is a button in Settings.
storage-import-not-an-export = Nothing was imported: { $name } is not a file that Export wrote.
storage-import-newer = Nothing was imported: { $name } is from a newer Meridian.
storage-import-damaged = Nothing was imported: { $name } is damaged: { $cause }.
# It can be the $name of the lines above.
storage-earlier-release = what an earlier Meridian stored
storage-import-not-stored = The import could not be stored, so keep its file.
storage-own-curves-stay = Your own curves stay. The others are beside the presets in the tuning panel.
storage-settings-kept = Both sides had changed these settings, and yours stay: { $names }.
# $names lists files' names and the next two lines.
storage-left-out = Left out, as damaged, not genuine or too much to store: { $names }.
storage-win-of = a win of { $landscape }
storage-game-of = a game of { $landscape }
storage-unclaimed = Left out, as nothing in this Meridian reads them: { $names }.
storage-imported = Imported. New wins: { $wins }. Unfinished games: { $saves }. Sets of curves: { $curves }.
# It follows the line above. $things is one of the next two lines.
storage-imported-things = { $things }: { $count }.
storage-landscapes = Landscapes
storage-campaigns = Campaigns

## Deleting

storage-games-deleted = Games deleted: { $count }.
storage-wins-deleted = Wins deleted: { $count }.
storage-challenges-deleted = Challenges deleted: { $count }.
storage-all-deleted = All your progress is deleted.
storage-nothing-deleted = Nothing was deleted, since your progress could not be written.

## The choices of some settings. They stand in a row, with little room

# The quality of the picture.
storage-quality-auto = Auto
storage-quality-low = Low
storage-quality-medium = Medium
storage-quality-high = High
# Home computers, whose colours the 1986 view can have.
storage-colours-bbc = BBC
storage-colours-spectrum = Spectrum
storage-colours-c64 = C64
storage-colours-amiga = Amiga
# How hard Endless is. Tuned is by the player's own curves.
storage-difficulty-calm = Calm
storage-difficulty-watchful = Watchful
storage-difficulty-merciless = Merciless
storage-difficulty-gentle = Gentle
storage-difficulty-standard = Standard
storage-difficulty-brutal = Brutal
storage-difficulty-tuned = Tuned
