# What a sensor's name tells of it, and what people call the things that sensors watch.

parts:
  name_says.outdoors: 室外 | 户外 | 屋外 | 院子 | 花园 | 露台 | outdoor | outside
  name_says.appliance: 冰箱 | 冷冻 | 冷藏 | 冰柜 | 烤箱 | 水温 | 热水 | 鱼缸 | cpu | 设备
  name_says.remaining: 剩余 | 还剩 | (结束|完成)时间 | remaining
  name_says.status: 状态 | 阶段 | status | state
  name_says.charger: 充电
  name_says.whole_home: 全屋 | 家庭 | 总 | 电表
  name_says.today: 今日 | 今天 | 当日 | 每日 | 日用电
  name_says.month: 本月 | 当月 | 每月 | 月用电
  name_says.yield: 光伏 | 太阳能 | 发电
  programme.running: (运行|工作|洗涤|漂洗|脱水|烘干|清洗|加热|烹饪)[中] | 正在(运行|工作|洗涤|烘干)
  programme.over: "[已|洗涤|烘干](完成|结束) | 待机[中] | 空闲 | 关机 | [已]停止"

question_words:
  - means:
      role: noun
      standsFor: 洗衣机
    say: 衣服
  - means:
      role: noun
      standsFor: 洗碗机
    say: 碗
  - means:
      role: noun
      standsFor: 汽车 | 电车 | 特斯拉 | 比亚迪 | 蔚来 | 小鹏 | 理想 | tesla
    say: 车 | 车子 | 汽车
  - means:
      role: noun
      standsFor: 电饭煲 | 电饭锅
    say: 米饭
