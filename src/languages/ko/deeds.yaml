# What is done to devices, as part of a sentence. Any other file may add entries to `deeds` and `wishes`.

replies:
  # The deeds joined by 고, ending in one stem of the last verb: 켜(지 않았어요), 켰(어요), 켤(까요).
  deeds_plain: ["{|deeds_before}{deeds|last|deed:plain}", { by: deeds, 0: 요청을 처리하 }]
  deeds_past: ["{|deeds_before}{deeds|last|deed:past}", { by: deeds, 0: 요청을 처리했 }]
  deeds_future: ["{|deeds_before}{deeds|last|deed:future}", { by: deeds, 0: 요청을 처리할 }]
  deeds_before: "{deeds|before_last|deed:plain|deed_and}"
  deed_and: "{it}고 "

  devices:
    by: many
    true: "[{place} ]{|counted_kind}"
    other: "{|named}"
  quantity_of: "{|devices} {quantity|quantity|particle:을/를}"
  chosen:
    by: choice
    mode|preset|arm: "{option|option|as_mode}"
    other: "{option|option}"
  as_mode: { "*모드": "{it}", other: "{it} 모드" }

  deeds:
    turn_on:
      plain: "{|devices|particle:을/를} 켜"
      past: "{|devices|particle:을/를} 켰"
      future: "{|devices|particle:을/를} 켤"
    turn_off:
      plain: "{|devices|particle:을/를} 끄"
      past: "{|devices|particle:을/를} 껐"
      future: "{|devices|particle:을/를} 끌"
    open:
      plain: "{|devices|particle:을/를} 열"
      past: "{|devices|particle:을/를} 열었"
      future: "{|devices|particle:을/를} 열"
    close:
      plain: "{|devices|particle:을/를} 닫"
      past: "{|devices|particle:을/를} 닫았"
      future: "{|devices|particle:을/를} 닫을"
    stop:
      plain: "{|devices|particle:을/를} 멈추"
      past: "{|devices|particle:을/를} 멈췄"
      future: "{|devices|particle:을/를} 멈출"
    lock:
      plain: "{|devices|particle:을/를} 잠그"
      past: "{|devices|particle:을/를} 잠갔"
      future: "{|devices|particle:을/를} 잠글"
    unlock:
      plain: "{|devices} 잠금을 해제하"
      past: "{|devices} 잠금을 해제했"
      future: "{|devices} 잠금을 해제할"
    play:
      plain: "{|devices|particle:을/를} 재생하"
      past: "{|devices|particle:을/를} 재생했"
      future: "{|devices|particle:을/를} 재생할"
    pause:
      plain: "{|devices|particle:을/를} 일시 정지하"
      past: "{|devices|particle:을/를} 일시 정지했"
      future: "{|devices|particle:을/를} 일시 정지할"
    next:
      plain: "{|devices|particle:을/를} 다음 곡으로 넘기"
      past: "{|devices|particle:을/를} 다음 곡으로 넘겼"
      future: "{|devices|particle:을/를} 다음 곡으로 넘길"
    previous:
      plain: "{|devices|particle:을/를} 이전 곡으로 돌리"
      past: "{|devices|particle:을/를} 이전 곡으로 돌렸"
      future: "{|devices|particle:을/를} 이전 곡으로 돌릴"
    mute:
      plain: "{|devices|particle:을/를} 음소거하"
      past: "{|devices|particle:을/를} 음소거했"
      future: "{|devices|particle:을/를} 음소거할"
    unmute:
      plain: "{|devices} 음소거를 해제하"
      past: "{|devices} 음소거를 해제했"
      future: "{|devices} 음소거를 해제할"
    start:
      plain: "{|devices} 작동을 시작하"
      past: "{|devices} 작동을 시작했"
      future: "{|devices} 작동을 시작할"
    dock:
      plain: "{|devices|particle:을/를} 충전대로 보내"
      past: "{|devices|particle:을/를} 충전대로 보냈"
      future: "{|devices|particle:을/를} 충전대로 보낼"
    run:
      plain: "{|devices|particle:을/를} 실행하"
      past: "{|devices|particle:을/를} 실행했"
      future: "{|devices|particle:을/를} 실행할"
    run.button:
      plain: "{|devices|particle:을/를} 누르"
      past: "{|devices|particle:을/를} 눌렀"
      future: "{|devices|particle:을/를} 누를"
    disarm:
      plain: "{|devices} 경비를 해제하"
      past: "{|devices} 경비를 해제했"
      future: "{|devices} 경비를 해제할"
    set:
      plain: "{|quantity_of} {value|amount|particle:으로/로} 맞추"
      past: "{|quantity_of} {value|amount|particle:으로/로} 맞췄"
      future: "{|quantity_of} {value|amount|particle:으로/로} 맞출"
    set.varied:
      plain: "{|quantity_of} 조절하"
      past: "{|quantity_of} 조절했"
      future: "{|quantity_of} 조절할"
    set_range:
      plain: "{|devices} 온도를 {low|amount}에서 {high|amount} 사이로 맞추"
      past: "{|devices} 온도를 {low|amount}에서 {high|amount} 사이로 맞췄"
      future: "{|devices} 온도를 {low|amount}에서 {high|amount} 사이로 맞출"
    choose:
      plain: "{|devices|particle:을/를} {|chosen|particle:으로/로} 바꾸"
      past: "{|devices|particle:을/를} {|chosen|particle:으로/로} 바꿨"
      future: "{|devices|particle:을/를} {|chosen|particle:으로/로} 바꿀"
    choose.fan_mode:
      plain: "{|devices} 바람 세기를 {option|option|particle:으로/로} 바꾸"
      past: "{|devices} 바람 세기를 {option|option|particle:으로/로} 바꿨"
      future: "{|devices} 바람 세기를 {option|option|particle:으로/로} 바꿀"
    add_item:
      plain: "{|devices}에 {items|list:8|particle:을/를} 추가하"
      past: "{|devices}에 {items|list:8|particle:을/를} 추가했"
      future: "{|devices}에 {items|list:8|particle:을/를} 추가할"
    complete_item:
      plain: "{|devices}에서 {items|list:8|particle:을/를} 완료 처리하"
      past: "{|devices}에서 {items|list:8|particle:을/를} 완료 처리했"
      future: "{|devices}에서 {items|list:8|particle:을/를} 완료 처리할"
    remove_item:
      plain: "{|devices}에서 {items|list:8|particle:을/를} 삭제하"
      past: "{|devices}에서 {items|list:8|particle:을/를} 삭제했"
      future: "{|devices}에서 {items|list:8|particle:을/를} 삭제할"
    perform:
      plain: "{|devices|particle:을/를} 실행하"
      past: "{|devices|particle:을/를} 실행했"
      future: "{|devices|particle:을/를} 실행할"
    intent:
      plain: 요청을 Home Assistant에 전달하
      past: 요청을 Home Assistant에 전달했
      future: 요청을 Home Assistant에 전달할
    intent.custom:
      plain: "{|devices|particle:을/를} 실행하"
      past: "{|devices|particle:을/를} 실행했"
      future: "{|devices|particle:을/를} 실행할"

  # To be followed by 수 없어요.
  wishes:
    toggle: "{|named|particle:은/는} 켜고 끌"
    arm: "{|named|particle:은/는} 경비를 설정할"
    set:
      - "{|named|particle:은/는} {quantity|quantity|particle:을/를} 조절할"
      - "{|named|particle:은/는} 그렇게 조절할"
    set_range: "{|named|particle:은/는} 온도 범위를 설정할"
    choose: "{|named|particle:은/는} {option|option|particle:으로/로} 바꿀"
