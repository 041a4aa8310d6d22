# Adding an event. en/calendar.yaml explains the parts.

parts:
  event_calendar: "[我的|我们的] [{calendar} [的]] (日历|日程[表]|行事历) [里[面]|上[面]|中]"
  event_put: (加|添加|增加|记|记录|写|放|存|新建|创建|建|安排) [上|下|一下]
  event_before_title: 一个 | 一条 | 个 | 的 | 有 | 要 | 我要 | 我有 | 叫 | 内容是
  event_after_title: 的 | 的日程 | 日程 | 的事 | 这件事 | 吧
  event_word: 会议 | 开会 | 面试 | 预约 | 聚餐 | 家长会
  event_in_evening: 晚饭 | 晚餐 | 晚会 | 聚餐 | 电影 | 演唱会

sentences:
  calendar.add: |
    [把|将] {event} <event_put> (到|进|在|入) <event_calendar> [去]
    {event} (在|往|给) <event_calendar> <event_put> [{event}]
    [在|往|给] <event_calendar> <event_put> [{event}]
    [{event}] <event_put> [一] [个|条|项] [新] [的] (日程|日历事件|行程) [{event}]
    <event_put> [一] (个|条|项) {event} [的] (日程|行程)

last_resort:
  calendar.add: "[{event}] (安排|添加|新建|创建) {event} {implied=true}"

replies:
  event_ask_title: 这个日程叫什么？
  event_ask_time: "{title}是哪天几点？"
  event_bad_time: 我只能添加一年之内、日期有效的日程。
  event_repeats: 我不能添加重复的日程，请在 Home Assistant 的日历里添加。
  kinds:
    calendar: { one: 日历, counted: 个日历 }
  deeds:
    perform.add_event: 把{values.when}的{values.summary}加到{|named}
  wishes:
    perform.add_event: 给{|named}添加日程

examples:
  - say: 把周五下午三点的家长会加到日历里
    skill: calendar.add
  - say: 明天下午三点安排一个会议
    skill: calendar.add
  - say: [添加日程, 体检, 后天早上八点]
    skill: calendar.add
