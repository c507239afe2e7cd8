campaign-play = 开始
campaign-play-remark = { $campaign }，第 { $stage } 关
campaign-stage-unplayable = 第 { $stage } 关无法游玩：{ $reason }。
campaign-pause-key = { KEY("Pause") } 暂停并查看按键
campaign-on-to-stage = 前往第 { $stage } 关
campaign-go-round = 绕过此关
campaign-world-map = 世界地图
campaign-stage-marker = 第 { $stage } 关
campaign-stuck = 卡关了？每个世界可以绕过一关。
campaign-assist-box = 辅助：抽取不会致命
campaign-made-by = 作者：{ $author }
campaign-won-in-first-edition = 已在初版中通关
campaign-won = 已通关：{ $result }
campaign-setting-medals = 正在设定奖牌…
campaign-unplayable = 此关无法游玩：{ $reason }。
campaign-first-edition-medals = 你的初版奖牌：{ $medals }。
campaign-onward = 前路
campaign-way-back = 来路
campaign-assisted = 辅助
campaign-assist-missing = 本局开始时未开启辅助，抽取仍会致命。重新开始即可获得辅助。
campaign-assist-setting = 战役辅助：抽取不会致命
campaign-played-with-assist = 本局[使用了辅助]。
campaign-try-with-assist = 开启辅助再试
campaign-try-with-assist-remark = 抽取不会致命
campaign-restart-without-assist = 关闭辅助重来
campaign-list-title = 战役
campaign-list-remark = 登峰之路与自制战役
campaign-stages-won = { $whose ->
    [yours] 自制，已通关 { $won }/{ $total }
    [earlier] 旧版，已通关 { $won }/{ $total }
    [received] 他人分享，已通关 { $won }/{ $total }
   *[built-in] 已通关 { $won }/{ $total }
}
campaign-from-a-friend = 来自朋友
campaign-open-file = 打开文件
campaign-tidy-up = 清理
campaign-delete = 删除“{ $campaign }”
campaign-delete-remark = { $whose ->
    [yours] 自制，胜局会保留
    [earlier] 旧版，胜局会保留
   *[received] 他人分享，胜局会保留
}
campaign-endless = 无尽模式
campaign-endless-remark = 第 { $level } 级，共 100 级
campaign-level = 第 { $level } 级
campaign-no-fair-seed = 求解器用这组曲线试了 { $seeds } 个种子，全都没赢。这一级可能无法通关。
campaign-play-anyway = 仍要游玩
campaign-checking-level = 正在确认能否通关…
campaign-skip-check = 跳过检查
campaign-about-levels = 获胜即可解锁下一级，每剩余 10 点能量再多解锁一级。
campaign-not-yet-won = 尚未通关
campaign-win-and-medals = { $result }，奖牌 { $held }/{ $total }
campaign-levels-skipped = 每剩余 10 点能量可跳过一级，所以接下来是[第 { $level } 级]。
campaign-on-to-level = 前往第 { $level } 级
campaign-the-end = 终章
campaign-the-end-remark = 站上高塔
campaign-nothing-to-win = 已经没有什么可赢的了
campaign-nothing-watches = 这里已是终点，再没有谁注视你
campaign-no-room-for-ending = 最后一关容不下结局：塔下需要有一个空格子。
campaign-vigil-look = 用{ KEY("Mouse") }转动你的目光。下面有什么东西。
campaign-vigil-choices = 它正朝你攀来。按 { KEY("Absorb") } 吸收它造的东西，按 { KEY("Tree") } 为它种一棵树，按 { KEY("Hyperspace") } 离开，或者只是看着。
campaign-vigil-given = 从来没有谁给过它什么。它继续向上攀登。
campaign-vigil-taken-once = 原来是这种滋味。它还会再造的。
campaign-vigil-taken-twice = 再来一次，它就不会再试了。
campaign-vigil-over = 想待多久都行。按 { KEY("Pause") } 可回到主菜单。
campaign-fate-kept-1 = 你夺走了它造的东西，它再造，你再夺。
campaign-fate-kept-2 = 它还在下面，一声不响，默默记着你何时移开目光。
campaign-fate-kept-3 = 你转身，停下，再转身。塔上又有了守望者。
campaign-fate-watched-1 = 你只是看着，它一路攀了上来，一如当初的你。
campaign-fate-watched-2 = 它俯视着你的塔，等你出手。
campaign-fate-watched-3 = 也许在你之前的那一位，也只是看着而已。
campaign-fate-helped-1 = 你送出了一点东西，从没有哪个守望者这样做过。
campaign-fate-helped-2 = 它已攀得够高，足以将你吸收，却没有动手。
campaign-fate-helped-3 = 你们俩缓缓转身，看下一个来的是谁。
campaign-fate-came-down-1 = 你拥有过世上最高的位置，却走了下来。
campaign-fate-came-down-2 = 身后高塔空空，再没有什么可怕的了。
campaign-fate-came-down-3 = 还有一位，等你去见。
campaign-fate-left-1 = 你留下了一座空塔。
campaign-fate-left-2 = 它将一路攀登，畏惧着一道永不到来的目光。
campaign-fate-left-3 = 然后，它会面对同样的选择。
campaign-credits =
    灵感来自 Geoff Crammond 的《The Sentinel》与 John Valentine 的《Zenith》。
    感谢游玩。
campaign-endless-ending = 一百座高塔，座座皆空。
campaign-to-title = 主菜单
campaign-choose-otherwise = 另作选择
campaign-choose-otherwise-remark = 再次站上高塔
