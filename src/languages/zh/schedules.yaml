# Commands that wait for an event, and what is on the schedule. en/schedules.yaml explains the slots.

parts:
  trigger_word: 等[到] | 当 | 一旦 | 只要 {always=true} | [以后] (每次|每当|每回) {always=true} | (如果|要是|假如|万一) {maybe=true}
  trigger_end: 的时候 | 时 | 以后 | 之后 | 后 | 的话
  trigger_held: (超过|持续|达到|满) {held} [以上] [了]
  trigger_clause: |
    <trigger_word> {event} [<trigger_held>] [<trigger_end>] [,] [就|都|再]
    {event} [<trigger_held>] (的时候|时|以后|之后|后) [,] [就|再]
    {event} [<trigger_held>] [,] (就|再)
    [<trigger_word>] {lasting} 一直 {left=true} {lasting} [<trigger_held>] [<trigger_end>] [,] [就]
    {lasting} 一 {lasting} 就
    [等] {event} {after} (后|以后|之后) [,] [就|再]
  trigger_changes: |
    ([被]打开[了]|开了|开启) {as=开着} | ([被](关上|关闭|关掉)[了]|关了) {as=关着}
    (回家|到家|回来|回到家)[了] {as=在家} | (出门|离家|离开[家]|走)[了] {as=不在家}
    ((所有人|大家|我们)都(出门|离开[家]|走)[了]|家里没人[了]) {as=没人在家}
    ([开始]下雨[了]) {as=在下雨} | 雨停[了] {as=没下雨}
    (升到|达到|涨到) {as=不低于} | (降到|掉到) {as=不高于}
  trigger_speaker: 我
  tell_me: (告诉|(通知|提醒|叫|喊) {waits=true}) (我|我们) [一下|一声] | (跟|和|给) 我 (说|讲) [一下|一声]
  a_schedule: 定时任务 | 定时 {timer=true} | 预约 | 计划任务 | 计划
  any_schedule: 定时任务 | 定时 | 预约 | 计划任务 | 计划
  cancel_verb: (取消|删除|删|撤销|清除|清空) [掉]
  answer.schedules.target: |
    [<cancel_verb>] {target} [的] [那个] [<cancel_verb>]
    [<cancel_verb>] (全部|全都|都|所有) [的] [<cancel_verb>] {all=true}
  answer.schedules.until: "[到] {until} [为止]"

sentences:
  schedules.on_event: <trigger_clause> [自动] {command}
  schedules.tell: |
    <trigger_clause> <tell_me>
    {event} [<trigger_held>] [,] <tell_me>
    (<trigger_clause>|{event} [,]) 提醒 (我|我们) {message} {waits=true}
  schedules.switch: (预约|定时) {target} {when} ((打开|开启|启动|开机) {verb=turn_on}|(关闭|关掉|关机) {verb=turn_off})
  schedules.next: "{target} (什么时候|几点) [会] (开|关|打开|关闭|启动)"
  schedules.stop_telling: <cancel_verb> {about} [的] 通知
  schedules.list: |
    [现在|目前] [我] [现在] [都|还] (有|设了|定了) (哪些|什么|啥|没有|几个) <any_schedule>
    (查看|查|看看|看|列出) [一下|下] [所有|我] [的] <any_schedule> [列表]
    <any_schedule> [都] 有 (哪些|什么|啥) | [现在] [还] 有 <any_schedule> 吗
  schedules.cancel: |
    取消 (打开|关闭|关掉|开|关) {target}
    <cancel_verb> [(刚才|刚刚) [的|那个]] [(所有|全部) [的] {all=true}] [{when} [的]] [打开|关闭|开|关] [{target}] [开|关|关闭|打开] [的] <a_schedule>
    [把] [(刚才|刚刚) [的|那个]] [(所有|全部) [的] {all=true}] [{when} [的]] [打开|关闭|开|关] [{target}] [开|关|关闭|打开] [的] <a_schedule> [(都|全部|全都) {all=true}] [给] (<cancel_verb>|不要) [了]

replies:
  scheduled:
    { by: time.type, moment: "好的，我会在{time|time_said}{|to_do}。", other: "好的，{time|time_said}我会{|to_do}。" }
  schedule_confirm: "{time|time_said}我会{|to_do}。"
  schedule_keep: 要保存吗？
  will_revert: 我会在{time|time_said}恢复原样。
  will_fade: 我会在{ms|duration}内慢慢{|to_do}。
  will_last: 会用{ms|duration}慢慢完成。
  one_schedule: "{time|time_said}{|to_do}"
  will_tell: 好的，{time|time_said}我会告诉你。
  will_tell_confirm: "{time|time_said}我都会告诉你。要保存吗？"
  taken_back: 好的，已经取消了。
  already_so: 现在已经是这样了，所以我会等下一次。
  needs_when: 几点呢？
  needs_until: 到几点呢？
  needs_length: 多长时间呢？
  no_sun: 我看不到日出日落的时间。请把太阳公开给Assist，或者告诉我几点。
  cannot_fade: 这个没法慢慢调节。
  needs_automation: 我没法知道这件事什么时候发生，所以没有设置。可以在Home Assistant里创建自动化。
  event_with_time: 我可以等一件事或者等一个时间，但不能两个都等。
  schedule_looped: “{text}”不停地触发自己，所以我把它删除了。
  event_lost: 我已经找不到“{text}”等的那个设备了，请重新设置。
  dry_run_kept:
    by: cause
    request: 这只是演练，没有设置或更改任何内容。
    policy: 按照策略这只是演练，没有设置或更改任何内容。
    other: 执行开关是关闭的，所以没有设置或更改任何内容。

  time_said:
    by: type
    moment: ["{|sun_said}（{when|moment}）", "{when|moment}"]
    repeat: "{|days_said}{|time_of_day}"
    clock: "{|time_of_day}"
    later: "{afterMs|duration}后"
    event: ["{words}{afterMs|duration}后", "{words}[超过{heldMs|duration}]的时候"]
    every_event: ["每次{words}{afterMs|duration}后", "每次{words}[超过{heldMs|duration}]的时候"]
    phrase: 你说“{words}”的时候
  time_of_day: ["{|sun_said}", "{when|clock}"]
  sun_said:
    by: side
    before: "{sun|sun_names}前{offsetMs|duration}"
    after: "{sun|sun_names}后{offsetMs|duration}"
    other: "{sun|sun_names}时"
  sun_names: { sunrise: 日出, sunset: 日落 }
  days_said:
    by: digits
    1234567: 每天
    12345: 周一到周五
    other: 每个{days|one_weekday|list}
  one_weekday: "{it|weekday}"

examples:
  - { say: 有哪些定时任务, skill: schedules.list }
  - { say: [十分钟后打开台灯, 取消台灯的定时任务], skill: schedules.cancel }
