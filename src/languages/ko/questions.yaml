# What makes a sentence a question.

question_words:
  - means: { asks: true }
    say: |
      알려 | 말해 | 읽어 | 불러 | 보여 | 확인[해] | 체크[해] | 궁금[해] | 알고싶 | 알아 | 상태
      맞(아|지|나|죠) | 어떻게(돼|되|됩|됐) | 봐(줘|줄래|주세요)
  - means: { asks: true, suffix: true }
    say: 인가 | 인지 | 이니 | 이냐 | 입니까 | 인가요 | 나요 | 니 | 냐 | 는지 | 습니까 | 니까 | 까요
  - means: { asks: true, exists: true }
    say: 있 | 계(셔|세|시|신|십)
  - means: { asks: true, tense: past }
    say: 있었 | 였 | 이었 | 했 | 됐 | 어땠
  - means: { asks: true, tense: future }
    say: 있을(까|예정) | 될까 | 할까 | 예정
  - means: { asks: true, quantifier: none }
    say: 없
  - means: { form: what }
    say: |
      뭐 | 뭘 | 뭔 | 무엇 | 무슨 | 어때 | 어떠 | 어떤가 | 어떻 | 어떨 | 어떤지 | 얼마 | 얼마나
      몇(퍼센트|프로|퍼|%) | 뭡니까
  - means: { form: what, tense: past }
    say: 어땠
  - means: { form: which }
    say: 어느 | 어떤 | 뭐뭐
  - means: { form: count }
    say: 몇[개|대|명|가지|건|군데] | 개수 | 갯수
  - means: { form: who }
    say: 누가 | 누구
  - means: { form: where }
    say: 어디 | 어딨 | 어딘 | 장소
  - means: { form: when }
    say: 언제 | 언젠
  - means: { form: how_long }
    say: 얼마나(오래|됐|되었|걸) | 얼마동안 | 몇(시간|분)(째|동안) | 언제부터
  - means: { form: when, countdown: true }
    say: (얼마나|며칠|몇일|몇분|몇밤)[이|이나](남았|남아|남은)
  - means: { form: how_often }
    say: 몇(번|차례|회)
  - means: { form: why }
    say: 왜 | 어째서
  - means: { topic: myself, asks: true }
    say: |
      왜[그거|그걸|그건|방금|아까|실행|실행을|실행이](안|못)(했|해|한|하|됐|돼|된|되|켰|껐|열었|열어|켜줬|꺼줬|켜줘|꺼줘|들어)
      왜[실행]하지않 | 왜(실패|거부|거절) | (방금|아까)뭐(했|한) | 안(된|한)이유
  - means: { quantifier: any }
    say: 하나라도 | 아무거나 | 뭐라도 | 데 | 곳
  - means: { quantifier: none }
    say: 하나도 | 아무것도
  - means: { topic: people, quantifier: any }
    say: 누군가 | 누구라도
  - means: { topic: people, quantifier: none }
    say: 아무도
  - means: { topic: people, quantifier: all }
    say: 다들
  - means: { topic: people }
    say: 사람 | 식구 | 몇명
  - means: { topic: rooms, form: which }
    say: (어느|어떤|무슨)방
  - means: { topic: rooms }
    say: 방
  - means: { continues: true }
    say: 그럼 | 그러면
  - means: { role: and, or: true }
    say: 아니면 | 또는 | 혹은
  - means: { role: and, or: true, suffix: true }
    say: 거나
  - means: { than: true, suffix: true }
    say: 보다
  - means: { role: not }
    say: 안 | [있]지[는]않 | 덜
  - means: { there: true }
    say: 거기 | 그방 | 그쪽
  - means: { outside: true }
    say: 밖 | 바깥 | 실외 | 야외 | 외부
  - means: { role: home }
    say: 실내 | 총 | 전부해서
  - means: { role: link }
    say: 중 | 중에[서] | 에있는 | 있는
  - means: { role: link, suffix: true }
    say: 로 | 으로 | 엔 | 까지 | 부터 | 께서
  - means: { role: noun }
    say: 치 | 쳐 | 휴 | 약 | 키 | 온
  - means: { role: filler, suffix: true, remarks: true }
    say: 는데 | 은데 | 인데 | 던데 | 한데 | 운데
  - means: { role: filler }
    say: 같
  - means: { asks: true, role: tag }
    say: 아니(지|야|죠|에요|겠지)
  - means: { becomes: true }
    say: 되
  - means: { tense: past }
    say: 전에 | 아까 | 방금
  - means: { tense: future }
    say: 앞으로 | 이따[가] | 나중에 | 곧
  - means: { role: filler }
    say: |
      현재 | 아직[도] | 여전히 | 계속 | 내가 | 제가 | 나 | 난 | 저희 | 우리가 | 잘 | 제대로 | 혹시나
      정확히 | 게 | 건 | 것들 | 기기 | 장치 | 센서 | 감지기 | 농도 | 수치 | 지수 | 값 | 항목 | 제목
      이름 | 물건 | 내용 | 남(아|은) | 들어 | 적혀 | 적힌 | 써 | 잡혀 | 잡힌 | 되어 | 돼 | 해 | 하고
      하는 | 하 | 중이 | 중인 | 시작 | 동안 | 사이[에] | 다시 | 최근[에] | 더 | 또 | 많이 | 바꾸면 | 하면
      환산하면
  - means: { asks: true }
    say: 남았 | 들었 | 적혔 | 잡혔 | 하(니|나|지|냐) | 되(니|나|지|냐) | 이지 | 중이(야|에요|니)
  - means: { role: filler, suffix: true }
    say: |
      야 | 이야 | 예요 | 에요 | 이에요 | 이요 | 죠 | 으면 | 이면 | 이라면 | 다면 | 나 | 이나 | 님 | 씨
  - means: { elsewhere: true }
    say: |
      어떻게(해|하|써|사용|바꿔|청소) | 방법 | 사용법 | 타이머 | 알람 | 설명서 | 매뉴얼 | 보증 | 뜻
      의미 | 적정 | 적당 | 가격 | 모델명 | 비밀번호 | 비번
  - means: { comparison: { direction: 1 } }
    say: 넘 | 높 | 초과 | 많으면
  - means: { comparison: { direction: -1 } }
    say: 낮(으|으면|아|은|나|니|습) | 미만 | 아래 | 밑 | 적(으면|어|은) | 안(되|돼)
  - means: { comparison: { direction: 1, orEqual: true } }
    say: 이상
  - means: { comparison: { direction: -1, orEqual: true } }
    say: 이하
  - means: { extreme: 1 }
    say: (제일|가장)(높|많) | 최고 | 최대
  - means: { extreme: -1 }
    say: (제일|가장)(낮|적|없) | 최저 | 최소
  - means: { order: next }
    say: 다음[번]
  - means: { order: last }
    say: 마지막[으로] | 지난[번]
  - means: { order: first }
    say: 첫[번째] | 처음
  - means: { ending: true, asks: true }
    say: 끝나
  - means: { role: filler }
    say: 이번
  # Times that only questions have. All others are in time.yaml.
  - means: { period: { day: -1, daypart: night, back: true } }
    say: 밤새
  - means: { period: { daypart: night } }
    say: 저녁
  - means: { period: { week: 0 } }
    say: 금주
  - means: { period: { weekend: true } }
    say: 주말
  - means: { period: { durationMs: 604800000 } }
    say: 주간

examples:
  - say: 주방 창문 열려 있어?
    skill: status.read
  - say: 어떤 불이 켜져 있어?
    skill: status.read
  - say: 침실 몇 도야?
    skill: status.read
  - say: 문단속 잘 됐어?
    skill: status.read
  - say: 지금 몇 시야?
    skill: clock.tell
  - say: 크리스마스까지 며칠 남았어?
    skill: clock.tell
  - say: 날씨 어때?
    skill: weather.now
  - say: 내일 비 와?
    skill: weather.forecast
  - say: 내일 일정 알려줘
    skill: calendar.read
  - say: 장보기 목록에 뭐 있어?
    skill: lists.read
