# The small pieces that every reply is built from.

replies:
  list_comma: ", "
  list_and:
    - "{start} 외 {more}개"
    - { by: count, 2: "{start|particle:와/과} {last}", other: "{start}, {last}" }
  list_or:
    - "{start} 외 {more}개"
    - { by: count, 2: "{start|particle:이나/나} {last}", other: "{start}, {last}" }

  named: "{names|list:3}"
  quoted: “{it}”
  counted_kind: "{kind|kind} {count}개"

  decimal_mark: "."
  amount_said:
    by: unit
    level: "{number}단"
    other: ["{number}{unit|units}", "{number}[{unit}]"]

  duration_said: "{parts|duration_part|join}"
  duration_part:
    by: unit
    day: "{count}일"
    hour: "{count}시간"
    minute: "{count}분"
    second: "{count}초"

  clock_said:
    by: minute
    0: "{half|clock_half} {hour12}시"
    other: "{half|clock_half} {hour12}시 {minute}분"
  clock_half: { am: 오전, pm: 오후 }

  weekdays: { 0: 일요일, 1: 월요일, 2: 화요일, 3: 수요일, 4: 목요일, 5: 금요일, 6: 토요일 }

  moment_said:
    by: soon
    true: "{inMs|duration} 뒤에"
    other:
      by: day
      0: 오늘 {when|clock}에
      1: 내일 {when|clock}에
      2: 모레 {when|clock}에
      3|4|5|6: "{weekday|weekday} {when|clock}에"
      other: ["{month}월 {date}일 {when|clock}에", "{day}일 뒤 {when|clock}에"]
