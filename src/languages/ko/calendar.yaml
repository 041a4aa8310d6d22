# Adding an event. en/calendar.yaml explains the parts.

parts:
  event_calendar: "[내|우리] [{calendar}] (캘린더|달력|일정[표]|스케줄) (에|에다[가]|으로|로)"
  event_put: "[좀] (추가[해]|등록[해]|넣어|적어|저장[해]|기록[해]|잡아|올려|만들어) [놔|둬] [줘|줘요|주세요|줄래]"
  event_before_title: 새 일정 | 새로운 일정
  event_after_title: 일정 | 일정을 | 을 | 를 | 좀 | 있다고
  event_word: 회의 | 미팅 | 약속 | 면접 | 상담
  event_in_evening: 저녁 | 회식 | 파티 | 영화 | 콘서트 | 술

sentences:
  calendar.add: |
    [{event}] <event_calendar> [{event}] <event_put>
    [{event}] (일정|스케줄) [을] [하나] <event_put>

last_resort:
  calendar.add: "{event} <event_put> {implied=true}"

replies:
  event_ask_title: 어떤 일정인가요?
  event_ask_time: "{title|particle:은/는} 며칠 몇 시인가요?"
  event_bad_time: 앞으로 1년 안의 올바른 날짜에만 일정을 추가할 수 있어요.
  event_repeats: 반복 일정은 추가할 수 없어요. Home Assistant의 캘린더에서 추가해 주세요.
  kinds:
    calendar: 캘린더
  deeds:
    perform.add_event:
      plain: "{|named}에 {values.when} {values.summary} 일정을 추가하"
      past: "{|named}에 {values.when} {values.summary} 일정을 추가했"
      future: "{|named}에 {values.when} {values.summary} 일정을 추가할"
  wishes:
    perform.add_event: "{|named}에 일정을 추가할"

examples:
  - say: 금요일 오후 3시에 학부모 상담 캘린더에 추가해 줘
    skill: calendar.add
  - say: 내일 저녁 7시에 저녁 식사 일정 잡아줘
    skill: calendar.add
  - say: [일정 추가해 줘, 건강검진, 모레 아침 8시]
    skill: calendar.add
