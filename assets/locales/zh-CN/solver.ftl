solver-model-novice = 新手
solver-model-practised = 熟手
solver-model-expert = 高手
solver-model-rusher = 急先锋
solver-title-novice = 新手
solver-title-practised = 熟手
solver-title-expert = 高手
solver-title-rusher = 急先锋
solver-lost-drained-opening = 开局被抽干
solver-lost-drained-climb = 攀登中被抽干
solver-lost-meanie = 树妖
solver-lost-stranded = 受困
solver-lost-bad-hyperspace = 跃迁失利
solver-lost-gave-up = 放弃
solver-opener = { $kind ->
    [meanie] 树妖
    [sentry] 哨兵
    [sentinel] 守望者
    [sweeper] 巡扫者
    [tracker] 追踪者
    [warden] 看守
   *[other] 监视者
}
solver-thing = { $kind ->
    [tree] 树
    [boulder] 巨石
    [robot] 机器人
    [tower] 高塔
    [meanie] 树妖
    [sentry] 哨兵
    [sentinel] 守望者
    [sweeper] 巡扫者
    [tracker] 追踪者
    [warden] 看守
   *[other] 监视者
}
solver-lifted-into-view = 巨石把你垫得高过了崖边，{ $scanner }因此看见了你。
solver-mist-moved-on = 雾飘走时，{ $scanner }正对着你。
solver-stayed-while-it-turned = { $scanner }转向你时，你还留在原地。
solver-moved-into-gaze = 你转移到了{ $scanner }目光扫过的地方。
solver-landed-in-gaze = 跃迁把你抛到了{ $scanner }目光扫过的地方。
solver-thrown-by-meanie = { $opener }看见了你的头，派来树妖迫使你跃迁。
solver-inside-ring = 你站进了{ $scanner }的圈内，而它眼观八方。
solver-tracker-followed = { $opener }转向了你上次转移的位置，而你还在那里。
solver-absorbed-tree = 你吸收了替你挡住{ $scanner }的那棵树。
solver-absorbed-stack = 你吸收了替你挡住{ $scanner }的那叠东西。
solver-lost-cover = 替你挡住{ $scanner }的东西被抽走了，或是变成了树妖。
solver-outgrew-assist = 你的能量超出了辅助保护的范围，而{ $scanner }正对着你。
solver-already-in-gaze = 你停留在{ $scanner }早已盯着的地方。
solver-jumped-without-energy = 跃迁需要 { $energy } 点能量，而你不够。
solver-out-of-time = 计时已达上限。
solver-heard-absorb = { $opener }听见你吸收{ $thing }，转过来查看。
solver-heard-build = { $opener }听见你造出{ $thing }，转过来查看。
solver-heard-transfer = { $opener }听见你转移，转过来查看。
solver-heard-hyperspace = { $opener }听见你跃迁，转过来查看。
solver-heard-hurry = { $opener }听见你匆忙的动静，转过来查看。
