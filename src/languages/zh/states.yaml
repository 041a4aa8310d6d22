# What is asked about: states, measures, units and topics.

question_words:
  - means: { test: { aspects: [on, open], is: true } }
    say: (开|打开|开启)(着|了|的|好|好了|上了|着的) | [还](开|打开|开启)着的
  - means: { test: { aspects: [on, open], is: true }, tense: past }
    say: (开|打开|开启)过
  - means: { test: { aspects: [on, open], is: true }, asks: true }
    say: |
      开(没|不)开 | 打(没|不)打开 | 开(没|不)开启
      (开|打开|开启)[着|了|好|好了|着的|的](吗|么|嘛|没|没有) | (开|打开|开启)着[呢]不
  - means: { test: { aspects: [on, open], is: false } }
    say: (关|关闭|关掉|关上)(着|了|的|好|好了|上了|着的) | [还](关|关闭|关掉|关上)着的
  - means: { test: { aspects: [on, open], is: false }, tense: past }
    say: (关|关闭|关掉|关上)过
  - means: { test: { aspects: [on, open], is: false }, asks: true }
    say: |
      关(没|不)关 | 关(没|不)关闭 | 关(没|不)关掉 | 关(没|不)关上
      (关|关闭|关掉|关上)[着|了|好|好了|着的|的](吗|么|嘛|没|没有) | (关|关闭|关掉|关上)着[呢]不
  - means: { test: { aspects: [on], is: true } }
    say: (亮|通电)(着|了|的|好|好了|上了|着的) | [还](亮|通电)着的
  - means: { test: { aspects: [on], is: true }, tense: past }
    say: (亮|通电)过
  - means: { test: { aspects: [on], is: true }, asks: true }
    say: |
      亮(没|不)亮 | 通(没|不)通电 | (亮|通电)[着|了|好|好了|着的|的](吗|么|嘛|没|没有)
      (亮|通电)着[呢]不
  - means: { test: { aspects: [on], is: false } }
    say: (灭|熄)(着|了|的|好|好了|上了|着的) | [还](灭|熄)着的
  - means: { test: { aspects: [on], is: false }, tense: past }
    say: (灭|熄)过
  - means: { test: { aspects: [on], is: false }, asks: true }
    say: 灭(没|不)灭 | 熄(没|不)熄 | (灭|熄)[着|了|好|好了|着的|的](吗|么|嘛|没|没有) | (灭|熄)着[呢]不
  - means: { test: { aspects: [open], is: true } }
    say: (拉开|敞|敞开|升起)(着|了|的|好|好了|上了|着的) | [还](拉开|敞|敞开|升起)着的
  - means: { test: { aspects: [open], is: true }, tense: past }
    say: (拉开|敞|敞开|升起)过
  - means: { test: { aspects: [open], is: true }, asks: true }
    say: |
      拉(没|不)拉开 | 敞(没|不)敞 | 敞(没|不)敞开 | 升(没|不)升起
      (拉开|敞|敞开|升起)[着|了|好|好了|着的|的](吗|么|嘛|没|没有) | (拉开|敞|敞开|升起)着[呢]不
  - means: { test: { aspects: [open], is: false } }
    say: |
      (拉上|合上|关严|关紧|放下|拉)(着|了|的|好|好了|上了|着的) | [还](拉上|合上|关严|关紧|放下|拉)着的
  - means: { test: { aspects: [open], is: false }, tense: past }
    say: (拉上|合上|关严|关紧|放下|拉)过
  - means: { test: { aspects: [open], is: false }, asks: true }
    say: |
      拉(没|不)拉上 | 合(没|不)合上 | 关(没|不)关严 | 关(没|不)关紧 | 放(没|不)放下 | 拉(没|不)拉
      (拉上|合上|关严|关紧|放下|拉)[着|了|好|好了|着的|的](吗|么|嘛|没|没有)
      (拉上|合上|关严|关紧|放下|拉)着[呢]不
  - means: { test: { aspects: [locked], is: true } }
    say: (锁|锁上|上锁|反锁|锁住)(着|了|的|好|好了|上了|着的) | [还](锁|锁上|上锁|反锁|锁住)着的
  - means: { test: { aspects: [locked], is: true }, tense: past }
    say: (锁|锁上|上锁|反锁|锁住)过
  - means: { test: { aspects: [locked], is: true }, asks: true }
    say: |
      锁(没|不)锁 | 锁(没|不)锁上 | 上(没|不)上锁 | 反(没|不)反锁 | 锁(没|不)锁住
      (锁|锁上|上锁|反锁|锁住)[着|了|好|好了|着的|的](吗|么|嘛|没|没有)
      (锁|锁上|上锁|反锁|锁住)着[呢]不
  - means: { test: { aspects: [locked], is: false } }
    say: (解锁|开锁)(着|了|的|好|好了|上了|着的) | [还](解锁|开锁)着的
  - means: { test: { aspects: [locked], is: false }, tense: past }
    say: (解锁|开锁)过
  - means: { test: { aspects: [locked], is: false }, asks: true }
    say: |
      解(没|不)解锁 | 开(没|不)开锁 | (解锁|开锁)[着|了|好|好了|着的|的](吗|么|嘛|没|没有)
      (解锁|开锁)着[呢]不
  - means: { test: { aspects: [armed], is: true } }
    say: (布防|设防)(着|了|的|好|好了|上了|着的) | [还](布防|设防)着的
  - means: { test: { aspects: [armed], is: true }, tense: past }
    say: (布防|设防)过
  - means: { test: { aspects: [armed], is: true }, asks: true }
    say: |
      布(没|不)布防 | 设(没|不)设防 | (布防|设防)[着|了|好|好了|着的|的](吗|么|嘛|没|没有)
      (布防|设防)着[呢]不
  - means: { test: { aspects: [locked], is: true }, role: not, asks: true }
    say: "[还]没[有](锁|上锁)"
  - means: { test: { aspects: [running, playing], is: true } }
    say: 运行 | 运转 | 工作 | 在转 | 转着 | 启动 | 干活 | 扫地 | 打扫 | 清扫 | 在扫 | 割草 | 在用
  - means: { test: { aspects: [running], is: false } }
    say: 停了 | 停止 | (扫|洗|烘|干|割)(完|好)
  - means: { test: { aspects: [playing], is: true } }
    say: 播放 | [在](放|播) | 唱
  - means: { test: { aspects: [playing], is: true }, kind: media }
    say: "[这首]歌 | 音乐 | 歌曲 | 曲子 | 节目"
  - means: { test: { aspects: [playing], is: true }, kind: media, form: what }
    say: "[是]谁唱的 | 歌手"
  - means: { test: { aspects: [on], is: true } }
    say: (插|通)着电
  - means: { test: { aspects: [secure], is: true } }
    say: 安全 | 关好锁好
  - means: { test: { aspects: [paused], is: true } }
    say: 暂停
  - means: { test: { aspects: [muted], is: true } }
    say: 静音
  - means: { test: { aspects: [docked], is: true } }
    say: 回充 | [回|在](基站|充电座|底座)
  - means: { test: { aspects: [charging, docked], is: true } }
    say: 充电 | 充着电
  - means: { test: { aspects: [home, docked], is: true } }
    say: 在家[里] | 到齐 | (回家|到家|回来|回去)了
  - means: { test: { aspects: [home, docked], is: true }, becomes: true }
    say: 回家 | 到家 | 回来 | 回去
  - means: { test: { aspects: [home, docked], is: true }, asks: true }
    say: (回家|到家|回来|回去)了(吗|么|没|没有)
  - means: { test: { aspects: [home], is: true }, asks: true }
    say: 在不在[家] | 回没回(家|来) | 在(吗|么)
  - means: { test: { aspects: [home], is: false } }
    say: (出门|出去)了 | 外出 | 不在[家] | 没在家
  - means: { test: { aspects: [home], is: false }, becomes: true }
    say: 出门 | 出去 | 离家 | 离开
  - means: { test: { aspects: [reachable], is: true } }
    say: 在线
  - means: { test: { aspects: [reachable], is: false } }
    say: 离线 | 掉线 | 不在线 | 连不上 | 不可用 | 失联
  - means: { test: { aspects: [low], is: true }, measure: battery }
    say: |
      [快|快要]没电 | (电量|电池|电)[比较|太|很|偏|快](低|不足|不够|不多|没了|用完) | 低电量
      [该|要|需要]换电池 | (该|要|需要)充电
  - means: { comparison: { direction: -1 } }
    say: 低
  - means: { test: { aspects: [detected], is: true } }
    say: 检测到 | 触发 | 报警 | 响了 | 感应到
  - means: { setting: true }
    say: 设 | 设定 | 设置 | 设(的|在|到|成) | 定的 | 调(的|到了|在) | 目标 | 开(的是|到)
  - means: { measure: temperature, heads: true }
    say: 温度 | 室温 | 水温
  - means: { measure: temperature, form: what }
    say: (几|多少)度 | 多(热|冷) | 冷不冷 | 热不热
  - means: { measure: temperature, outside: true, heads: true }
    say: 气温
  - means: { measure: temperature, leans: 1 }
    say: 热 | 暖和
  - means: { measure: temperature, leans: -1 }
    say: 冷 | 凉快
  - means: { measure: temperature, comparison: { direction: 1 } }
    say: (更|比较)(热|暖和|暖)
  - means: { measure: temperature, comparison: { direction: -1 } }
    say: (更|比较)(冷|凉快|凉)
  - means: { measure: temperature, extreme: 1 }
    say: 最(热|暖和|暖)
  - means: { measure: temperature, extreme: -1 }
    say: 最(冷|凉快|凉)
  - means: { measure: humidity, heads: true }
    say: "[空气|相对]湿度"
  - means: { measure: humidity }
    say: 潮 | 潮湿 | 干燥 | 湿
  - means: { measure: humidity, asks: true }
    say: 潮不潮 | 干不干 | 湿不湿
  - means: { measure: humidity, extreme: 1 }
    say: 最(潮|潮湿|湿)
  - means: { measure: battery, heads: true }
    say: 电量 | 电池[电量]
  - means: { measure: battery }
    say: 电
  - means: { measure: power }
    say: 功率 | 功耗 | 耗电 | 费电 | 用电
  - means: { measure: power, form: what }
    say: (多少|几)瓦
  - means: { measure: energy }
    say: 用电量 | 耗电量 | 发电[量] | 能耗
  - means: { measure: energy, form: what }
    say: (用|耗|发)[了](多少|几)[度]电 | (多少|几)度电
  - means: { measure: voltage }
    say: 电压
  - means: { measure: carbon_dioxide }
    say: 二氧化碳 | co2
  - means: { measure: particles }
    say: pm2.5 | pm二点五 | pm10 | 颗粒物 | 粉尘
  - means: { measure: air_quality }
    say: 空气[质量] | aqi
  - means: { measure: illuminance }
    say: 光照[度|强度] | 照度
  - means: { measure: pressure }
    say: 气压 | 压力
  - means: { measure: wind }
    say: 风 | 风力 | 刮风
  - means: { measure: wind, asks: true }
    say: 风大(不大|吗)
  - means: { measure: uv }
    say: 紫外线
  - means: { measure: noise }
    say: 噪音 | 噪声
  - means: { measure: moisture }
    say: 土壤(湿度|水分)
  - means: { measure: motion }
    say: 动静 | 移动 | 走动 | 人体
  - means: { measure: leak }
    say: 漏水 | 水浸 | 积水 | 进水
  - means: { measure: leak, asks: true }
    say: 漏没漏水
  - means: { measure: smoke }
    say: 烟 | 烟雾[报警器] | 烟感 | 着火
  - means: { measure: gas }
    say: 漏气 | (燃气|煤气)泄漏 | 一氧化碳
  - means: { measure: brightness, form: what }
    say: 多亮
  - means: { measure: position, form: what }
    say: (开了|拉开[了|到]|打开[了|到])(多少|多大|百分之(几|多少))
  - means: { form: what }
    say: (开|调)[到](多少|多大|百分之(几|多少))
  - means: { measure: speed, form: what }
    say: "[第]几(档|挡) | 多快"
  - means: { measure: volume, form: what }
    say: 多大声
  - means: { measure: source }
    say: 频道
  - means: { kind: door, alsoKind: window, plural: true }
    say: 门窗
  - means: { unit: "°F" }
    say: 华氏[度]
  - means: { unit: "°C" }
    say: 摄氏[度]
  - means: { unit: W }
    say: 瓦
  - means: { unit: kW }
    say: 千瓦
  - means: { unit: kWh }
    say: 千瓦时 | 度电
  - means: { unit: ppm }
    say: ppm
  - means: { unit: "km/h" }
    say: 公里每小时
  - means: { unit: "m/s" }
    say: 米每秒
  - means: { topic: time, form: when }
    say: 几点[钟|几分]
  - means: { topic: time, heads: true }
    say: 时间
  - means: { topic: time, asks: true }
    say: 报时
  - means: { topic: date, form: when }
    say: "[几月](几|多少)(号|日) | (星期|周|礼拜)几 | 哪[一](天|年) | 几月[份] | 什么日子"
  - means: { topic: date, heads: true }
    say: 日期
  - means: { topic: weather, heads: true }
    say: 天气 | 天儿
  - means: { topic: weather, heads: true, tense: future }
    say: "[天气]预报"
  - means: { topic: weather, asks: true }
    say: 天气好(不好|吗)
  - means: { sky: rain }
    say: "[下|下着|降]雨 | 雨天"
  - means: { sky: rain, tense: future }
    say: "[出门][要|需要](带|打)[雨]伞 | (降水|降雨)概率"
  - means: { sky: rain, asks: true }
    say: 下(不|没)下雨
  - means: { sky: snow }
    say: "[下|下着]雪"
  - means: { sky: sun }
    say: 晴[天] | [出]太阳
  - means: { sky: cloud }
    say: 阴天 | 多云
  - means: { sky: storm }
    say: 打雷 | 雷雨 | 雷阵雨
  - means: { sky: frost }
    say: "[下|结]霜 | 霜冻 | 结冰"
  - means: { sky: fog }
    say: "[起|大]雾"
  - means: { topic: sunrise }
    say: 日出 | 天亮
  - means: { topic: sunset }
    say: 日落 | 天黑 | 太阳落山
  - means: { topic: calendar, heads: true }
    say: 日程[表|安排] | 日历 | 行程 | 行事历
  - means: { topic: calendar }
    say: 安排 | 活动 | 会议 | 开会 | [个]会要开 | 预约 | 约会 | 计划 | 有空 | 空闲 | 忙
  - means: { topic: calendar, asks: true }
    say: 忙不忙 | 有没有空
  - means: { topic: calendar, form: count }
    say: 几(个|场)会
  - means: { topic: calendar, form: what }
    say: (什么|啥|哪些)会
  - means: { topic: shopping }
    say: 购物[清单|单|列表] | [要|需要|得]买 | 采购[清单]
  - means: { topic: shopping, form: what }
    say: 买(了|好了|到了|过)(吗|么|没|没有)
  - means: { topic: chores }
    say: 待办[事项|清单|列表] | 任务[清单|列表] | 家务 | (要|没)做的事[情] | 事[情]没做
  - means: { topic: changes }
    say: 变化 | 变动 | 发生 | 变了 | 动过 | 改变
