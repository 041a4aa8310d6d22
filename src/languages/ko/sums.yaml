# Sums, conversions, a coin and dice.

parts:
  sum_sign.plus: 더하기 | 플러스
  sum_sign.minus: 빼기 | 마이너스
  sum_sign.times: 곱하기 | x
  sum_sign.divided_by: 나누기
  sum_sign.of: 의 | 원의
  sum_sign.spare: 원 | 명
  sum_sign.parts_of: 분의
  sum_sign.percent: 퍼센트 | 프로 | %
  sum_sign.root: 루트 | [의] 제곱근
  sum_sign.cube_root: "[의] 세제곱근"
  sum_sign.squared: "[의] 제곱"
  sum_sign.cubed: "[의] 세제곱"
  sum_sign.double: 의 두 배
  sum_sign.triple: 의 세 배
  # Each is named for its value, and multiplies a number before it.
  sum_number.1/2: 반 | 절반
  # Outside a sum, these syllables are numbers only before a counter.
  sum_number.1: 일 | 한
  sum_number.2: 이 | 두
  sum_number.3: 삼 | 세
  sum_number.4: 사 | 네
  sum_number.5: 오
  sum_number.6: 육
  sum_number.7: 칠
  sum_number.8: 팔
  sum_number.9: 구
  sum_number.10: 십
  sum_number.100: 백
  sum_number.1000: 천
  sum_number.10000: 만
  sum_number.100000000: 억
  sum_ending: "[야 | 이야 | 예요 | 에요 | 이에요 | 지 | 이지 | 니 | 이니 | 인가요 | 입니까 | 인지 알려 | 나 돼 | 가 돼 | 이 돼]"
  sum_is: "[은 | 는 | 이 | 가 | 하면 | 이면 | 면] ((얼마 | 몇 | 뭐) <sum_ending> | 계산 [해])"
  chance_throw: (던져 | 굴려 | 던지기 [해] | 굴리기 [해]) [라]

sentences:
  sums.work_out: |
    {sum} <sum_is>
  sums.combine: |
    {left} (에 | 에다[가] | 과 | 와 | 이랑 | 랑 | 하고) {right} [을 | 를] 더하면 [<sum_is>] {sign=plus}
    {left} (에 | 에다[가] | 과 | 와 | 이랑 | 랑 | 하고) {right} [을 | 를] 곱하면 [<sum_is>] {sign=times}
    {left} 에서 {right} [을 | 를] 빼면 [<sum_is>] {sign=minus}
    {left} [을 | 를] {right} [으]로 나누면 [<sum_is>] {sign=divided_by}
    {left} 의 {right} (제곱 | 승) <sum_is> {sign=power}
  sums.convert: |
    [{sum}] {from} [은 | 는 | 이 | 가 | 이면 | 면] 몇 {to} <sum_ending>
    [{sum}] {from} [은 | 는 | 을 | 를 | 이 | 가] {to} [으]로 ([하면 | 바꾸면 | 환산하면] <sum_is> | (바꿔 | 변환 [해] | 환산 [해]))
    {from} {sum} 도 [는 | 가 | 면] {to} [로] [몇 도 | 얼마] <sum_ending>
  chance.coin: |
    동전 [을 | 하나] <chance_throw>
  chance.dice: |
    주사위 [를 | 하나 | {count} 개] <chance_throw>
  chance.number: |
    [{low} (부터 | 에서) {high} [까지 | 사이] [중[에[서]] | 에서]] [랜덤 | 아무] 숫자 [하나] (골라 | 뽑아 | 말해)

last_resort:
  sums.work_out: |
    {sum} [은 | 는]

replies:
  arithmetic:
    by: about
    true: 약 {|sum_result}입니다.
    other: "{|sum_result}입니다."
  # Any other unit is said back in the speaker's own word.
  sum_result:
    by: unit.name
    celsius: "섭씨 {value}도"
    fahrenheit: "화씨 {value}도"
    other: "{value}[{unit.said}]"
  sum_has_no_answer: 그 계산은 답을 낼 수 없어요.
  units_differ: "{from|particle:와/과} {to|particle:은/는} 종류가 다른 단위라서 바꿀 수 없어요."
  coin: { by: heads, true: 앞면이에요., other: 뒷면이에요. }
  dice:
    by: throws
    one: "{total|particle:이/가} 나왔어요."
    other: "{throws|list}, 합은 {total}입니다."
  random_number: "{value}입니다."
  chance_limit: 주사위는 {dice}개까지, 숫자는 {highest}까지의 정수만 고를 수 있어요.

examples:
  - { say: 십칠 곱하기 이십삼은 얼마야, skill: sums.work_out, reply: 391입니다. }
  - { say: 100을 8로 나누면 얼마야, skill: sums.combine, reply: 12.5입니다. }
  - { say: 두 근은 몇 그램이야, skill: sums.convert, reply: 1200그램입니다. }
  - { say: 화씨 212도는 섭씨로 몇 도야, skill: sums.convert, reply: 섭씨 100도입니다. }
  - { say: 십 인치는 몇 센티야, skill: sums.convert, reply: 25.4센티입니다. }
  - { say: 동전 던져 줘, skill: chance.coin }
  - { say: 주사위 굴려 줘, skill: chance.dice }
  - { say: 육만 삼천 원 나누기 삼은 얼마야, reply: 21000입니다. }
