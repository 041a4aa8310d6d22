# What replies call things. Any other file may add entries to these tables.

replies:
  kinds:
    device: { one: 设备, counted: 个设备 }
    light: { one: 灯, counted: 盏灯 }
    plug: { one: 开关, counted: 个开关 }
    fan: { one: 风扇, counted: 台风扇 }
    cover: { one: 门窗设备, counted: 个门窗设备 }
    blind: { one: 百叶帘, counted: 幅百叶帘 }
    curtain: { one: 窗帘, counted: 幅窗帘 }
    shutter: { one: 卷帘, counted: 幅卷帘 }
    awning: { one: 遮阳篷, counted: 个遮阳篷 }
    window: { one: 窗户, counted: 扇窗户 }
    door: { one: 门, counted: 扇门 }
    garage: { one: 车库门, counted: 扇车库门 }
    gate: { one: 大门, counted: 扇大门 }
    valve: { one: 阀门, counted: 个阀门 }
    lock: { one: 门锁, counted: 把门锁 }
    climate: { one: 温控设备, counted: 台温控设备 }
    humidifier: { one: 加湿器, counted: 台加湿器 }
    dehumidifier: { one: 除湿机, counted: 台除湿机 }
    water_heater: { one: 热水器, counted: 台热水器 }
    media: { one: 播放器, counted: 台播放器 }
    tv: { one: 电视, counted: 台电视 }
    speaker: { one: 音箱, counted: 个音箱 }
    vacuum: { one: 扫地机, counted: 台扫地机 }
    mower: { one: 割草机, counted: 台割草机 }
    scene: { one: 场景, counted: 个场景 }
    script: { one: 脚本, counted: 个脚本 }
    button: { one: 按钮, counted: 个按钮 }
    siren: { one: 警报器, counted: 个警报器 }
    camera: { one: 摄像头, counted: 个摄像头 }
    alarm: { one: 安防系统, counted: 套安防系统 }
    list: { one: 清单, counted: 个清单 }
    lamp: { one: 台灯, counted: 盏台灯 }
    air_conditioner: { one: 空调, counted: 台空调 }
    heater: { one: 取暖器, counted: 台取暖器 }
    purifier: { one: 净化器, counted: 台净化器 }
    sprinkler: { one: 洒水器, counted: 个洒水器 }
    coffee: { one: 咖啡机, counted: 台咖啡机 }

  quantities:
    brightness: 亮度
    color_temperature: 色温
    position: 开度
    speed: 风速
    temperature: 温度
    humidity: 湿度
    volume: 音量
    value: 数值

  choices:
    color: 颜色
    mode: 模式
    fan_mode: 风速
    preset: 模式
    source: 输入源
    option: 选项
    arm: 布防模式

  options:
    red: 红色
    orange: 橙色
    yellow: 黄色
    green: 绿色
    cyan: 青色
    blue: 蓝色
    purple: 紫色
    pink: 粉色
    white: 白色
    magenta: 品红色
    violet: 紫罗兰色
    indigo: 靛蓝色
    turquoise: 青绿色
    teal: 蓝绿色
    gold: 金色
    lime: 青柠色
    brown: 棕色
    lavender: 淡紫色
    "off": 关闭
    "on": 开启
    heat: 制热
    cool: 制冷
    heat_cool: 冷暖自动
    auto: 自动
    dry: 除湿
    fan_only: 送风
    low: 低
    medium: 中
    middle: 中
    mid: 中
    high: 高
    min: 最小
    max: 最大
    quiet: 静音
    silent: 静音
    turbo: 强劲
    strong: 强劲
    none: 无
    normal: 标准
    standard: 标准
    eco: 节能
    away: 离家
    home: 在家
    night: 夜间
    boost: 强力
    comfort: 舒适
    sleep: 睡眠
    activity: 活动
    baby: 婴儿
    smart: 智能
    natural: 自然风
    manual: 手动
    electric: 电加热
    gas: 燃气
    heat_pump: 热泵
    high_demand: 大水量
    performance: 高性能

  units:
    "°C": 度
    "°F": 华氏度
    "°": 度
    W: 瓦
    kW: 千瓦
    Wh: 瓦时
    kWh: 千瓦时
    V: 伏
    A: 安
    lx: 勒克斯
    s: 秒
    min: 分钟
    h: 小时
    d: 天
    L: 升
    mm: 毫米
    cm: 厘米
    m: 米
    km: 公里
    kg: 公斤
    hPa: 百帕
    dB: 分贝
    km/h: 公里每小时
    m³: 立方米
    µg/m³: 微克每立方米
    μg/m³: 微克每立方米
