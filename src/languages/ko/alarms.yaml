# Wake-up alarms. The parts that begin with ring_ are in ringing.yaml.

parts:
  alarm: 알람 {shared=true} | 알람 시계 | 자명종 | (모닝콜 | 기상 알람) {waking=true}
  alarm_other_kind: 방범 | 보안 | 경비 | 도난 | 침입 | 화재 | 연기 | 가스 | 누수 | 현관 | 집
  alarm_arming: 작동 | 활성화 | 경비
  alarm_wake: "[나 | 날 | 나를 | 저를 | 우리 | {place}] 깨워 <ring_do>"
  alarm_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{place} <ring_idle>] [{when} <ring_idle>] [{name}] <alarm> <ring_idle> [{when} <ring_idle>] [<ring_every>]

  answer.alarms.when: <ring_want> {when} <ring_want>
  answer.alarms.name: (<ring_position> | {when} | {name}) [거 | <alarm>] | <ring_every>

sentences:
  alarms.set: |
    <ring_want> [<ring_where>] {when} <ring_want> [<ring_where>] [{name}] <alarm> <ring_want> [{when} <ring_want>]
    <ring_want> [<ring_where>] [{name}] <alarm> <ring_want> {when} <ring_want>
    {when} (이랑 | 랑 | 하고 | 와 | 과) {second} <ring_want> <alarm> <ring_want>
    [나] {when} <ring_want> (일어나게 | 일어날 수 있게 | 일어나야 (해 | 돼 | 하니까 | 되니까)) {waking=true} (<alarm> <ring_want> | <alarm_wake>)
    [나] {when} <ring_want> 일어나야 (해 | 돼) {waking=true}
    [나 | 날 | {place}] [{when} <ring_want>] <alarm_wake> {waking=true}
    {when} <ring_want> {wakes_with} (으로 | 로 | 틀어서) <alarm_wake> {waking=true}
    <ring_want> <alarm> <ring_want> (맞춰 | 맞추 | 설정 | 추가 | 만들어 | 등록 | 해) <ring_want>
  alarms.cancel: |
    <alarm_meant> (<ring_delete> | <ring_unwanted>)
    [{when}] (깨우지 (마 | 말아) | 안 깨워 [줘] 도 돼) <ring_do>
  alarms.stop: <alarm_meant> <ring_stop>
  alarms.hush: (그만 | 멈춰 | 꺼 | 정지 | 중지 | 스톱 | 조용 [히]) <ring_do> | 일어났어 | 알았어
  alarms.skip: <alarm_meant> [한 번] (건너뛰 [어] | 스킵 | 넘겨 | 울리지 마) <ring_do>
  alarms.snooze: |
    [<alarm>] [{length}] (스누즈 | 다시 알림) <ring_do>
    {length} [만] 더 [잘게 | 잘래 | 자자] {implied=true}
    {length} 다시 (깨워 | 울려) <ring_do> {implied=true}
  alarms.move: |
    (<alarm_meant> [시간] | [아니] {implied=true}) {second} [으로 | 로] (바꿔 | 변경 | 수정 | 옮겨 | 미뤄) <ring_do>
    <alarm_meant> {length} [만] (미뤄 | 늦춰 | (당겨 | 앞당겨) {earlier=true}) <ring_do>
  alarms.list: |
    <ring_ask> <alarm_meant> <ring_ask> <ring_question> <ring_ask>
    <ring_ask> [{when}] <ring_question> <ring_ask> <alarm_meant> <ring_ask>

replies:
  alarm_said: "[{place} ]{|ring_when}[ {name}]"
  alarm_set: "[{place}에 ]{|ring_when} [{name} ]알람을 맞췄어요.[ {wakes_with|particle:으로/로} 깨워 드릴게요.]"
  alarm_what_time: 몇 시로 맞출까요?
  alarm_time_or_security: 몇 시로 맞출까요? 방범 장치라면 경비를 설정해 달라고 말씀해 주세요.
  alarm_cannot_wake_with: "{wakes_with|particle:을/를} 찾지 못해서 알람을 맞추지 않았어요."
  alarm_timed_command: 시간이나 조건이 따로 있는 동작은 알람으로 실행할 수 없어서 알람을 맞추지 않았어요.
  alarm_unclear_command: 어느 기기인지 몰라서 알람을 맞추지 않았어요. 이름을 넣어 다시 말씀해 주세요.
  alarm_which: 어느 알람이요? {alarms|alarm_said|list:5} 알람이 있어요.
  no_alarms: 맞춰 둔 알람이 없어요.
  no_such_alarm: 그런 알람은 없어요. 지금은 {alarms|alarm_said|list:5} 알람이 있어요.
  alarms_listed: "알람이 {alarms|count}개 있어요: {alarms|alarm_rings|list:5}."
  alarm_rings: "{|alarm_said}[, 다음은 {resumes|ring_day}]"
  alarms_cancelled:
    { by: alarms, one: "{alarms|alarm_said|list} 알람을 취소했어요.", other: "알람 {alarms|count}개를 취소했어요." }
  alarm_skipped: "{when|ring_day} 알람은 울리지 않아요.[ 다음은 {next|ring_day} {next|clock}에 울려요.]"
  alarm_snoozed: "{length|duration} 뒤에 다시 울릴게요."
  alarm_not_ringing: 지금 울리는 알람이 없어요.
  alarm_as_music: "{wakes_with} 틀어 줘"
  alarm_as_command: "{wakes_with} 켜 줘"

examples:
  - { say: 내일 아침 여섯 시 반에 깨워 줘, skill: alarms.set, reply: 내일 오전 6시 30분 알람을 맞췄어요. }
  - { say: [알람 맞춰 줘, 내일 7시], skill: alarms.set }
  - { say: [매일 7시에 깨워 줘, 알람 몇 시에 맞춰져 있어], skill: alarms.list }
  - { say: [매일 7시에 깨워 줘, 내일 알람 건너뛰어 줘], skill: alarms.skip }
  - { say: [매일 7시에 깨워 줘, 알람 7시 반으로 바꿔 줘], skill: alarms.move }
  - { say: [매일 7시에 깨워 줘, 알람 다 지워 줘], skill: alarms.cancel }
  - { say: [매일 7시에 깨워 줘, 알람 꺼 줘], skill: alarms.stop }
  - { say: 스누즈, skill: alarms.snooze }
