# What makes a sentence a question.

question_words:
  - means: { asks: true }
    say: |
      了(吗|么|嘛|没|没有) | 着(吗|么|没|没有|不) | 的(吗|么) | 是不是 | 是否 | 请问 | 问[一]下 | 告诉我
      跟我说[说] | 说[一]下 | 说说 | 查[查|询|看|一查] | 看(看|下|一下|一眼) | 瞧瞧 | 确认 | 检查
      [想]知道 | 念[念] | 读[一]下 | 读读 | 报[一]下 | 播报 | 列出 | 状态 | 情况 | 对(吗|吧|不对)
      是(吗|吧) | 没有?
  - means: { asks: true }
    say: |
      高不高 | 低不低 | 大不大 | 多不多 | 够不够 | 正不正常 | 正常不正常 | 还好(吗|么) | 超没超标 | 超标
  - means: { asks: true, exists: true }
    say: 有没有 | 有没 | 有无 | 有木有
  - means: { asks: true, tense: future }
    say: 会不会 | 要不要 | 用不用 | 需不需要
  - means: { exists: true }
    say: 有 | 还有
  - means: { role: tag, continues: true }
    say: 呢
  - means: { role: tag }
    say: 吗 | 么
  - means: { form: what }
    say: |
      什么 | 啥 | 什么样 | 怎么样 | 怎样 | 咋样 | 如何 | 多(高|大|低|强) | 百分之(几|多少)
      干(嘛|啥|什么) | 做什么
  - means: { form: which }
    say: 哪[一|几](个|盏|台|扇|把|项|条|件|样|场|只|道|位) | 哪些 | 哪
  - means: { form: count }
    say: (几|多少)[(个|盏|台|扇|把|项|条|件|样|场|只|道|位)]
  - means: { form: who }
    say: 谁 | 谁把 | 是谁 | 什么人 | 哪些人 | 被谁 | [和|跟]谁
  - means: { form: where }
    say: "[在|去](哪|哪里|哪儿|什么地方) | 地点 | 地址 | 在(哪|哪里|哪儿)(开|办)"
  - means: { form: which }
    say: 哪
  - means: { form: when }
    say: (什么|啥)时(候|间) | 何时 | 多久(以前|之前|前)
  - means: { form: when, countdown: true }
    say: "[距离|离]还(有|要|剩|得)(多久|多长时间|多少时间|(几|多少)(天|分钟))[到|才|才能|就]"
  - means: { role: link }
    say: 距离 | 离
  - means: { form: how_long }
    say: 多久 | 多长时间
  - means: { form: how_often }
    say: (几|多少)(次|回|遍)
  - means: { form: why }
    say: 为什么 | 为啥 | 为何 | 怎么会
  - means: { topic: myself, asks: true }
    say: |
      (为什么|为啥|怎么|咋)[你|刚才|刚刚](没|没有|不)[有|能|给我|帮我](执行|做|照做|成功|反应|动静|生效|行|弄|办|听)
      你[刚才|刚刚](为什么|为啥|怎么|咋)(没|不|拒绝) | (刚才|刚刚)[你](为什么|为啥|怎么|咋)(没|不)
      (为什么|为啥|怎么)(失败|拒绝|不可以|不能) | 你(刚才|刚刚)(做|干)了(什么|啥)
  - means: { quantifier: any }
    say: 任何 | 任一 | 东西 | 设备 | 电器
  - means: { quantifier: all }
    say: 都 | 全 | 全都 | 全部 | 所有
  - means: { form: which }
    say: 都有(什么|啥|哪些)
  - means: { topic: people, quantifier: any }
    say: "[还]有人"
  - means: { topic: people, quantifier: any, asks: true }
    say: 有没有人
  - means: { topic: people, quantifier: none }
    say: 没[有]人
  - means: { topic: people, quantifier: all }
    say: 大家 | 所有人 | 全家人 | 每个人
  - means: { topic: people }
    say: 人 | 家人 | 家里人
  - means: { topic: rooms, form: which }
    say: 哪(个|些|间|几个)(房间|屋[子]) | 哪间[房]
  - means: { topic: rooms }
    say: "[各|每][个]房间"
  - means: { role: filler }
    say: 房间
  - means: { continues: true }
    say: 那 | 那么
  - means: { role: and, or: true }
    say: 或[者]
  - means: { role: and, or: true, asks: true }
    say: 还是
  - means: { than: true }
    say: 比
  - means: { role: not }
    say: 没 | 没有 | 未 | 不 | 不是 | 还没[有] | 忘[了|记]
  - means: { there: true }
    say: 那里 | 那边 | 那儿
  - means: { role: it }
    say: 他 | 她 | 它的
  - means: { outside: true }
    say: 外面 | 外边 | 外头 | 室外 | 户外 | 屋外
  - means: { role: home }
    say: 家 | 室内 | 我家 | 咱家 | 我们家 | 一共 | 总共 | 共
  - means: { role: link }
    say: 上 | 上面 | 上边 | 上头 | 里的 | 从 | 到 | 为 | 成
  - means: { role: filler, remarks: true }
    say: 怎么(这么|那么) | 感觉 | 觉得 | 好像 | 有点[儿]
  - means: { requests: true }
    say: 把 | 将 | 调 | 弄
  - means: { tense: past }
    say: 过 | 之前 | 以前 | 前 | 曾经 | 刚才 | 刚刚 | 过去
  - means: { tense: future }
    say: |
      会 | 将会 | 预计 | 未来 | 接下来 | 待会[儿] | 等会[儿] | 一会[儿] | 稍后 | 晚点 | 之后 | 以后
      等[一]下
  - means: { role: filler }
    say: |
      我 | 我们 | 我把 | 我的 | 是 | 的是 | 着 | 还 | 还在 | 仍然 | 已 | 已经 | 正 | 正在 | 目前 | 当前
      此刻 | 这会[儿] | 眼下 | 一直 | 到底 | 究竟 | 剩 | 还剩[下] | 剩下 | 剩余 | 被 | 些 | 一些 | 一下
      显示 | 读数 | 数值 | 传感器 | 感应器 | 探测器 | 检测器 | 浓度 | 含量 | 指数 | 水平 | 处于 | 内容
      写 | 记 | 得 | 再 | 一遍 | 听 | 给我听 | 具体 | 用 | 用了 | 开始 | 举行 | 进行 | 正常 | 够 | 叫
      的水 | 烧到 | 如果 | 要是 | 的话 | 各 | 分别 | (出门|走|睡觉)(的时候|前|之前|时) | 这 | 没干 | 还要
      名字 | 百分比 | 事 | 事情 | 事儿 | 多 | 没(买|做|完成|办)[的] | 未完成[的] | 换算 | 换成 | 转成
      等于 | 合
  - means: { elsewhere: true }
    say: |
      怎么 | 如何(使用|设置|清洗|更换|安装) | 咋(用|弄|办) | 应该 | 该不该 | 计时[器] | 定时[器] | 倒计时
      闹钟 | 说明书 | 手册 | 保修 | 意思 | 合适 | 最好 | 多少钱 | 型号 | 牌子 | 密码 | 提醒我
  - means: { comparison: { direction: 1 } }
    say: 高于 | 超过 | 大于 | 多于 | 超出 | 高过 | [更]高 | 过了
  - means: { comparison: { direction: -1 } }
    say: 低于 | 小于 | 少于 | 不到 | 不足 | 低过 | 更低
  - means: { comparison: { direction: 1, orEqual: true } }
    say: 以上 | 达到 | 至少
  - means: { comparison: { direction: 1, orEqual: true }, becomes: true }
    say: 到了 | 升到
  - means: { comparison: { direction: -1, orEqual: true } }
    say: 以下 | 至多
  - means: { extreme: 1 }
    say: 最(高|多|大)
  - means: { extreme: -1 }
    say: 最(低|少|小)
  - means: { order: next }
    say: 下[一](个|场|项|件|次) | 接下来[的]一(个|场|项) | 最近的
  - means: { order: last }
    say: 上[一](次|回) | (最后|最近)[一](次|个|场|回) | 最后
  - means: { order: first }
    say: 第一(个|场|件|次|项) | 最早
  - means: { ending: true }
    say: 结束
  - means: { role: filler }
    say: 最近 | 以来
  # Times that only questions have. All others are in time.yaml.
  - means: { period: { daypart: night } }
    say: 傍晚
  - means: { period: { week: 0 } }
    say: (这|本)一[个](周|星期|礼拜)
  - means: { period: { weekend: true } }
    say: 周末
  - means: { period: { durationMs: 604800000 } }
    say: 这几天 | (未来|接下来)[的](几天|一周)
  - means: { period: { durationMs: 3600000, back: true } }
    say: 这一[个](小时|钟头)

examples:
  - say: 厨房窗户开着吗
    skill: status.read
  - say: 哪些灯开着
    skill: status.read
  - say: 卧室多少度
    skill: status.read
  - say: 家里安全吗
    skill: status.read
  - say: 现在几点
    skill: clock.tell
  - say: 离春节还有几天
    skill: clock.tell
  - say: 天气怎么样
    skill: weather.now
  - say: 明天会下雨吗
    skill: weather.forecast
  - say: 明天有什么安排
    skill: calendar.read
  - say: 购物清单上有什么
    skill: lists.read
