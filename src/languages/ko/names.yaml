# What people call things beside the names that they were given. The English file explains each part.

grammar:
  naming:
    owners: "*이 방 | *의 | * 방"
    ownRooms: "*[이][네] 방 | *[이]의 방"
    bedrooms: 침실 | 안방 | 아이방 | 아기방 | 작은방 | 큰방
    numbered:
      - "*f | *층"
      - "방* | *번 방 | *번째 방 | *호실"
      - "침실* | *번 침실"

words:
  - means: { role: noun, standsFor: 야외 | 실외 | 외부 | 마당 | 정원 | 테라스 | 옥상 }
    say: 야외 | 바깥 | 실외 | 집밖
  - means: { role: noun, standsFor: 아이방 | 아기방 | 애들방 | *이 방 }
    say: (애들|아이들|아이|애기|애)방
  - means: { role: noun, oneOf: true, standsFor: 침실 | 안방 | 아이방 | 작은방 | * 방 }
    say: (내|제|우리)방
  - means: { role: noun, oneOf: true, standsFor: 안방 }
    say: 침실
  - means: { role: noun, standsFor: 1층 | 1f }
    say: 아래층 | 아랫층
  - means: { role: noun, standsFor: 2층 | 2f }
    say: 위층 | 윗층
  - means: { kind: door, standsFor: 현관 | 출입문 | 정문, unless: 뒷문 | 차고 | 중문 }
    say: 현관문 | 앞문
  - means: { kind: light, standsFor: 천장 | 메인등 }
    say: 큰불 | 메인(등|조명|불)
  - means: { thing: true, role: noun }
    say: 자동차 | 오븐 | 냉장고 | 전자레인지 | 식기세척기 | 세탁기 | 건조기 | 컴퓨터 | 프린터 | 어항
  - means: { accessory: true, role: noun }
    say: 표시등 | 상태등 | (어린이|차일드)(잠금|락) | 알림음 | 부저 | 방해금지
