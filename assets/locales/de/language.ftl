language-name = Deutsch
decimal-mark = { "," }
