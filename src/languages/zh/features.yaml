# Sentences for what some devices can do. The English file says what the slots are.

words:
  - means: { kind: automation }
    say: 自动化
  - means: { choice: swing, option: "on" }
    say: 摇头 | 摆头 | 扫风 | 摆风
  - means: { choice: swing, option: vertical }
    say: 上下(扫风|摆风)
  - means: { choice: swing, option: horizontal }
    say: 左右(扫风|摆风)
  - means: { choice: effect, option: rainbow }
    say: 彩虹[色]

parts:
  feature_on: 打开 | 开启 | 开 | 启动 | 开开 | 开始
  feature_off: 关闭 | 关掉 | 关上 | 关 | 停止 | 停 | 取消 | 退出
  feature_of: "[把 | 让 | 给] [{target} [的]]"
  feature_to: (调 | 设 | 设置 | 改 | 换 | 切换 | 开 | 转) (到 | 成 | 为)
  feature_slats: 叶片 [角度] | 百叶角度 | 角度 | 倾斜 [角度 | 度]
  feature_percent: "[百分之] {number} [%] | 一半 {number=50}"
  feature_swing: "[{option}] (摇头 | 摆头 | 扫风 | 摆风 | 摆动) [模式]"
  feature_effect: 灯效 | 效果 | 特效
  feature_shuffle: 随机 (播放 | 模式) [模式]
  feature_repeat: (单曲循环 {option=one} | (列表 | 全部) 循环 {option=all} | (循环 | 重复) 播放) [模式 | 播放]
  feature_clean: (扫 | 打扫 | 清扫 | 拖 | 吸 | 清洁 | 扫扫 | 扫一扫) [一遍]
  feature_own_chore: (我 | 我们) (得 | 该 | 要去 | 去)
  feature_time_word: 时间
  feature_rooms: "{places} [的] [地 | 地板 | 卫生] | 这里 | 这个房间"

  feature_option.vertical: 上下
  feature_option.horizontal: 左右
  feature_option.both: 上下左右 | 全方位
  feature_option.forward: 正转 | 正向
  feature_option.reverse: 反转 | 反向

sentences:
  features.use: |
    ([让|把] {target} (闪|闪烁) (一下|几下) | 闪 (一下|几下) {target}) {task=flash}
    <feature_of> (<feature_slats> [<feature_to>] | 倾斜到) <feature_percent> {quantity=tilt}
    <feature_of> 叶片 ((打开 | 开) {number=100} | (关上 | 合上 | 关闭 | 关) {number=0}) {quantity=tilt}
    (打开 {number=100} | (关上 | 合上 | 关闭) {number=0}) <feature_of> 叶片 {quantity=tilt}
    [{when}] <feature_of> [<feature_on> | <feature_to>] <feature_swing> [<feature_on>] {choice=swing}
    <feature_on> <feature_of> <feature_swing> {choice=swing}
    [{when}] <feature_of> ((<feature_off> | 别 | 不要 | 不用) [再] <feature_swing> | <feature_swing> <feature_off>) {choice=swing} {option=off}
    (<feature_off> | 别让 | 不要让) <feature_of> <feature_swing> {choice=swing} {option=off}
    [把 | 让] {target} [<feature_to>] ((正转 | 正向) {option=forward} | (反转 | 反向 | 反着转) {option=reverse} | (换个方向 | 换方向) [转] {option=opposite}) {choice=direction}
    <feature_of> (<feature_to> | <feature_on>) {own_option} <feature_effect> {choice=effect}
    <feature_of> <feature_effect> <feature_to> {own_option} {choice=effect}
    (<feature_off> <feature_of> <feature_effect> | <feature_of> <feature_effect> <feature_off>) {choice=effect} {option=off}
    <feature_of> [<feature_on> | <feature_to>] <feature_shuffle> [<feature_on>] {choice=shuffle} {option=on}
    (<feature_of> (<feature_off> | 不要 | 别) <feature_shuffle> | <feature_of> <feature_shuffle> <feature_off>) {choice=shuffle} {option=off}
    <feature_of> [<feature_on> | <feature_to>] <feature_repeat> [<feature_on>] {choice=repeat}
    ((循环 | 重复) [播放] 这首 [歌] | [把] 这首 [歌] [单曲] 循环 [播放]) {choice=repeat} {option=one}
    <feature_of> ((<feature_off> | 不要 | 别) (<feature_repeat> | 循环) | (<feature_repeat> | 循环) <feature_off>) {choice=repeat} {option=off}
    [{target}] (换个台 | 换台 | 下一个频道) {verb=next} {kind=tv}
  features.clean: |
    [{when}] [[让 | 叫 | 用] {target}] <feature_clean> <feature_rooms>
    [{when}] [[让 | 叫 | 用] {target}] (把 | 去 | 到) <feature_rooms> <feature_clean> [地 | 干净]
    <feature_rooms> <feature_clean> [地]
  features.clean_if_able: |
    [让 | 叫] {target} (去 | 到) {places}
  features.use_if_able: |
    [把] {target} (<feature_to> | 定在 | 设在) {clock} {task=set_time}
    [把 | 给] {target} (加 {direction=1} | 减 {direction=-1}) {number} [次] {quantity=value}
    ([把] {target} (清零 | 归零 | 重置) | 重置 {target}) {task=reset}
    ((开始 | 启动 | 继续) {verb=start} | 暂停 {verb=pause} | (停止 | 取消) {verb=stop}) {target} [计时器 | 计时] {kind=timer}
    [把] {target} [计时器] (计时 | <feature_to>) {length} {task=start_for} {kind=timer}

replies:
  name_the_room: 要打扫哪个房间？请带上房间名再说一次。
  kinds:
    automation: { one: 自动化, counted: 个自动化 }
    timer: { one: 计时器, counted: 个计时器 }
  quantities:
    tilt: 叶片角度
  choices:
    swing: 摆风方式
    direction: 转向
    effect: 灯效
    shuffle: 随机播放
    repeat: 循环方式
  options:
    vertical: 上下
    horizontal: 左右
    both: 上下左右
    forward: 正转
    reverse: 反转
    all: 列表循环
    one: 单曲循环
  deeds:
    choose.swing:
      {
        by: option,
        "on": "打开{|devices}的摆风",
        "off": "关闭{|devices}的摆风",
        other: "把{|devices}设为{option|option}摆风",
      }
    choose.shuffle: { by: option, "on": "打开{|devices}的随机播放", other: "关闭{|devices}的随机播放" }
    choose.repeat: { by: option, "off": "关闭{|devices}的循环播放", other: "把{|devices}设为{option|option}" }
    choose.effect: 把{|devices}的灯效设为{option|option}
    perform.clean_area: 让{|devices}去打扫{values.rooms|list}
    perform.set_time: 把{|devices}设为{values.clock|clock}
    perform.flash: 让{|devices}闪烁
    perform.reset: 重置{|devices}
    perform.start_for: 让{|devices}计时{values.length|duration}
  wishes:
    choose.swing|choose.direction|choose.effect|choose.shuffle|choose.repeat: 调整{|named}的{choice|choice}
    perform.clean_area: 让{|named}只打扫一个房间

examples:
  - say: 把卧室百叶窗的叶片调到百分之三十
    skill: features.use
    calls: [set_cover_tilt_position cover.bedroom_blinds tilt_position=30]
  - say: 让卧室风扇摇头
    skill: features.use
    calls: [oscillate fan.bedroom oscillating=true]
  - say: 卧室风扇别摇头了
    skill: features.use
    calls: [oscillate fan.bedroom oscillating=false]
  - say: 厨房音箱单曲循环
    skill: features.use
    calls: [repeat_set media_player.kitchen_speaker repeat=one]
  - say: 扫一下厨房
    skill: features.clean
    calls: [clean_area vacuum.robot cleaning_area_id=kitchen]
