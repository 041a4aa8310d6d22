# Wake-up alarms. The parts that begin with ring_ are in ringing.yaml. The burglar alarm has words of its own.

parts:
  alarm: 闹钟 | 闹铃 | 闹表 | (叫醒服务 | 起床铃 | 起床闹钟) {waking=true}
  alarm_other_kind: 安防 | 防盗 | 烟雾 | 燃气
  alarm_arming: 布防
  alarm_wake: |
    (叫 | 喊) (我 | 我们 | {place}) (起床 | 起来 | 起 | 醒) | (叫醒 | 喊醒 | 唤醒 | 弄醒) (我 | 我们 | {place}) | 把 (我 | {place}) (叫 | 喊) (醒 | 起来) | 提醒我起床
  alarm_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] <ring_idle> [{place} <ring_idle>] [{when} <ring_idle>] [{name} <ring_idle>] <alarm> <ring_idle> [<ring_every>] <ring_idle>

  answer.alarms.when: <ring_want> {when} <ring_want>
  answer.alarms.name: (<ring_position> | {when} | {name}) [的] [那个 | <alarm>] | [两个] <ring_every> [取消]

sentences:
  alarms.set: |
    <ring_want> [<ring_where>] [{when} <ring_want>] <ring_want> {when} <ring_want> [{name} <ring_want>] <alarm> <ring_want> [<ring_called> | <alarm_wake> {waking=true} | 提醒我 {words}]
    <ring_want> [<ring_where>] [{when}] <ring_want> [{name} <ring_want>] <alarm> <ring_want> {when} <ring_want> [<ring_called> | <alarm_wake> {waking=true} | 提醒我 {words}]
    <ring_want> {when} (和 | 跟) {second} [各] <ring_want> [两个] <alarm>
    <ring_want> [{when} <ring_want>] <alarm_wake> {waking=true} [{when}]
    <ring_want> {when} (用 | 放 | 播放) {wakes_with} <alarm_wake> {waking=true}
    <ring_want> {when} <ring_want> (叫 | 喊) 我 {waking=true}
    我 [要 | 得 | 想] {when} [要 | 得] (起床 | 起来 | 起) {waking=true} [记得] ((叫 | 喊) 我 | <ring_want> <alarm>)
    我 (要 | 得 | 想) {when} 起床 {waking=true}
    <ring_want> <ring_set> <ring_want> <alarm>
  alarms.cancel: |
    <ring_idle> [<ring_every>] (<ring_delete> | <ring_unwanted>) <alarm_meant>
    <alarm_meant> (<ring_delete> | <ring_unwanted>)
    [{when}] (不用 | 不要 | 别) [再] (叫 [醒] 我 [起床] | 喊我 [起床])
    {when} (<ring_delete> | <ring_unwanted> | <ring_stop>) <alarm>
  alarms.stop: |
    <ring_idle> <ring_stop> <alarm_meant>
    <alarm_meant> <ring_stop>
  alarms.hush: 停 [止 | 下] | 关 [掉] | 别 (响 | 吵 | 叫) | 安静 | [我] 知道了 | 我 (醒 | 起来 | 起床 | 起) 了
  alarms.skip: |
    <ring_idle> (跳过 | 暂停) <alarm_meant>
    <alarm_meant> (跳过 | 暂停) [一次]
  alarms.snooze: |
    [<alarm>] (贪睡 | 稍后提醒 | 稍后再响 | 等会 [儿] 再响) [{length}]
    [让我] 再睡 [{length} | [一] 会 [儿]] {implied=true}
    ([过] {length} 再 (叫我 | 响) | [<alarm>] (延后 | 推迟) {length}) {implied=true}
  alarms.move: |
    <alarm_meant> [时间] (改 | 换 | 修改 | 调整 | 挪 | 推迟 | 提前) (成 | 为 | 到) {second}
    <alarm_meant> (推迟 | 延后 | 推后 | 往后 (推 | 调) | 调晚 | (提前 | 往前调 | 调早) {earlier=true}) {length}
    [不对 | 不 | 算了] (改 | 换) (成 | 为 | 到) {second} {implied=true}
  alarms.list: |
    <ring_ask> [{when} <ring_ask>] <ring_question> <ring_ask> <alarm_meant> <ring_ask>
    <ring_ask> [{when} <ring_ask>] <alarm_meant> <ring_ask> <ring_question> <ring_ask>
    [{when}] 几点叫我 [起床]

replies:
  alarm_said: "[{place}]{|ring_when}[的{name}]"
  alarm_set: 已[在{place}]设好{|ring_when}的闹钟[：{name}][，用{wakes_with}叫醒]。
  alarm_what_time: 定在几点？
  alarm_time_or_security: 定在几点？
  alarm_cannot_wake_with: 找不到{wakes_with}，所以没有设闹钟。
  alarm_timed_command: 闹钟不能执行另有时间或条件的操作，所以没有设闹钟。
  alarm_unclear_command: 不确定是哪个设备，所以没有设闹钟。请带上名称再说一次。
  alarm_which: 是哪个闹钟：{alarms|alarm_said|one_of:5}？
  no_alarms: 现在没有闹钟。
  no_such_alarm: 没有这个闹钟。现在有：{alarms|alarm_said|list:5}。
  alarms_listed: 有{alarms|count}个闹钟：{alarms|alarm_rings|list:5}。
  alarm_rings: "{|alarm_said}[，下次在{resumes|ring_day}]"
  alarms_cancelled: { by: alarms, one: "已取消{alarms|alarm_said|list}的闹钟。", other: "已取消{alarms|count}个闹钟。" }
  alarm_skipped: "{when|ring_day}的闹钟不会响。[下次是{next|ring_day}{next|clock}。]"
  alarm_snoozed: "{length|duration}后再响。"
  alarm_not_ringing: 现在没有闹钟在响。
  alarm_as_music: 播放{wakes_with}
  alarm_as_command: 打开{wakes_with}

examples:
  - { say: 明天早上六点半叫我起床, skill: alarms.set, reply: 已设好明天早上6点30分的闹钟。 }
  - { say: 定一个二十分钟的闹钟, reply: 已设好20分钟后的闹钟。 }
  - { say: [设个闹钟, 明早七点], skill: alarms.set }
  - { say: [每天七点叫醒我, 我定了几点的闹钟], skill: alarms.list }
  - { say: [每天七点叫醒我, 跳过明天的闹钟], skill: alarms.skip }
  - { say: [每天七点叫醒我, 把闹钟改到七点半], skill: alarms.move }
  - { say: [每天七点叫醒我, 取消所有闹钟], skill: alarms.cancel }
  - { say: [每天七点叫醒我, 关掉闹钟], skill: alarms.stop }
  - { say: 贪睡, skill: alarms.snooze }
