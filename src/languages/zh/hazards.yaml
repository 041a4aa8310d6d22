# Chinese words that make a device's name risky. ../hazards.yaml says how they are written and read.

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - 门, 門, 道闸, 道閘, 闸机, 閘機
  garage:
    - 车库, 車庫, 车房, 車房
  lock:
    - 锁, 鎖
  alarm:
    - 报警, 報警, 警报, 警報, 安防, 布防, 佈防, 防盗, 防盜, 保全
  gas:
    - 燃气, 燃氣, 煤气, 煤氣, 天然气, 天然氣, 液化气, 液化氣, 瓦斯
  oven:
    - 烤箱, 烤炉, 烤爐, 焗炉, 焗爐, 灶, 电磁炉, 電磁爐, 电陶炉, 電陶爐, 电炉, 電爐, 炉子
    - 爐子, 炉具, 爐具, 火炉, 火爐
  siren:
    - 警笛, 警号, 警號, 警铃, 警鈴
  camera:
    - 摄像, 攝像, 攝影機, 监控, 監控, 監視器

# Hazards that nothing else in the name excuses.
acts:
  door:
    - 开门, 開門
  lock:
    - 解锁, 解鎖, 开锁, 開鎖
  alarm:
    - 撤防

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - 烟, 煙, 火灾, 火災, 消防, 一氧化碳
sensing:
  - 探测, 探測, 侦测, 偵測, 检测, 檢測, 传感, 傳感, 感应, 感應, 感測

# Detectors in one word.
detectors:
  - 烟感, 煙感, 火警, 住警器

# Switching on a detector's mute is not the safe direction.
silencers:
  - 静音, 靜音, 消音, 屏蔽, 停用

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - 灯, 燈, 照明, 亮度, 油烟机, 油煙機, 烟机, 煙機

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - 扇, 风机, 風機, 暖气, 暖氣, 取暖器, 冰箱, 冰柜, 冰櫃, 除湿, 除濕, 加湿, 加濕, 充电
  - 充電, 音箱, 音量, 水泵, 窗, 门帘, 門簾, 门铃, 門鈴

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - 门厅, 門廳, 门口, 門口, 门廊, 門廊, 门牌, 門牌, 门外, 門外, 门前, 門前, 门边, 門邊
  - 门旁, 門旁, 部门, 部門, 热门, 熱門, 阀门, 閥門, 出门, 出門, 西门子, 西門子, 打开, 打開
  - 童锁, 童鎖
  - 一鍵, 按鍵, 鍵盤, 單鍵, 雙鍵, 二鍵, 三鍵, 四鍵, 六鍵, 左鍵, 中鍵, 右鍵, 熱鍵, 快捷鍵

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - 和, 与, 與, 及, 并, 並
