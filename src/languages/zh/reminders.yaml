# Reminders. The parts that begin with ring_ are in ringing.yaml.

parts:
  reminder_speaker: 我 | 我们 | 大家
  reminder: 提醒 [事项]
  reminder_opening: 提醒 [一下 | 下] [我 | 我们 | 大家 | {place}] [一下 | 一声]
  reminder_binding: 从
  reminder_first_word: 快
  reminder_meant: "[<ring_every>] <ring_idle> [<ring_position>] [{time} <ring_idle>] [{words} [的]] [那个] <reminder> <ring_idle> [<ring_every>] <ring_idle>"

  answer.reminders.when: <ring_want> {when} <ring_want>
  answer.reminders.words: "[提醒我] [{time}] {words}"
  answer.reminders.name: (<ring_position> | {time} | {name}) [的] [那个 | <reminder>] | [两个] <ring_every> [取消]

sentences:
  reminders.set: |
    <ring_want> [{when} <ring_want>] [<ring_where>] <reminder_opening> [[在] {time} [的时候]] {words}
    <ring_want> {when} <ring_want> [<ring_where>] <reminder_opening> {words}
    <ring_want> {when} <ring_want> (叫 | 喊 | 通知) 我 {words} {implied=true}
    <ring_want> ({when} <ring_want> <reminder> [提醒我] | <reminder> <ring_want> {when} [提醒我]) {words}
    [等 | 当] {event} [的时候 | 时 | 以后 | 之后 | 后] [就] 提醒 [一下] 我 {words}
    <ring_want> {when} [的] {words} [的] <reminder>
    <ring_want> <reminder_opening> {words} , {time}
    [我] {when} [要 | 得] {words} [,] [到时候] [记得] 提醒 [一下] 我
    <ring_want> [{when} <ring_want>] (提醒 [一下] 我 | <ring_set> <ring_want> <reminder>) [{when}]
  reminders.cancel: |
    <ring_idle> [<ring_every>] (<ring_delete> | <ring_stop>) <reminder_meant>
    <reminder_meant> (<ring_delete> | <ring_stop> | <ring_unwanted>)
    [{time}] (不用 | 不要 | 别) [再] 提醒我 [{words}] [了]
  reminders.move: |
    <reminder_meant> (改 | 换 | 挪 | 推迟 | 提前) (成 | 为 | 到) {when}
    [不对 | 不 | 算了] (改 | 换) (成 | 为 | 到) {when} {implied=true}
  reminders.list: |
    <ring_ask> [{time} <ring_ask>] <ring_question> <ring_ask> [<ring_every> [的]] [{time} [的]] <reminder> <ring_ask>
    <ring_ask> [{time} <ring_ask>] [{name} [的]] <reminder> <ring_ask> <ring_question> <ring_ask>
    [我让你] 提醒我 [做 | 干] (什么 | 啥) [了 | 来着]

replies:
  reminder_words: "{words}"
  reminder_said: "{|ring_when}[在{place}]{name}"
  reminder_set: 好的，{|ring_when}[在{place}]提醒：{name}。
  reminder_when: 什么时候提醒你？
  reminder_what_time: 几点提醒你？
  reminder_needs_time: 我无法得知那是什么时候。几点提醒你？
  reminder_what: 要提醒你什么？
  reminder_which: 是哪一个：{reminders|reminder_said|one_of:4}？
  no_reminders: 现在没有提醒。
  no_such_reminder: 没有这个提醒。
  reminders_listed: 有{reminders|count}个提醒：{reminders|reminder_said|list:5}。
  reminders_cancelled:
    { by: reminders, one: "已取消提醒：{reminders|reminder_said|list}。", other: "已取消{reminders|count}个提醒。" }

examples:
  - { say: 明天下午三点提醒我交电费, skill: reminders.set, reply: 好的，明天下午3点提醒：交电费。 }
  - { say: 提醒我半小时后关灯, skill: reminders.set, calls: [] }
  - { say: [提醒我浇花, 晚上七点], skill: reminders.set }
  - { say: [七点提醒我浇花, 我有哪些提醒], skill: reminders.list }
  - { say: [七点提醒我浇花, 把浇花的提醒改到八点], skill: reminders.move }
  - { say: [七点提醒我浇花, 不用提醒我浇花了], skill: reminders.cancel }
