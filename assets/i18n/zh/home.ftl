## Home

tagline = 三款经典小游戏
picture-blurb = 滑动方块，把照片拼回原样。
rows-blurb = 借助一个口袋，把同色方块排成一行。
home-race-blurb = 掷骰子、答问题，一路穿越古今。
continue = 继续
continue-named = 继续玩{ $game }
daily-heading = 每日挑战
daily-title = 每日挑战
daily-open = 等你来玩
daily-begun = 进行中
daily-solved = 已完成
streak = 连续 { $days } 天

## Records

records = 纪录
records-game = 游戏
records-none = 还没有纪录。赢下一局就会出现在这里。
records-play = 去玩一局
records-note = 只有完全打乱、首次尝试且未用提示的对局才计入纪录；用过撤销则只计时间。平均值不含最快和最慢的一次。
records-note-race = 有真人玩家到达终点的比赛才计入纪录。平均值不含最快和最慢的一次。
records-race-kind =
    { $rules ->
        [study] 学习
       *[classic] 经典
    }规则 · { $squares } 格
best-time = 最快用时
fewest-moves = 最少步数
fewest-turns = 最少回合
best-score = 最高得分
average-of = 近 { $count } 局平均
games-counted = 局数
chart-caption = 最近 { $count } 局的用时：最初 { $first }，现在 { $last }。越低越快。

## Settings

language = 语言
language-auto = 自动
numbers = 在图片上显示数字
numbers-auto = 需要时
numbers-on = 总是
numbers-off = 从不
arrows = 方向键移动的是
arrows-tile = 方块
arrows-gap = 空位
keys-help = Shift 加方向键可滑动整行或整列；Ctrl+Z 撤销，Ctrl+Y 重做，Esc 暂停。
about = Tessera { $version }。自由软件，无需账号，没有追踪，数据不会离开这台设备。
offline = 离线游玩
offline-ready = 全部内容已存到这台设备上，没有网络也能玩。可通过浏览器菜单把 Tessera 添加到主屏幕。
offline-not-yet = 尚未完成离线存储。联网稍等片刻即可；无痕窗口中可能无法使用。
offline-insecure = 此地址使用普通 HTTP，因此无法安装 Tessera，也无法离线游玩。存档只属于这个地址，且可能被浏览器清除，请注意备份。
install = 安装 Tessera
backup = 备份
backup-intro = 一个文件即可保存你的图片、题库、纪录、设置和对局。恢复时会与现有内容合并。
backup-save = 保存备份
backup-restore = 恢复备份
backup-restored = 备份已恢复。新增图片 { $pictures } 张、题库 { $banks } 个、纪录 { $records } 条、对局 { $games } 局。
backup-games-left = 这里已有进行中的对局，因此有 { $count } 局未恢复，仍保留在文件中。
backup-foreign = 这不是 Tessera 的备份文件，未做任何更改。请选择通过“保存备份”生成的文件。
backup-damaged = 备份文件已损坏或不完整，未做任何更改。请换一份再试。
backup-newer = 这份备份来自较新版本的 Tessera，未做任何更改。请更新后再试。
backup-too-large = 备份最大为 500 MB。请删除一些图片或题库后重新保存。
backup-no-room = 浏览器的存储空间已满或被禁用，未做任何更改。请腾出空间后再试。
