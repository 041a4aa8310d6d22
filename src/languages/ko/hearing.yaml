# How the language sounds, for sentences that speech-to-text got wrong. Syllables are first spelt in Latin letters.

hearing:
  # Almost every syllable is some word, so only those that sound alike are taken for each other.
  tolerance: 0.1
  common: |
    조명 | 밝기 | 온도 | 볼륨 | 습도 | 모드 | 에어컨 | 선풍기 | 커튼 | 블라인드 | 보일러 | 청소기 | 스피커 | 음악 | 노래
    재생 | 정지 | 밝게 | 어둡게 | 올려 | 내려 | 낮춰 | 높여 | 맞춰 | 알람 | 타이머 | 취소 | 목록 | 추가 | 날씨 | 퍼센트
    불 | 소리 | 좀 | 줘 | 해줘 | 주세요 | 닫아 | 일시정지 | 장보기 | 제습 | 약하게 | 세게
  wake_words: "[오케이|헤이] (나부|자비스)"
  silence: 시청해 주셔서 감사합니다 | 구독과 좋아요 부탁드립니다
  # A last consonant sounds as it does when it is carried over to a following vowel.
  spelling:
    - { for: ng, write: ŋ }
    - { for: k$, write: g }
    - { for: p$, write: b }
    - { for: t$, write: s }
    - { for: r, write: l }
    - { for: jj | ch, write: tʃ }
    - { for: j, write: dʒ }
    - { for: y, write: j }
    - { for: ae, write: e }
    - { for: oe, write: we }
    - { for: eo, write: ə }
    - { for: eu, write: y }
    - { for: ui, write: i }
