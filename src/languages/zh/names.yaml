# What people call things beside the names that they were given. The English file explains each part.

grammar:
  naming:
    owners: "*的 | *房间"
    ownRooms: "*[的](房间|卧室|屋) | *那屋"
    bedrooms: 卧室 | 主卧 | 次卧 | 儿童房 | 小孩房 | 宝宝房 | 婴儿房 | 老人房
    numbered:
      - "*f | *楼 | *层 | 第*层"
      - "房间* | *号房[间] | 第*个房间"
      - "卧室* | *号卧室"

words:
  - means: { role: noun, standsFor: 户外 | 室外 | 院子 | 庭院 | 前院 | 后院 | 花园 | 门廊 | 露台 | 天台 }
    say: 户外 | 室外 | 外面 | 屋外 | 外头
  - means: { role: noun, standsFor: 儿童房 | 小孩房 | 宝宝房 | 婴儿房 }
    say: (孩子[们]|小孩|宝宝|娃)[的][房间|屋|卧室]
  - means: { role: noun, oneOf: true, standsFor: 卧室 | 主卧 | 次卧 | 儿童房 | *的房间 }
    say: 我[们][的](房间|屋|卧室)
  - means: { role: noun, oneOf: true, standsFor: 主卧 | 次卧 }
    say: 卧室
  - means: { role: noun, standsFor: 1楼 | 1层 | 1f }
    say: 楼下
  - means: { role: noun, standsFor: 2楼 | 2层 | 2f }
    say: 楼上
  - means:
      kind: door
      standsFor: 入户 | 大门 | 玄关 | 门厅 | 智能门锁 | 智能锁
      unless: 后门 | 侧门 | 车库 | 卧室 | 阳台
    say: 大门 | 前门 | 家门 | 入户门 | 防盗门
  - means: { kind: light, standsFor: 吸顶灯 | 顶灯 | 主灯 | 吊灯 }
    say: 大灯 | 主灯
  - means: { anyPlace: true }
    say: 房间
  - means: { thing: true, role: noun }
    say: 汽车 | 烤箱 | 冰箱 | 微波炉 | 洗碗机 | 洗衣机 | 烘干机 | 电脑 | 打印机 | 鱼缸
  - means: { accessory: true, role: noun }
    say: 指示灯 | 状态灯 | 童锁 | 儿童锁 | 提示音 | 蜂鸣器 | 屏显 | 勿扰[模式]
