# Shopping and to-do lists. {implied=true} marks a sentence in which no word speaks of a list,
# and {offer=true} one that may be only a remark, so that Bridle asks first.

parts:
  list_word: 清单 | 列表 | 单子 | 单 | 备忘[录]
  list_for.shopping: 购物[车] | 采购 | 买菜 | 超市 | 要买的[东西]
  list_everyday: 购物 | 买菜 | 超市
  list_for.chores: 待办[事项] | 任务 | 家务 | 事项
  list_and: 和 | 跟 | 还有 | 以及
  # Each holds an "and", or a word that would be cut off, and is one thing.
  list_one_item: 和牛 | 调和油 | 高跟鞋 | 和田(枣 | 玉) | 点心 | 和面
  list_before_item: 一些 | 一点[儿] | 点[儿] | 些
  list_after_item: 也 | 都 | 了
  # No item begins with one of these.
  list_not_first: 了 | 过 | 没
  # With one of these, a sentence that names no list is about something else.
  list_no_item: |
    电 | 钱 | 网 | 信号 | 声音 | 时间 | 力气 | 耐心 | 办法 | 人 | 事 | 机会 | 灯 | 音量 | 亮度 | 温度 | 热水 | 分钟 | 小时
    闹钟 | 提醒 | 日程 | 歌 | 度 | 票 | 房 | 车 | 我 | 你 | 他 | 她 | 什么 | 啥
  list_put: 添加 | 添[上] | 加[入 | 上] | 放[上] | 记[上 | 下 | 录] | 写[上 | 下] | 列[上] | 补[上]
  list_in: "{list} [里[面] | 上[面] | 中]"
  list_gone: "[快 | 都 | 已经] (没[有] | 用完 | 吃完 | 喝完 | 用光 | 吃光 | 不多 | 见底) 了"
  list_tick: 标[记][为 | 成][已]完成 | (勾 | 划)(掉 | 了) | 打[个]勾
  list_remove: 删(除 | 掉 | 了) | 去掉 | 移除 | 拿掉

sentences:
  lists.add: |
    [再 | 顺便] [把 | 将] {items} [都 | 也] <list_put> (到 | 进 | 入 | 在 | 至) <list_in> [去]
    (把 | 将) {items} [都 | 也] 加[入] <list_in>
    [往 | 在 | 向] <list_in> [再] <list_put> [[一]个 | [一]条 | [一]项] {items}
    [再] <list_put> [[一]个] {items} (到 | 进) <list_in>
    [家里[的]] {items} <list_gone> <list_put> [到 | 进 | 在] <list_in>
    [家里] 没[有] {items} 了 <list_put> [到 | 进 | 在] <list_in>
    [家里[的]] {items} <list_gone> [往 | 在] <list_in> <list_put>
    [家里[的]] {items} <list_gone> (记[上 | 下 | 着] | 加上) {purpose=shopping}
  lists.complete: |
    [把] <list_in> [的] {items} [已经] (<list_tick> | 完成 | (买 | 做)(好 | 完 | 到)了 [<list_tick>])
    [把] {items} (从 | 在) <list_in> <list_tick>
    ((勾 | 划)掉 | 完成) <list_in> [的] {items}
    [把] {items} [已经] (买 | 做)[好 | 完 | 到 | 过 | 回来]了 [[从 | 在 | 把] <list_in> [的]] <list_tick>
    把 {items} <list_tick>
  lists.remove: |
    [把] {items} [不用买了 | 不买了 | [已经]买[好 | 到]了] 从 <list_in> <list_remove>
    [从 | 在 | 把] <list_in> <list_remove> {items}
    [从 | 在 | 把] <list_in> [的] [把] {items} <list_remove>
    <list_remove> <list_in> [的] {items}
  lists.clear: |
    (清空 | 清除 | 清掉) {list}
    [把] {list} [都 | 全部] (清空 | 清掉 | 清了)
    [把] <list_in> [的] [东西] (都 | 全[部 | 都]) (<list_remove> | 清[掉 | 空])
  lists.part_again: |
    [不[对 | 是]] [那 | 这] 是 一(样 | 个 | 项) [东西] {parting=commas}
    [不[对 | 是]] [那 | 这] 是 两(样 | 个 | 项) [东西] {parting=everywhere}

last_resort:
  lists.add: |
    (家里[的] | {offer=true}) {items} <list_gone> {purpose=shopping} {implied=true}
    家里 没[有] {items} 了 {purpose=shopping} {implied=true}
    (该 | 得 | 还要 | 记得) 买 {items} {purpose=shopping} {implied=true} {offer=true}
  lists.add_too: |
    (还有 | 还要 | 再加[上 | 个] | 再来[个]) {items}
    {items} 也 (加上 | 记上 | 要)
  lists.complete: |
    {items} [已经 | 我] (买 | 做)[好 | 完 | 到 | 过 | 回来]了 {implied=true}
    ((勾 | 划)掉) {items} {implied=true}
  lists.remove: |
    [算了] {items} (不用买 | 不买 | 不要)了 {implied=true}
    [算了 | 还是] 把 {items} <list_remove> {implied=true}
    <list_remove> {items} {implied=true}

replies:
  list_item_count: 一共{count}项。
  list_confirm_clear: 要删除{name}里的全部{count}项吗？
  list_what: 要加什么？
  list_offer: 要把{items|list}加到{name}吗？
  list_already_empty: "{name}是空的。"
  list_too_long: "{name}超过{limit}项，不能用语音清空。"
  item_on_no_list: 清单里都没有{item}。

examples:
  - say: 把葱和姜加到购物清单里
    skill: lists.add
    calls: [add_item todo.shopping_list item=姜, add_item todo.shopping_list item=葱]
  - say: 家里没酱油了
    skill: lists.add
    calls: [add_item todo.shopping_list item=酱油]
  - say: [购物清单加上和牛, 还有土豆]
    skill: lists.add_too
  - say: [购物清单加上土豆, 土豆买好了]
    skill: lists.complete
  - say: 清空购物清单
    skill: lists.clear
  - say: 手机没电了
    skill: none
  - say: lemons买过了划掉吧
    skill: lists.complete
