# Thanks, greetings, "say that again" and "what can you do".

parts:
  someone_called: 엄마 | 아빠 | 할머니 | 할아버지

sentences:
  small_talk.repeat: |
    [잘 못 들었어] 다시 [한 번] (말해 | 얘기해 | 말씀해) | [방금] 뭐라고 [했어 | 했지 | 그랬어] [요] | [잘] 못 들었어 [요]
  small_talk.help: |
    [너 | 넌 | 너는] (뭐 | 뭘 | 무엇을 | 어떤 걸) 할 (수 있(어 | 니 | 나요) | 줄 알아) [요] | (무슨 | 어떤) 기능 [이] 있어 [요] | 도움말
  small_talk.who_are_you: |
    [너 | 넌 | 너는] 누구 (야 | 니 | 세요 | 예요) | [너 | 네] 이름 [이] 뭐 (야 | 니 | 예요) | 자기소개 [해]
  small_talk.how_are_you: |
    잘 지내 [요] | 잘 지냈어 [요] | 기분 [이] 어때 [요] | 듣고 있어 [요]

# A scene or script called 잘 자 comes before these.
last_resort:
  small_talk.thanks: |
    [정말] (고마워 | 고맙다 | 고맙습니다 | 감사합니다 | 감사해 | 땡큐 | 수고했어 | 잘했어) [요]
  small_talk.hello: |
    안녕 [하세요] | 하이 | 좋은 아침 [이야 | 이에요] | 반가워 [요]
  small_talk.good_night: 잘 자 [요] | 안녕히 주무세요 | 굿나잇
  small_talk.goodbye: 잘 (가 | 있어) [요] | 안녕히 (가세요 | 계세요) | 또 봐

replies:
  greeting: 안녕하세요. 무엇을 도와드릴까요?
  farewell: 안녕히 가세요.
  good_night: 안녕히 주무세요.
  welcome: 천만에요.
  doing_well: 잘 지내요. 언제든 말씀하세요.
  introduction: 저는 이 집의 음성 비서 Bridle이에요.
  nothing_to_repeat: 아직 말씀드린 게 없어요.
  help: >-
    기기를 제어하고, 집에 관한 질문에 답하고, 타이머와 알람과 리마인더를 맞출 수 있어요.
    ["{light} 켜 줘", ]["{thermostat} 몇 도야", ]["{lock} 잠겼어", ]["{player}에서 재즈 틀어 줘", ]["{list}에 우유 넣어 줘", ]"10분 타이머 맞춰 줘"처럼 말해 보세요.

examples:
  - { say: 고마워, skill: small_talk.thanks, reply: 천만에요. }
  - { say: [2 더하기 2는 얼마야, 다시 말해 줘], reply: 4입니다. }
  - { say: 뭐 할 수 있어, skill: small_talk.help }
