# Korean words that make a device's name risky. ../hazards.yaml says how they are written and read.

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - 문, 도어, 게이트, 공동현관, 차단바, 인터폰
  garage:
    - 차고, 주차장셔터
  lock:
    - 도어락, 도어록, 잠금, 자물쇠, 스마트락, 락
  alarm:
    - 경보, 알람, 방범, 보안, 경비
  gas:
    - 가스
  oven:
    - 오븐, 인덕션, 레인지, 렌지, 쿡탑, 쿡톱, 하이라이트, 스토브, 버너, 화구
  siren:
    - 사이렌
  camera:
    - 카메라, 홈캠, 웹캠

# Hazards that nothing else in the name excuses.
acts:
  door:
    - 문열, 문을열, 문개방, 현관열, 현관개방
  lock:
    - 잠금해제, 언락
  alarm:
    - 경비해제, 방범해제, 보안해제

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - 화재, 연기, 일산화탄소
sensing:
  - 감지, 탐지, 센서

# Switching on a detector's mute is not the safe direction.
silencers:
  - 음소거, 무음, 정지, 해제, 끄기

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - 조명, 등, 램프, 라이트, 밝기, 후드

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - 불, 선풍기, 환풍기, 팬, 히터, 난방, 냉장고, 냉동고, 제습기, 가습기, 충전기, 스피커, 볼륨, 음량, 펌프, 커튼, 블라인드, 창문, 초인종, 벨

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - 주문, 질문, 신문, 전문, 영문, 문구, 문자, 문서, 문화, 문제, 방문객, 아웃도어, 인도어, 게이트웨이, 전자레인지, 전자렌지, 오렌지, 기상알람
  - 모닝알람, 아침알람, 알람시계, 어린이잠금, 다락, 오락, 연락, 벼락, 뜨락, 등록, 불가

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - 및, 그리고, 하고
