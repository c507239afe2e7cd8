language-name = Español
decimal-mark = { "," }
