# Playing campaigns and Endless. A remark is the dim text beside a menu's line, and begins with a small letter.

## Stages

campaign-play = Play
campaign-play-remark = { $campaign }, stage { $stage }
campaign-stage-unplayable = Stage { $stage } cannot be played: { $reason }.
# At the foot of the screen: this key pauses, and the pause menu lists every key.
campaign-pause-key = { KEY("Pause") } pause, and every key
campaign-on-to-stage = On to stage { $stage }
# Passes by a stage that was lost, and plays the next.
campaign-go-round = Go round it
campaign-world-map = World map

## The world map

campaign-stage-marker = Stage { $stage }
campaign-stuck = Stuck? You may go round one stage in each world.
campaign-assist-box = Assist: a drain never kills
campaign-made-by = Made by { $author }
# The first edition is the Ascent as it was before its stages were remade.
campaign-won-in-first-edition = won in the first edition
# $result gives the energy and the time of the best win.
campaign-won = won: { $result }
# The targets for the stage's medals are being worked out.
campaign-setting-medals = Setting its medals...
# "It" is a stage.
campaign-unplayable = It cannot be played: { $reason }.
# $medals lists the medals' names.
campaign-first-edition-medals = Your medals of the first edition: { $medals }.
# Shows the next part of the map.
campaign-onward = Onward
# Shows the part before.
campaign-way-back = The way you came

## The assist

# Follows the stage's name while it is played.
campaign-assisted = assisted
campaign-assist-missing = This game began without the assist, so a drain can kill. Restart it to have the assist.
campaign-assist-setting = Assist in campaigns: a drain never kills
campaign-played-with-assist = Played [with the assist].
campaign-try-with-assist = Try with the assist
campaign-try-with-assist-remark = a drain never kills
campaign-restart-without-assist = Restart without the assist

## The list of campaigns

campaign-list-title = Campaigns
campaign-list-remark = the Ascent, and your own
# Beside a campaign. It counts stages.
campaign-stages-won = { $whose ->
    [yours] yours, { $won } of { $total } won
    [earlier] earlier version, { $won } of { $total } won
    [received] received, { $won } of { $total } won
   *[built-in] { $won } of { $total } won
}
campaign-from-a-friend = From a friend
campaign-open-file = Open a file
# Above the lines that delete campaigns.
campaign-tidy-up = Tidy up
campaign-delete = Delete { $campaign }
campaign-delete-remark = { $whose ->
    [yours] yours, its wins stay
    [earlier] earlier version, its wins stay
   *[received] received, its wins stay
}

## Endless

# The name of a way to play, which has a hundred levels.
campaign-endless = Endless
campaign-endless-remark = level { $level } of 100
campaign-level = Level { $level }
campaign-no-fair-seed = { $seeds ->
    [one] The solver won none of { $seeds } seed with these curves. This level may not be winnable.
   *[other] The solver won none of { $seeds } seeds with these curves. This level may not be winnable.
}
campaign-play-anyway = Play it anyway
campaign-checking-level = Making sure that it can be won...
campaign-skip-check = Skip the check
campaign-about-levels = A win opens the next level, and one more for every 10 energy left.
campaign-not-yet-won = not yet won
# $result gives the energy and the time of the best win.
campaign-win-and-medals = { $total ->
    [one] { $result }, { $held } of { $total } medal
   *[other] { $result }, { $held } of { $total } medals
}
campaign-levels-skipped = Every 10 energy left skips a level, so [level { $level }] is next.
campaign-on-to-level = On to level { $level }

## The ending, in which the player stands on the last tower and watches somebody climb. "It" is that climber, a robot

campaign-the-end = The end
campaign-the-end-remark = stand on the tower
# This and the next say why a key or a command is refused.
campaign-nothing-to-win = there is nothing left to win
campaign-nothing-watches = this is the end, and nothing watches you
campaign-no-room-for-ending = The last stage has no room for an ending: it needs a free square below its tower.
campaign-vigil-look = Turn your gaze with { KEY("Mouse") }. Something is down there.
campaign-vigil-choices = It is climbing toward you. Absorb what it builds with { KEY("Absorb") }, plant it a tree with { KEY("Tree") }, leave with { KEY("Hyperspace") }, or only watch.
campaign-vigil-given = It has never been given anything before. It climbs on.
# The player has absorbed something that the climber built, as the Sentinel did to them.
campaign-vigil-taken-once = So that is how it tastes. It will build again.
campaign-vigil-taken-twice = Once more, and it will stop trying.
campaign-vigil-over = Stay as long as you like. { KEY("Pause") } leads back to the title.

## The last words: three lines for each thing that the player may have done

campaign-fate-kept-1 = You took what it built, and then what it built again.
campaign-fate-kept-2 = It is still down there, keeping very quiet, and learning when you look away.
campaign-fate-kept-3 = You turn, and stop, and turn. The tower has a Sentinel.
campaign-fate-watched-1 = You only watched, and it came all the way up, as you once did.
campaign-fate-watched-2 = It looks down on your tower, and waits for you to strike.
campaign-fate-watched-3 = Perhaps the one before you was only watching too.
campaign-fate-helped-1 = You gave something away, which no watcher had ever done.
campaign-fate-helped-2 = It has come up far enough to take you, and it does not.
campaign-fate-helped-3 = Two of you turn, slowly, to see who is next.
campaign-fate-came-down-1 = You had the highest place there is, and you climbed down from it.
campaign-fate-came-down-2 = Behind you the tower stands empty, with nothing to fear in it.
campaign-fate-came-down-3 = There is somebody to meet.
campaign-fate-left-1 = You left the tower empty.
campaign-fate-left-2 = It will climb all this way in fear of a gaze that never comes.
campaign-fate-left-3 = And then it will have the same choice.

## The credits

# "After" means inspired by. The Sentinel and Zenith are the names of games.
campaign-credits =
    After The Sentinel by Geoff Crammond, and Zenith by John Valentine.
    Thank you for playing.
# After Endless, it takes the place of the first line of the Ascent's ending.
campaign-endless-ending = A hundred towers stand empty.
# Leads to the title screen.
campaign-to-title = Title
campaign-choose-otherwise = Choose otherwise
campaign-choose-otherwise-remark = stand on the tower again
