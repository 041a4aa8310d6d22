# Timers. The parts that begin with ring_ are in ringing.yaml.

parts:
  # 定时 is also said of a device, as in 风扇定时一小时, so it sets `shared`.
  timer: 计时器 | 定时器 {shared=true} | 倒计时 [器] | 倒数 [计时] | 计 [个 | 一下 | 下] 时 | 定 [个 | 一下 | 下] 时 {shared=true} | 掐 [个] 表
  timer_meant: "[<ring_every>] <ring_idle> [<ring_position>] <ring_idle> [{size} <ring_idle>] [{name} <ring_idle>] <timer> <ring_idle> [<ring_every>] <ring_idle>"
  timer_or_name: <timer_meant> | [把 | 给] [{name}] {implied=true}
  timer_add: "[再] [多] (加 | 增加 | 延长 | 加长 | 添加 | 追加 | 续 | 延) [上 | 个]"
  timer_take: "[再] (减 | 减少 | 缩短 | 减去 | 去掉 | 扣 | 少 | 提前) [掉 | 个]"
  timer_how_long: "[还] (剩 | 剩下 | 剩余 | 有 | 要 | 差 | 得) (多久 | 多长时间 | 多少 [时间 | 分钟 | 秒] | 几 (分钟 | 分 | 秒)) [才] [好 | 到 | 结束] [呢]"

  answer.timers.length: <ring_want> ({length} | {minutes}) <ring_want>
  answer.timers.name: (<ring_position> | {size} | {name}) [的] [那个 | 这个 | <timer>] | [两个] <ring_every> [取消]

sentences:
  timers.start: |
    <ring_want> [<ring_where>] <ring_want> [{name} <ring_want>] <timer> <ring_want> {length} <ring_want> [<ring_called> | {name}]
    <ring_want> [<ring_where>] <ring_want> {length} <ring_want> [{name} <ring_want>] <timer> <ring_want> [<ring_called> | [用来] {name} [用]]
    <ring_want> {name} <ring_want> {length} <ring_want> <timer> {shared=true}
    我 [在 | 正在 | 要] {name} <ring_want> (<timer> <ring_want> {length} | {length} <ring_want> <timer>)
    <ring_want> (计 | 定 | 记 | 掐 | 数) [个 | 一个 | 上] {length} [的] [时 | 时间 | 表]
    {length} [到了] (叫 | 喊 | 告诉 | 通知) 我
    # With no length, it asks for one.
    <ring_want> <ring_set> <ring_want> [{name} <ring_want>] <timer>
    <ring_want> <timer>
  timers.cancel: |
    <ring_idle> [<ring_every>] (<ring_delete> | <ring_stop> | <ring_unwanted>) <timer_meant>
    <timer_meant> (<ring_delete> | <ring_stop> | <ring_unwanted>)
    别 <timer>
  timers.pause: |
    <ring_idle> 暂停 <timer_meant>
    <timer_meant> (暂停 | 停一下 | 停一停)
    暂停 {implied=true} {following=true}
  timers.resume: |
    <ring_idle> (继续 | 恢复 | 接着) <timer_meant>
    <timer_meant> (继续 | 恢复 | 接着) [走 | 计时]
    (继续 | 恢复) {implied=true} {following=true}
  timers.restart: |
    <ring_idle> (重置 | 重启 | 重新开始 | 重新 | 从头) <timer_meant>
    <timer_meant> (重置 | 重启 | 重来 | 重新 (开始 | 计时) | 从头开始)
  timers.extend: |
    <timer_or_name> [上 | 时间] <timer_add> {length}
    <timer_add> ({length} [到 | 给] <timer_meant> [上] | <timer_meant> {length})
    (再来 | 再给 [我] | 再多 | 再) {length} {implied=true} {following=true}
  timers.shorten: |
    [从] <timer_or_name> [上 | 里 | 中 | 时间] <timer_take> {length}
    <timer_take> <timer_meant> {length}
  timers.change: |
    <timer_meant> [时间] (改 | 换 | 修改 | 调整) (成 | 为 | 到) {length}
    [不对 | 不 | 算了] (改 | 换) (成 | 为 | 到) {length} {implied=true} {following=true}
  timers.left: |
    <ring_ask> <ring_question> <ring_ask> <timer_meant> <ring_ask>
    <ring_ask> <timer_meant> <ring_ask> (<ring_question> | 剩余时间) <ring_ask>
    [{name}] <timer_how_long> {implied=true}
    (时间到 | {name} 好) 了 (吗 | 没 [有]) {implied=true}

replies:
  timer_said: ["{name}计时器", "{length|exactly}的计时器"]
  timer_started: 已[在{place}]设好{length|exactly}的[{name}]计时器。
  timer_word: 计时器
  timer_how_long: 要计时多久？
  timer_bad_length: 计时器最短1秒，最长{limit|duration}。
  timer_which: 是哪一个：{timers|timer_said|one_of:5}？
  no_timers: 现在没有计时器。
  no_such_timer: 没有这个计时器。现在有{timers|timer_said|list:5}。
  timers_cancelled: { by: timers, one: "已取消{timers|timer_said|list}。", other: "已取消{timers|count}个计时器。" }
  timers_paused: 已暂停{timers|timer_said|list:3}。
  timers_resumed: 已继续{timers|timer_said|list:3}。
  timers_left: "{timers|first:5|timer_state}[一共有{count}个。]"
  timer_state:
    { by: paused, true: "{|timer_said}已暂停，还剩{left|duration}。", other: "{|timer_said}还剩{left|duration}。" }
  timer_changed: "[{name}]计时器现在还剩{left|duration}。"
  timer_too_short: "{|timer_said}只剩{left|duration}了。"

examples:
  - { say: 帮我设一个八分钟的面条计时器, skill: timers.start, reply: 已设好8分钟的面条计时器。 }
  - { say: 倒计时一个半小时, reply: 已设好1小时30分钟的计时器。 }
  - { say: [开个计时器, 半个小时], skill: timers.start }
  - { say: [计时十分钟, 再加两分钟], skill: timers.extend }
  - { say: [计时十分钟, 计时器减少三分钟], skill: timers.shorten }
  - { say: [计时十分钟, 改成十五分钟], skill: timers.change }
  - { say: [计时十分钟, 计时器还有多久], skill: timers.left }
  - { say: [计时十分钟, 暂停计时器], skill: timers.pause }
  - { say: [计时十分钟, 暂停计时器, 继续倒计时], skill: timers.resume }
  - { say: [计时十分钟, 重新计时], skill: timers.restart }
  - { say: [计时十分钟, 计时器不要了], skill: timers.cancel }
  - { say: 不要定十分钟的计时器, skill: none }
