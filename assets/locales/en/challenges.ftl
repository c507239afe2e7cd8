# Wins to beat and to send. A ghost is a recorded win, played beside the player's game. A $time is like 1:45.

## The list of challenges

# Stands for the name of a sender who gave none.
challenge-somebody = Somebody
challenge-list-title = Challenges
challenge-list-remark = race a friend's win
# The words in brackets are those of challenge-a-friend.
challenge-list-about = Win any landscape, and [Challenge a friend] makes a link of it. Open a friend's here.
challenge-open-file = Open a file
challenge-send-a-win = Send one of your wins
# Above the challenges that have come.
challenge-received = Received

## A challenge that has come

# A $reason for challenge-damaged or challenge-cannot-be-sent.
challenge-not-replayed = it could not be replayed
challenge-title = A challenge
challenge-damaged = This challenge has been damaged or changed: { $reason }.
challenge-replaying = Replaying the win...
challenge-too-much-work = Replaying this win takes far more work than a real game does.
challenge-replay-anyway = Replay it anyway
# Back is the line that leaves the menu.
challenge-replay-anyway-remark = Back stops it
challenge-play-landscape = Play its landscape
# Either of these two is a heading, and one of the next two goes on from it. $landscape is like "level 5".
challenge-you-won = You won { $landscape }
challenge-sender-won = { $name } won { $landscape }
challenge-won-in = in [{ $time }] with [{ $energy }] energy left.
challenge-won-unseen-in = in [{ $time }] with [{ $energy }] energy left, and was never seen.
challenge-genuine = Their game has been replayed here, and it wins.
challenge-race-the-ghost = Race the ghost
# $result gives the energy and the time of a win.
challenge-your-best-remark = your best: { $result }
challenge-sooner-remark = can you get there sooner?
challenge-watch = Watch their game
challenge-learn-first = Learn to play first
challenge-learn-first-remark = it takes two minutes
challenge-way-back = Back to the challenge
challenge-way-back-remark = from { $name }

## Sending a win

challenge-a-friend = Challenge a friend
challenge-a-friend-remark = send this win as a link
# In a replay: play against this win.
challenge-race-it = Race it
challenge-cannot-be-sent = This win cannot be sent: { $reason }.
# $landscape is like "level 5". The first letter of the line is made a capital.
challenge-win-to-send = { $landscape }, in { $time } with { $energy } energy left.
challenge-link-holds-theirs = The link holds the whole game, and they will race it as a ghost.
challenge-link-holds-yours = The link holds your whole game, and they will race it as a ghost.
# Above the sender's name.
challenge-from = From
challenge-whose-win = { $name }, whose win it is.
challenge-no-link = It cannot be a link, since { $reason }. Send it as a file.
challenge-copy-link = Copy the link
challenge-link-length = { $count ->
    [one] { $count } character
   *[other] { $count } characters
}
challenge-show-code = Show a QR code
challenge-hide-code = Hide the QR code
challenge-code-needs-page = A phone needs a page to go to. Give its address below.
challenge-too-long-for-code = This link is too long for a QR code.
challenge-save-file = Save it as a file

## Choosing a ghost

challenge-race-a-ghost = Race a ghost
challenge-about-ghosts = A ghost plays its own game beside yours, and touches nothing. It comes back whenever you play here.
# Beside the ghost that is being raced.
challenge-ghost-chosen = chosen
# Beside a sender's name.
challenge-ghost-of-sender = their challenge
# Beside a player that the computer plays.
challenge-ghost-of-model = a model player
challenge-rival-best = Your best
challenge-rival-novice = The novice
challenge-rival-practised = The practised player
challenge-rival-expert = The expert
challenge-rival-nobody = Nobody
challenge-watch-ghost = Watch the ghost's game

## Racing a ghost. $who says whose it is, and $name is the name of a sender who gave one

# Follows a time, in the key to a chart.
challenge-ghost-name = { $who ->
    [best] your best
    [novice] the novice
    [practised] the practised player
    [expert] the expert
    [unnamed] the ghost
   *[named] { $name }
}
# Neither is ahead.
challenge-level-with = { $who ->
    [best] Level with your best
    [novice] Level with the novice
    [practised] Level with the practised player
    [expert] Level with the expert
    [unnamed] Level with the ghost
   *[named] Level with { $name }
}
challenge-ahead-of = { $who ->
    [best] { $seconds } s ahead of your best
    [novice] { $seconds } s ahead of the novice
    [practised] { $seconds } s ahead of the practised player
    [expert] { $seconds } s ahead of the expert
    [unnamed] { $seconds } s ahead of the ghost
   *[named] { $seconds } s ahead of { $name }
}
challenge-behind = { $who ->
    [best] { $seconds } s behind your best
    [novice] { $seconds } s behind the novice
    [practised] { $seconds } s behind the practised player
    [expert] { $seconds } s behind the expert
    [unnamed] { $seconds } s behind the ghost
   *[named] { $seconds } s behind { $name }
}
challenge-no-ghost = { $who ->
    [best] There is no ghost to race, since no win by your best could be played here.
    [novice] There is no ghost to race, since no win by the novice could be played here.
    [practised] There is no ghost to race, since no win by the practised player could be played here.
    [expert] There is no ghost to race, since no win by the expert could be played here.
    [unnamed] There is no ghost to race, since no win by the ghost could be played here.
   *[named] There is no ghost to race, since no win by { $name } could be played here.
}
# $lead is challenge-level-with, challenge-ahead-of or challenge-behind. $theirs is the ghost's energy.
challenge-race-result = { $lead }, with { $energy } energy against { $theirs }.

## The result

challenge-every-medal = You hold every medal here.
# Above a map of the way that the player went.
challenge-route = Route
# Above a chart of how high the player stood.
challenge-height = Height
# Follows a time, in the key to that chart.
challenge-own-route = you

## The daily landscape

daily-title = Daily
daily-remark = today's, for everybody
daily-about = One landscape for everybody, easy on Monday and hard on Sunday. It changes at your own midnight.
# Plays that day's landscape. $weekday is 1 on Monday.
daily-play = { $weekday ->
    [1] Play Monday's
    [2] Play Tuesday's
    [3] Play Wednesday's
    [4] Play Thursday's
    [5] Play Friday's
    [6] Play Saturday's
   *[7] Play Sunday's
}
# Under a bar, with room for about four letters.
daily-short-weekday = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
# Put the parts in your language's order. $month is daily-month, and $day is daily-day-of-month.
daily-date = { $year }-{ $month }-{ $day }
# A month as it is written in a date, which may be by its name.
daily-month = { $month ->
    [1] 01
    [2] 02
    [3] 03
    [4] 04
    [5] 05
    [6] 06
    [7] 07
    [8] 08
    [9] 09
    [10] 10
    [11] 11
   *[12] 12
}
# A day as it is written in a date.
daily-day-of-month = { $day ->
    [1] 01
    [2] 02
    [3] 03
    [4] 04
    [5] 05
    [6] 06
    [7] 07
    [8] 08
    [9] 09
   *[other] { $day }
}
# $result gives the energy and the time of the best win.
daily-won-remark = { $date }, won: { $result }
daily-day-before = The day before
daily-day-after = The day after
# A streak is a run of days, each won on its own day. This and the next have no full stop.
daily-no-streak = Win today's to begin a streak
daily-streak = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}
# Makes a sentence of either of the two above.
daily-streak-in-result = [{ $streak }].
daily-copy = Copy your result
daily-copy-remark = a few lines to share
daily-copied = Your result is copied.
# This and the next two are the lines that are copied.
daily-shared-heading = { $weekday ->
    [1] Meridian daily, Monday { $date }
    [2] Meridian daily, Tuesday { $date }
    [3] Meridian daily, Wednesday { $date }
    [4] Meridian daily, Thursday { $date }
    [5] Meridian daily, Friday { $date }
    [6] Meridian daily, Saturday { $date }
   *[7] Meridian daily, Sunday { $date }
}
daily-shared-win = Won: { $result }
# $week is a row of coloured squares.
daily-shared-streak = { $week } Streak: { $days }
