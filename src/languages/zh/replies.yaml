# What Bridle says of commands. The pieces that these use are in wording.yaml and deeds.yaml.

replies:
  # What happened
  done:
    by: deeds
    0: 好了。
    other: "{deeds|one_done|join:，}。"
  # Opening and closing take a while, so they are reported as under way.
  one_done:
    by: action.type
    open|close: 正在{it|deed}
    other: 已{it|deed}
  under_way: 正在{|to_do}。
  jammed: "{|named}卡住了。"
  not_reached: 我试着{|to_do}，但设备没有显示成功，请检查一下。
  dry_run: 现在是试运行，没有实际操作。我本来会[在{when|moment}]{|to_do}。[{cause|dry_run_cause}]
  dry_run_cause:
    switch: 要真正执行，请在Home Assistant里打开Bridle的执行开关。
    standalone_switch: 要真正执行，请运行命令bridle execution on。
    policy: 安全策略规定这个操作只能试运行。
  would_revert: 我本来会在{when|moment}恢复原样。
  left_out: "{|named}我没有动，需要的话请单独说。"
  unreachable: "{|named}现在无法连接，可能离线了。"
  failed: "{|named}操作失败了。"
  outcome_unknown: "{|named}没有回应，我不确定有没有成功。"
  not_permitted: 你没有权限控制这个设备。
  expired: 等得太久了，我没有执行。请再说一次。
  offline: 现在连不上Home Assistant。
  token_refused: 它拒绝了我的访问令牌，需要换一个新的。
  home_too_large: 向语音助手公开的实体太多，我无法工作。Bridle面板里可以看到上限。
  busy: 我正忙，请稍后再试。
  internal_error: 我这边出错了，详情请看Bridle的日志。
  storage_failed: 没能保存，可能是磁盘满了。
  restart_notice: Bridle 已安装新版集成。请<a href="/config/system">重启 Home Assistant</a> 以加载。首次使用时，再到<a href="/config/integrations">设备与服务</a>中添加 Bridle。
  dry_run_memory: 这是试运行，所以没有保存或删除任何内容。

  # Questions that Bridle asks
  confirm: 确定要{|to_do}吗？
  did_you_mean_this: "你是想说“{sentence}”吗？"
  did_you_mean: 你是想{|to_do}吗？
  usual_answer: "你是想{|to_do}，以后“{phrase}”都指它吗？"
  which: 你说的是哪一个：{options|told_apart|which_option|one_of:4}？
  which_option: "[{place}的]{name}"
  which_room: 是哪个房间的？
  taught_before:
    by: lesson.type
    alias:
      - “{lesson.phrase}”原来指的是{name}。
      - “{lesson.phrase}”原来指的是另一个设备。
    other: “{lesson.phrase}”原来指的是{lesson.amount|amount}。
  confirm_lesson:
    by: lesson.type
    phrase: 要我记住“{lesson.phrase}”这个说法吗？
    alias:
      - 要我记住“{lesson.phrase}”就是{name}吗？
      - 要我记住“{lesson.phrase}”就是这个设备吗？
    other: 要我记住“{lesson.phrase}”就是{lesson.amount|amount}吗？

  # Dialogue
  cancelled: 好的，已取消。
  nothing_pending: 现在没有需要确认的事。
  confirmation_expired: 确认已经超时，我没有执行。请再说一次。
  nothing_to_undo: 没有可以撤销的操作。
  learned: 好的，我记住了。
  forgotten: 我已经忘掉“{phrase}”了。
  name_taken: “{phrase}”已经有别的意思了，请换一个名字。
  cannot_teach: 这个我学不会。我可以记住设备的别名，或者某个设置的叫法。

  # What was not understood
  empty_input: 我没有听到内容。
  too_long: 这句话太长了，请不要超过{maxWords}个字。
  not_speech: 这不像是一句口头指令，我没有执行。
  not_understood: 抱歉，我没听懂。我可以控制家里的设备，也能回答家里的情况。
  unplaced_words: 我没听懂“{words}”，所以没有执行。
  no_target: 我不知道你指的是哪个设备，请带上名字再说一次。
  negated: 好的，保持不变。
  not_a_request: 这听起来不是指令，我什么都没有动。
  condition_not_met: 现在不满足这个条件，所以没有执行。

  # What the home lacks
  not_found: 没有找到{name}。
  none_there:
    - "[在{place}]没有找到{kind|kind}。"
    - "[在{place}]没有找到设备。"
  unsupported: 没法{wish|wish}，设备不支持。
  out_of_range: "{name}的{quantity|quantity}只能在{min|amount}到{max|amount}之间。"
  level_out_of_range: "{name}只有{levels}档。"
  no_such_option: "{name}没有这个{choice|choice}，可以选{options|running|option|either:8}。"
  needs_mode: "{name}需要指定模式，可以让我把它调到{options|running|option|either:8}。"
  no_current_value: 我不知道{name}现在的设置，请直接说一个数值。
  item_not_found: "{name}里没有找到{item}。"

  # The safety policy
  denied:
    by: deeds
    0: 安全策略不允许我这样做。
    other: 安全策略不允许我{|to_do}。
  several_risky: 这里有好几个操作需要确认，我都没有执行。请一个一个说。
  risky_guess: 我不确定有没有听对，这个设备不能靠猜。请说出它的准确名字和要做的事。
  risky_other_language: 这个操作需要确认，而我还听不懂这种语言的确认，所以没有执行。
  policy_fixed: 安全策略不能通过语音修改。
  policy_broken: 策略文件有错误，改好之前我不能执行。Bridle面板里可以看到错在哪里。
  rate_limited: 指令太频繁了，请稍等一下。
  too_many_devices: 设备太多了，一次最多控制{limit}个。
  conflict: 对{name}的要求互相矛盾，所以我没有执行。

  # Schedules
  cannot_schedule: 这个操作需要当场确认，不能定时执行。
  cannot_revert: 这个操作之后没法自动恢复，所以我没有执行。
  bad_time: 这个时间已经过了，或者太远了。
  too_many_schedules: 定时任务最多只能有{limit}个，请先取消一个。
  schedules:
    by: schedules
    1|2|3|4|5|6|7|8: 有{schedules|count}个定时任务：{schedules|one_schedule|join:；}。
    other: 有{schedules|count}个定时任务，其中{schedules|first:8|one_schedule|join:；}。
  schedules_cancelled: 已取消{count}个定时任务。
  no_schedules: 现在没有定时任务。
  not_scheduled: 这个设备没有定时任务。
  which_schedule: 有好几个定时任务。请说要取消哪个设备的，或者让我全部取消。
  schedule_dropped: 错过了定好的时间，所以没有{|to_do}。

  # The language model
  model_unavailable: 我没听懂，语言模型现在也用不了。请换个简单的说法。
  model_failed: 我没弄明白你的意思，请换个简单的说法。
