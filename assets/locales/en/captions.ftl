## What is heard, for someone who plays without sound

caption-refusal = Refused
caption-absorb = Energy flows in
caption-create-boulder = A boulder thuds down
caption-create-robot = A robot hums awake
caption-create-tree = A tree rustles up
caption-u-turn = You spin round
caption-transfer = Your mind glides across
caption-creak = A scanner creaks round
caption-gaze-nears = A gaze draws near
caption-noise-full = Your noise echoes
caption-lock-on = A gaze locks on
caption-drain = A drain rasps
caption-heartbeat = Your heart pounds
caption-tree-planted = A tree takes root
caption-hyperspace = Space tears open
caption-half-seen = A gaze grazes you
caption-meanie-made = A tree twists into a meanie
caption-meanie-turn = A meanie rattles round
caption-sweeper-turn = A sweeper swings
caption-tracker-turn = A tracker sniffs
caption-warden-turn = A warden ticks
caption-heard = A horn: you were heard
caption-mist-closes = Mist closes over you
caption-mist-lifts = The mist lifts
caption-death = A knell tolls
caption-victory = Bells ring out

## Where it comes from

# Such as "A gaze locks on, behind left".
caption-placed = { $caption }, { $direction }
caption-from-ahead = ahead
caption-from-ahead-right = ahead right
caption-from-right = right
caption-from-behind-right = behind right
caption-from-behind = behind
caption-from-behind-left = behind left
caption-from-left = left
caption-from-ahead-left = ahead left
