challenge-somebody = 某位玩家
challenge-list-title = 挑战
challenge-list-remark = 与朋友的胜局比快
challenge-list-about = 赢下任意地形，即可用[挑战朋友]生成链接。朋友发来的链接在这里打开。
challenge-open-file = 打开文件
challenge-send-a-win = 发送你的胜局
challenge-received = 已收到
challenge-not-replayed = 无法回放
challenge-title = 一份挑战
challenge-damaged = 这份挑战已损坏或被改动：{ $reason }。
challenge-replaying = 正在回放胜局…
challenge-too-much-work = 回放这场胜局的运算量远超正常对局。
challenge-replay-anyway = 仍要回放
challenge-replay-anyway-remark = 按“返回”可停止
challenge-play-landscape = 游玩此地形
challenge-you-won = 你赢下了{ $landscape }
challenge-sender-won = { $name }赢下了{ $landscape }
challenge-won-in = 用时 [{ $time }]，剩余 [{ $energy }] 点能量。
challenge-won-unseen-in = 用时 [{ $time }]，剩余 [{ $energy }] 点能量，且从未暴露。
challenge-genuine = 已在本机回放对方的对局，确实获胜。
challenge-race-the-ghost = 与幽灵比快
challenge-your-best-remark = 你的最佳：{ $result }
challenge-sooner-remark = 你能更快吗？
challenge-watch = 观看对方的对局
challenge-learn-first = 先学怎么玩
challenge-learn-first-remark = 只需两分钟
challenge-way-back = 返回挑战
challenge-way-back-remark = 来自{ $name }
challenge-a-friend = 挑战朋友
challenge-a-friend-remark = 用链接发送这场胜局
challenge-race-it = 比一比
challenge-cannot-be-sent = 这场胜局无法发送：{ $reason }。
challenge-win-to-send = { $landscape }，用时 { $time }，剩余 { $energy } 点能量。
challenge-link-holds-theirs = 链接包含整场对局，它会化作幽灵与对方比快。
challenge-link-holds-yours = 链接包含你的整场对局，它会化作幽灵与对方比快。
challenge-from = 发送者
challenge-whose-win = { $name }，这场胜局的主人。
challenge-no-link = 无法生成链接，因为{ $reason }。请以文件发送。
challenge-copy-link = 复制链接
challenge-link-length = { $count } 个字符
challenge-show-code = 显示二维码
challenge-hide-code = 隐藏二维码
challenge-code-needs-page = 手机需要一个可打开的网页。请在下方填写网址。
challenge-too-long-for-code = 链接太长，无法生成二维码。
challenge-save-file = 保存为文件
challenge-race-a-ghost = 与幽灵比快
challenge-about-ghosts = 幽灵在你身旁进行自己的对局，什么也不会碰。每次你在这里游玩，它都会出现。
challenge-ghost-chosen = 已选
challenge-ghost-of-sender = 对方的挑战
challenge-ghost-of-model = 模拟玩家
challenge-rival-best = 你的最佳
challenge-rival-novice = 新手
challenge-rival-practised = 熟手
challenge-rival-expert = 高手
challenge-rival-nobody = 无
challenge-watch-ghost = 观看幽灵的对局
challenge-ghost-name = { $who ->
    [best] 你的最佳
    [novice] 新手
    [practised] 熟手
    [expert] 高手
    [unnamed] 幽灵
   *[named] { $name }
}
challenge-level-with = { $who ->
    [best] 与你的最佳持平
    [novice] 与新手持平
    [practised] 与熟手持平
    [expert] 与高手持平
    [unnamed] 与幽灵持平
   *[named] 与{ $name }持平
}
challenge-ahead-of = { $who ->
    [best] 领先你的最佳 { $seconds } 秒
    [novice] 领先新手 { $seconds } 秒
    [practised] 领先熟手 { $seconds } 秒
    [expert] 领先高手 { $seconds } 秒
    [unnamed] 领先幽灵 { $seconds } 秒
   *[named] 领先{ $name } { $seconds } 秒
}
challenge-behind = { $who ->
    [best] 落后你的最佳 { $seconds } 秒
    [novice] 落后新手 { $seconds } 秒
    [practised] 落后熟手 { $seconds } 秒
    [expert] 落后高手 { $seconds } 秒
    [unnamed] 落后幽灵 { $seconds } 秒
   *[named] 落后{ $name } { $seconds } 秒
}
challenge-no-ghost = { $who ->
    [best] 没有可比的幽灵，因为你的最佳胜局无法在这里重现。
    [novice] 没有可比的幽灵，因为新手没有能在这里重现的胜局。
    [practised] 没有可比的幽灵，因为熟手没有能在这里重现的胜局。
    [expert] 没有可比的幽灵，因为高手没有能在这里重现的胜局。
    [unnamed] 没有可比的幽灵，因为它的胜局无法在这里重现。
   *[named] 没有可比的幽灵，因为{ $name }没有能在这里重现的胜局。
}
challenge-race-result = { $lead }，能量 { $energy } 比 { $theirs }。
challenge-every-medal = 你已集齐这里的奖牌。
challenge-route = 路线
challenge-height = 高度
challenge-own-route = 你
daily-title = 每日地形
daily-remark = 今天，人人同一局
daily-about = 所有人玩同一个地形，周一简单，周日困难。在你当地的午夜更换。
daily-play = { $weekday ->
    [1] 玩周一的地形
    [2] 玩周二的地形
    [3] 玩周三的地形
    [4] 玩周四的地形
    [5] 玩周五的地形
    [6] 玩周六的地形
   *[7] 玩周日的地形
}
daily-short-weekday = { $weekday ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
daily-date = { $year }年{ $month }{ $day }
daily-month = { $month }月
daily-day-of-month = { $day }日
daily-won-remark = { $date }，已通关：{ $result }
daily-day-before = 前一天
daily-day-after = 后一天
daily-no-streak = 赢下今天的地形，开启连胜
daily-streak = 连胜：{ $days } 天
daily-streak-in-result = [{ $streak }]。
daily-copy = 复制成绩
daily-copy-remark = 几行文字，方便分享
daily-copied = 成绩已复制。
daily-shared-heading = { $weekday ->
    [1] Meridian 每日地形，{ $date } 周一
    [2] Meridian 每日地形，{ $date } 周二
    [3] Meridian 每日地形，{ $date } 周三
    [4] Meridian 每日地形，{ $date } 周四
    [5] Meridian 每日地形，{ $date } 周五
    [6] Meridian 每日地形，{ $date } 周六
   *[7] Meridian 每日地形，{ $date } 周日
}
daily-shared-win = 通关：{ $result }
daily-shared-streak = { $week } 连胜：{ $days }
