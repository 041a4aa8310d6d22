# Verbs, quantities, values and options.

words:
  - means: { verb: on_or_open }
    say: 开 | 打开 | 开开 | 开启 | 开上 | 开一开 | 开个 | 开了
  - means: { verb: on_or_open, role: to }
    say: (开|打开)(到|至|成|为)
  - means: { verb: off_or_close }
    say: 关 | 关闭 | 关掉 | 关上 | 关了 | 关起来 | 关一关 | 关个 | 闭了 | 闭
  - means: { verb: off_or_close, role: to }
    say: 关(到|至)
  - means: { verb: turn_on }
    say: 开机 | 通电 | 接通 | 启用 | 激活 | 拉响 | 响 | 鸣响
  - means: { verb: turn_on, implies: light }
    say: 点亮 | 点上 | 亮起来
  - means: { verb: turn_off }
    say: 关机 | 断电 | 断开 | 切断 | 熄 | 熄灭 | 灭 | 停用 | 禁用
  - means: { verb: open }
    say: 拉开 | 拉起 | 拉起来 | 升起 | 升起来 | 升上去 | 卷起 | 卷起来 | 掀开 | 敞开 | 推开 | 拧开
  - means: { verb: close }
    say: |
      拉上 | 合上 | 合起来 | 闭合 | 合拢 | 拉拢 | 放下 | 放下来 | 降下 | 降下来 | 拉下来 | 拉下
      (拉|关)严[实] | 拧上 | 拧紧
  - means: { verb: open, saidOf: [awning, close] }
    say: 收 | 收起 | 收起来 | 收回 | 收回来 | 收上去 | 卷起 | 卷起来
  - means: { verb: close, saidOf: [awning, open] }
    say: 展开 | 伸出 | 伸出去 | 撑开 | 撑起来 | 放下 | 放下来 | 放出来
  - means: { saidOf: [curtain, close] }
    say: 拉起 | 拉起来
  - means: { verb: lock }
    say: 锁 | 锁上 | 上锁 | 锁好 | 锁住 | 锁定 | 反锁 | 锁起来
  - means: { verb: unlock }
    say: 解[一下|个]锁 | 开锁 | 解开
  - means: { verb: arm }
    say: 布防 | 设防 | 警戒
  - means: { verb: disarm }
    say: 撤防 | 解除[布防|警戒]
  - means: { verb: start }
    say: 启动 | 烧上 | 开始 | 工作 | 干活 | 运转 | 转起来 | 吹起来
  - means: { verb: stop }
    say: 停 | 停止 | 停下 | 停掉 | 停住 | 结束 | 取消 | 歇(会|会儿|着) | 停一停
  - means: { verb: stop, implies: media }
    say: (别|不要|不用)(放|播|唱)了
  - means: { verb: stop, implies: vacuum }
    say: (别|不要|不用)(扫|拖)了
  - means: { verb: turn_off }
    say: (别|不要|不用)(吹|转|亮着|开着)了
  - means: { verb: stop, implies: mower }
    say: (别|不要|不用)割了
  - means: { verb: turn_on, implies: tv }
    say: (想|要)看电视 | 我(想|要)看电视
  - means: { verb: run }
    say: 运行 | 执行 | 触发 | 按 | 摁 | 按下 | 点击 | 跑
  - means: { verb: play }
    say: |
      (取消|结束|解除)暂停 | 继续[播放|放|播] | 恢复播放 | 接着(放|播)
      (继续|接着)(唱|看|听) | (放|来)(首|点)(歌|音乐)
  - means: { verb: play, implies: media }
    say: 播放 | 播 | 放
  - means: { verb: pause }
    say: 暂停
  - means: { verb: next }
    say: 下一(首|曲|台|集|个) | 下首 | 切歌 | 换(一|)首 | 换歌 | 跳过[这首] | [这首][歌]不好听
  - means: { verb: previous }
    say: "[回到|返回|退回]上一(首|曲|台|集|个) | 上首 | 前一首"
  - means: { verb: mute }
    say: 静音 | 消音 | 别出声
  - means: { verb: unmute }
    say: (取消|解除|不要|不用|别)静音 | 恢复声音
  - means: { verb: dock }
    say: |
      回充 | 回去 | 回家 | 回来 | 返回 | 回窝 | [回|回去|去]充电
      (回|回到|返回)(基站|充电座|充电桩|底座|基座)
  - means: { verb: start, implies: vacuum }
    say: 扫 | 扫地 | 扫[一]下地 | 扫个地 | 扫扫地 | 清扫 | 打扫[卫生] | 清洁 | 吸尘 | 拖地
  - means: { verb: start, implies: mower }
    say: (割草|除草|剪草)[草坪] | 修剪草坪
  - means: { verb: start, implies: sprinkler }
    say: 浇水 | 浇花 | 浇[一]下(花|水) | 浇
  - means: { role: participle, direction: 1, quantity: brightness }
    say: "[变]亮了"
  - means: { role: participle, direction: -1, quantity: brightness }
    say: "[变]暗了"
  - means: { role: participle, verb: turn_off }
    say: 灭了 | 关机了
  - means: { verb: turn_off }
    say: (灭|关机)了吧
  - means: { role: participle, verb: stop }
    say: 停了
  - means: { verb: stop }
    say: 停了吧
  - means: { role: participle, verb: start }
    say: 开始了 | 开机了
  - means: { role: participle, verb: off_or_close }
    say: 关(上|好)了吧
  - means: { role: participle, verb: lock }
    say: 锁(上|好)了吧
  - means: { role: participle, unit: degrees }
    say: 度了
  - means: { kind: air_conditioner, quantity: temperature, direction: -1 }
    say: 冷气(开|调)(大|强)
  - means: { kind: air_conditioner, quantity: temperature, direction: 1 }
    say: 冷气(开|调|关)(小|弱)
  - means: { describes: true }
    say: 开了 | 关了
  - means: { quantity: brightness }
    say: 亮度 | 光线 | 明暗
  - means: { quantity: color_temperature }
    say: 色温
  - means: { quantity: temperature }
    say: "[目标]温度 | 水温 | 室温"
  - means: { quantity: volume }
    say: 音量 | 声音 | 声
  - means: { quantity: speed }
    say: 风速 | 速度 | 风量 | 风力 | 风 | 转速 | 档位 | 吸力
  - means: { quantity: position }
    say: 位置 | 开度 | 开合度
  - means: { quantity: humidity }
    say: "[目标]湿度"
  - means: { quantity: value }
    say: 数值
  - means: { direction: 1 }
    say: |
      高 | 大 | 升 | 升高 | 提高 | 提升 | 增加 | 增大 | 加 | 加大 | (往上|向上|上)调 | 往上 | 调上去
      (开|放)(大|高)
  - means: { direction: -1 }
    say: |
      低 | 小 | 降 | 降低 | 减 | 减少 | 减小 | 减弱 | (往下|向下|下)调 | 往下 | 调下来
      (开|关|放)(小|低) | (别|不要|不用)(那么|这么|太)(大|高)
  - means: { direction: 1, quantity: brightness }
    say: "[开]亮 | 明亮 | 亮堂"
  - means: { direction: -1, quantity: brightness }
    say: "[开|关]暗 | 柔和 | (别|不要|不用)(那么|这么|太)亮"
  - means: { direction: 1, quantity: volume }
    say: "[开|放]大声 | 大点[儿]声"
  - means: { direction: -1, quantity: volume }
    say: "[关|放]小声 | 小点[儿]声 | 轻"
  - means: { direction: 1, quantity: temperature }
    say: 暖 | 暖和 | 热 | 升温
  - means: { direction: -1, quantity: temperature }
    say: 冷 | 凉 | 凉快 | 降温
  - means: { direction: 1, quantity: speed }
    say: 快(一点|一些|些) | (转|吹)快 | 调快 | 加快 | 加速 | 强
  - means: { direction: -1, quantity: speed }
    say: 慢 | 减速 | 弱
  - means: { size: little }
    say: "[一]点[点|儿] | [一]些 | 一丢丢"
  - means: { size: lot }
    say: 很多 | 多(一点|一些|点)
  - means: { level: max }
    say: 最(大|高|强|快)[档] | 满 | 到底 | 到头 | 完全
  - means: { level: min }
    say: 最(小|低|弱|慢)[档]
  - means: { level: max, quantity: brightness }
    say: 最亮 | 全亮
  - means: { level: min, quantity: brightness }
    say: 最暗
  - means: { level: high, quantity: speed }
    say: (高|强|大)(档|速|风)
  - means: { level: medium, quantity: speed }
    say: 中(档|速|风)
  - means: { level: medium }
    say: 中等 | 适中 | (调|设|改|换)(到|成|为)中[档|速|风|等]
  - means: { level: low, quantity: speed }
    say: (低|弱|小|微)(档|速|风)
  - means: { value: 50 }
    say: 一半[儿] | 半
  - means: { value: 10 }
    say: "[留][一](条|道|个)[小]缝[儿]"
  - means: { value: 100 }
    say: 百分之百 | 百分百
  - means: { value: 25 }
    say: 四分之一 | 一刻
  - means: { value: 75 }
    say: 四分之三 | 三刻
  - means: { value: 33 }
    say: 三分之一
  - means: { value: 67 }
    say: 三分之二
  - means: { value: 10 }
    say: 一成
  - means: { value: 20 }
    say: 两成
  - means: { value: 30 }
    say: 三成
  - means: { value: 40 }
    say: 四成
  - means: { value: 50 }
    say: 五成
  - means: { value: 60 }
    say: 六成
  - means: { value: 70 }
    say: 七成
  - means: { value: 80 }
    say: 八成
  - means: { value: 90 }
    say: 九成
  - means: { value: 0.5, unit: degrees }
    say: 半度
  - means: { unit: percent }
    say: "% | 趴"
  - means: { unit: percent, leading: true }
    say: 百分之
  - means: { unit: degrees }
    say: 度 | °
  - means: { unit: "°C" }
    say: 摄氏度 | °c
  - means: { unit: "°F" }
    say: 华氏度 | °f
  - means: { unit: "°C", leading: true }
    say: 摄氏
  - means: { unit: "°F", leading: true }
    say: 华氏
  - means: { unit: kelvin }
    say: k | 开尔文
  - means: { unit: level }
    say: 档 | 挡 | 级 | 格 | 段
  - means: { complaint: true, quantity: brightness, direction: 1 }
    say: (太|好|有点[儿]|有些|也太|真|很|特别|这么)(暗|黑) | 不够亮 | 看不清
  - means: { complaint: true, quantity: brightness, direction: -1 }
    say: (太|也太|有点[儿])亮 | (太|好|有点[儿]|有些|也太|真|很|特别|这么)(刺眼|晃眼)
  - means: { complaint: true, quantity: volume, direction: -1 }
    say: (太|好|有点[儿]|有些|也太|真|很|特别|这么)吵 | 声音(太|有点)大 | 太大声 | 太响
  - means: { complaint: true, quantity: volume, direction: 1 }
    say: 声音(太|有点)小 | 太小声 | 听不(清|见)
  - means: { complaint: true, quantity: speed, direction: -1 }
    say: 风(太|有点)大
  - means: { complaint: true, quantity: speed, direction: 1 }
    say: 风(太|有点)小
  - means: { complaint: true, quantity: temperature, direction: 1 }
    say: "[我](太|好|有点[儿]|有些|也太|真|很|特别|这么)冷 | 冷死了"
  - means: { complaint: true, quantity: temperature, direction: -1 }
    say: "[我](太|好|有点[儿]|有些|也太|真|很|特别|这么)热 | 热死了"
  - means: { choice: color }
    say: 颜色
  - means: { choice: mode }
    say: 模式 | 程序 | 选项
  - means: { choice: source }
    say: 信号源 | 输入源 | 输入 | 音源
  - means: { choice: color, option: red }
    say: "[浅|深|淡](红)[色|光|颜色]"
  - means: { choice: color, option: orange }
    say: "[浅|深|淡](橙|橘|橘黄|橙黄)[色|光|颜色]"
  - means: { choice: color, option: yellow }
    say: "[浅|深|淡](黄)[色|光|颜色]"
  - means: { choice: color, option: green }
    say: "[浅|深|淡](绿)[色|光|颜色]"
  - means: { choice: color, option: cyan }
    say: "[浅|深|淡](青)[色|光|颜色]"
  - means: { choice: color, option: blue }
    say: "[浅|深|淡](蓝|天蓝)[色|光|颜色]"
  - means: { choice: color, option: purple }
    say: "[浅|深|淡](紫)[色|光|颜色]"
  - means: { choice: color, option: pink }
    say: "[浅|深|淡](粉|粉红)[色|光|颜色]"
  - means: { choice: color, option: white }
    say: "[浅|深|淡](白)[色|光|颜色]"
  - means: { choice: color, option: gold }
    say: "[浅|深|淡](金)[色|光|颜色]"
  - means: { choice: color, option: brown }
    say: "[浅|深|淡](棕)[色|光|颜色]"
  - means: { choice: color, option: magenta }
    say: "[浅|深|淡](品红|玫红)[色|光|颜色]"
  - means: { quantity: color_temperature, level: min }
    say: "[蜡]烛光 | 最暖"
  - means: { quantity: color_temperature, level: low }
    say: 暖(光|色|白|黄|白光|黄光|色调|色光)
  - means: { quantity: color_temperature, level: medium }
    say: 自然光 | 中性光 | 正白[光]
  - means: { quantity: color_temperature, level: high }
    say: 冷(光|色|白|白光|色调|色光) | 日光 | 最冷
  - means: { option: cool, implies: air_conditioner }
    say: 制冷 | 冷风 | 冷气模式
  - means: { option: heat, implies: heater }
    say: 制热 | 暖风 | 热风 | 加热 | 取暖 | 暖气模式
  - means: { asMode: cool }
    say: 冷气
  - means: { asMode: heat }
    say: 暖气
  - means: { option: dry, implies: climate }
    say: 除湿 | 抽湿
  - means: { option: fan_only, implies: climate }
    say: 送风 | 通风 | 吹风
  - means: { option: auto }
    say: 自动
  - means: { option: auto, choice: fan_mode }
    say: 自动(风|档)
  - means: { option: eco }
    say: 节能 | 省电 | 经济 | 环保
  - means: { option: sleep }
    say: 睡眠
  - means: { option: boost }
    say: 强力 | 强劲
  - means: { option: quiet }
    say: 安静 | 静音(模式|档)
  - means: { option: comfort }
    say: 舒适
  - means: { option: normal }
    say: 标准 | 正常 | 普通
  - means: { option: away }
    say: 离家 | 外出
  - means: { option: home }
    say: 在家 | 居家
  - means: { option: night }
    say: 夜间
  - means: { option: bluetooth, choice: source }
    say: 蓝牙
