## The model players, which are programs that play as people of some skill do. A rusher is quick and careless.

# As they are written within a line.
solver-model-novice = novice
solver-model-practised = practised
solver-model-expert = expert
solver-model-rusher = rusher
# As names that stand alone.
solver-title-novice = Novice
solver-title-practised = Practised
solver-title-expert = Expert
solver-title-rusher = Rusher

## How a model player's game was lost, as labels in a plot's legend

solver-lost-drained-opening = Drained in the opening
solver-lost-drained-climb = Drained in the climb
solver-lost-meanie = A meanie
solver-lost-stranded = Stranded
solver-lost-bad-hyperspace = A bad hyperspace
solver-lost-gave-up = Gave up

## Why the player lost, on the result screen.
## $opener is solver-opener, and $scanner and $thing are solver-thing.

# What noticed the player, as the subject that opens a sentence.
solver-opener = { $kind ->
    [meanie] A meanie
    [sentry] A sentry
    [sentinel] The Sentinel
    [sweeper] A sweeper
    [tracker] A tracker
    [warden] A warden
   *[other] A scanner
}
# A thing within a sentence. It has one form, so word each sentence to suit that form.
solver-thing = { $kind ->
    [tree] a tree
    [boulder] a boulder
    [robot] a robot
    [tower] the tower
    [meanie] a meanie
    [sentry] a sentry
    [sentinel] the Sentinel
    [sweeper] a sweeper
    [tracker] a tracker
    [warden] a warden
   *[other] a scanner
}
solver-lifted-into-view = Your boulders lifted you over the ledge, where { $scanner } could see you.
solver-mist-moved-on = The mist moved on while { $scanner } was facing you.
solver-stayed-while-it-turned = You stayed where you were while { $scanner } turned toward you.
solver-moved-into-gaze = You moved into the path of { $scanner }'s gaze.
solver-landed-in-gaze = Hyperspace dropped you in the path of { $scanner }'s gaze.
solver-thrown-by-meanie = { $opener } saw your head, and sent a meanie that threw you into hyperspace.
solver-inside-ring = You stood inside the ring of { $scanner }, which looks all round.
solver-tracker-followed = { $opener } turned toward your last transfer, and you were still there.
solver-absorbed-tree = You absorbed the tree that hid you from { $scanner }.
solver-absorbed-stack = You absorbed the stack that hid you from { $scanner }.
solver-lost-cover = What hid you from { $scanner } was drained, or turned into a meanie.
solver-outgrew-assist = You had more energy than the assist protects, and { $scanner } was facing you.
solver-already-in-gaze = You stayed where { $scanner } was already looking.
solver-jumped-without-energy = Hyperspace takes { $energy } energy, and you had less.
solver-out-of-time = The clock reached its limit.
solver-heard-absorb = { $opener } heard you absorb { $thing }, and turned to look.
solver-heard-build = { $opener } heard you build { $thing }, and turned to look.
solver-heard-transfer = { $opener } heard you transfer, and turned to look.
solver-heard-hyperspace = { $opener } heard you hyperspace, and turned to look.
solver-heard-hurry = { $opener } heard you hurry, and turned to look.
