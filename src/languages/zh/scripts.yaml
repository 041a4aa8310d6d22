# Scripts with fields, and scripts and scenes by what people say of them. The English file says what each part is for.

parts:
  script_small: 运行 | 执行 | 启动 | 开始 | 用 | 份 | 次 | 个 | 勺 | 是 | 等于
  script_before_text: 说 | 内容是
  script_count.1: 一 (份 | 次 | 勺)
  script_count.2: 两 (份 | 次 | 勺) | 双份
  script_true: 是 | 要 | 开 | 打开
  script_false: 否 | 不 | 不要 | 关 | 关闭

  occasion.leaving: (我 | 我们) [要] (出门 | 走 | 出去 | 去上班 | 上班去) (了 | 啦) | 出门 (了 | 啦)
  occasion.arriving: (我 | 我们) (回来 | 到家 | 回家) (了 | 啦)
  occasion.sleeping: (我 | 我们) [要 | 去 | 准备] (睡 | 睡觉) (了 | 啦) | (该 | 准备) (睡 | 睡觉) (了 | 啦) | 晚安
  occasion.waking: (我 | 我们) (起床 | 醒 | 起来) (了 | 啦) | 早安 | 早上好
  routine_for.leaving: (离家 | 出门 | 外出) [模式 | 场景]
  routine_for.arriving: (回家 | 到家 | 欢迎回家) [模式 | 场景]
  routine_for.sleeping: (睡眠 | 睡觉 | 晚安 | 就寝) [模式 | 场景]
  routine_for.waking: (起床 | 早安 | 晨起) [模式 | 场景]
  routine_padding: 时间 | 模式 | 场景

sentences:
  scripts.run: |
    {call}
  scripts.offer: |
    {occasion}
  scripts.room_scene: |
    [把] {target} (调 | 设 | 换 | 切换 | 切) (到 | 成 | 为) {scene} [场景 | 模式]

last_resort:
  scripts.run: |
    {when} {call}
  scripts.offer: |
    {theme} 时间 [到]
    (该 | 到) {theme} [的] [时间] 了
    (我 | 我们) (要 | 准备) {theme} 了

replies:
  ask_field:
    by: type
    select: "{name}的{field}选哪个？可以选{options|either:8}。"
    number: "{name}的{field}要多少[，{min|number}到{max|number}都可以]？"
    boolean: "{field}要不要？"
    other: "{name}的{field}是什么？"
  field_missing: "{name}需要{field}，请带上它再说一次。"
  field_unfit: 这个不能用作{name}的{field}。
  field_out_of_range:
    - "{name}的{field}只能在{min|number}到{max|number}之间。"
    - "{name}的{field}最小是{min|number}。"
    - "{name}的{field}最大是{max|number}。"
  field_said:
    by: said
    true: "{field}为是"
    false: "{field}为否"
    other: ["{field}为{length|duration}", "{field}为{said}"]
  deeds:
    perform.run_with:
      { by: values.fields, 0: "执行{|devices}", other: "执行{|devices}，{values.fields|field_said|list}" }

examples:
  - say: 喂鱼两份
    skill: scripts.run
  - say: 我要睡觉了
    skill: scripts.offer
