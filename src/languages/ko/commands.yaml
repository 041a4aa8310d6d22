# Verbs, quantities, values and options.

words:
  # Speech-to-text writes this for 꺼 줘. Left to itself it would read as "give me light".
  - means: { role: noun }
    say: 거 (줘|주세요|주라)
  - means: { verb: turn_on }
    say: 켜 | 키 | 켜기 | 킵시다 | 켭시다 | 켤래 | 온 | 활성화 | 울려 | 울리 | 켜지(게|도록)
  - means: { verb: turn_on, implies: light }
    say: 점등
  - means: { verb: turn_off }
    say: 꺼 | 끄 | 끕시다 | 끌래 | 오프 | 종료 | 비활성화 | 차단 | 꺼지(게|도록)
  - means: { verb: turn_off }
    say: 이제[는]그만[좀](꺼|끄)
  - means: { verb: turn_off, implies: light }
    say: 소등
  - means: { verb: open }
    say: 열어 | 열 | 여세요 | 여십시오 | 엽시다 | 오픈 | 개방 | 걷어 | 걷 | 젖혀 | 젖히
  - means: { verb: close }
    say: 닫아 | 닫 | 닫읍시다 | 이제[는]그만[좀]닫아 | 쳐 | 치
  - means: { verb: open, saidOf: [awning, close] }
    say: 걷어 | 걷 | 접어 | 접
  - means: { verb: close, saidOf: [awning, open] }
    say: 쳐 | 치 | 펴 | 펼쳐 | 펼치
  - means: { verb: turn_on, role: then }
    say: 켠(다음|후|뒤)[에]
  - means: { verb: turn_off, role: then }
    say: 끈(다음|후|뒤)[에]
  - means: { verb: open, role: then }
    say: 연(다음|후|뒤)[에]
  - means: { verb: close, role: then }
    say: 닫은(다음|후|뒤)[에]
  - means: { verb: lock, role: then }
    say: 잠근(다음|후|뒤)[에]
  - means: { verb: lock }
    say: 잠가 | 잠궈 | 잠그 | 잠구 | 잠금
  - means: { verb: lock, implies: lock, role: all }
    say: 문단속
  - means: { verb: start, implies: coffee }
    say: 커피[를|좀][한잔][좀](내려|타|끓여|뽑아)
  - means: { verb: unlock }
    say: 잠금[을|좀](해제|풀어|풀) | 풀어 | 따
  - means: { verb: arm }
    say: 경비 | 무장 | 경계
  - means: { verb: disarm }
    say: "[경비|무장|경계]해제"
  - means: { verb: start }
    say: 시작 | 작동 | 가동 | 돌려 | 돌리 | 틀어 | 틀 | 트세요
  - means: { verb: stop }
    say: 멈춰 | 멈추 | 정지 | 중지 | 중단 | 세워 | 스톱 | 그만
  - means: { verb: run }
    say: 실행 | 눌러 | 누르 | 적용
  - means: { verb: play }
    say: 일시정지(해제|풀어|취소) | 재개 | 계속 | 이어서 | 다시틀어
  - means: { verb: play, implies: media }
    say: 재생 | 플레이 | 다시재생
  - means: { verb: pause }
    say: 일시(정지|중지)
  - means: { verb: next }
    say: 다음[(곡|노래|트랙|음악|거|채널)] | 넘겨 | 넘기 | 넘어가 | 스킵 | 건너뛰어
  - means: { verb: previous }
    say: 이전[(곡|노래|트랙|음악|거|채널)] | (전|앞|아까)(곡|노래)
  - means: { verb: mute }
    say: 음소거 | 무음 | 뮤트
  - means: { verb: unmute }
    say: (음소거|무음|뮤트)[를|좀](해제|풀어|취소)
  - means: { verb: dock }
    say: |
      충전[하러] | 복귀 | 돌아가 | 돌려보내 | 귀환
      (충전기|충전대|충전독|도크|독|제자리|집|스테이션|거치대|충전스테이션)(로|으로)[가|돌아가|보내]
  - means: { verb: start, implies: vacuum }
    say: "[바닥]청소"
  - means: { verb: start, implies: mower }
    say: 잔디[를|좀](깎아|깎기|깎)
  - means: { verb: start, implies: sprinkler }
    say: 물[을|좀](줘|뿌려)
  - means: { verb: turn_on, needsTime: true }
    say: 켜짐
  - means: { verb: turn_off, needsTime: true }
    say: 꺼짐
  - means: { quantity: brightness }
    say: 밝기 | 조도
  - means: { quantity: color_temperature }
    say: 색온도
  - means: { quantity: temperature }
    say: "[설정|희망|물]온도"
  - means: { quantity: volume }
    say: 소리 | 볼륨 | 음량
  - means: { quantity: speed }
    say: 바람[세기] | 풍량 | 풍속 | 속도 | 세기 | 흡입력
  - means: { quantity: position }
    say: 위치
  - means: { quantity: humidity }
    say: "[목표|희망]습도"
  - means: { quantity: value }
    say: 값
  - means: { direction: 1 }
    say: 올려 | 올리 | 높여 | 높이 | 높게 | 키워 | 키우 | 늘려 | 업
  - means: { direction: -1 }
    say: 내려 | 내리 | 낮춰 | 낮추 | 낮게 | 줄여 | 줄이 | 다운
  - means: { direction: 1, quantity: brightness }
    say: 밝게 | 밝혀 | 환하게
  - means: { direction: -1, quantity: brightness }
    say: 어둡게 | 은은하게 | 덜밝게
  - means: { direction: 1, quantity: volume }
    say: 크게
  - means: { direction: -1, quantity: volume }
    say: 작게 | 조용히 | 조용하게
  - means: { direction: 1, quantity: temperature }
    say: 따뜻하게 | 따듯하게 | 뜨겁게 | 따숩게
  - means: { direction: -1, quantity: temperature }
    say: 시원하게 | 차갑게
  - means: { direction: 1, quantity: speed }
    say: 세게 | 강하게 | 빠르게 | 쎄게
  - means: { direction: -1, quantity: speed }
    say: 약하게 | 느리게 | 천천히 | 살살
  - means: { size: little }
    say: 조금 | 쪼금 | 살짝 | 약간 | 쬐끔 | 쪼매 | 쪼끔 | 쬐금 | 조끔 | 조오금 | 살짜쿵
  - means: { size: lot }
    say: 많이 | 훨씬
  - means: { level: max }
    say: 최대[한|치] | 최고 | 제일 | 가장 | 끝까지 | 완전히 | 활짝 | 맥스 | 풀로
  - means: { level: min }
    say: 최소[한|치] | 최저
  - means: { level: high, quantity: speed }
    say: 강풍 | 강
  - means: { level: medium, quantity: speed }
    say: 중풍 | 중
  - means: { level: medium }
    say: 중간 | 보통
  - means: { level: low, quantity: speed }
    say: 약풍 | 미풍 | 약으로
  - means: { value: 50 }
    say: 반 | 절반
  - means: { value: 25 }
    say: (사|4)분의(일|1)
  - means: { value: 33 }
    say: (삼|3)분의(일|1)
  - means: { value: 67 }
    say: (삼|3)분의(이|2)
  - means: { value: 75 }
    say: (사|4)분의(삼|3)
  - means: { unit: percent }
    say: "% | 퍼센트 | 프로 | 퍼"
  - means: { unit: degrees }
    say: 도 | ° | 도씨
  - means: { unit: "°C" }
    say: °c
  - means: { unit: "°C", leading: true }
    say: 섭씨
  - means: { unit: "°F", leading: true }
    say: 화씨
  - means: { unit: kelvin }
    say: k | 켈빈
  - means: { unit: level }
    say: 단 | 단계 | 칸
  - means: { complaint: true, quantity: brightness, direction: 1 }
    say: "[너무|좀|많이|되게|넘](어두워|어둡다|어둡네|어두운데|어두우니까|깜깜해|캄캄해|침침해)"
  - means: { complaint: true, quantity: brightness, direction: -1 }
    say: 너무(밝아|밝다|밝네|밝은데) | [너무|좀|많이|되게|넘](눈부셔|눈부시네|눈부신데|눈부시니까)
  - means: { complaint: true, quantity: volume, direction: -1 }
    say: |
      [너무|좀|많이|되게|넘](시끄러워|시끄럽다|시끄럽네|시끄러운데|시끄러우니까)
      소리[가]너무(커|크다|크네|큰데)
  - means: { complaint: true, quantity: volume, direction: 1 }
    say: "[잘]안(들려|들려요|들린다|들리네|들리는데|들리잖아) | 소리[가]너무(작아|작다|작네|작은데)"
  - means: { complaint: true, quantity: temperature, direction: 1 }
    say: "[너무|좀|많이|되게|넘](추워|춥다|춥네|추운데|추우니까|쌀쌀해|쌀쌀한데|쌀쌀하네)"
  - means: { complaint: true, quantity: speed, direction: -1 }
    say: 바람[이]너무(세|세다|세네|센데|강해)
  - means: { complaint: true, quantity: speed, direction: 1 }
    say: 바람[이]너무(약해|약하다|약하네|약한데)
  - means: { complaint: true, quantity: temperature, direction: -1 }
    say: "[너무|좀|많이|되게|넘](더워|덥다|덥네|더운데|더우니까)"
  - means: { choice: color }
    say: 색 | 색상 | 색깔 | 컬러
  - means: { choice: mode }
    say: 모드 | 운전 | 코스 | 옵션
  - means: { choice: source }
    say: "[외부]입력 | 소스"
  - means: { choice: color, option: red }
    say: (빨강|빨간|붉은|레드|빨갛게)[색|빛]
  - means: { choice: color, option: orange }
    say: (주황|오렌지)[색|빛]
  - means: { choice: color, option: yellow }
    say: (노랑|노란|옐로|노랗게)[색|빛]
  - means: { choice: color, option: green }
    say: (초록|녹색|그린|연두)[색|빛]
  - means: { choice: color, option: cyan }
    say: (청록|하늘색)[색|빛]
  - means: { choice: color, option: blue }
    say: (파랑|파란|푸른|블루|파랗게)[색|빛]
  - means: { choice: color, option: purple }
    say: (보라|퍼플)[색|빛]
  - means: { choice: color, option: pink }
    say: (분홍|핑크)[색|빛]
  - means: { choice: color, option: white }
    say: (하양|하얀|흰|백색|화이트|하얗게)[색|빛]
  - means: { choice: color, option: gold }
    say: (금색)[색|빛]
  - means: { choice: color, option: brown }
    say: (갈색)[색|빛]
  - means: { quantity: color_temperature, level: min }
    say: 촛불
  - means: { quantity: color_temperature, level: low }
    say: 전구색 | (따뜻한|따듯한)(색|빛|흰색|백색|톤) | 웜(화이트|톤)
  - means: { quantity: color_temperature, level: medium }
    say: 주백색 | 자연광
  - means: { quantity: color_temperature, level: high }
    say: 주광색 | (차가운|시원한)(색|빛|흰색|백색|톤) | 쿨(화이트|톤) | 형광등색
  - means: { option: cool, implies: air_conditioner }
    say: 냉방
  - means: { option: heat, implies: heater }
    say: 난방 | 온풍
  - means: { option: dry, implies: climate }
    say: 제습
  - means: { option: fan_only, implies: climate }
    say: 송풍
  - means: { option: auto }
    say: 자동 | 오토
  - means: { option: eco }
    say: 절전 | 에코 | 절약
  - means: { option: sleep }
    say: 취침 | 수면
  - means: { option: boost }
    say: 터보 | 파워 | 강력
  - means: { option: quiet }
    say: 저소음
  - means: { option: normal }
    say: 표준 | 일반
  - means: { option: away }
    say: 외출 | 부재
  - means: { option: home }
    say: 재택 | 재실
  - means: { option: night }
    say: 야간
  - means: { option: netflix, choice: source }
    say: 넷플릭스
  - means: { option: youtube, choice: source }
    say: 유튜브
  - means: { option: bluetooth, choice: source }
    say: 블루투스
