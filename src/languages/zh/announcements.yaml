# Announcements. The English file says what the slots are.

parts:
  announce_verb: (广播 | 播报 | 喊话) [一下 | 一声]
  announce_everyone: 大家 | 所有人 | 全家 [人] | 家里人 | 全屋 | 所有房间 | 每个人
  announce_children: 孩子 [们] | 小朋友 [们] | 小孩 | 娃
  announce_childrens_room: 儿童房 | 孩子 | 宝宝 | 小孩 | 婴儿房
  announce_no_message: 的 | 一下 | 吗 | 电台 | 体操 | 关了 | 关掉 | 打开 | 天气 | 新闻 | 时间 | 今天 [的] (天气 | 新闻 | 日程)
  announce_unfinished: 在
  announce_meal: 吃饭 | 吃早饭 | 吃午饭 | 吃晚饭
  answer.announcements.message: "[就] [说] {message}"

sentences:
  announcements.announce: |
    [{when}] [[向 | 给 | 对 | 在 | 跟] {audience} [里]] (广播 | 喊话) [一下 | 一声] [说] {message} {told=true}
    (向 | 给 | 对 | 在) {audience} [里] <announce_verb> [说] {message}
    [(向 | 给 | 对 | 在) {audience}] (广播 | 发个广播) [一下]
    (告诉 | 通知) [一下] {audience} [的人] [一声] [说] {message} {told=true}
    (跟 | 对 | 和 | 给) {audience} [的人] 说 [一声 | 一下] {message} {told=true}
    喊 [一下] {audience} [的人] {message} {told=true}
    叫 [一下] {audience} {message} {told=true} {people=true}

replies:
  announce_what: 要广播什么？
  no_satellites: 没有找到可以广播的语音助手，请先把它们公开给Assist。
  no_other_satellites: 没有其他语音助手可以广播。
  no_room_of: 我不知道{name}在哪个房间，请说房间名，或者让我告诉所有人。
  kinds:
    satellite: { one: 语音助手, counted: 个语音助手 }
  deeds:
    perform.announce: 在{|devices}广播“{values.message}”
  wishes:
    perform.announce: 在{|named}广播

examples:
  - say: 广播一下饭做好了
    skill: announcements.announce
  - say: 告诉大家把灯关了
    skill: announcements.announce
  - say: 跟卧室说该起床了
    skill: announcements.announce
    calls: [announce assist_satellite.bedroom message=该起床了]
