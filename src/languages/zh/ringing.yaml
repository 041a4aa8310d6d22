# What timers, alarms and reminders share. The English file explains each key.

parts:
  ring_want: "[{wanting}]"
  ring_idle: "[{idling}]"
  ring_ask: "[{asking}]"
  ring_wanting: |
    <ring_set> | 把 | 将 | 的 | 个 | 一个 | 上 | 到 | 成 | 为 | 在 | 于 | 再 | 还 | 也 | 另外 | 另一个 | 新 | 新的 | 重复 | 循环 | 时间 | 时长 | 是 | 都
    响 | 响铃 | 响起 | 准时 | 的时候 | 叫我 | 提醒我 | 一会儿 | 我得
  ring_set: 定 | 订 | 设 | 设置 | 设定 | 开 | 开始 | 开启 | 启动 | 打开 | 创建 | 新建 | 建 | 添加 | 新增 | 加个 | 加一个 | 来 | 弄 | 搞 | 整 | 调 | 上 | 安排 | 记 | 掐
  ring_idling: |
    把 | 将 | 的 | 我 | 我们 | 这 | 这个 | 那个 | 那些 | 这些 | 个 | 刚才 | 刚刚 | 刚 | 之前 | 先前 | 定 | 订 | 设 | 设置 | 设定 | 正在 | 在 | 响 | 进行 | 当前 | 目前 | 吗
  ring_asking: |
    <ring_idling> | <ring_question> | 还 | 有 | 都 | 剩 | 剩下 | 剩余 | 余下 | 时间 | 分钟 | 分 | 秒 | 是 | 才 | 到 | 结束 | 完 | 过 | 开着 | 走 | 跑 | 运行 | 离 | 距离 | 差 | 会 | 着 | 看 | 一共 | 已经 | 说 | 念 | 读 | 报 | ?
  ring_question: |
    多久 | 多长 | 多少 | 几 | 几个 | 几点 | 几点钟 | 什么 | 什么时候 | 啥 | 啥时候 | 哪些 | 哪几个 | 有没有 | 是不是 | 是否 | 没 | 没有 | 吗 | 么 | 呢
    查 | 查看 | 查询 | 看看 | 看一下 | 看下 | 告诉我 | 请问 | 列出 | 列表 | 显示 | 状态 | 怎么样
  ring_delete: (取消 | 删除 | 删 | 撤销 | 撤 | 清除 | 清空 | 清 | 移除 | 去) [掉]
  ring_stop: (停止 | 停 | 关闭 | 关 | 结束 | 终止) [掉 | 上] | 别响 | 不要响
  ring_unwanted: 不要 | 不用 | 不需要 | 用不着
  ring_every: (所有 | 全部 | 全都 | 都 | 全 | 统统) {all=true}
  ring_position: (第一个 | 下一个 | 下个 | 最早 | 最近) {position=1} | 第二个 {position=2} | 第三个 {position=3} | (最后一个 | 最晚) {position=-1}
  ring_where: (在 | 给) {place} [里]
  ring_called: (名字 | 名称 | 标签 | 备注) [叫 | 是 | 为] {name} | (叫做 | 叫 | 名为 | 命名为) {name}
  ring_reserved: |
    取消 | 删 | 撤销 | 清除 | 停 | 关 | 打开 | 暂停 | 继续 | 恢复 | 延长 | 增加 | 减 | 缩短 | 改 | 跳过 | 重置 | 重新 | 把 | 我 | 计时 | 定时 | 闹钟 | 闹铃 | 提醒 | 设置 | 剩 | 吗 | 了

replies:
  ring_when:
    - "{event}的时候"
    - "每{every|duration}一次，下次{when|ring_day}{when|clock}"
    - "{repeats|ring_repeats}{when|clock}"
    - "{delay|duration}后"
    - "{when|ring_day}{when|clock}"
  ring_day: { by: day, 0: 今天, 1: 明天, 2: 后天, 3|4|5|6: "{weekday|weekday}", other: "{day}天后的{weekday|weekday}" }
  ring_repeats: { by: pattern, daily: 每天, weekdays: 每个工作日, weekends: 每个周末, days: "每{days|weekdays|list}" }
  ring_unusable_time: 这个时间已经过了，或者太远了。
  ring_too_many: 最多只能保留{limit}个{kind|ring_kind}，请先取消一个。
  ring_kind: { timer: 计时器, alarm: 闹钟, reminder: 提醒 }
  ring_by_notification: 到时会发通知。
  ring_outdated: 重启 Home Assistant 完成 Bridle 更新之前，它不会显示在设备上，也可能只发通知。
  ring_stop_there: 如果还在响，需要在那台设备上关掉。
  ring_stopped: "{kind|ring_kind}已停止。"
  ring_due:
    by: kind
    timer: ["{name}计时器时间到了。", "{length|exactly}的计时器时间到了。"]
    alarm: 现在是{when|clock}，闹钟响了[：{name}]。
    reminder: 提醒：{name}。
  ring_title: ["{name}", "{kind|ring_kind}"]
  ring_missed: "{when.weekday|weekday}{when|clock}的{kind|ring_kind}没能按时响起[：{name}]。"
  ring_unanswered: "{when.weekday|weekday}{when|clock}的闹钟响过了，但没有人关。"
  ring_dry_run: 执行开关已关闭，所以没有响：{message}
