# What the language's own speakers call it. Settings lists it by this name.
language-name = English
# What stands between a number's whole part and its fraction.
decimal-mark = { "." }
