# Japanese words that make a device's name risky. ../hazards.yaml says how they are written and read.

# What makes a name risky, unless a harmless thing excuses it.
hazards:
  door:
    - ドア, 扉, 門, ゲート, 玄関戸, 引き戸, 勝手口, インターホン
  garage:
    - ガレージ, 車庫
  lock:
    - 鍵, カギ, 錠, 電気錠, ロック
  alarm:
    - 警報, アラーム, 防犯, 警備, セキュリティ
  gas:
    - ガス, プロパン
  oven:
    - オーブン, コンロ, こんろ, ストーブ, グリル, クッキングヒーター, 電磁調理器
    - ホットプレート
  siren:
    - サイレン
  camera:
    - カメラ

# Hazards that nothing else in the name excuses.
acts:
  door:
    - ドアを開, 門を開, 玄関を開
  lock:
    - 解錠, 開錠, アンロック, ロック解除
  alarm:
    - 警備解除, 警戒解除

# One of these or gas, with an alarm, a siren or a word of `sensing`, makes a detector.
dangers:
  - 煙, 火災, 一酸化炭素
sensing:
  - 感知器, 検知, 報知器, センサー

# Switching on a detector's mute is not the safe direction.
silencers:
  - ミュート, 消音, 停止

# Harmless whatever they are fitted to: "Oven Light".
fittings:
  - 照明, ライト, ランプ, 電気, 電球, 灯, 明るさ, フード

# Harmless by a door or in a garage, and nowhere else: "Garage Heater", but not "Gas Heater".
appliances:
  - 扇, ファン, ヒーター, 冷蔵庫, 冷凍庫, 充電, ポンプ, 窓, カーテン, チャイム, ベル, 音量

# Harmless words that look like a hazard's, in this language or another. They are passed over.
lookalikes:
  - クロック, ブロック, チャイルドロック, アウトドア, インドア, ゲートウェイ
  - サイレント, 目覚ましアラーム, 専門, 入門, 鍵盤

# Each side of these is read by itself: "Gate and Lights".
joiners:
  - と, および
