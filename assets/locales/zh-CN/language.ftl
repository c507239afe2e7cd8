language-name = 简体中文
decimal-mark = { "." }
