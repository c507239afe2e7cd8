## Why some text is no relay's address or room's code.
## Each is a clause that follows a colon or "since", with no capital and no full stop.

room-bad-code = { $count ->
    [one] a room's code is { $count } letter or digit, such as 7K2M-9QXA-4TBE
   *[other] a room's code is { $count } letters and digits, such as 7K2M-9QXA-4TBE
}
room-address-too-long = { $count ->
    [one] an address is at most { $count } character
   *[other] an address is at most { $count } characters
}
room-address-malformed = a relay's address is like ws://192.168.1.5:{ $port } or wss://example.org
room-bad-port = a port is a number up to 65535
room-bad-scheme = a relay's address begins with ws://, wss://, http:// or https://

## Why the player could not get into a room, or is no longer in it.
## Each is a clause that follows a colon or "since", with no capital and no full stop.

room-no-such-room = there is no room with that code; it may have closed
room-closed-as-idle = { $count ->
    [one] the room was closed after { $count } minute with no race
   *[other] the room was closed after { $count } minutes with no race
}
room-closed-as-costly = the room took more than its share of the relay's time; try a smaller landscape
room-too-many-watchers = { $count ->
    [one] the room has its limit of { $count } watcher
   *[other] the room has its limit of { $count } watchers
}
room-rush-of-watchers = too many have come to watch just now; try again in a moment
room-full = the room is full, so it can only be watched
room-racing = the room's race has begun, so it can only be watched
room-seat-gone-and-full = your seat is no longer kept and the room is full, so it can only be watched
room-seat-gone-and-racing = your seat is no longer kept and the room's race has begun, so it can only be watched
room-seat-in-use = your seat is in use in another window, so here the room can only be watched
room-taken-up-elsewhere = this place in the room was taken up elsewhere
room-seat-freed = the host gave your seat up for somebody else
room-relay-stopping = the relay is shutting down; try again in a few minutes, with a new room
room-too-much-work = the landscape's scanners are past the relay's limit on work; try a smaller landscape, or fewer scanners
room-landscape-too-large = the landscape is too large for this relay; try a smaller one, or fewer objects
# $reason is the system's own, in English.
room-relay-unreached = no relay could be reached there: { $reason }
room-relay-unanswered = no relay could be reached there: it does not answer
room-relay-not-reached-again = the relay could not be reached again
room-missed-the-end = the race ended while the connection was broken
# $reason is in English.
room-bad-race = the relay's race cannot be played: { $reason }

## Why a saved race cannot be taken up again. "It" is the saved race.
## Each is a clause that follows a colon or "since", with no capital and no full stop.

room-saved-other-version = it is a version { $version } race, and this Meridian reads version { $known }
room-saved-impossible = it holds an impossible game: { $reason }
room-saved-not-local = it is not a race of one player against model players
room-no-seat-for-maker = a room needs a seat for the player who makes it
room-no-other-seeds = only a level has other seeds to offer
