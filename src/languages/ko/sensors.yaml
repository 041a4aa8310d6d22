# What a sensor's name tells of it, and what people call the things that sensors watch.

parts:
  name_says.outdoors: 실외 | 야외 | 외부 | 바깥 | 마당 | 정원 | 테라스 | outdoor | outside
  name_says.appliance: 냉장 | 냉동 | 오븐 | 수온 | 온수 | 어항 | cpu | 기기
  name_says.remaining: 남은 | 잔여 | (종료|완료)(시간|시각) | remaining
  name_says.status: 상태 | 단계 | status | state
  name_says.charger: 충전
  name_says.whole_home: 전체 | 우리집 | 세대 | 계량기
  name_says.today: 오늘 | 금일 | 일일 | 일간
  name_says.month: 이번달 | 당월 | 월간
  name_says.yield: 태양광 | 발전
  programme.running: (작동|동작|운전|세탁|헹굼|탈수|건조|세척|취사)[중]
  programme.over: "[세탁|건조|세척](완료|종료) | 대기[중] | 꺼짐 | 정지 | 전원꺼짐"

question_words:
  - means:
      role: noun
      standsFor: 세탁기
    say: 빨래 | 세탁
  - means:
      role: noun
      standsFor: 식기세척기 | 식세기
    say: 설거지 | 식세기
  - means:
      role: noun
      standsFor: 차량 | 전기차 | 테슬라 | 아이오닉 | ev6 | tesla
    say: 자동차
