## Why a link cannot be made or opened. "It" is the link.
## Each is a clause that follows a colon or "since", with no capital and no full stop.

link-no-landscape = it names no landscape
link-too-long = { $count ->
    [one] it is longer than the limit of { $count } character
   *[other] it is longer than the limit of { $count } characters
}
link-no-query = it has no `?`, so it names no landscape
link-several = there are two different links here; paste only the one that you want
link-shortened = it ends in `...`, so it may have been shortened; copy the link itself, and not the text that shows it
link-unclear-end = what follows it may or may not be part of it; paste the link alone, with no space or line break in it
link-unclear-seed = what follows its seed may or may not be part of the seed; paste the link alone and unbroken, with `+` for any space in the seed
link-cut-short = it is cut short
link-escaped-in-seed = its `&` has been escaped as `%26`, so its seed has run into what follows
# Here "its" is of a game that the player wants to share.
link-cannot-be-named = no link can name its landscape
link-more-than-a-stage = a stage of the Ascent has no level, seed or classic number
link-more-than-a-classic = a classic landscape has no level or seed
link-more-than-made-or-daily = a made or daily landscape has no level, seed, stage or classic number
link-more-than-a-campaign = a campaign has no level, seed or landscape beside its own
link-curves-damaged = its curves are damaged or cut short
link-curves-file-damaged = its curves file is damaged or cut short
link-curves-file-too-large = { $count ->
    [one] its curves file unpacks to more than the limit of { $count } byte
   *[other] its curves file unpacks to more than the limit of { $count } bytes
}
link-win-damaged = its win is damaged or cut short
link-win-too-large = { $count ->
    [one] its win unpacks to more than the limit of { $count } byte
   *[other] its win unpacks to more than the limit of { $count } bytes
}
link-win-too-long = its win is longer than a link's limit of { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} or { $hours ->
    [one] { $hours } hour
   *[other] { $hours } hours
}
link-win-newer = its win is of a kind that needs a newer Meridian

## Why a win that was sent is refused. "It" is the win.
## Each is a clause that follows a colon or "since", with no capital and no full stop.

# $number counts the moves from 1. $reason is a clause that says why the rules do not allow the move.
link-move-refused = its move { $number } is refused, as { $reason }
link-other-end = its moves lead to another end than it claims
link-win-is-a-race = it is a race, and not one player's game

## Medals

# The names of the three medals.
link-medal-time = Time
link-medal-energy = Energy
link-medal-unseen = Unseen
# How to win, to earn each medal. They are labels beside the medals, with little room. $time is such as 2:30.
link-medal-time-condition = in { $time }
link-medal-energy-condition = with { $energy } energy
link-medal-unseen-condition = never seen
link-next-medal-time = Next medal: win [in { $time }].
link-next-medal-energy = Next medal: win [with { $energy } energy].
link-next-medal-unseen = Next medal: win [never seen].

## Why the player's own win earns no medal

link-no-medal-assisted = This win earns no medal, since it was assisted.
link-no-medal-not-by-hand = This win earns no medal, since it was not played by hand.
link-no-medal-rewound = This win earns no medal, since it was rewound.
link-no-medal-hinted = This win earns no medal, since it was hinted.
link-no-medal-slowed = This win earns no medal, since it was slowed.
link-no-medal-inspected = This win earns no medal, since it was looked at in the tuning panel or the editor.

## What help a win that was sent had. "It" is the win.

link-win-was-assisted = It was assisted.
link-win-was-not-by-hand = It was not played by hand.
link-win-was-rewound = It was rewound.
link-win-was-hinted = It was hinted.
link-win-was-slowed = It was slowed.
link-win-was-inspected = It was looked at in the tuning panel or the editor.
