# Timers. The parts that begin with ring_ are in ringing.yaml.

parts:
  # 에어컨 타이머 is about the air conditioner, so the word sets `shared`.
  timer: 타이머 {shared=true} | 카운트 다운
  timer_meant: "[<ring_every>] <ring_idle> [<ring_position>] [{size} <ring_idle>] [{name} [용]] <timer> <ring_idle> [<ring_every>]"
  timer_or_name: <timer_meant> [시간] | [{name} [에]] {implied=true}
  timer_pause: (일시 (정지 | 중지) | (잠깐 | 잠시) [만] (멈춰 | 정지 | 중지 | 세워)) <ring_do>
  timer_resume: (재개 | 계속 [진행] | 이어서 [시작] | 다시 (시작 | 켜 | 돌려)) <ring_do>

  answer.timers.length: <ring_want> ({length} | {minutes}) <ring_want>
  answer.timers.name: (<ring_position> | {size} [짜리] | {name}) [거 | <timer>] | <ring_every>

sentences:
  timers.start: |
    <ring_want> [<ring_where>] [{name} [용]] <timer> <ring_want> {length} <ring_want> [<ring_called> <ring_want>]
    <ring_want> [<ring_where>] {length} <ring_want> [{name} [용]] <timer> <ring_want> [<ring_called> <ring_want>]
    {name} [(이라는 | 라는) 이름으로 | (할 | 끓일 | 삶을 | 구울) 건데 | (끓이 | 삶 | 굽) (게 | 는데)] {length} <ring_want> <timer> <ring_want>
    [{name}] {length} [만 | 동안] (재 | 세어 | 세 | 카운트) <ring_do>
    {length} [이] [지나면 | 되면] 알려 <ring_do>
    # With no length, it asks for one.
    <ring_want> [{name} [용]] <timer> <ring_want> <ring_set> <ring_want>
    <timer>
  timers.cancel: <timer_meant> (<ring_delete> | <ring_stop> | <ring_unwanted>)
  timers.pause: (<timer_meant> | {implied=true} {following=true}) <timer_pause>
  timers.resume: (<timer_meant> | {implied=true} {following=true}) <timer_resume>
  timers.restart: <timer_meant> (리셋 | 초기화 | 재시작 | 처음부터 [다시] [시작]) <ring_do>
  timers.extend: |
    <timer_or_name> {length} [만] [더] (추가 | 연장 | 늘려 | 더해) <ring_do>
    (<timer_meant> | {implied=true} {following=true}) {length} [만] 더 <ring_do>
  timers.shorten: <timer_or_name> [에서] {length} [만] (줄여 | 빼 | 단축 | 감소 | 당겨) <ring_do>
  timers.change: (<timer_meant> | [아니] {implied=true} {following=true}) {length} [으로 | 로] (바꿔 | 변경 | 수정) <ring_do>
  timers.left: |
    <ring_ask> <timer_meant> <ring_ask> <ring_question> <ring_ask>
    <ring_ask> <ring_question> <ring_ask> <timer_meant> <ring_ask>
    [{name}] [시간] (얼마 [나] | 몇 (분 | 초) [이나]) 남았 <ring_ask> {implied=true}
    남은 시간 <ring_ask> {implied=true}

replies:
  timer_said: ["{name} 타이머", "{length|exactly} 타이머"]
  timer_started: "[{place}에 ]{length|exactly} [{name} ]타이머를 맞췄어요."
  timer_word: 타이머
  timer_how_long: 몇 분으로 맞출까요?
  timer_bad_length: 타이머는 1초부터 {limit|duration}까지 맞출 수 있어요.
  timer_which: "어느 타이머요? {timers|timer_said|list:5}가 있어요."
  no_timers: 맞춰 둔 타이머가 없어요.
  no_such_timer: 그런 타이머는 없어요. 지금은 {timers|timer_said|list:5|particle:이/가} 있어요.
  timers_cancelled:
    { by: timers, one: "{timers|timer_said|list}를 취소했어요.", other: "타이머 {timers|count}개를 취소했어요." }
  timers_paused: "{timers|timer_said|list:3|particle:을/를} 일시 정지했어요."
  timers_resumed: "{timers|timer_said|list:3|particle:을/를} 다시 시작했어요."
  timers_left: "{timers|first:5|timer_state|join}[ 모두 {count}개예요.]"
  timer_state:
    {
      by: paused,
      true: "{|timer_said}는 {left|duration} 남기고 멈춰 있어요.",
      other: "{|timer_said}는 {left|duration} 남았어요.",
    }
  timer_changed: "[{name} ]타이머가 이제 {left|duration} 남았어요."
  timer_too_short: "{|timer_said}는 {left|duration}밖에 안 남았어요."

examples:
  - { say: 라면 타이머 4분 맞춰 줘, skill: timers.start, reply: 4분 라면 타이머를 맞췄어요. }
  - { say: [타이머 설정해 줘, 삼십 분], skill: timers.start }
  - { say: [8분짜리 타이머 켜 줘, 타이머 2분 추가해 줘], skill: timers.extend }
  - { say: [타이머 8분, 3분 줄여 줘], skill: timers.shorten }
  - { say: [타이머 8분, 15분으로 바꿔 줘], skill: timers.change }
  - { say: [타이머 8분, 타이머 몇 분 남았어], skill: timers.left }
  - { say: [타이머 8분, 타이머 잠깐 멈춰 줘], skill: timers.pause }
  - { say: [타이머 8분, 타이머 일시정지, 타이머 재개], skill: timers.resume }
  - { say: [타이머 8분, 타이머 처음부터 다시], skill: timers.restart }
  - { say: [타이머 8분, 타이머 모두 취소해], skill: timers.cancel }
  - { say: 타이머 8분 맞추지 마, skill: none }
