# The small pieces that every reply is built from.

replies:
  list_comma: 、
  list_and: ["{start}{more|list_rest}", "{start}和{last}"]
  list_or: ["{start}{more|list_rest}", "{start}或{last}"]
  # A question takes 还是 where a statement takes 或.
  list_one_of: ["{start}{more|list_rest}", "{start}还是{last}"]
  list_rest: 等{count}个

  named: "{names|list:3}"

  # Before a measure word, two is 两.
  counted_kind:
    by: count
    2: 两{kind|kind:counted}
    other: "{count}{kind|kind:counted}"

  decimal_mark: "."
  amount_said:
    by: unit
    level: "{number}档"
    other: ["{number}{unit|units}", "{number}[{unit}]"]

  duration_said: "{parts|duration_part}"
  duration_part:
    by: unit
    day: "{count}天"
    hour: "{count}小时"
    minute: "{count}分钟"
    second: "{count}秒"

  clock_said:
    by: minute
    0: "{|clock_hour}点"
    other: "{|clock_hour}点{mm}分"
  clock_hour:
    by: hour
    0|1|2|3|4|5: 凌晨{hour}
    6|7|8: 早上{hour}
    9|10|11: 上午{hour}
    12: 中午12
    13|14|15|16|17: 下午{hour12}
    other: 晚上{hour12}

  weekdays: { 0: 星期日, 1: 星期一, 2: 星期二, 3: 星期三, 4: 星期四, 5: 星期五, 6: 星期六 }

  moment_said:
    by: soon
    true: "{inMs|duration}后"
    other:
      by: day
      0: 今天{when|clock}
      1: 明天{when|clock}
      2: 后天{when|clock}
      3|4|5|6: "{weekday|weekday}{when|clock}"
      other: ["{month}月{date}日{when|clock}", "{day}天后的{when|clock}"]
