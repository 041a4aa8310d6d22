# Commands that wait for an event, and what is on the schedule. en/schedules.yaml explains the slots.

parts:
  trigger_clause: |
    [만약|만약에|혹시] {event} (면|으면|거든) {maybe=true} [,] [바로]
    {event} 자마자 [,] [바로]
    {event} 때마다 {always=true} [,]
    [만약] {lasting} {held} (이상|넘게|동안) {lasting} (면|으면) [,]
    {lasting} (계속|오래) {left=true} {lasting} (면|으면) [,]
  trigger_changes: |
    (열리[면|자마자|거든]|열릴|열면) {as=열려 있어} | (닫히[면|자마자|거든]|닫힐|닫으면) {as=닫혀 있어}
    (켜지[면|자마자]|켜질) {as=켜져 있어} | (꺼지[면|자마자]|꺼질) {as=꺼져 있어}
    (끝나면|끝날|끝나자마자|멈추면|다 되면|완료되면|다 돌아가면) {as=끝났어}
    ([집에] (오면|올|들어오면|돌아오면|도착하면)|귀가하면) {as=집에 있어} | ([집에서] (나가면|나갈)|외출하면) {as=집에 없어}
    (다|모두|전부) (나가면|외출하면) {as=집에 아무도 없어}
    비[가] (오면|올|내리면|오기 시작하면) {as=비 와}
    (넘어가면|넘어갈) {as=넘어} | (밑으로|아래로|이하로) (떨어지면|내려가면) {as=보다 낮아} | (이상으로|위로) 올라가면 {as=넘어}
    (감지되면|감지될) {as=감지됐어}
  trigger_speaker: 내가 | 제가
  tell_me: "[나한테|저한테|내게] (알려|말해|얘기해|알림 [보내]) [줘|주세요|줄래|줘요]"
  a_schedule: 예약 [(한|된) (거|것)] | 타이머 {timer=true}
  cancel_verb: (취소|삭제|해제) [해|할게|할래] [줘|주세요] | (지워|없애|꺼) [줘|주세요]
  answer.schedules.target: |
    {target} [거|것] [<cancel_verb>]
    (다|전부|모두) [<cancel_verb>] {all=true}
  answer.schedules.until: "{until} [까지]"

sentences:
  schedules.on_event: <trigger_clause> {command}
  schedules.tell: |
    <trigger_clause> <tell_me>
    <trigger_clause> {message} (라고|으라고|하라고) <tell_me> {waits=true}
  schedules.switch: "({when} {target}|{target} {when}) ((켜지게|켜지도록) {verb=turn_on}|(꺼지게|꺼지도록) {verb=turn_off}) [예약|설정] 해 [줘|주세요]"
  schedules.next: "{target} (언제|몇 시에) (켜져|꺼져) [요]"
  schedules.stop_telling: "{about} 알림 [을|은] <cancel_verb>"
  schedules.list: |
    [지금] 예약 [된|한|해 둔|해 놓은|돼 있는] [거|것|게|작업|목록|내역] [이|가|은|는|을|를] (뭐 [가] (있어|있니|있나|있지)|뭐야|뭐예요|뭐에요|있어|있니|있나|(알려|보여|확인해|말해|읽어) [줘|주세요]|확인) [요]
    (뭐|뭐가|무슨) 예약 [이] [돼|되어|했어] [있어|있니|있나] [요]
  schedules.cancel: |
    [방금 [한]] [(모든|전체) {all=true}] [{when}] [{target}] [(끄는|켜는|끄기|켜기|꺼짐|켜짐) [거]] <a_schedule> [은|는|을|를] [(다|전부|모두) {all=true}] <cancel_verb>

replies:
  scheduled: "{time|time_said} {|deeds_future}게요."
  schedule_confirm: "{time|time_said} {|deeds_future}게요."
  schedule_keep: 저장할까요?
  will_revert: "{time|time_said} 원래대로 돌려놓을게요."
  will_fade: "{ms|duration}에 걸쳐 서서히 {|deeds_future}게요."
  will_last: "{ms|duration}에 걸쳐 서서히 바뀌어요."
  one_schedule: "{time|time_said} {|deeds_future} 거예요."
  will_tell: "{time|time_said} 알려 드릴게요."
  will_tell_confirm: "{time|time_said} 알려 드릴게요. 저장할까요?"
  taken_back: 네, 취소했어요.
  already_so: 지금도 그런 상태라서 다음번을 기다릴게요.
  needs_when: 몇 시에요?
  needs_until: 몇 시까지요?
  needs_length: 얼마 동안요?
  no_sun: 일출과 일몰 시간을 알 수 없어요. Assist에 태양을 노출하거나 시간을 말씀해 주세요.
  cannot_fade: 그건 서서히 바꿀 수 없어요.
  needs_automation: 그 일이 언제 일어나는지 알 수 없어서 설정하지 않았어요. Home Assistant에서 자동화를 만들어 주세요.
  event_with_time: 어떤 일이나 시간 중 하나만 기다릴 수 있어요.
  schedule_looped: “{text}” 예약이 계속 스스로 실행돼서 삭제했어요.
  event_lost: “{text}” 예약이 기다리던 기기를 찾을 수 없어요. 다시 설정해 주세요.
  dry_run_kept:
    by: cause
    request: 시험 실행이라 아무것도 설정하거나 바꾸지 않았어요.
    policy: 정책에 따른 시험 실행이라 아무것도 설정하거나 바꾸지 않았어요.
    other: 실행 스위치가 꺼져 있어서 아무것도 설정하거나 바꾸지 않았어요.

  time_said:
    by: type
    moment: ["{|sun_said}, {when|moment}", "{when|moment}"]
    repeat: "{|days_said} {|time_of_day}"
    clock: "{|time_of_day}"
    later: "{afterMs|duration} 뒤에"
    event: "“{words}”[ {afterMs|duration} 뒤에]"
    every_event: "“{words}” 때마다[ {afterMs|duration} 뒤에]"
    phrase: “{words}” 하고 말씀하시면
  time_of_day: ["{|sun_said}", "{when|clock}에"]
  sun_said:
    by: side
    before: "{sun|sun_names} {offsetMs|duration} 전에"
    after: "{sun|sun_names} {offsetMs|duration} 뒤에"
    other: "{sun|sun_names} 때"
  sun_names: { sunrise: 일출, sunset: 일몰 }
  days_said:
    by: digits
    1234567: 매일
    12345: 평일마다
    other: 매주 {days|one_weekday|list}
  one_weekday: "{it|weekday}"

examples:
  - { say: 예약된 거 알려 줘, skill: schedules.list }
  - { say: [10분 뒤에 스탠드 켜 줘, 스탠드 예약 취소해 줘], skill: schedules.cancel }
