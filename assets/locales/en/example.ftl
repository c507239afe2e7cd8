# The manual's worked example, which only a developer's build has.

example-name = Against the clock
example-remark = level 5 in two minutes
# Follows the landscape's name while it is played.
example-label = against the clock
# Why a hint or a rewind is refused.
example-no-help = there is no help against the clock
example-unlocks-nothing = You beat the clock. A game against it unlocks nothing.
# $time is like 1:45.
example-time-left = { $time } left
example-time-up = Time is up
example-try-again = Try again
# Leads to the title screen.
example-to-title = Title
