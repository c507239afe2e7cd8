game-unknown-rules = 此版本的 Meridian 不支持那套规则。
game-finished-elsewhere = { $landscape }的那场对局已在别处结束。
game-bad-save = 无法打开{ $landscape }的存档。
game-bad-record = 无法打开{ $landscape }的记录。
game-other-rules = 那场对局用的是别的规则，只能显示结局。
game-went-on-elsewhere = 本局曾在另一个窗口中继续，这是它最新的进度。
game-not-in-browser = 此网址指向的对局没有保存在这个浏览器中。
game-record-not-text = 这不是记录：{ $file } 不是文本。
game-record-cut-short = 这不是记录：{ $file } 过早结束，可能被截断了。
game-record-damaged = 这不是记录：{ $file } 中是别的内容，或已损坏。
game-link-refused = 此链接无法游玩：{ $cause }。
game-link-no-query = 链接中没有 `?`，因此没有指定地形
game-link-names-nothing = 链接没有指定地形
game-link-quality = 其中的 `quality` 必须是 auto、low、medium 或 high
game-cannot-open = 现在无法打开：{ $reason }。
game-cannot-do = 现在不能这样做：{ $reason }。
game-preview-has-no-map = 现在已经是俯瞰视角
game-not-from-map = 在地图中无法行动。按 { KEY("Map") } 返回
game-press-again = { $warning }。仍要这样做，请再按一次 { $key }
game-hyperspace-sends-back = 跃迁需要 3 点能量，你会因此回到起点
game-hyperspace-kills = 跃迁需要 3 点能量，你会因此丧命
game-left-short = 剩下的能量将不足 6 点，不够在塔上造机器人再跃迁
game-retuned = 监视者已重新调校。
game-trial-unlocks-nothing = 试玩不会解锁任何内容。
game-end-trial = 结束试玩
game-trial-label = 试玩
game-cheats-unlock-nothing = 作弊的对局不会解锁任何内容。
game-retuned-unlocks-nothing = 中途重新调校过的对局不会解锁任何内容。
game-untrue-unlocks-nothing = 本局载入自一份不真实的记录，不会解锁任何内容。
game-stranded = 已经无法取胜：能量太少，也没有东西可吸收。按 { KEY("Rewind") } 回溯，或按 { KEY("Pause") } 选择重新开始。
game-hint-thinking = 正在寻找赢法… { $percent }%。按 { KEY("Hint") } 停止。
game-no-win-at-once = 一时没找到赢法。按 { KEY("Hint") } 再多想一会儿。
game-no-win-from-here = 从这里没有找到赢法。按 { KEY("Rewind") } 回溯。
game-no-win-found = 没有找到赢法，但也许还有。
game-hint-absorb = { $seconds ->
    [0] 提示：按 { KEY("Absorb") } 吸收标记格上的东西
   *[other] 提示：等 { $seconds } 秒，再按 { KEY("Absorb") } 吸收标记格上的东西
}
game-hint-boulder = { $seconds ->
    [0] 提示：按 { KEY("Boulder") } 在标记格上造巨石
   *[other] 提示：等 { $seconds } 秒，再按 { KEY("Boulder") } 在标记格上造巨石
}
game-hint-robot = { $seconds ->
    [0] 提示：按 { KEY("Robot") } 在标记格上造机器人
   *[other] 提示：等 { $seconds } 秒，再按 { KEY("Robot") } 在标记格上造机器人
}
game-hint-tree = { $seconds ->
    [0] 提示：按 { KEY("Tree") } 在标记格上种树
   *[other] 提示：等 { $seconds } 秒，再按 { KEY("Tree") } 在标记格上种树
}
game-hint-transfer = { $seconds ->
    [0] 提示：按 { KEY("Transfer") } 转移到标记的机器人
   *[other] 提示：等 { $seconds } 秒，再按 { KEY("Transfer") } 转移到标记的机器人
}
game-hint-u-turn = { $seconds ->
    [0] 提示：按 { KEY("UTurn") } 转身，唤醒监视者
   *[other] 提示：等 { $seconds } 秒，再按 { KEY("UTurn") } 转身，唤醒监视者
}
game-hint-hyperspace = { $seconds ->
    [0] 提示：按 { KEY("Hyperspace") } 跃迁
   *[other] 提示：等 { $seconds } 秒，再按 { KEY("Hyperspace") } 跃迁
}
game-solver-found-no-win = 求解器没有找到赢法。
game-no-comeback = 求解器没有找到本局还能取胜的时刻。
game-history-diverges = 这份记录的过程与结局不符，无法显示 { $from } 之前的内容：{ $cause }。
game-who-player = 玩家
game-who-you = 你
game-who-bot = 电脑
game-who-solver = 求解器
game-history-dropped = 本局步数超出了记录的容量，较早的一半无法再回溯或回放
