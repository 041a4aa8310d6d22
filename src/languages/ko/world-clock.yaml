# The time somewhere else. A city that names its time zone, such as Tokyo, is known in that spelling without a line here.

parts:
  zone.Europe/London: 런던 | 영국
  zone.Europe/Dublin: 더블린 | 아일랜드
  zone.Europe/Lisbon: 리스본 | 포르투갈
  zone.Europe/Paris: 파리 | 프랑스
  zone.Europe/Berlin: 베를린 | 독일
  zone.Europe/Madrid: 마드리드 | 스페인
  zone.Europe/Rome: 로마 | 이탈리아
  zone.Europe/Amsterdam: 암스테르담 | 네덜란드
  zone.Europe/Zurich: 스위스
  zone.Europe/Stockholm: 스웨덴
  zone.Europe/Warsaw: 폴란드
  zone.Europe/Athens: 아테네 | 그리스
  zone.Europe/Kyiv: 우크라이나
  zone.Europe/Istanbul: 튀르키예 | 이스탄불
  zone.Europe/Moscow: 모스크바
  zone.Africa/Cairo: 카이로 | 이집트
  zone.Africa/Johannesburg: 남아공
  zone.Africa/Lagos: 나이지리아
  zone.Africa/Nairobi: 케냐
  zone.Asia/Jerusalem: 이스라엘
  zone.Asia/Dubai: 두바이
  zone.Asia/Karachi: 파키스탄
  zone.Asia/Kolkata: 인도 | 뉴델리
  zone.Asia/Bangkok: 방콕 | 태국 | 베트남 | 하노이
  zone.Asia/Singapore: 싱가포르 | 말레이시아
  zone.Asia/Manila: 필리핀 | 마닐라
  zone.Asia/Shanghai: 베이징 | 상하이 | 중국 | 홍콩 | 타이베이
  zone.Asia/Seoul: 서울 | 한국
  zone.Asia/Tokyo: 도쿄 | 오사카 | 일본
  zone.Australia/Sydney: 시드니 | 멜버른
  zone.Pacific/Auckland: 뉴질랜드 | 오클랜드
  zone.Pacific/Honolulu: 하와이
  zone.America/Los_Angeles: 로스앤젤레스 | 엘에이 | LA | 샌프란시스코 | 시애틀 | 밴쿠버
  zone.America/Denver: 덴버
  zone.America/Chicago: 시카고 | 댈러스
  zone.America/New_York: 뉴욕 | 워싱턴 | 보스턴 | 토론토
  zone.America/Sao_Paulo: 상파울루
  zone.America/Argentina/Buenos_Aires: 아르헨티나

sentences:
  world_clock.time: |
    {zone} [은 | 는] [현재 | 현지] [시간 | 시각] [은 | 이] 몇 시[야 | 예요 | 에요 | 지 | 니 | 인가요 | 입니까 | 인지 알려]
    {zone} [현재 | 현지] (시간 | 시각) 알려

replies:
  time_elsewhere: "{place|particle:은/는} 지금 [{weekday|weekday} ]{time|clock}입니다."

examples:
  - say: 뉴욕은 지금 몇 시야
    skill: world_clock.time
