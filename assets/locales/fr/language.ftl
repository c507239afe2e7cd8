language-name = Français
decimal-mark = { "," }
