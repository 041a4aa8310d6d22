# What people call devices and rooms.

words:
  - means: { kind: light }
    say: 불 | 등 | 조명 | 전등 | 전구 | 라이트 | 불빛 | 형광등
  - means: { kind: light, plural: true }
    say: (불|등|조명|전등|전구|라이트|불빛|형광등)들
  - means: { kind: lamp }
    say: 램프 | 스탠드
  - means: { kind: lamp, plural: true }
    say: (램프|스탠드)들
  - means: { kind: plug }
    say: 콘센트 | 플러그 | 스위치 | 멀티탭
  - means: { kind: plug, plural: true }
    say: (콘센트|플러그|스위치|멀티탭)들
  - means: { kind: fan }
    say: 팬 | 선풍기 | 환풍기 | 서큘레이터
  - means: { kind: fan, plural: true }
    say: (팬|선풍기|환풍기|서큘레이터)들
  - means: { kind: curtain }
    say: 커튼 | 커텐
  - means: { kind: curtain, plural: true }
    say: (커튼|커텐)들
  - means: { kind: blind }
    say: 블라인드 | 롤스크린
  - means: { kind: blind, plural: true }
    say: (블라인드|롤스크린)들
  - means: { kind: shutter }
    say: 셔터
  - means: { kind: shutter, plural: true }
    say: (셔터)들
  - means: { kind: awning }
    say: 어닝 | 차양
  - means: { kind: awning, plural: true }
    say: (어닝|차양)들
  - means: { kind: window }
    say: 창문 | 창
  - means: { kind: window, plural: true }
    say: (창문|창)들
  - means: { kind: door }
    say: 문
  - means: { kind: door, plural: true }
    say: (문)들
  - means: { kind: garage }
    say: 차고문
  - means: { kind: garage, plural: true }
    say: (차고문)들
  - means: { kind: gate }
    say: 대문 | 게이트
  - means: { kind: gate, plural: true }
    say: (대문|게이트)들
  - means: { kind: valve }
    say: 밸브 | 벨브
  - means: { kind: valve, plural: true }
    say: (밸브|벨브)들
  - means: { kind: lock }
    say: 도어락 | 도어록 | 잠금장치 | 자물쇠
  - means: { kind: lock, plural: true }
    say: (도어락|도어록|잠금장치|자물쇠)들
  - means: { kind: climate }
    say: 온도조절기 | 냉난방기
  - means: { kind: climate, plural: true }
    say: (온도조절기|냉난방기)들
  - means: { kind: air_conditioner }
    say: 에어컨 | 에어콘 | 냉방기
  - means: { kind: air_conditioner, plural: true }
    say: (에어컨|에어콘|냉방기)들
  - means: { kind: heater }
    say: 보일러 | 히터 | 난방기 | 난로 | 온풍기
  - means: { kind: heater, plural: true }
    say: (보일러|히터|난방기|난로|온풍기)들
  - means: { kind: humidifier }
    say: 가습기
  - means: { kind: humidifier, plural: true }
    say: (가습기)들
  - means: { kind: dehumidifier }
    say: 제습기
  - means: { kind: dehumidifier, plural: true }
    say: (제습기)들
  - means: { kind: water_heater }
    say: 온수기 | 온수
  - means: { kind: water_heater, plural: true }
    say: (온수기|온수)들
  - means: { kind: purifier }
    say: "[공기]청정기 | 공청기"
  - means: { kind: purifier, plural: true }
    say: ([공기]청정기|공청기)들
  - means: { kind: media }
    say: 플레이어
  - means: { kind: media, plural: true }
    say: (플레이어)들
  - means: { kind: tv }
    say: tv | 티비 | 티브이 | 텔레비전 | 테레비
  - means: { kind: tv, plural: true }
    say: (tv|티비|티브이|텔레비전|테레비)들
  - means: { kind: speaker }
    say: 스피커 | 오디오
  - means: { kind: speaker, plural: true }
    say: (스피커|오디오)들
  - means: { kind: vacuum }
    say: "[로봇|로보트]청소기 | 로청"
  - means: { kind: vacuum, plural: true }
    say: ([로봇|로보트]청소기|로청)들
  - means: { kind: mower }
    say: 잔디깎(이|기)[로봇] | 잔디로봇
  - means: { kind: mower, plural: true }
    say: (잔디깎(이|기)[로봇]|잔디로봇)들
  - means: { kind: sprinkler }
    say: 스프링(클|쿨)러
  - means: { kind: sprinkler, plural: true }
    say: (스프링(클|쿨)러)들
  - means: { kind: coffee }
    say: 커피[머신|메이커]
  - means: { kind: coffee, plural: true }
    say: (커피[머신|메이커])들
  - means: { kind: scene }
    say: 장면 | 씬
  - means: { kind: scene, plural: true }
    say: (장면|씬)들
  - means: { kind: script }
    say: 스크립트 | 루틴
  - means: { kind: script, plural: true }
    say: (스크립트|루틴)들
  - means: { kind: button }
    say: 버튼
  - means: { kind: button, plural: true }
    say: (버튼)들
  - means: { kind: siren }
    say: 사이렌 | 싸이렌
  - means: { kind: siren, plural: true }
    say: (사이렌|싸이렌)들
  - means: { kind: camera }
    say: 카메라 | 캠 | cctv | 씨씨티비
  - means: { kind: camera, plural: true }
    say: (카메라|캠|cctv|씨씨티비)들
  - means: { kind: alarm }
    say: (보안|방범|경비|경보)시스템 | 방범 | 보안
  - means: { kind: alarm, plural: true }
    say: ((보안|방범|경비|경보)시스템|방범|보안)들
  - means: { kind: list }
    say: 목록 | 리스트
  - means: { kind: list, plural: true }
    say: (목록|리스트)들
  - means: { narrow: true }
    say: 형광등 | 전구 | 환풍기 | 서큘레이터 | 히터 | 난로 | 온풍기 | 멀티탭
  - means: { annex: true, role: noun }
    say: 화장실 | 욕실 | 베란다 | 발코니 | 드레스룸
  - means: { implies: media }
    say: 음악 | 노래 | 영상 | 곡 | 영화
  - means: { role: noun }
    say: |
      (옆|윗|위|아랫|아래|앞|뒷)집 | 옆방 | 거의 | 충전(멈춰|중지|그만) | 차고 | 창고 | 지하[실]
      다락[방] | 옥상 | 마당 | 정원 | 복도 | 계단 | 다용도실 | 세탁실 | 손님방 | 작은방 | 큰방 | 안방
      아이방 | 아기방 | 놀이방 | 공부방 | 옷방 | 게스트룸 | 야외 | 바깥 | 전기(장판|요|포트|밥솥)
      온수매트 | 식기세척기 | 세탁기 | 건조기 | 냉장고 | 전자레인지 | 가스레인지 | 정수기 | 안마의자
      컴퓨터 | 핸드폰 | 알람 | 타이머 | 어항

# Words for the same room or thing, tried when the one that was said is not in the home.
synonyms:
  - [화장실, 욕실]
  - [주방, 부엌]
  - [베란다, 발코니]
  - [아이방, 아이 방, 애들 방, 애기방, 아기방]
  - [장보기, 쇼핑]
  - [티비, tv, 티브이, 텔레비전]
  - [엘이디, led]
  - [피씨, pc]
  - [에이치디엠아이, hdmi]
  - [도어락, 도어록]
  - [커튼, 커텐]
  - [에어컨, 에어콘]
  - [빔프로젝터, 프로젝터, 빔]
  - [엘지, lg]
  - [삼성, samsung]
  - [소노스, sonos]
  - [필립스, philips]
  - [샤오미, xiaomi]
  - [다이슨, dyson]
  - [로보락, roborock]
  - [전기장판, 전기요, 전기매트]
  - [서재, 공부방]
