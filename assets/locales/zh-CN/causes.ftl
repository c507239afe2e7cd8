cause-refusal-game-over = 游戏已结束
cause-refusal-out-of-time = 计时已达十天上限，游戏结束
cause-refusal-no-such-player = 没有这名玩家
cause-refusal-too-late = 那一刻已经过去
cause-refusal-pitch = 视角不能再高或再低了
cause-refusal-sky = 那里什么也没有
cause-refusal-slope = 那是斜坡，只有平坦的格子才能用
cause-refusal-own-square = 那是你自己所在的格子
cause-refusal-not-top-boulder = 请瞄准最上面的巨石
cause-refusal-not-tower-top = 你必须能俯视塔顶
cause-refusal-above-eye = 那个格子高过你的眼睛
cause-refusal-base-hidden = 你看不见它立足的地方
cause-refusal-square-hidden = 你看不见那个格子
cause-refusal-busy = 那里还有东西正在出现或消失
cause-refusal-arriving = 你还没有完全抵达
cause-refusal-nothing-to-absorb = 那里没有可吸收的东西
cause-refusal-tower = 高塔无法吸收
cause-refusal-sentinel-gone = 守望者消失后，就不能再吸收任何东西
cause-refusal-tree-on-tower = 塔上长不了树
cause-refusal-no-robot = 那里没有机器人
cause-refusal-inhabited = 那个机器人里有别的玩家
cause-refusal-tower-claimed = 高塔只属于吸收了守望者的人
cause-refusal-not-in-race = 竞速中不能作弊或重新调校
cause-refusal-out = 你暂时出局了
cause-refusal-moved = 你已不在原处
cause-refusal-nowhere-to-land = 没有可以落脚的空格子
cause-refusal-tower-square = 高塔所在的格子无法清空
cause-refusal-out-of-range = 有数值超出范围
cause-refusal-occupied = { $kind ->
    [boulder] 巨石上不能放东西
    [robot] 机器人上不能放东西
    [sentry] 哨兵上不能放东西
    [sentinel] 守望者上不能放东西
    [meanie] 树妖上不能放东西
    [tower] 塔上不能放东西
    [sweeper] 巡扫者上不能放东西
    [tracker] 追踪者上不能放东西
    [warden] 看守上不能放东西
   *[tree] 树上不能放东西
}
cause-refusal-energy = { $kind ->
    [tree] 树需要 { $cost } 点能量，你只有 { $energy } 点
    [boulder] 巨石需要 { $cost } 点能量，你只有 { $energy } 点
   *[robot] 机器人需要 { $cost } 点能量，你只有 { $energy } 点
}
cause-refusal-too-tall = 巨石最多叠 { $most } 块
cause-refusal-not-flat = { $square } 不是这张地图上的平坦格子
cause-stroke-slope = 那是斜坡：物体只能放在平坦的格子上。
cause-stroke-too-many-pieces = 一个地形最多容纳 { $most } 个物体。
cause-stroke-too-many-scanners = 一个地形最多容纳 { $most } 个监视者。
cause-stroke-occupied = { $kind ->
    [boulder] 那里已经有巨石了。
    [robot] 那里已经是起点了。
    [sentry] 那里已经有哨兵了。
    [sentinel] 那里已经有守望者了。
    [meanie] 那里已经有树妖了。
    [tower] 那里已经有高塔了。
    [sweeper] 那里已经有巡扫者了。
    [tracker] 那里已经有追踪者了。
    [warden] 那里已经有看守了。
   *[tree] 那里已经有树了。
}
cause-stroke-too-tall = 最多叠 { $most } 层。
cause-stroke-nothing-to-turn = 那里没有可转动的东西。
cause-fault-missing = { $kind ->
    [tower] 没有高塔
    [sentinel] 没有守望者
   *[robot] 没有起点
}
cause-fault-off-the-map = { $square } 处的{ $piece }在地图之外，格子坐标应为 0 到 { $last }
cause-fault-on-slope = { $square } 处的{ $piece }在斜坡上，格子的四角必须等高
cause-fault-second = { $square } 处的{ $piece }重复了，只能有一个
cause-fault-too-many-scanners = { $square } 处的{ $piece }超出了 { $most } 个监视者的上限
cause-fault-too-tall = { $square } 处的{ $piece }超出了每格 { $most } 块巨石的上限
cause-fault-off-the-tower = { $square } 处的{ $piece }必须立在塔上，并且在列表中排在塔之后
cause-fault-stands-on = { $square } 处的{ $piece }不能立在那里的{ $beneath }上
cause-unplayable = 种子 { $seed } 无法为{ $landscape }生成可玩的地形：{ $advice }
cause-obstacle-scanners = `scanner_count` 让 { $count } 个监视者占住了上山的格子；请调低它，或调高 `scanner_spacing` 或 `size`
cause-obstacle-terraces = `relief` 产生了 { $steps } 层台地，{ $size } 格放不下；请调低它，或调高 `step_height` 或 `size`
cause-obstacle-roughness = `roughness` 导致无路可上；请调低它，或调高 `size`
cause-obstacle-step-height = `step_height` 导致无路可上；请调低它，或调高 `size`
cause-obstacle-start = { $square } 处的起点不是空着的平坦格子
cause-shortfall-high-squares = { $wanted } 个监视者只放下了 { $placed } 个：高处的格子太少；请调高 `size`
cause-shortfall-spacing = { $wanted } 个监视者只放下了 { $placed } 个：其余高处的格子都离它们太近；请调低 `scanner_spacing`，或调高 `size`
cause-shortfall-flat-squares = { $wanted } 棵树只放下了 { $placed } 棵：平坦的格子太少；请调高 `size`
cause-race-seats = 竞速需要 { $least } 到 { $most } 名玩家，不能是 { $seats } 名
cause-race-land = 竞速只能在普通的等级、关卡、经典或自制地形上进行
cause-no-such-level = 等级应为 1 到 100 的整数，不能是 `{ $typed }`
cause-no-such-seed = 种子应为 0 到 { $most } 的整数或一段文字，不能是 `{ $typed }`
cause-no-such-stage = 登峰之路的关卡应为 1 到 30 的整数，不能是 `{ $typed }`
cause-no-such-classic = 经典地形的编号为 0000 到 9999，或不超过 DFFF 的十六进制数，不能是 `{ $typed }`
cause-no-such-date = `{ $typed }` 不是 1970 年到 9999 年之间、格式为 YYYY-MM-DD 的日期
cause-file-read = 无法读取 { $file }：{ $detail }
cause-file-not-text = 无法读取 { $file }：它不是 UTF-8 文本；如果是 UTF-16（Windows 称之为 Unicode），请另存为 UTF-8
cause-file-write = 无法写入 { $file }：{ $detail }
cause-file-too-large = { $file } 超过了 { $megabytes } MB 的上限
cause-packed-landscape-damaged = 其中的地形已损坏或不完整
cause-packed-landscape-too-large = 其中的地形解压后超过 { $most } 字节的上限
cause-packed-campaign-damaged = 其中的战役已损坏或不完整
cause-packed-campaign-too-large = 其中的战役解压后超过 { $most } 字节的上限
cause-file-at-line = { $file } 第 { $line } 行：{ $detail }
cause-record-malformed = { $file } 不是 Meridian 的记录：{ $detail }
cause-record-newer = { $file } 是第 { $version } 版记录，需要更新的 Meridian；当前最高只能读取第 { $known } 版
cause-record-impossible = { $file } 中的对局不可能出现：{ $detail }
cause-record-past-limit = 对局未保存，因为保存后将无法再打开：{ $detail }
cause-other-rules = 它用的是第 { $version } 版规则，而当前是第 { $current } 版
cause-other-state = 其中的指令得出状态 { $reached }，而不是所存的 { $stored }
cause-not-genuine-cheated = 对局中有作弊
cause-not-genuine-retuned = 监视者在对局中途被重新调校过
cause-not-genuine-too-quick = 操作速度超出了 1986 规则的限制
cause-not-genuine-too-quick-for-race = 有玩家的操作速度超出了竞速的限制
cause-not-genuine-not-won = 它并非以获胜告终
cause-not-genuine-other-start = 它不是从该地形的起点开始的
cause-not-genuine-unknown-curves = 它没有注明曲线，也没有哪个预设与它的开局相符
cause-work-replay = 回放所需的运算量超过 { $limit } 百万单位的上限
cause-work-landscape = 其中的监视者每分钟约需 { $work } 百万单位运算量，超过 { $limit } 百万的上限
