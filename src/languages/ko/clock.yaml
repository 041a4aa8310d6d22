# Times, days and lengths of time.

words:
  - means: { marks: now }
    say: 지금 | 당장 | 바로
  - means: { marks: delay, role: vague_time }
    say: 뒤 | 후 | 있다[가] | 이따가 | 지나서 | 지나면 | 지나고 | 이후
  - means: { marks: duration, role: vague_time }
    say: 동안 | 간
  - means: { role: vague_time }
    say: 나중에 | 이따 | 조금있다가 | 잠시후 | 곧 | 다음주 | 밤새
  - means: { role: oclock }
    say: 시 | 시정각
  - means: { timeUnitMs: 1000 }
    say: 초
  - means: { timeUnitMs: 60000 }
    say: 분
  - means: { timeUnitMs: 3600000 }
    say: 시간
  - means: { timeUnitMs: 60000, value: 30 }
    say: 반시간
  - means: { day: 0 }
    say: 오늘
  - means: { day: 1 }
    say: 내일 | 낼
  - means: { day: 2 }
    say: 모레
  - means: { weekday: 0 }
    say: 일요일
  - means: { weekday: 1 }
    say: 월요일
  - means: { weekday: 2 }
    say: 화요일
  - means: { weekday: 3 }
    say: 수요일
  - means: { weekday: 4 }
    say: 목요일
  - means: { weekday: 5 }
    say: 금요일
  - means: { weekday: 6 }
    say: 토요일
  - means: { daypart: am }
    say: 아침 | 오전 | 새벽
  - means: { daypart: noon }
    say: 낮 | 점심
  - means: { daypart: pm }
    say: 오후 | 저녁
  - means: { daypart: night }
    say: 밤
  - means: { hour: 12, daypart: noon }
    say: 정오
  - means: { hour: 24 }
    say: 자정
