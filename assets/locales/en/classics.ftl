# The 10,000 landscapes of the 1986 original. A landscape's $number is four digits, such as 0042.

## What 1986 rules refuse, as clauses

classic-no-aids = 1986 rules have one view, and no map, hint or rewind
classic-no-warning = 1986 rules give no warning of where a scanner can see
classic-no-autopilot = 1986 rules have one view, and no map, hint or rewind, and are played by hand

## The menu

classic-title = Classic
# Beside its line in All games. It counts landscapes.
classic-remark = the 10,000 of 1986
classic-about = The original's landscapes and scanners. A win moves on by the energy left.
classic-play = Play
classic-play-remark = landscape { $number }
classic-1986-rules = 1986 rules
# "Its" is the original game's.
classic-about-1986-rules = Its view alone, its slow pans and actions, and no map, hint or rewind. Best results are kept apart.
classic-secret-code = Secret code
# A port is a version of the original for another computer.
classic-any-port = From any of the five ports.
# The hint in a field with room for about 10 letters.
classic-number-field = Landscape
# The hint in a field with room for about 14 letters.
classic-code-field = Eight digits
classic-unlock = Unlock
classic-type-both = Type a landscape's number, and then its secret code.
classic-code-malformed = a secret code is eight digits
classic-code-wrong = that is not this landscape's secret code
# $port is a computer, such as Amiga.
classic-opened = Landscape { $number } is open, by its code from the { $port }.
# Above the landscapes that can be played.
classic-open-to-you = Open to you
classic-earlier = Earlier landscapes
# Under a small map, with little room.
classic-won-caption = { $number } · won

## The result

classic-next = Next landscape
classic-next-code = Its secret code
classic-code-opens = [{ $code }] opens it here, and on the BBC Micro and the C64.
classic-on-to = On to classic { $number }
