# What is asked about: states, measures, units and topics.

question_words:
  - means: { test: { aspects: [on], is: true } }
    say: 켜져 | 틀어져 | 켜
  - means: { test: { aspects: [on], is: true }, asks: true }
    say: |
      (켜져|틀어져|켜)있 | (켜|틀어)(놓고|두고|놓은채)(나왔|왔|나갔|갔|나온) | 켜졌 | 켰 | 켜놨 | 켜뒀
      켜놓았 | 틀었 | 틀어놨 | 틀어졌 | 들어와있
  - means: { test: { aspects: [on], is: true }, asks: true, tense: past }
    say: (켜져|틀어져|켜)있었
  - means: { test: { aspects: [on], is: true }, asks: true }
    say: |
      (켜져|틀어져|켜)있는(지|가|거(야|예요|지|죠|니|맞))
      (켜진|켠|켜놓은|켜둔|틀어놓은)(거(야|예요|지|죠|니|맞)|건가|건지|상태|채)
  - means: { test: { aspects: [on], is: true }, quantifier: any }
    say: (켜져|틀어져|켜)있는 | 켜진 | 켠 | 켜놓은 | 켜둔 | 틀어놓은
  - means: { test: { aspects: [on], is: false } }
    say: (켜져|틀어져|켜)있지[는]않
  - means: { test: { aspects: [on], is: false } }
    say: 꺼져 | 꺼
  - means: { test: { aspects: [on], is: false }, asks: true }
    say: (꺼져|꺼)있 | 끄고(나왔|왔|나갔|갔|나온) | 꺼졌 | 껐 | 꺼놨 | 꺼뒀 | 꺼놓았
  - means: { test: { aspects: [on], is: false }, asks: true, tense: past }
    say: (꺼져|꺼)있었
  - means: { test: { aspects: [on], is: false }, asks: true }
    say: |
      (꺼져|꺼)있는(지|가|거(야|예요|지|죠|니|맞))
      (꺼진|끈|꺼놓은)(거(야|예요|지|죠|니|맞)|건가|건지|상태|채)
  - means: { test: { aspects: [on], is: false }, quantifier: any }
    say: (꺼져|꺼)있는 | 꺼진 | 끈 | 꺼놓은
  - means: { test: { aspects: [on], is: true } }
    say: (꺼져|꺼)있지[는]않
  - means: { test: { aspects: [open], is: true } }
    say: 열려 | 걷혀 | 올라가 | 올려져 | 펴져 | 펼쳐져 | 젖혀져
  - means: { test: { aspects: [open], is: true }, asks: true }
    say: |
      (열려|걷혀|올라가|올려져|펴져|펼쳐져|젖혀져)있 | 열어(놓고|두고)(나왔|왔|나갔|갔|나온) | 열렸
      열었 | 열어놨 | 열어뒀 | 올라갔
  - means: { test: { aspects: [open], is: true }, asks: true, tense: past }
    say: (열려|걷혀|올라가|올려져|펴져|펼쳐져|젖혀져)있었
  - means: { test: { aspects: [open], is: true }, asks: true }
    say: |
      (열려|걷혀|올라가|올려져|펴져|펼쳐져|젖혀져)있는(지|가|거(야|예요|지|죠|니|맞))
      (열린|열어놓은|열어둔)(거(야|예요|지|죠|니|맞)|건가|건지|상태|채)
  - means: { test: { aspects: [open], is: true }, quantifier: any }
    say: (열려|걷혀|올라가|올려져|펴져|펼쳐져|젖혀져)있는 | 열린 | 열어놓은 | 열어둔
  - means: { test: { aspects: [open], is: false } }
    say: (열려|걷혀|올라가|올려져|펴져|펼쳐져|젖혀져)있지[는]않
  - means: { test: { aspects: [open], is: false } }
    say: 닫혀 | 접혀 | 쳐져 | 내려가 | 내려져
  - means: { test: { aspects: [open], is: false }, asks: true }
    say: |
      (닫혀|접혀|쳐져|내려가|내려져)있 | 닫고(나왔|왔|나갔|갔|나온) | 닫혔 | 닫았 | 닫아놨 | 쳤 | 내려갔
  - means: { test: { aspects: [open], is: false }, asks: true, tense: past }
    say: (닫혀|접혀|쳐져|내려가|내려져)있었
  - means: { test: { aspects: [open], is: false }, asks: true }
    say: |
      (닫혀|접혀|쳐져|내려가|내려져)있는(지|가|거(야|예요|지|죠|니|맞))
      (닫힌|닫은)(거(야|예요|지|죠|니|맞)|건가|건지|상태|채)
  - means: { test: { aspects: [open], is: false }, quantifier: any }
    say: (닫혀|접혀|쳐져|내려가|내려져)있는 | 닫힌 | 닫은
  - means: { test: { aspects: [open], is: true } }
    say: (닫혀|접혀|쳐져|내려가|내려져)있지[는]않
  - means: { test: { aspects: [locked], is: true } }
    say: 잠겨 | 잠가져 | 잠궈져
  - means: { test: { aspects: [locked], is: true }, asks: true }
    say: |
      (잠겨|잠가져|잠궈져)있 | 잠그고(나왔|왔|나갔|갔|나온) | 잠겼 | 잠갔 | 잠궜 | 잠가놨 | 잠궈놨
  - means: { test: { aspects: [secure], is: true }, asks: true }
    say: 문단속[은|이][다|잘](했|됐|돼|되어) | 안전(해|한|하)
  - means: { test: { aspects: [locked], is: true }, asks: true, tense: past }
    say: (잠겨|잠가져|잠궈져)있었
  - means: { test: { aspects: [locked], is: true }, asks: true }
    say: |
      (잠겨|잠가져|잠궈져)있는(지|가|거(야|예요|지|죠|니|맞))
      (잠긴|잠근)(거(야|예요|지|죠|니|맞)|건가|건지|상태|채)
  - means: { test: { aspects: [locked], is: true }, quantifier: any }
    say: (잠겨|잠가져|잠궈져)있는 | 잠긴 | 잠근
  - means: { test: { aspects: [locked], is: false } }
    say: (잠겨|잠가져|잠궈져)있지[는]않
  - means: { test: { aspects: [locked], is: false } }
    say: 풀려 | 잠금[이]해제(돼|되어)
  - means: { test: { aspects: [locked], is: false }, asks: true }
    say: (풀려|잠금[이]해제(돼|되어))있 | 풀렸 | 잠금[이]해제됐
  - means: { test: { aspects: [locked], is: false }, asks: true, tense: past }
    say: (풀려|잠금[이]해제(돼|되어))있었
  - means: { test: { aspects: [locked], is: false }, asks: true }
    say: |
      (풀려|잠금[이]해제(돼|되어))있는(지|가|거(야|예요|지|죠|니|맞))
      (풀린)(거(야|예요|지|죠|니|맞)|건가|건지|상태|채)
  - means: { test: { aspects: [locked], is: false }, quantifier: any }
    say: (풀려|잠금[이]해제(돼|되어))있는 | 풀린
  - means: { test: { aspects: [locked], is: true } }
    say: (풀려|잠금[이]해제(돼|되어))있지[는]않
  - means: { requests: true }
    say: 켜 | 꺼
  - means: { test: { aspects: [running, playing], is: true } }
    say: (작동|가동|동작|운전|청소)(중|하고|해|하) | 돌아가[고] | 돌고 | 돌아
  - means: { test: { aspects: [running], is: false }, asks: true }
    say: 끝났 | 멈췄 | 멈춰있 | 다됐 | 다돌았
  - means: { test: { aspects: [playing], is: true } }
    say: 재생[중|되|돼] | 나오 | 나와 | 틀고
  - means: { test: { aspects: [playing], is: true }, kind: media }
    say: "[이](노래|곡) | 음악"
  - means: { test: { aspects: [playing], is: true }, kind: media, form: what }
    say: 누가(불렀|부른|불러|부르) | 가수[가]누구 | 누구노래
  - means: { test: { aspects: [paused], is: true } }
    say: 일시정지
  - means: { test: { aspects: [muted], is: true } }
    say: 음소거
  - means: { test: { aspects: [docked], is: true } }
    say: 충전(기|대|독)에 | 도크에 | 복귀
  - means: { test: { aspects: [charging, docked], is: true } }
    say: 충전(중|하고|되고)
  - means: { test: { aspects: [armed], is: true } }
    say: 경비중 | 무장
  - means: { test: { aspects: [home, docked], is: true }, asks: true }
    say: "[집에](왔|들어왔|돌아왔|오셨|들어오셨|도착했) | 귀가"
  - means: { test: { aspects: [home], is: false }, asks: true }
    say: 나갔 | 나가셨 | 외출[중]
  - means: { test: { aspects: [reachable], is: true } }
    say: 온라인 | 연결(돼|되어|됐|된)
  - means: { test: { aspects: [reachable], is: false } }
    say: 오프라인 | 연결[이](끊|안) | 응답[이]없
  - means: { test: { aspects: [low], is: true }, measure: battery }
    say: |
      (배터리|밧데리|건전지)[가|잔량|잔량이][거의|다|얼마|많이](부족|없|낮|떨어|닳|안남|약한|갈아야|교체)
      방전 | 충전(해야|이필요|필요)
  - means: { test: { aspects: [detected], is: true } }
    say: 감지(돼|됐|되|된) | 울(려|렸|리)
  - means: { setting: true }
    say: 설정[된|돼|되어] | 맞춰(져|놨|진) | 희망 | 목표 | 세팅
  - means: { measure: temperature, heads: true }
    say: 온도 | 수온
  - means: { measure: temperature, outside: true, heads: true }
    say: 기온
  - means: { measure: temperature, form: what }
    say: 몇도
  - means: { measure: temperature, asks: true, leans: 1 }
    say: 더워 | 덥 | 따뜻
  - means: { measure: temperature, asks: true, leans: -1 }
    say: 추워 | 춥 | 시원 | 쌀쌀
  - means: { measure: temperature, asks: true, tense: future }
    say: 더울 | 추울
  - means: { measure: temperature, comparison: { direction: 1 } }
    say: 더(더워|덥|더운|따뜻) | 더우면
  - means: { measure: temperature, comparison: { direction: -1 } }
    say: 더(추워|춥|추운|시원) | 추우면
  - means: { measure: temperature, extreme: 1 }
    say: (제일|가장)(더워|덥|더운|따뜻)
  - means: { measure: temperature, extreme: -1 }
    say: (제일|가장)(추워|춥|추운|시원)
  - means: { measure: humidity, heads: true }
    say: 습도
  - means: { measure: humidity, asks: true }
    say: 습(해|하|한) | 건조(해|하|한) | 눅눅
  - means: { measure: humidity, extreme: 1 }
    say: (제일|가장)습
  - means: { measure: battery, heads: true }
    say: 배터리[잔량] | 밧데리 | 건전지 | 잔량 | 충전[량]
  - means: { measure: power }
    say: "[소비]전력[사용량|소비] | 전기 | 쓰고 | 먹고"
  - means: { measure: power, form: what }
    say: 몇와트
  - means: { measure: energy }
    say: 전력량 | 전기사용량 | 에너지 | 발전량
  - means: { asks: true }
    say: 써[요] | 먹(어|니|나) | 썼 | 사용(해|했|하|중|량)
  - means: { measure: voltage }
    say: 전압
  - means: { measure: carbon_dioxide }
    say: 이산화탄소 | co2 | 씨오투
  - means: { measure: particles }
    say: "[초]미세먼지 | pm2.5 | pm10 | 먼지"
  - means: { measure: air_quality }
    say: 공기[질]
  - means: { measure: illuminance }
    say: 조도
  - means: { measure: pressure }
    say: 기압 | 압력
  - means: { measure: wind }
    say: 바람
  - means: { measure: wind, asks: true }
    say: 바람[이][많이|세게|얼마나](불|부|세|강)
  - means: { measure: uv }
    say: 자외선
  - means: { measure: noise }
    say: 소음
  - means: { measure: moisture }
    say: (토양|흙)(수분|습도) | 수분
  - means: { measure: motion }
    say: 움직임 | 인기척 | 모션
  - means: { measure: leak }
    say: 누수 | 침수
  - means: { measure: leak, asks: true }
    say: 물[이](새|샜|샌)
  - means: { measure: smoke }
    say: 연기 | 화재
  - means: { measure: gas }
    say: 가스[가](누출|새|샜) | 일산화탄소
  - means: { measure: brightness, asks: true }
    say: 밝(아|은가|니|나)
  - means: { measure: position, form: what }
    say: (얼마나|몇(퍼센트|프로|%)|어느정도)(열려|열렸|펴져|펼쳐져|걷혀|올라가|내려가|닫혀)
  - means: { measure: speed, form: what }
    say: 몇단[계]
  - means: { measure: source }
    say: 채널
  - means: { kind: heater }
    say: 난방
  - means: { kind: air_conditioner }
    say: 냉방
  - means: { unit: "°F" }
    say: 화씨
  - means: { unit: "°C" }
    say: 섭씨
  - means: { unit: W }
    say: 와트
  - means: { unit: kW }
    say: 킬로와트
  - means: { unit: kWh }
    say: 킬로와트시
  - means: { unit: ppm }
    say: ppm | 피피엠
  - means: { topic: time, form: when }
    say: 몇시[몇분]
  - means: { topic: time, heads: true }
    say: 시각 | (지금|현재)시간
  - means: { topic: time, asks: true }
    say: 시간[좀|이](알려|말해|어떻게)
  - means: { topic: date, form: when }
    say: "[몇월](며칠|몇일) | 무슨요일 | 몇(월|년[도])"
  - means: { topic: date, heads: true }
    say: 날짜 | 요일
  - means: { topic: weather, heads: true }
    say: 날씨
  - means: { topic: weather, asks: true }
    say: 날씨[가](좋|괜찮)
  - means: { topic: weather, heads: true, tense: future }
    say: "[일기|날씨]예보"
  - means: { sky: rain }
    say: 비소식 | 우산 | 강수[확률]
  - means: { sky: rain, asks: true }
    say: 비[가][안](와|오|온|옵|내리|내려)
  - means: { sky: rain, asks: true, tense: future }
    say: 비[가](올|온대|온다|내릴) | 우산[을|이](챙|가져|필요|들고|써야)
  - means: { sky: snow, asks: true }
    say: 눈[이](와|오|온|옵|올|내리|내려|내릴|소식)
  - means: { sky: sun, asks: true }
    say: 맑 | 화창
  - means: { sky: cloud, asks: true }
    say: 흐(려|리|린|릴) | 구름
  - means: { sky: storm }
    say: 천둥 | 번개
  - means: { sky: frost }
    say: 서리 | 결빙 | 빙판
  - means: { sky: frost, asks: true }
    say: 서리[가](내려|내리|내릴|와|올) | 얼음[이](얼|어)
  - means: { sky: fog }
    say: 안개
  - means: { topic: sunrise }
    say: 일출 | 해[가](떠|뜨)
  - means: { topic: sunset }
    say: 일몰 | 해[가](져|지)
  - means: { topic: calendar, heads: true }
    say: 일정 | 스케(줄|쥴) | 캘린더 | 달력
  - means: { topic: calendar }
    say: 약속 | 회의 | 미팅 | 행사 | 계획 | 예약
  - means: { topic: calendar, asks: true }
    say: 바(빠|쁘|쁜) | 한가(해|하|한)
  - means: { topic: shopping }
    say: (장보기|쇼핑|장바구니|구매)[목록|리스트] | (살|장볼)(거|것|게)
  - means: { topic: shopping, asks: true }
    say: 사야(돼|되|해|하|할|될|지)
  - means: { topic: chores }
    say: "[해야]할일[목록|리스트] | 투두[리스트] | 집안일"
  - means: { topic: changes, asks: true }
    say: 바(뀌|뀐|꼈) | 변(경|화|했|한) | 달라(졌|진) | 무슨일
