lesson-absorb-sentinel = 你已能俯视守望者的高塔。按 { KEY("Absorb") } 吸收守望者。
lesson-absorb-meanie = 树妖一旦面向你，就会迫使你跃迁。按 { KEY("Absorb") } 吸收标记的树妖。
lesson-absorb-enemy = { $kind ->
    [sweeper] 你够得着标记的巡扫者了。按 { KEY("Absorb") } 吸收它。
    [tracker] 你够得着标记的追踪者了。按 { KEY("Absorb") } 吸收它。
    [warden] 你够得着标记的看守了。按 { KEY("Absorb") } 吸收它。
   *[sentry] 你够得着标记的哨兵了。按 { KEY("Absorb") } 吸收它。
}
lesson-first-tree-by-touch = 你不能行走，但可以用{ KEY("Mouse") }拖动来环顾。对准标记的树，按 { KEY("Absorb") } 吸收它的能量。
lesson-first-tree = 你不能行走，但可以用{ KEY("Mouse") }环顾。对准标记的树，按 { KEY("Absorb") } 吸收它的能量。
lesson-need-energy = 你需要更多能量。按 { KEY("Absorb") } 吸收标记的树。
lesson-take-back = 你造的东西仍然属于你。按 { KEY("Absorb") } 吸收标记的物体，收回能量。
lesson-robot-to-move = 想要移动，先得有个新身体。按 { KEY("Robot") } 在标记格上造一个机器人。
lesson-robot-on-tower = 它的位置归你了。按 { KEY("Robot") } 在塔上造一个机器人。
lesson-robot-to-escape = 你暴露了。标记格不在任何目光之下：按 { KEY("Robot") } 在那里造一个机器人。
lesson-robot-on-boulder = 对准标记的巨石，按 { KEY("Robot") } 在上面造一个机器人。
lesson-transfer-to-escape = 按 { KEY("Transfer") } 逃进标记的机器人。
lesson-transfer = 对准标记的机器人，按 { KEY("Transfer") } 把意识转移过去。
lesson-hyperspace-to-escape = 附近无处可躲。按 { KEY("Hyperspace") } 可花 3 点能量，随机跃迁到一个格子。
lesson-hyperspace-to-win = 按 { KEY("Hyperspace") } 从塔上跃迁，你就赢了。
lesson-only-boulder = 只有能俯视的格子才能用，所以要往高处去。巨石可以叠放，不过这次一块就够：按 { KEY("Boulder") } 造在标记格上。
lesson-first-boulder = 只有能俯视的格子才能用，所以要往高处去。按 { KEY("Boulder") } 在标记格上造第 1 块巨石，共需 { $total } 块。
lesson-next-boulder = 巨石可以叠放。对准标记的巨石，按 { KEY("Boulder") } 叠上第 { $number } 块，共需 { $total } 块。
lesson-meet = { $kind ->
    [sweeper] 标记的巡扫者来回扫视，从不回头。俯视它脚下的格子，就能吸收它。
    [tracker] 标记的追踪者会一步步转向你上次转移的位置。俯视它脚下的格子，就能吸收它。
    [warden] 标记的看守环顾四周，但只能看七格远。俯视它脚下的格子，就能吸收它。
   *[sentry] 标记的哨兵像守望者一样监视。俯视它脚下的格子，就能吸收它。
}
lesson-gaze-here = 目光正落在你的格子上。快到目光之外去：按 { KEY("Map") } 看看哪里安全。
lesson-gaze-coming = 目光将在 { $seconds } 秒后扫到你的格子。转移到它刚看过的地方去。
lesson-half-seen = 你只露出了头，它无法抽取你的能量，但会找一棵树来对付你。
lesson-noisy = 再行动一次就会被听见。先等噪声消退。
lesson-in-mist = 雾还能掩护你 { $seconds } 秒。
lesson-mist-coming = 下一团雾将在 { $seconds } 秒后飘到你这里。
lesson-about-noise = 每次行动都会发出声响，让准星下方的“噪声”条上涨，随后慢慢消退。一旦溢出，守望者就会转向你。
lesson-about-meanie = 监视者若看得见你的头却看不见你的格子，就会把你附近的树变成树妖。要么藏严实，要么别停下。
lesson-about-mist = 监视者看不见雾里的东西。你一开始行动，雾就会飘动，按 { KEY("Map") } 可以查看。
lesson-about-sentinel = 你一开始行动，守望者就会醒来，抽取所见之物的能量。按 { KEY("Map") } 可查看它望向哪里、将往哪边转。
