### The campaign workbench.

## In the menu of campaigns

# A heading: campaigns that the player makes.
workbench-your-own = Your own
workbench-make-a-campaign = Make a campaign
workbench-make-a-campaign-remark = as long and as hard as you like
workbench-tune-a-campaign = Tune a campaign

## The toolbar

# A button that leaves the workbench.
workbench-close = Close
workbench-try-stage = Try this stage
workbench-play-campaign = Play the campaign
workbench-copy-link = Copy link
workbench-copy-link-tip = The whole campaign, with nothing of your own progress
# Buttons that open a file dialog.
workbench-open = Open...
workbench-save = Save...
workbench-stage-unplayable = Stage { $stage } cannot be played: { $reason }.

## The plot of win rates

# The names of the model players follow, as buttons.
workbench-won-by = Won by
# A model player is playing the stages, to measure them.
workbench-playing = Playing... { $percent }%
workbench-stage-not-measured = Stage { $stage } is not measured: it takes too much work.
# A cliff is a stage that is won far less often than the one before it. The points are percentage points.
workbench-cliff = { $points ->
    [one] A cliff: stage { $stage } falls by { $points } point.
   *[other] A cliff: stage { $stage } falls by { $points } points.
}
workbench-no-cliff = There is no cliff.
workbench-stage-bar = Stage { $stage }
# The name of the plot on which the player draws how hard each stage is to be.
workbench-drawn-difficulty = Drawn difficulty
workbench-percent = { $percent }%

## The tabs of the pages, which have little room

workbench-page-stage = Stage
workbench-page-values = Values
workbench-page-land = Land
# What a stage says to its player.
workbench-page-words = Words
workbench-page-campaign = Campaign
# A new campaign.
workbench-page-new = New

## The page of a stage. "It" is the stage.

workbench-stage-of = Stage { $stage } of { $last }
workbench-stage-name = Stage name
workbench-easier-or-harder = Easier or harder
workbench-open-in-editor = Open it in the editor
workbench-open-in-editor-tip = Shape its land, and place what stands on it
workbench-too-much-work = It is not measured, since its scanners take far more work than a real game's do.
workbench-measure-anyway = Measure it anyway
# A heading: the sequence of the stages.
workbench-order = Order
workbench-previous-stage = Previous stage
workbench-next-stage = Next stage
workbench-move-earlier = Move it earlier
workbench-move-later = Move it later
workbench-add-stage = Add a stage
# The name that a new stage begins with.
workbench-untitled = Untitled
workbench-copy-stage = Copy it
workbench-remove-stage = Remove it
workbench-world = World
workbench-world-name = World name
workbench-begin-world = Begin a new world here
workbench-join-world = Join the world before

## The page of values

workbench-land-is-fixed = Its land is fixed, so only its rules are here. The editor changes the rest.

## The page of lands

workbench-other-lands = Other lands with this stage's rules, and how often each is won.
# Under a small map, with little room: the kind of land, and how often it is won.
workbench-land-caption = { $landform } { $percent }%
workbench-land-caption-unmeasured = { $landform } ...
workbench-show-others = Show others
# A heading: one of the landscapes of the original game.
workbench-or-a-classic = Or one of the original's
workbench-classic-hint = 0000 to 9999
workbench-use-classic = Use that classic

## The page of words

# A heading: when the stage begins.
workbench-as-it-opens = As it opens
# The sentence that is shown as the stage begins.
workbench-stage-line = Its line
workbench-lessons = Lessons, until it is won
workbench-lesson-climb = Every move of a win
workbench-lesson-gaze = When a gaze is coming
workbench-lesson-noise = The noise of haste
workbench-lesson-sentry = Sentries
workbench-lesson-meanie = Meanies
workbench-lesson-other-scanners = Sweepers, trackers and wardens
workbench-lesson-mist = The mist
workbench-notes = Notes on squares
# Buttons beside a note.
workbench-move-note = Move
workbench-remove-note = Remove
workbench-add-note = Add a note
workbench-place-note = Choose its square by pressing on the land.
workbench-note = Note { $number }
# The two coordinates of a note's square.
workbench-note-x = x
workbench-note-z = z

## The page of the campaign

workbench-name-and-author = Name and author
workbench-campaign-name = Campaign name
workbench-author = Author
# "It" is the campaign.
workbench-begins-assisted = It begins with the assist: a drain never kills
workbench-after-last-stage = After the last stage
# A heading over the other campaigns.
workbench-tune-another = Tune another
workbench-stage-count = { $count ->
    [one] { $count } stage
   *[other] { $count } stages
}
workbench-ending-line = Line { $number } of the ending

## The page of a new campaign

# A heading. The next three follow it, as buttons.
workbench-new-campaign-for = A new campaign for
workbench-for-child = A child
workbench-for-friend = A friend
workbench-for-veteran = A veteran
workbench-length-and-difficulty = Length and difficulty
# The field for how many there are.
workbench-stages = Stages
# Fields for how often the first and the last stage are won, in percent.
workbench-first-is-won = The first is won
workbench-last-is-won = The last is won
# Follows the number in those fields.
workbench-percent-unit = %
workbench-drag-over-bars = Drag over the bars to draw the difficulty.
workbench-rules = Rules
workbench-begins-with-lessons = It begins with the first lessons
workbench-make-it = Make it
workbench-how-it-is-made = A model player tries lands until each stage is as hard as you drew it. Your other campaigns stay.

## Long work, shown beside its progress

# Adjusting a stage until it is won as often as was asked.
workbench-work-fitting = fitting
workbench-work-making = making the campaign

## Trying a stage

workbench-back = Back to the workbench
# "It" is the stage.
workbench-cannot-try = It cannot be played: { $reason }.
workbench-no-land-to-edit = It has no land to edit: { $reason }.
# "It" is the campaign.
workbench-not-yet-stored = It can be played once it has been stored.

## Copies and links

# The name that a player's copy of a campaign begins with.
workbench-copy-of = Copy of { $name }
# Campaigns is the name of a menu.
workbench-changes-go-into-copy = Your changes go into a copy, under Campaigns. { $name } stays as it is.
workbench-no-link-yet = There is no link yet, since stage { $stage } cannot be played: { $reason }.
# $reason is a clause, such as that it is too long.
workbench-cannot-be-link = This campaign cannot be a link, since { $reason }. Save it as a file.
