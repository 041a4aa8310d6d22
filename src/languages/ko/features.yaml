# Sentences for what some devices can do. The English file says what the slots are.

words:
  - means: { kind: automation }
    say: 자동화
  - means: { choice: effect, option: rainbow }
    say: 무지개[색]

parts:
  feature_on: (켜 | 시작 | 틀어 | 설정 | 해 | 시켜) <music_do>
  feature_off: (꺼 | 멈춰 | 정지 | 중지 | 해제 | 취소 | 그만 | 풀어) <music_do> | (하지 | 시키지) (마 | 말아) [요] | 안 (하게 | 되게) <music_do>
  feature_of: "[{target} [의]]"
  feature_to: (로 | 으로) [바꿔 | 맞춰 | 설정 | 변경 | 돌려] <music_do>
  feature_slats: ((날개 | 슬랫) [각도] | 각도 | 기울기 | 틸트) [을 | 를]
  feature_percent: "{number} [퍼센트 | 프로 | %] | (반 | 절반) {number=50}"
  feature_swing: "[{option} [로 | 으로]] (회전 | 스윙) [모드] [을 | 를 | 은 | 으로]"
  feature_effect: 효과 | 이펙트
  feature_shuffle: (셔플 | 랜덤 | 무작위) [으로 | 로] [재생 | 모드] [을 | 를 | 으로 | 로]
  feature_repeat: "[(한 곡 | 이 곡 | 이 노래) [만] {option=one} | 전체 {option=all}] 반복 [재생 | 모드] [을 | 를 | 으로 | 로]"
  feature_clean: (청소 | 청소기 [좀] 돌려) <music_do>
  feature_own_chore: 내가 | 제가
  feature_time_word: 시간 | 시각
  feature_rooms: ({places} | 여기 | 이 방) [바닥] [만 | 을 | 를]

  feature_option.vertical: 상하 | 위아래
  feature_option.horizontal: 좌우
  feature_option.both: 상하좌우
  feature_option.forward: 정방향
  feature_option.reverse: 역방향

sentences:
  features.use: |
    {target} (깜빡여 | 깜빡이게 해 | 깜빡거려) [줘 | 주세요] {task=flash}
    <feature_of> <feature_slats> <feature_percent> <feature_to> {quantity=tilt}
    {target} <feature_percent> [로 | 으로] 기울여 <music_do> {quantity=tilt}
    <feature_of> (날개 | 슬랫) [을 | 를 | 만] (열어 {number=100} | 닫아 {number=0}) <music_do> {quantity=tilt}
    [{when}] <feature_of> <feature_swing> [<feature_on>] {choice=swing}
    [{when}] <feature_of> <feature_swing> <feature_off> {choice=swing} {option=off}
    {target} [방향 [을]] (정방향 {option=forward} | 역방향 {option=reverse} | 반대 [방향] {option=opposite}) <feature_to> {choice=direction}
    {target} [회전] 방향 [을] 바꿔 <music_do> {choice=direction} {option=opposite}
    {target} {own_option} <feature_effect> (<feature_to> | [를] <feature_on>) {choice=effect}
    <feature_of> <feature_effect> [를] {own_option} <feature_to> {choice=effect}
    <feature_of> <feature_effect> [를] <feature_off> {choice=effect} {option=off}
    <feature_of> <feature_shuffle> [<feature_on>] {choice=shuffle} {option=on}
    <feature_of> <feature_shuffle> <feature_off> {choice=shuffle} {option=off}
    <feature_of> <feature_repeat> <feature_on> {choice=repeat}
    <feature_of> <feature_repeat> <feature_off> {choice=repeat} {option=off}
  features.clean: |
    [{when}] [{target} [로 | 으로 | 한테]] <feature_rooms> <feature_clean>
    <feature_rooms> {target} (로 | 으로) <feature_clean>
  features.clean_if_able: |
    {target} {places} (로 | 으로 | 에) 보내 <music_do>
  features.use_if_able: |
    {target} {clock} <feature_to> {task=set_time}
    {target} [에 | 에서] {number} ((더해 | 추가) {direction=1} | 빼 {direction=-1}) <music_do> {quantity=value}
    {target} (초기화 | 리셋) <music_do> {task=reset}
    {target} [타이머] (시작 {verb=start} | 일시 정지 {verb=pause} | (취소 | 정지) {verb=stop}) <music_do> {kind=timer}
    {target} [타이머] {length} (<feature_to> | 시작 <music_do>) {task=start_for} {kind=timer}

replies:
  name_the_room: 어느 방을 청소할까요? 방 이름과 함께 다시 말씀해 주세요.
  kinds:
    automation: 자동화
    timer: 타이머
  quantities:
    tilt: 날개 각도
  choices:
    swing: 회전
    direction: 방향
    effect: 효과
    shuffle: 셔플
    repeat: 반복
  options:
    vertical: 상하
    horizontal: 좌우
    both: 상하좌우
    forward: 정방향
    reverse: 역방향
    all: 전체 반복
    one: 한 곡 반복
  deeds:
    choose.swing|choose.shuffle|choose.repeat|choose.effect:
      by: option
      "on":
        plain: "{|devices} {choice|choice|particle:을/를} 켜"
        past: "{|devices} {choice|choice|particle:을/를} 켰"
        future: "{|devices} {choice|choice|particle:을/를} 켤"
      "off":
        plain: "{|devices} {choice|choice|particle:을/를} 끄"
        past: "{|devices} {choice|choice|particle:을/를} 껐"
        future: "{|devices} {choice|choice|particle:을/를} 끌"
      other:
        plain: "{|devices} {choice|choice|particle:을/를} {option|option|particle:으로/로} 바꾸"
        past: "{|devices} {choice|choice|particle:을/를} {option|option|particle:으로/로} 바꿨"
        future: "{|devices} {choice|choice|particle:을/를} {option|option|particle:으로/로} 바꿀"
    perform.clean_area:
      plain: "{|devices|particle:으로/로} {values.rooms|list} 청소를 시작하"
      past: "{|devices|particle:으로/로} {values.rooms|list} 청소를 시작했"
      future: "{|devices|particle:으로/로} {values.rooms|list} 청소를 시작할"
    perform.set_time:
      plain: "{|devices|particle:을/를} {values.clock|clock|particle:으로/로} 맞추"
      past: "{|devices|particle:을/를} {values.clock|clock|particle:으로/로} 맞췄"
      future: "{|devices|particle:을/를} {values.clock|clock|particle:으로/로} 맞출"
    perform.flash:
      plain: "{|devices|particle:을/를} 깜빡이게 하"
      past: "{|devices|particle:을/를} 깜빡이게 했"
      future: "{|devices|particle:을/를} 깜빡이게 할"
    perform.reset:
      plain: "{|devices|particle:을/를} 초기화하"
      past: "{|devices|particle:을/를} 초기화했"
      future: "{|devices|particle:을/를} 초기화할"
    perform.start_for:
      plain: "{|devices|particle:을/를} {values.length|duration|particle:으로/로} 시작하"
      past: "{|devices|particle:을/를} {values.length|duration|particle:으로/로} 시작했"
      future: "{|devices|particle:을/를} {values.length|duration|particle:으로/로} 시작할"
  wishes:
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat: "{|named|particle:은/는} {choice|choice|particle:을/를} 바꿀"
    perform.clean_area: "{|named|particle:은/는} 방을 골라서 청소할"

examples:
  - say: 침실 블라인드 각도 30퍼센트로 해 줘
    skill: features.use
    calls: [set_cover_tilt_position cover.bedroom_blinds tilt_position=30]
  - say: 침실 선풍기 회전시켜 줘
    skill: features.use
    calls: [oscillate fan.bedroom oscillating=true]
  - say: 침실 선풍기 회전 꺼 줘
    skill: features.use
    calls: [oscillate fan.bedroom oscillating=false]
  - say: 주방 스피커 셔플 켜 줘
    skill: features.use
    calls: [shuffle_set media_player.kitchen_speaker shuffle=true]
  - say: 주방 청소해 줘
    skill: features.clean
    calls: [clean_area vacuum.robot cleaning_area_id=kitchen]
