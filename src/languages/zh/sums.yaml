# Sums, conversions, a coin and dice.

parts:
  sum_sign.plus: 加[上]
  sum_sign.minus: 减[去 | 掉] | 负
  sum_sign.times: 乘[以 | 上] | x
  sum_sign.divided_by: 除[以]
  sum_sign.of: 的
  sum_sign.parts_of: 分之
  sum_sign.percent: 百分之 | %
  sum_sign.root: 根号[下] | [的]平方根 | 开(平方 | 根号 | 方)
  sum_sign.cube_root: "[的]立方根 | 开立方"
  sum_sign.squared: 的平方 | 的二次方
  sum_sign.cubed: 的立方 | 的三次方
  sum_sign.double: 的两倍
  sum_sign.triple: 的三倍
  # Each is named for its value, and multiplies a number before it.
  sum_number.1/2: 半 | 一半
  sum_number.1/10: 折
  sum_number.100000000: 亿
  sum_ask: "[请问 | 问 | 告诉我] [[计]算[算]]"
  sum_is: "[一共 | 总共 | 结果] [等于 | 得 | 是 | 有 | 合 | 相当于] (几 | 多少) [呢]"

sentences:
  sums.work_out: |
    <sum_ask> {sum} <sum_is>
    [计]算[算] {sum}
  sums.combine: |
    <sum_ask> {left} 的 {right} 次方 <sum_is> {sign=power}
    <sum_ask> {left} 的 {right} 倍 <sum_is> {sign=times}
    <sum_ask> {left} [块[钱] | 元] 打 {right} <sum_is> [钱] {sign=times}
  sums.convert: |
    <sum_ask> [{sum}] [个] {from} [换[算]成] <sum_is> [个] {to}
    <sum_ask> {from} {sum} 度 <sum_is> {to}
    <sum_ask> {from} {sum} 度 (是 | 等于) {to} (多少 | 几) 度
    <sum_ask> [把] [{sum}] [个] {from} (换[算] | 转[换] | 折[算])(成 | 为) {to} [<sum_is>]
  chance.coin: |
    (抛 | 扔 | 掷 | 投 | 丢) [[一](个 | 枚 | 次)] 硬币 [{reason}]
    正面 还是 反面
  chance.dice: |
    (掷 | 扔 | 摇 | 投 | 丢 | 抛) [[{count}] (个 | 颗 | 粒) | 一次] (骰子 | 色子)
  chance.number: |
    [从 | 在] [{low} (到 | 至) {high} [之间 | 里 | 中]] [随机 | 随便] (选 | 说 | 挑 | 抽) [一]个 [随机] 数[字]
    [来 | 说 | 选] [一]个 {low} (到 | 至) {high} [之间] [的] [随机] 数[字]

last_resort:
  sums.work_out: |
    {sum} [等于]

replies:
  arithmetic:
    by: about
    true: 约等于{|sum_result}。
    other: 等于{|sum_result}。
  # Any other unit is said back in the speaker's own word.
  sum_result:
    by: unit.name
    celsius: "{value}摄氏度"
    fahrenheit: "{value}华氏度"
    other: "{value}[{unit.said}]"
  sum_has_no_answer: 这道题我算不出结果。
  units_differ: "{from}和{to}不是同一类单位，不能换算。"
  coin: { by: heads, true: 是正面。, other: 是反面。 }
  dice:
    by: throws
    one: 是{total}点。
    other: "{throws|list}，一共{total}点。"
  random_number: "{value}。"
  chance_limit: 我最多能掷{dice}个骰子，选{highest}以内的整数。

examples:
  - { say: 十七乘以二十三等于多少, skill: sums.work_out, reply: 等于391。 }
  - { say: 八十的百分之十五是多少, skill: sums.work_out, reply: 等于12。 }
  - { say: 两百打八折是多少, skill: sums.combine, reply: 等于160。 }
  - { say: 半斤是多少克, skill: sums.convert, reply: 等于250克。 }
  - { say: 抛个硬币, skill: chance.coin }
  - { say: 掷两个骰子, skill: chance.dice }
