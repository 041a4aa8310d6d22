# Bridle's default policy. The strictest matching rule decides, and an action that no rule matches is allowed.
# A service that no domain definition lists is always denied. docs/policy.md explains each key.
rules:
  - name: unlock
    decision: confirm
    domain: [lock]
    action: [unlock]
  - name: open-door
    decision: confirm
    domain: [cover]
    device_class: [door, gate, garage]
    action: [open]
  - name: open-garage-shutter
    decision: confirm
    domain: [cover]
    device_class: [shutter]
    name_suggests: [garage]
    action: [open]
  - name: camera-off
    decision: confirm
    domain: [camera]
    action: [turn_off]
  - name: sound-siren
    decision: confirm
    domain: [siren]
    action: [turn_on]
  - name: risky-name-on
    decision: confirm
    domain: [switch, input_boolean]
    name_suggests: [door, garage, lock, alarm, gas, oven, siren]
    action: [turn_on]
  - name: risky-name-off
    decision: confirm
    domain: [switch, input_boolean]
    name_suggests: [lock, alarm, camera]
    action: [turn_off]
  - name: risky-name-run
    decision: confirm
    domain: [button, input_button, script, select, input_select, number, input_number, intent]
    name_suggests: [door, garage, lock, alarm, gas, oven, siren, detector]
  - name: risky-name-open
    decision: confirm
    domain: [cover, valve]
    device_class: [none]
    name_suggests: [door, garage, lock, alarm, gas, oven]
    action: [open]
  - name: disarm
    decision: deny
    domain: [alarm_control_panel]
    action: [disarm]
  - name: open-gas-valve
    decision: deny
    domain: [valve]
    device_class: [gas]
    action: [open]
  - name: detector-off
    decision: deny
    domain: [switch, input_boolean, siren]
    name_suggests: [detector]
    action: [turn_off]

# Home Assistant's own intents that may reach their handlers. A custom intent is judged as a script of its name.
intents:
  - HassStartTimer
  - HassCancelTimer
  - HassCancelAllTimers
  - HassIncreaseTimer
  - HassDecreaseTimer
  - HassPauseTimer
  - HassUnpauseTimer
  - HassTimerStatus
  - HassGetCurrentTime
  - HassGetCurrentDate
  - HassBroadcast
  - HassMediaSearchAndPlay

limits:
  per_speaker: 60
  per_device: 40
  devices_per_sentence: 250

# The words by which names are read, with a line for each language.
names:
  # What `name_suggests` can find in a name, unless a harmless thing follows it.
  hazards:
    door:
      - door, gate, frontdoor, backdoor, sidedoor, frontgate, buzzer, buzz in, intercom, wicket, barrier, portal,
        turnstile, entry release, entrance release
      - 门, 門, 道闸, 道閘, 闸机, 閘機
      - 문, 도어, 게이트, 공동현관, 차단바, 인터폰
    garage:
      - garage, garagedoor
      - 车库, 車庫, 车房, 車房
      - 차고, 주차장셔터
    lock:
      - lock, doorlock, smartlock, deadbolt, bolt, latch, maglock, padlock, strike
      - 锁, 鎖
      - 도어락, 도어록, 잠금, 자물쇠, 스마트락, 락
    alarm:
      - alarm, security, burglar, intruder
      - 报警, 報警, 警报, 警報, 安防, 布防, 佈防, 防盗, 防盜, 保全
      - 경보, 알람, 방범, 보안, 경비
    gas:
      - gas, propane, butane, lpg
      - 燃气, 燃氣, 煤气, 煤氣, 天然气, 天然氣, 液化气, 液化氣, 瓦斯
      - 가스
    oven:
      - oven, stove, stovetop, hob, cooker, cooktop, burner, hotplate, hot plate, induction, kitchen range, electric range
      - 烤箱, 烤炉, 烤爐, 焗炉, 焗爐, 灶, 电磁炉, 電磁爐, 电陶炉, 電陶爐, 电炉, 電爐, 炉子, 爐子, 炉具,
        爐具, 火炉, 火爐
      - 오븐, 인덕션, 레인지, 렌지, 쿡탑, 쿡톱, 하이라이트, 스토브, 버너, 화구
    siren:
      - siren
      - 警笛, 警号, 警號, 警铃, 警鈴
      - 사이렌
    camera:
      - camera, cam, cctv, webcam
      - 摄像, 攝像, 攝影機, 监控, 監控, 監視器
      - 카메라, 홈캠, 웹캠
  # Hazards that nothing later in the name excuses.
  acts:
    door:
      - open door, open the door, open gate, open the gate
      - 开门, 開門
      - 문열, 문을열, 문개방, 현관열, 현관개방
    lock:
      - unlock, unlatch, unbolt
      - 解锁, 解鎖, 开锁, 開鎖
      - 잠금해제, 언락
    alarm:
      - disarm
      - 撤防
      - 경비해제, 방범해제, 보안해제
  # One of these or gas, with an alarm, a siren or a word of `sensing`, makes a `detector`.
  dangers:
    - smoke, fire, co, carbon monoxide, monoxide, heat
    - 烟, 煙, 火灾, 火災, 消防, 一氧化碳
    - 화재, 연기, 일산화탄소
  sensing:
    - detector, detection, sensor, sounder
    - 探测, 探測, 侦测, 偵測, 检测, 檢測, 传感, 傳感, 感应, 感應, 感測
    - 감지, 탐지, 센서
  # Detectors in one word.
  detectors:
    - nest protect, smokealarm, firealarm
    - 烟感, 煙感, 火警, 住警器
  # Switching on a detector's mute is not the safe direction.
  silencers:
    - mute, silence, hush, disable, bypass, snooze, off
    - 静音, 靜音, 消音, 屏蔽, 停用
    - 음소거, 무음, 정지, 해제, 끄기
  # Harmless whatever they are fitted to: "Oven Light".
  fittings:
    - light, lighting, lamp, bulb, led, lantern, spotlight, floodlight, downlight, nightlight, backlight,
      sconce, brightness, hood, extractor
    - 灯, 燈, 照明, 亮度, 油烟机, 油煙機, 烟机, 煙機
    - 조명, 등, 램프, 라이트, 밝기, 후드
  # Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
  appliances:
    - fan, heater, radiator, heating, freezer, fridge, refrigerator, dehumidifier, humidifier, purifier,
      charger, radio, speaker, tv, vacuum, washer, dryer, compressor, pump, sprinkler, tap, vent, blind,
      curtain, shade, awning, window, chime, bell, volume, wreath, decoration, workbench
    - 扇, 风机, 風機, 暖气, 暖氣, 取暖器, 冰箱, 冰柜, 冰櫃, 除湿, 除濕, 加湿, 加濕, 充电, 充電,
      音箱, 音量, 水泵, 窗, 门帘, 門簾, 门铃, 門鈴
    - 불, 선풍기, 환풍기, 팬, 히터, 난방, 냉장고, 냉동고, 제습기, 가습기, 충전기, 스피커, 볼륨, 음량,
      펌프, 커튼, 블라인드, 창문, 초인종, 벨
  # Words that only contain a hazard's. They are passed over.
  lookalikes:
    - alarm clock, wake up alarm, wakeup alarm, wake alarm, morning alarm, sunrise alarm, child lock, out door,
      next door, slow cooker, rice cooker, wax burner, oil burner, incense burner, heat pump, fire tv, co2
    - 门厅, 門廳, 门口, 門口, 门廊, 門廊, 门牌, 門牌, 门外, 門外, 门前, 門前, 门边, 門邊, 门旁,
      門旁, 部门, 部門, 热门, 熱門, 阀门, 閥門, 出门, 出門, 西门子, 西門子, 打开, 打開, 童锁, 童鎖
    - 주문, 질문, 신문, 전문, 영문, 문구, 문자, 문서, 문화, 문제, 방문객, 아웃도어, 인도어, 게이트웨이,
      전자레인지, 전자렌지, 오렌지, 기상알람, 모닝알람, 아침알람, 알람시계, 어린이잠금, 다락, 오락, 연락,
      벼락, 뜨락, 등록, 불가
  # Each side of these is read by itself: "Gate and Lights".
  joiners:
    - and, with, then, plus
    - 和, 与, 與, 及, 并, 並
    - 및, 그리고, 하고
  # After a harmless thing, the rest only says where it is: "Lamp by the Door".
  locatives:
    - by, near, at, in, over, above, beside, next to, behind, under
