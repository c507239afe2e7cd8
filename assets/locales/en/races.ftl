## The title, and the Race menu

# A noun: the name of the menu, and of the mode.
race-title = Race
race-remark-seat-kept = your seat is kept
race-remark-seat-may-be-kept = your seat may be kept
race-remark-race-kept = your race is kept
race-remark = model players, or friends
race-level = Level
race-help = You can take a rival's boulders and empty robots. Whoever absorbs the Sentinel has the tower to themselves for a while. If you are stuck, hyperspace: without the energy for it, you start again.
race-introduction = Everyone climbs the same land, and can take what the others leave. The first to hyperspace from the tower wins.
race-your-invitation = Your invitation
# "Race" is a verb here.
race-friends = Race friends
race-friends-remark = make a room, or join one
race-back-to-room = Back to your room
race-back-to-kept = Back to your race
race-back-to-kept-remark = against model players
# "Race" is a verb here.
race-against-models = Race model players
race-in-place-of-kept = in place of that race
race-model-players = Model players
race-room-code = room { $code }
race-rivals = { $count ->
    [one] { $count } rival
   *[other] { $count } rivals
}
race-line-up-novice = { $count ->
    [one] you and { $count } novice player, on level { $level }
   *[other] you and { $count } novice players, on level { $level }
}
race-line-up-practised = { $count ->
    [one] you and { $count } practised player, on level { $level }
   *[other] you and { $count } practised players, on level { $level }
}
race-line-up-rusher = { $count ->
    [one] you and { $count } rusher player, on level { $level }
   *[other] you and { $count } rusher players, on level { $level }
}
race-line-up-expert = { $count ->
    [one] you and { $count } expert player, on level { $level }
   *[other] you and { $count } expert players, on level { $level }
}
# Here and below, $reason is a clause with no capital and no full stop.
race-cannot-resume = That race cannot be taken up again: { $reason }.

## Racing friends

# The server through which friends race.
race-relay = Relay
race-relay-address = Relay address
# What is in brackets is a command, and stays as it is.
race-relay-help = One of you runs [meridian relay], which prints its address.
race-join-room = Join a room
race-link-or-code = Its link or code
# A verb, on a button with little room.
race-open = Open
race-seats = Seats
race-make-room = Make a room
race-make-room-remark = on that relay
race-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
race-names-no-room = That names no room: { $reason }.
race-no-room-made = No room was made: { $reason }.
# A $reason for the two lines above.
race-no-relay = the relay's address is missing

## An invitation

race-invitation-title = A race
race-join = Join
race-join-remark = take a seat, or take yours back
# A verb.
race-watch = Watch
race-learn-first = Learn to play first
race-learn-first-remark = it takes two minutes
race-back-to-invitation = Back to the race
race-invitation = You are asked to room [{ $code }]. Joining or watching connects you to this relay:

## The lobby

race-lobby = Lobby
# A button that says that the player is ready.
race-ready = Ready
race-hide-code = Hide the QR code
race-show-code = Show a QR code
race-leave = Leave
race-leave-title = Leave?
race-leave-warning = If nobody else is in your room it closes, and a link that you have sent leads nowhere.
race-stay = Stay
race-relay-closing = The relay is shutting down, so there will be no other race in this room.
race-connecting = Connecting...
race-reconnecting = The connection broke. Trying to come back...
race-try-again = Try again
race-you-are-ready = You are ready
race-take-seat = Take a seat
race-take-seat-remark = or stay and watch
race-awaits-seats = the race starts when every seat is taken
race-awaits-nothing = the race starts in a moment
race-awaits-you = everybody else is ready
race-awaits-everybody = the race starts when everybody is ready
# $awaited is one of the four clauses above.
race-watching = You are watching: { $awaited }.
race-not-admitted = You could not get in: { $reason }.
race-put-out = You are no longer in the room: { $reason }.
# Under the heading "Landscape".
race-no-landscape = There is none: { $reason }.
race-copy-link = Copy the link
race-link-copied = The link is copied.
# What is in brackets is typed, and stays as it is.
race-link-is-local = That link works only on this machine. For friends, run the relay with [--listen 0.0.0.0] and give the address that it prints.
race-seat-empty = Empty
race-seat-model = model player
# Their connection is lost for now.
race-seat-away = away
race-seat-ready = ready
race-seat-not-ready = not ready
race-own-seat-away = you, away
race-own-seat-ready = you, ready
race-own-seat-not-ready = you, not ready
race-free-seat = Free the seat
race-add-model = Add a model player
# A verb: puts another model player in the seat.
race-change-model = Change
race-landscape = Landscape
race-looking-for-landscape = Looking for one with fair starts...
race-another-landscape = Another landscape
# How many people are watching.
race-watchers = { $count ->
    [one] [{ $count }] watching.
   *[other] [{ $count }] watching.
}
# $landscape is a name, such as "Level 10".
race-offer-fair = { $landscape }, seed { $seed }, with fair starts.
race-offer-uneven = { $landscape }, seed { $seed }, with the fairest starts that were found, which are uneven.

## Racers' names

race-you = You
# Tells apart racers who have one name: "Novice 2".
race-name-numbered = { $name } { $number }

## In a race

race-leave-race = Leave the race
race-leave-relay-warning = You would give up your seat, and the race would go on without you.
race-leave-local-warning = This race would be over, and could not be taken up again.
# Heads the menu in place of "Paused".
race-goes-on = The race goes on
# This and the next two say why something is refused.
race-no-hints = a race has no hints, and its time cannot be wound
race-no-workshops = a race has no tuning panel and no editor
race-only-watching = you are only watching this race
# Why an action was taken back, when a rival got there first.
race-too-late = too late: { $reason }
# Ends the countdown, in large letters.
race-go = GO
race-goal = Climb until you look down on the tower. Absorb the Sentinel, and be the first to hyperspace from its place
race-no-connection = No connection
race-no-connection-text = Your seat is kept, and what you do is sent when it comes back
race-you-have-won = You have won the race
race-you-are-out = You are out
race-last-step = Hyperspace with { KEY("Hyperspace") } to win
# "It" is the tower.
race-last-steps = Build a robot on it, transfer, and hyperspace with { KEY("Hyperspace") }
# This follows a racer's name, which is the card's heading.
race-has-won = has won the race
race-time-is-up = Time is up
# This follows a racer's name, which is the card's heading.
race-has-tower = has the tower for [{ $seconds } s], and then the Sentinel returns
race-back-in = Back at your start in [{ $seconds } s]
race-tower-is-yours = The tower is yours for { $seconds } s
race-watchers-keys = { KEY("Transfer") } follow a player    { KEY("Map") } map    { KEY("Pause") } menu
# This and the next four stand beside a name, with very little room.
race-standing-won = won
# They have left the race.
race-standing-left = left
race-standing-away = away
# They are out for so many more seconds.
race-standing-out = out { $seconds }
# They have the tower for so many more seconds.
race-standing-tower = tower { $seconds }

## The result

race-you-win = You win
# The connection ended before the race did.
race-cut-off = Cut off
# This and the next two stand beside a name.
race-result-won = won
race-result-out = was out
race-result-climbed = { $percent }% of the way up
race-other-wins = { $name } wins
# "Level 10, in 3:20."
race-place-and-time = { $landscape }, in { $time }.
race-rematch = Rematch
race-watch-replay = Watch the replay
race-save-record = Save the record
