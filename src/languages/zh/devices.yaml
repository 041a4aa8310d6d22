# What people call devices and rooms.

words:
  - means: { kind: light }
    say: 灯 | 灯光 | 电灯 | 照明 | 灯泡 | 灯具
  - means: { kind: plug }
    say: 插座 | 插头 | 开关 | 插排 | 排插
  - means: { kind: fan }
    say: 扇 | 风扇 | 电扇 | 电风扇
  - means: { kind: curtain }
    say: 窗帘 | 帘 | 帘子
  - means: { kind: blind }
    say: 百叶(窗|帘) | 卷帘
  - means: { kind: awning }
    say: 遮阳(棚|篷)
  - means: { kind: window }
    say: 窗 | 窗户 | 窗子
  - means: { kind: door }
    say: 门
  - means: { kind: garage }
    say: 车库门
  - means: { kind: valve }
    say: 阀 | 阀门 | 水阀 | 水龙头
  - means: { kind: lock }
    say: 锁 | 门锁
  - means: { kind: climate }
    say: 温控[器] | 恒温器
  - means: { kind: air_conditioner }
    say: 空调 | 冷气[机]
  - means: { kind: heater }
    say: 暖气[片] | 地暖 | 取暖器 | 电暖(器|气) | 暖风机
  - means: { kind: humidifier }
    say: 加湿(器|机)
  - means: { kind: dehumidifier }
    say: (除|抽)湿(机|器)
  - means: { kind: water_heater }
    say: 热水器
  - means: { kind: purifier }
    say: "[空气](净化器|清净机)"
  - means: { kind: media }
    say: 播放器
  - means: { kind: tv }
    say: 电视[机] | tv
  - means: { kind: speaker }
    say: 音箱 | 音响 | 喇叭
  - means: { kind: vacuum }
    say: (扫地|扫拖)机[器人] | 吸尘器
  - means: { kind: mower }
    say: (割草|除草)机[器人]
  - means: { kind: sprinkler }
    say: 喷灌 | 洒水器
  - means: { kind: coffee }
    say: 咖啡[机]
  - means: { kind: scene }
    say: 场景 | 情景
  - means: { kind: script }
    say: 脚本
  - means: { kind: button }
    say: 按钮
  - means: { kind: siren }
    say: 警笛 | 警号
  - means: { kind: camera }
    say: 摄像(头|机) | 监控 | 摄影机 | 监视器
  - means: { kind: alarm }
    say: 安防[系统] | (报警|警报|保全)系统
  - means: { kind: list }
    say: 清单 | 列表 | 单子
  - means: { narrow: true }
    say: 灯泡 | 取暖器 | 电暖(器|气) | 暖风机 | 插排 | 排插
  - means: { annex: true, role: noun }
    say: 卫生间 | 洗手间 | 浴室 | 厕所 | 阳台 | 衣帽间
  - means: { implies: media }
    say: 音乐 | 歌 | 歌曲 | 视频 | 节目 | 电影 | 这首[歌]
  - means: { role: noun }
    say: |
      小灯 | 轻音乐 | 按摩椅 | 停止充电 | 儿童房 | 地下室 | 地下 | 车库 | 阁楼 | 客房 | 次卧 | 主卧 | 影音室
      健身房 | 储藏室 | 洗衣房 | 楼上 | 楼下 | 楼道 | 过道 | 门口 | 门外 | 室外 | 户外 | 外面 | 院子
      花园 | 天台 | 电热毯 | 热水壶 | 洗衣机 | 洗碗机 | 烘干机 | 干衣机 | 冰箱 | 微波炉 | 电饭(煲|锅)
      油烟机 | 饮水机 | 浴霸 | 电脑 | 手机 | 闹钟 | 定时器 | 计时器 | 红包 | 热点

# Words for the same room or thing, tried when the one that was said is not in the home.
synonyms:
  - [卫生间, 洗手间, 厕所, 浴室]
  - [客厅, 起居室, 大厅]
  - [餐厅, 饭厅]
  - [主卧室, 主卧, 主人房]
  - [儿童房, 小孩房, 孩子房间]
  - [玄关, 门厅, 门口]
  - [走廊, 过道]
  - [床头, 床边]
  - [户外, 室外, 外面]
  - [花园, 院子, 庭院]
  - [排气扇, 排风扇, 换气扇]
  - [燃气, 煤气, 天然气, 瓦斯]
  - [报警器, 警报器]
  - [投影仪, 投影机]
  - [购物清单, 购物单, 购物列表]
  - [小米, 米家, xiaomi]
  - [飞利浦, philips]
  - [戴森, dyson]
  - [石头, roborock]
  - [索尼, sony]
  - [三星, samsung]
  - [灯带, 灯条, 氛围灯]
  - [筒灯, 射灯]
  - [吸顶灯, 顶灯]
  - [小夜灯, 夜灯]
  - [镜前灯, 镜子灯, 镜灯]
