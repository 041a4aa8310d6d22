# Times, days and lengths of time.

words:
  - means: { marks: now }
    say: 现在 | 马上 | 立刻 | 立即
  - means: { marks: delay, role: vague_time }
    say: (后|以后|之后|过后)[自动]
  - means: { marks: delay, preposition: true }
    say: 过 | 再过 | 等 | 延时 | 延迟
  - means: { marks: duration, role: filler }
    say: 持续
  - means: { marks: delay, role: vague_time, preposition: true }
    say: 定时 | 定个时 | 倒计时
  - means: { timeUnitMs: 3600000, value: 1 }
    say: 一个(小时|钟头)
  - means: { timeUnitMs: 3600000, value: 2 }
    say: 两个(小时|钟头)
  - means: { timeUnitMs: 3600000, value: 3 }
    say: 三个(小时|钟头)
  - means: { marks: duration }
    say: 的时候
  - means: { role: vague_time }
    say: |
      待会[儿] | 等会[儿] | 一会[儿] | 过会[儿] | 过一会[儿] | 等一会[儿] | 等一下 | 等下 | 稍后 | 晚点
      晚一点 | 回头 | 下周 | 睡前 | 整晚
  - means: { role: oclock }
    say: 点 | 点钟 | 点整
  - means: { timeUnitMs: 1000 }
    say: 秒[钟]
  - means: { timeUnitMs: 60000 }
    say: 分[钟]
  - means: { timeUnitMs: 3600000 }
    say: "[个](小时|钟头)"
  - means: { timeUnitMs: 86400000 }
    say: 天
  - means: { timeUnitMs: 60000, value: 30 }
    say: 半[个](小时|钟头)
  - means: { timeUnitMs: 60000, value: 45 }
    say: 三刻钟
  - means: { timeUnitMs: 60000, value: 15 }
    say: 一刻钟
  - means: { day: 0 }
    say: 今天 | 今晚 | 今早 | 今夜
  - means: { day: 1 }
    say: 明天 | 明早 | 明晚 | 明儿
  - means: { day: 2 }
    say: 后天
  - means: { weekday: 0 }
    say: (周|星期|礼拜)(日|天)
  - means: { weekday: 1 }
    say: (周|星期|礼拜)一
  - means: { weekday: 2 }
    say: (周|星期|礼拜)二
  - means: { weekday: 3 }
    say: (周|星期|礼拜)三
  - means: { weekday: 4 }
    say: (周|星期|礼拜)四
  - means: { weekday: 5 }
    say: (周|星期|礼拜)五
  - means: { weekday: 6 }
    say: (周|星期|礼拜)六
  - means: { daypart: am }
    say: (早上|早晨|上午|凌晨|清晨|今早|明早)[一点]
  - means: { daypart: noon }
    say: 中午[一点]
  - means: { daypart: pm }
    say: (下午|傍晚)[一点]
  - means: { daypart: night }
    say: (晚上|夜里|半夜|深夜|今晚|明晚|今夜)[一点]
  - means: { hour: 1 }
    say: (早上|早晨|上午|凌晨|清晨|今早|明早|中午|下午|傍晚|晚上|夜里|半夜|深夜|今晚|明晚|今夜)一点[钟]
