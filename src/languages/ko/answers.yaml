# Answers to questions about the home.

replies:
  answer_yes: 네, {sentence}
  answer_no: 아니요, {sentence}
  lookup_failed: 지금은 Home Assistant에서 그 정보를 읽을 수 없어요.
  condition_unknown: 조건이 맞는지 알 수 없어서 아무것도 하지 않았어요.
  as_for: "{it|particle:은/는}"
  it_is: "{it|particle:이에요/예요}."

  state_is: "{names|list:8|as_for} {status|statuses:is}."
  state_all: 모두 {status|statuses:is}.
  state_counted: "[{place}에 ]{status|statuses:before_noun} {sort|kind|as_for} {|so_many}."
  state_there_are: "[{place}에 ]{sort|kind|as_for} {|so_many}."
  so_many: { by: count, 0: 없어요, other: { by: sort, person: "{count}명이에요", other: "{count}개예요" } }
  state_you_have: "{names|list:8|particle:이/가} 있어요."
  state_in_mode: "{name|as_for} {mode} 모드로 켜져 있어요."
  state_playing: "{name}에서 [{artist}의 ]{title|particle:을/를} 재생 중이에요."
  state_in_zone: "{name|as_for} 집에 없고 {place}에 있어요."
  state_in_room: "{name|as_for} {place}에 있어요."
  state_more: 그 밖에 {count}개가 더 있어요.
  state_no_people: 위치 정보가 없어서 누가 집에 있는지 알 수 없어요.
  state_none_like_that: 해당하는 기기가 없어요.
  state_some_unreachable: 연결할 수 없는 기기도 있어요.

  reading_setting: "{name}의 설정 {measure|measures|as_for} {value|it_is}"
  reading_number: "{name|as_for} {value|it_is}"
  reading_text: "{name|as_for} {value|it_is}"
  reading_measure: "{name}의 {measure|measures|as_for} {value|it_is}"
  reading_outside: 바깥 {measure|measures|as_for} {value|it_is}
  reading_range: "{low}에서 {high} 사이"
  reading_degrees: { by: unit, °F: "화씨 {value|number}도", other: "섭씨 {value|number}도" }
  reading_highest: "{name|particle:이/가} {value|particle:으로/로} 가장 높아요."
  reading_lowest: "{name|particle:이/가} {value|particle:으로/로} 가장 낮아요."
  reading_none: "[{name}의 ][{measure|measures} ]측정값을 찾지 못해서 알 수 없어요."
  reading_missing: "{name|as_for} 지금 값을 알 수 없어요."

  clock_time: 지금은 {time|clock|it_is}
  clock_date: ["{offset|near_days|as_for} {|whole_date|it_is}", "그날은 {|whole_date|it_is}"]
  whole_date: "{year}년 {month}월 {date}일 {weekday|weekday}"
  near_days: { -2: 그저께, -1: 어제, 0: 오늘, 1: 내일, 2: 모레 }
  day_said: ["{offset|near_days}", "{month}월 {date}일 {weekday|weekday}"]
  day_and_time: "[{day} ]{time|clock}"
  time_to_go: "{wait|duration} 남았어요."

  weather_now: ["지금 날씨는 {condition|skies}, 기온은 {temperature|it_is}", "지금 날씨는 {condition|skies|it_is}"]
  weather_outlook: "{when} 예보는 {|outlook_details|it_is}"
  outlook_details: "[{condition|skies}][, 기온 {temperature}][, 최고 {high}, 최저 {low}][, 강수 확률 {chance}%]"
  weather_wind: 바람은 최대 {value|it_is}
  weather_sunrise: 다음 일출은 {when|it_is}
  weather_sunset: 다음 일몰은 {when|it_is}
  weather_none: 이 집의 날씨 정보가 없어요.
  weather_no_forecast: 그때의 예보는 없어서 알 수 없어요.

  list_holds:
    by: count
    0: "{name|as_for} 비어 있어요. 항목이 없어요."
    other: "{name}에 {items|list:20|particle:이/가} 있어요."
  list_count: { by: count, 0: "{name}에 항목이 없어요.", other: "{name}에 항목이 {count}개 있어요." }
  list_lacks: ["{name}에 {item|as_for} 없어요.", "목록에 {item|as_for} 없어요."]

  calendar_events: "{events|event_and_time|list:8} 일정이 있어요."
  event_and_time: "{when} {summary}"
  calendar_count: 일정이 {count}개 있어요.
  calendar_event: "{summary|as_for} {when|it_is}"
  calendar_ends: "{summary|as_for} {when}에 끝나요."
  calendar_lasts: "{summary|as_for} {length|duration} 동안이에요."
  calendar_place: ["{summary} 장소는 {place|it_is}", "{summary} 장소는 캘린더에 없어요."]
  calendar_note: "메모: {note}."
  calendar_not_found: 캘린더에 {words} 일정은 없어요.
  calendar_empty: 그때는 일정이 없어요.
  calendar_none: 캘린더를 찾지 못했어요.

  past_changed: "{name|as_for} {when}에 {status|statuses:happened}.[ {cause|cause_said|particle:이/가} 한 거예요.]"
  cause_said: { by: type, automation: "{name} 자동화", script: "{name} 스크립트", user: "{name} 님", other: "{name}" }
  past_since: "{name|as_for} {length|duration}째 {status|statuses:is}."
  past_times: "{name|as_for} {count}번 {status|statuses:happened}."
  past_reading: "{when}의 {name|as_for} {value|it_is}"
  past_range: "{name|as_for} {low}에서 {high} 사이였어요."
  past_used: 그동안 {name|as_for} 모두 {value|it_is}
  past_ran: "{name|as_for} {when}에 마지막으로 실행됐어요."
  past_never_ran: "{name|as_for} 실행된 기록이 없어요."
  past_only_since: "{when} 이후의 기록만 본 거예요."
  past_no_change: ["{|searched_span} {name}에 그런 기록은 없어요.", "{|searched_span} 바뀐 기록은 없어요."]
  searched_span: ["최근 {days}일 동안", 그동안]
  past_unknown_cause: 누가 했는지는 기록에 없어요.
  past_none: 그 기록은 없어서 알 수 없어요.
  past_request: '{outcome|request_went}"{text}" 요청에 이렇게 답했어요. {speech}'
  request_went: { done: "이미 실행했어요. ", confirm: "먼저 확인이 필요했어요. ", other: "" }
  past_no_request: 이전 요청의 기록이 없어요.

  kinds:
    person: 사람
    battery: 배터리
    sensor: 센서

  statuses:
    on: { is: 켜져 있어요, before_noun: 켜져 있는, happened: 켜졌어요 }
    off: { is: 꺼져 있어요, before_noun: 꺼져 있는, happened: 꺼졌어요 }
    running: { is: 작동 중이에요, before_noun: 작동 중인, happened: 작동을 시작했어요 }
    not_running: { is: 멈춰 있어요, before_noun: 멈춰 있는, happened: 멈췄어요 }
    open: { is: 열려 있어요, before_noun: 열려 있는, happened: 열렸어요 }
    closed: { is: 닫혀 있어요, before_noun: 닫혀 있는, happened: 닫혔어요 }
    locked: { is: 잠겨 있어요, before_noun: 잠겨 있는, happened: 잠겼어요 }
    unlocked: { is: 잠금이 해제되어 있어요, before_noun: 잠금이 해제되어 있는, happened: 잠금이 해제됐어요 }
    playing: { is: 재생 중이에요, before_noun: 재생 중인, happened: 재생 중이었어요 }
    not_playing: { is: 재생하고 있지 않아요, before_noun: 재생하고 있지 않은, happened: 재생하고 있지 않았어요 }
    paused: { is: 일시 정지 상태예요, before_noun: 일시 정지 상태인, happened: 일시 정지 상태였어요 }
    not_paused:
      { is: 일시 정지되어 있지 않아요, before_noun: 일시 정지되어 있지 않은, happened: 일시 정지되어 있지 않았어요 }
    muted: { is: 음소거 상태예요, before_noun: 음소거 상태인, happened: 음소거 상태였어요 }
    not_muted: { is: 음소거되어 있지 않아요, before_noun: 음소거되어 있지 않은, happened: 음소거되어 있지 않았어요 }
    docked: { is: 충전대에 있어요, before_noun: 충전대에 있는, happened: 충전대에 있었어요 }
    not_docked: { is: 충전대에 없어요, before_noun: 충전대에 없는, happened: 충전대에 없었어요 }
    armed: { is: 경비 중이에요, before_noun: 경비 중인, happened: 경비 중이었어요 }
    disarmed: { is: 경비가 해제되어 있어요, before_noun: 경비가 해제되어 있는, happened: 경비가 해제되어 있었어요 }
    home: { is: 집에 있어요, before_noun: 집에 있는, happened: 집에 왔어요 }
    away: { is: 집에 없어요, before_noun: 집에 없는, happened: 나갔어요 }
    online: { is: 연결되어 있어요, before_noun: 연결되어 있는, happened: 연결되어 있었어요 }
    offline: { is: 오프라인이에요, before_noun: 오프라인인, happened: 오프라인이었어요 }
    low: { is: 잔량이 부족해요, before_noun: 잔량이 부족한, happened: 잔량이 부족했어요 }
    not_low: { is: 잔량이 충분해요, before_noun: 잔량이 충분한, happened: 잔량이 충분했어요 }
    charging: { is: 충전 중이에요, before_noun: 충전 중인, happened: 충전 중이었어요 }
    not_charging: { is: 충전하고 있지 않아요, before_noun: 충전하고 있지 않은, happened: 충전하고 있지 않았어요 }
    detected: { is: 감지된 상태예요, before_noun: 감지된 상태인, happened: 감지된 상태였어요 }
    clear: { is: 감지된 것이 없어요, before_noun: 감지된 것이 없는, happened: 감지된 것이 없었어요 }
    opening: { is: 열리는 중이에요, before_noun: 열리는 중인, happened: 열렸어요 }
    closing: { is: 닫히는 중이에요, before_noun: 닫히는 중인, happened: 닫혔어요 }
    locking: { is: 잠그는 중이에요, before_noun: 잠그는 중인, happened: 잠그는 중이었어요 }
    unlocking: { is: 잠금을 푸는 중이에요, before_noun: 잠금을 푸는 중인, happened: 잠금을 푸는 중이었어요 }
    jammed: { is: 걸려 있어요, before_noun: 걸려 있는, happened: 걸려 있었어요 }
    idle: { is: 대기 중이에요, before_noun: 대기 중인, happened: 대기 중이었어요 }
    standby: { is: 대기 중이에요, before_noun: 대기 중인, happened: 대기 중이었어요 }
    cleaning: { is: 청소 중이에요, before_noun: 청소 중인, happened: 청소 중이었어요 }
    mowing: { is: 잔디를 깎는 중이에요, before_noun: 잔디를 깎는 중인, happened: 잔디를 깎는 중이었어요 }
    returning: { is: 충전대로 복귀 중이에요, before_noun: 충전대로 복귀 중인, happened: 충전대로 복귀 중이었어요 }
    error: { is: 오류 상태예요, before_noun: 오류 상태인, happened: 오류 상태였어요 }
    arming: { is: 경비를 준비 중이에요, before_noun: 경비를 준비 중인, happened: 경비를 준비 중이었어요 }
    triggered: { is: 경보가 울리고 있어요, before_noun: 경보가 울리고 있는, happened: 경보가 울리고 있었어요 }
    armed_home: { is: 재실 경비 중이에요, before_noun: 재실 경비 중인, happened: 재실 경비 중이었어요 }
    armed_away: { is: 외출 경비 중이에요, before_noun: 외출 경비 중인, happened: 외출 경비 중이었어요 }
    armed_night: { is: 야간 경비 중이에요, before_noun: 야간 경비 중인, happened: 야간 경비 중이었어요 }
    wet: { is: 누수를 감지하고 있어요, before_noun: 누수를 감지하고 있는, happened: 누수를 감지하고 있었어요 }
    dry: { is: 감지된 누수가 없어요, before_noun: 감지된 누수가 없는, happened: 감지된 누수가 없었어요 }
    motion: { is: 움직임을 감지하고 있어요, before_noun: 움직임을 감지하고 있는, happened: 움직임을 감지했어요 }
    secure: { is: 닫히고 잠겨 있어요, before_noun: 닫히고 잠겨 있는, happened: 닫히고 잠겨 있었어요 }
    not_secure: { is: 열려 있어요, before_noun: 열려 있는, happened: 열려 있었어요 }

  measures:
    temperature: 온도
    humidity: 습도
    battery: 배터리
    power: 전력
    energy: 전력량
    voltage: 전압
    carbon_dioxide: 이산화탄소
    particles: 미세먼지
    air_quality: 공기질
    illuminance: 조도
    pressure: 기압
    wind: 풍속
    uv: 자외선 지수
    noise: 소음
    moisture: 토양 수분
    duration: 남은 시간
    motion: 움직임
    leak: 누수
    smoke: 연기
    gas: 가스
    brightness: 밝기
    color_temperature: 색온도
    position: 열린 정도
    speed: 풍속
    volume: 볼륨
    color: 색
    mode: 모드
    source: 입력

  skies:
    sunny: 맑음
    clear-night: 맑음
    partlycloudy: 구름 조금
    cloudy: 흐림
    rainy: 비
    pouring: 강한 비
    snowy: 눈
    snowy-rainy: 눈과 비
    fog: 안개
    hail: 우박
    lightning: 천둥 번개
    lightning-rainy: 천둥 번개와 비
    windy: 강한 바람
    windy-variant: 구름과 강한 바람
    exceptional: 기상 특보
    other: "{it}"
