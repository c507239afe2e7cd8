# The tips of the stages that teach. Each is shown on a card during play, and what it calls marked has a beacon on it.

## Acting

lesson-absorb-sentinel = You look down on the Sentinel's tower. Absorb the Sentinel with { KEY("Absorb") }.
lesson-absorb-meanie = A meanie throws you into hyperspace when it faces you. Absorb the marked one with { KEY("Absorb") }.
lesson-absorb-enemy = { $kind ->
    [sweeper] You can reach the marked sweeper. Absorb it with { KEY("Absorb") }.
    [tracker] You can reach the marked tracker. Absorb it with { KEY("Absorb") }.
    [warden] You can reach the marked warden. Absorb it with { KEY("Absorb") }.
   *[sentry] You can reach the marked sentry. Absorb it with { KEY("Absorb") }.
}
lesson-first-tree-by-touch = You cannot walk, but you can look: drag { KEY("Mouse") }. Point at the marked tree, and absorb its energy with { KEY("Absorb") }.
lesson-first-tree = You cannot walk, but you can look: use { KEY("Mouse") }. Point at the marked tree, and absorb its energy with { KEY("Absorb") }.
lesson-need-energy = You need more energy. Absorb the marked tree with { KEY("Absorb") }.
lesson-take-back = What you built is still yours. Take back its energy: absorb what is marked with { KEY("Absorb") }.
lesson-robot-to-move = To move, you need a body to move into. Build a robot on the marked square with { KEY("Robot") }.
lesson-robot-on-tower = Its place is yours. Build a robot on the tower with { KEY("Robot") }.
lesson-robot-to-escape = You have been seen. No gaze is on the marked square: build a robot there with { KEY("Robot") }.
lesson-robot-on-boulder = Point at the marked boulder, and build a robot on top with { KEY("Robot") }.
lesson-transfer-to-escape = Escape into the marked robot with { KEY("Transfer") }.
lesson-transfer = Point at the marked robot, and move your mind into it with { KEY("Transfer") }.
lesson-hyperspace-to-escape = No refuge is near. { KEY("Hyperspace") } throws you to a square at random, for 3 energy.
lesson-hyperspace-to-win = Hyperspace from the tower with { KEY("Hyperspace") }, and you have won.
lesson-only-boulder = You can use only squares that you look down on, so climb. Boulders stack, but one will do: build it on the marked square with { KEY("Boulder") }.
lesson-first-boulder = You can use only squares that you look down on, so climb. Build boulder 1 of { $total } on the marked square with { KEY("Boulder") }.
lesson-next-boulder = Boulders stack. Point at the marked one, and add boulder { $number } of { $total } with { KEY("Boulder") }.

## Dangers

lesson-meet = { $kind ->
    [sweeper] The marked sweeper swings to and fro, and never looks behind it. Look down on its square, and you can absorb it.
    [tracker] The marked tracker turns toward your last transfer, a step at a time. Look down on its square, and you can absorb it.
    [warden] The marked warden looks all round, but sees only seven squares. Look down on its square, and you can absorb it.
   *[sentry] The marked sentry watches as the Sentinel does. Look down on its square, and you can absorb it.
}
lesson-gaze-here = A gaze is on your square. Get to one outside it: { KEY("Map") } shows where.
lesson-gaze-coming = A gaze reaches your square in { $seconds } s. Move on, to where it has just been.
# "It" is the scanner that sees the player.
lesson-half-seen = Only your head shows, so it cannot drain you. It will look for a tree to send instead.
lesson-noisy = One more action would be heard. Let the noise die away first.
lesson-in-mist = The mist hides you for { $seconds } s more.
lesson-mist-coming = The next bank of mist reaches you in { $seconds } s.

## Introductions

# NOISE is the bar's own label.
lesson-about-noise = Each action makes a noise, which fills the NOISE bar under the sights and dies away. If it overflows, the Sentinel turns to you.
lesson-about-meanie = A scanner that sees your head but not your square turns a tree near you into a meanie. Hide wholly, or keep moving.
lesson-about-mist = No scanner can see what is in the mist. It drifts from your first action, and { KEY("Map") } shows it.
lesson-about-sentinel = The Sentinel wakes at your first action, and drains what it sees. { KEY("Map") } shows where it looks, and which way it will turn.
