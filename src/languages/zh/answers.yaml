# Answers to questions about the home.

replies:
  answer_yes: 是的，{sentence}
  answer_no: 没有，{sentence}
  lookup_failed: 现在无法从 Home Assistant 读取这项数据。
  condition_unknown: 我无法判断条件是否成立，所以没有操作。

  state_is: { by: names, one: "{names|list}{status|statuses}。", other: "{names|list:8}都{status|statuses}。" }
  state_all: { by: sort, person: "大家都{status|statuses}。", other: "{sort|kind}都{status|statuses}。" }
  state_counted: "[{place}]{|so_many}{status|statuses}。"
  state_there_are: "[{place}]{|so_many}。"
  so_many: { by: count, 0: "没有{sort|kind}", 2: "有两{sort|kind:counted}", other: "有{count}{sort|kind:counted}" }
  state_you_have: 有{names|list:8}。
  state_in_mode: "{name}开着，是{mode}模式。"
  state_playing: "{name}正在播放[{artist}的]《{title}》。"
  state_in_zone: "{name}不在家，在{place}。"
  state_in_room: "{name}在{place}。"
  state_more: 另外还有{count}项。
  state_no_people: 没有找到家人的位置信息，不知道谁在家。
  state_none_like_that: 没有找到这样的设备。
  state_some_unreachable: 还有设备无法连接。

  reading_setting: "{name}的设定{measure|measures}是{value}。"
  reading_number: "{name}现在是{value}。"
  reading_text: "{name}现在是{value}。"
  reading_measure: "{name}的{measure|measures}是{value}。"
  reading_outside: 外面的{measure|measures}是{value}。
  reading_range: "{low}到{high}"
  reading_degrees: { by: unit, °F: "{value|number}华氏度", other: "{value|number}摄氏度" }
  reading_highest: "{name}最高，是{value}。"
  reading_lowest: "{name}最低，是{value}。"
  reading_none: 没有找到[{name}的][{measure|measures}]数据。
  reading_missing: "{name}现在没有数据，无法读取。"

  clock_time: 现在是{time|clock}。
  clock_date: ["{offset|near_days}是{|whole_date}。", "那天是{|whole_date}。"]
  whole_date: "{year}年{month}月{date}日，{weekday|weekday}"
  near_days: { -2: 前天, -1: 昨天, 0: 今天, 1: 明天, 2: 后天 }
  day_said: ["{offset|near_days}", "{month}月{date}日{weekday|weekday}"]
  day_and_time: "[{day}]{time|clock}"
  time_to_go: 还有{wait|duration}。

  weather_now: 现在外面{condition|skies}[，气温{temperature}]。
  weather_outlook: "{when}[{condition|skies}][，气温{temperature}][，最高{high}，最低{low}][，降水概率{chance}%]。"
  weather_wind: 风速最大{value}。
  weather_sunrise: 下一次日出是{when}。
  weather_sunset: 下一次日落是{when}。
  weather_none: 没有找到这个家的天气信息。
  weather_no_forecast: 没有那个时间的天气预报。

  list_holds: { by: count, 0: "{name}是空的，没有内容。", other: "{name}里有{items|list:20}。" }
  list_count: { by: count, 0: "{name}里没有内容。", other: "{name}里有{count}项。" }
  list_lacks: ["{name}里没有{item}。", "清单里没有{item}。"]

  calendar_events: 日程有：{events|event_and_time|list:8}。
  event_and_time: "{when}的{summary}"
  calendar_count: 有{count}个日程。
  calendar_event: "{summary}在{when}。"
  calendar_ends: "{summary}在{when}结束。"
  calendar_lasts: "{summary}时长{length|duration}。"
  calendar_place: ["{summary}的地点是{place}。", "日历里没有写{summary}的地点。"]
  calendar_note: 备注是：{note}。
  calendar_not_found: 日历里没有找到{words}。
  calendar_empty: 那段时间没有安排。
  calendar_none: 没有找到日历。

  past_changed: "{name}{when}{status|happenings}了[，是{cause|cause_said}操作的]。"
  cause_said: { by: type, automation: "自动化{name}", script: "脚本{name}", other: "{name}" }
  past_since: "{name}{status|statuses}，已经{length|duration}了。"
  past_times: "{name}{status|happenings}了{count}次。"
  past_reading: "{name}{when}是{value}。"
  past_range: "{name}在{low}到{high}之间。"
  past_used: 那段时间{name}一共是{value}。
  past_ran: "{name}上一次运行是{when}。"
  past_never_ran: 没有{name}运行过的记录。
  past_only_since: 这只包括{when}以来的记录。
  past_no_change: ["{|searched_span}没有{name}的这类记录。", "{|searched_span}没有变化的记录。"]
  searched_span: ["最近{days}天", 这段时间]
  past_unknown_cause: 日志里没有记录是谁操作的。
  past_none: 没有这方面的历史记录。
  past_request: "{outcome|request_went}你说的是“{text}”，我的回答是：{speech}"
  request_went: { done: 我已经执行了。, confirm: 这个操作需要先确认。, other: "" }
  past_no_request: 没有找到之前的请求记录。

  kinds:
    person: { one: 人, counted: 个人 }
    battery: { one: 电池, counted: 个电池 }
    sensor: { one: 传感器, counted: 个传感器 }

  statuses:
    on: 开着
    off: 关着
    running: 正在运行
    not_running: 停着
    open: 开着
    closed: 关着
    locked: 锁着
    unlocked: 没锁
    playing: 正在播放
    not_playing: 没在播放
    paused: 已暂停
    not_paused: 没有暂停
    muted: 已静音
    not_muted: 没有静音
    docked: 停在充电座上
    not_docked: 不在充电座上
    armed: 已布防
    disarmed: 已撤防
    home: 在家
    away: 不在家
    online: 在线
    offline: 离线
    low: 电量低
    not_low: 电量充足
    charging: 正在充电
    not_charging: 没在充电
    detected: 已触发
    clear: 没有检测到情况
    opening: 正在打开
    closing: 正在关闭
    locking: 正在上锁
    unlocking: 正在解锁
    jammed: 卡住了
    idle: 处于空闲状态
    standby: 处于待机状态
    cleaning: 正在清扫
    mowing: 正在割草
    returning: 正在回充
    error: 出了故障
    arming: 正在布防
    triggered: 正在报警
    armed_home: 已在家布防
    armed_away: 已离家布防
    armed_night: 已夜间布防
    wet: 检测到漏水
    dry: 是干的
    motion: 检测到有人
    secure: 关好锁好了
    not_secure: 没有关好

  happenings:
    on: 打开
    off: 关闭
    running: 启动
    not_running: 停止
    open: 打开
    closed: 关闭
    locked: 上锁
    unlocked: 解锁
    playing: 开始播放
    paused: 暂停
    muted: 静音
    docked: 回到充电座
    armed: 布防
    disarmed: 撤防
    home: 到家
    away: 出门
    charging: 开始充电
    detected: 触发
    opening: 打开
    closing: 关闭
    locking: 开始上锁
    unlocking: 开始解锁
    jammed: 卡住
    cleaning: 开始清扫
    mowing: 开始割草
    returning: 开始回充
    arming: 开始布防
    triggered: 开始报警
    armed_home: 在家布防
    armed_away: 离家布防
    armed_night: 夜间布防
    secure: 关好锁好
    other: "{it|statuses}"

  measures:
    temperature: 温度
    humidity: 湿度
    battery: 电量
    power: 功率
    energy: 用电量
    voltage: 电压
    carbon_dioxide: 二氧化碳
    particles: 颗粒物
    air_quality: 空气质量
    illuminance: 光照度
    pressure: 气压
    wind: 风速
    uv: 紫外线指数
    noise: 噪音
    moisture: 土壤湿度
    duration: 剩余时间
    motion: 人体感应
    leak: 水浸
    smoke: 烟雾
    gas: 燃气
    brightness: 亮度
    color_temperature: 色温
    position: 开度
    speed: 风速
    volume: 音量
    color: 颜色
    mode: 模式
    source: 输入源

  skies:
    sunny: 晴
    clear-night: 晴
    partlycloudy: 多云
    cloudy: 阴，多云
    rainy: 下雨
    pouring: 下大雨
    snowy: 下雪
    snowy-rainy: 雨夹雪
    fog: 有雾
    hail: 有冰雹
    lightning: 有雷电
    lightning-rainy: 有雷阵雨
    windy: 有风
    windy-variant: 多云有风
    exceptional: 天气异常
    other: "{it}"
