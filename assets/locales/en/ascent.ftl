### The Ascent, which is the campaign. The English must be exactly that of assets/ascent.toml and ascent-1.toml.
### A text that comes more than once is here only where it first comes.

## The edition that is offered

ascent-2-name = The Ascent
# The lines of the ending are shown one after another. The last two are one sentence.
ascent-2-ending-1 = Chalk, sand, sea, ice and fire are all below you.
ascent-2-ending-2 = Nothing turns. Nothing watches. The trees keep what they were given.
ascent-2-ending-3 = You look down on all of it, slowly, one way and then the next,
ascent-2-ending-4 = and far below, at the edge of the haze, something small builds a boulder.
ascent-2-world-1-name = The Chalk
ascent-2-world-2-name = The Red Desert
ascent-2-world-3-name = The Storm Coast
ascent-2-world-4-name = The Ice
ascent-2-world-5-name = The Embers

ascent-2-stage-1-name = First Light
ascent-2-stage-1-line = Something on the hill is looking the other way.
ascent-2-stage-2-name = The Long Look
ascent-2-stage-2-line = One long ridge, and a slow gaze down it. Climb where it has just been.
ascent-2-stage-3-name = Soft Steps
ascent-2-stage-3-line = A stair that begs to be run up. It hears haste, so breathe between moves.
ascent-2-stage-4-name = A Second Pair of Eyes
ascent-2-stage-4-line = A sentry keeps the lower hill. Look down on its square and it is yours.
ascent-2-stage-5-name = The Winding Stair
ascent-2-stage-5-line = One road, round and round, and the gaze goes round too.
ascent-2-stage-6-name = Three Beacons
ascent-2-stage-6-line = Three needles of chalk, three gazes. There is always a gap, but it moves.
ascent-2-stage-7-name = Half Seen
ascent-2-stage-7-line = A low wall hides your feet, but not your head. So it will send a tree.
ascent-2-stage-8-name = Dry Wash
ascent-2-stage-8-line = The canyon hides you, until you have to climb out of it.
ascent-2-stage-9-name = The Orchard
ascent-2-stage-9-line = You come hungry. Every tree is a meal, or a meanie that has not been asked yet.
ascent-2-stage-10-name = The Well
ascent-2-stage-10-line = There is no way on from this ledge but down.
ascent-2-stage-11-name = Monuments
ascent-2-stage-11-line = Four buttes, each taller than the last. The floor between them is watched.
ascent-2-stage-12-name = The Amphitheatre
ascent-2-stage-12-line = You have the stage, and every seat is watching.
ascent-2-stage-13-name = To and Fro
ascent-2-stage-13-line = A light on the harbour wall sweeps to and fro. It never looks behind.
ascent-2-stage-14-name = Footfall
ascent-2-stage-14-line = Stepping stones. The tracker turns to where you last landed, so land out of its sight.
ascent-2-stage-15-name = Short Sight
ascent-2-stage-15-line = A warden sees all round, but not far. Take it from outside its ring.
ascent-2-stage-16-name = The Stack
ascent-2-stage-16-line = It stands alone in the sea. Turn your back on it, and climb the cliff.
ascent-2-stage-17-name = Skerries
ascent-2-stage-17-line = A dozen rocks, and room on each for one mistake.
ascent-2-stage-18-name = The Causeway
ascent-2-stage-18-line = A bridge of pillars, and nothing under it. One of each is waiting.
ascent-2-stage-19-name = White Out
ascent-2-stage-19-line = An open shelf with no cover. Nothing sees into the mist, so go with it.
ascent-2-stage-20-name = Floes
ascent-2-stage-20-line = The shelf has broken up. The mist crosses the water faster than you do.
ascent-2-stage-21-name = Crevasse
ascent-2-stage-21-line = The cracks are the only cover, and they run toward the tower.
ascent-2-stage-22-name = The Horn
ascent-2-stage-22-line = Short and steep. Keep the mountain between you and the gaze.
ascent-2-stage-23-name = Lost Scent
ascent-2-stage-23-line = The tracker hears you land. Cross the fjord, and it must come all the way round.
ascent-2-stage-24-name = The White Stair
ascent-2-stage-24-line = A glacier between two walls: mist, wardens, a sweeper, and no way round.
ascent-2-stage-25-name = Smoke
ascent-2-stage-25-line = The same mist, and now it burns. Old flows make three roads up.
ascent-2-stage-26-name = Caldera
ascent-2-stage-26-line = The tower stands in a lake of fire. The rim is the only road, and it is kept.
ascent-2-stage-27-name = Cinder Isles
ascent-2-stage-27-line = Each island has its keeper, and each keeper is the fare to the next.
ascent-2-stage-28-name = The Rift
ascent-2-stage-28-line = No smoke reaches here. Each wall hides you from the watchers on its own side.
ascent-2-stage-29-name = The Brothers
ascent-2-stage-29-line = Two peaks. You must take the lesser to see the greater.
ascent-2-stage-30-name = Meridian
ascent-2-stage-30-line = One long ridge, straight to the highest tower there is. All that you have met is on it.

## The first edition, where it differs

ascent-1-name = The Ascent, first edition

ascent-1-stage-2-line = It turns slowly, and always the same way. Climb where it has just been.
ascent-1-stage-3-line = It hears haste. Take a breath between one move and the next.
ascent-1-stage-4-line = A sentry keeps the lower summit. Look down on its square and it is yours.
ascent-1-stage-6-line = Three gazes cross the downs. There is always a gap, but it moves.
ascent-1-stage-7-line = Hide your feet and it cannot drain you. Show your head and it sends a tree.
ascent-1-stage-8-line = The canyon hides you until you have to climb out of it.
ascent-1-stage-9-line = Every tree is cover, and every tree is a meanie that has not been asked yet.
ascent-1-stage-10-name = Breaks
ascent-1-stage-10-line = Ridge behind ridge, each just too low.
ascent-1-stage-11-name = The Bowl
ascent-1-stage-11-line = They stand on the rim, and all of them can see in.
ascent-1-stage-12-name = High Noon
ascent-1-stage-12-line = Four watchers, long walls, and very little shade.
ascent-1-stage-13-line = The sweeper never looks behind it.
ascent-1-stage-14-line = The tracker turns to where you last arrived. Do not still be there.
ascent-1-stage-15-line = A warden sees all round, but not far. Take it from outside its circle.
ascent-1-stage-16-line = Five islands, and a sweeper on the crossing.
ascent-1-stage-17-name = The Followed Road
ascent-1-stage-17-line = It knows the road as well as you do.
ascent-1-stage-18-name = Lee Shore
ascent-1-stage-18-line = One of each, and the trees are listening.
ascent-1-stage-19-line = Nothing can see into the mist. Wait for it, and go with it.
ascent-1-stage-20-name = Open Ground
ascent-1-stage-20-line = There is nowhere to hide but what the wind brings.
ascent-1-stage-21-line = The mist crosses the water faster than you do.
ascent-1-stage-22-line = The banks are thinner here, and the walls are higher.
ascent-1-stage-23-line = The tracker still hears you land. It only has to wait for the air to clear.
ascent-1-stage-24-line = Mist, wardens, a sweeper and a long way round.
ascent-1-stage-25-line = The same mist, and now it burns.
ascent-1-stage-26-line = Wardens on the rim, and one way over it.
ascent-1-stage-27-line = Each island has its keeper.
ascent-1-stage-28-line = No smoke reaches down here. Only the walls will hide you.
ascent-1-stage-30-line = The highest tower there is. Everything that you have met is on the way up.
