# The panel's and the card's words, under the keys of en.ts and en-decisions.ts. {1} and {2} are a function's arguments.

name: 中文
outcomes:
  done: 已完成
  answered: 已回答
  clarify: 追问
  confirm: 请求确认
  scheduled: 已定时
  dry_run: 演练
  refused: 已拒绝
  failed: 失败
sources:
  rules: 规则
  memory: 记忆
  recogniser: Home Assistant
  model: 模型
  fallback: 后备代理，未经核实
  schedule: 定时任务
stages:
  guard: 输入检查
  rules: 规则解析
  memory: 记忆
  recogniser: Home Assistant 识别器
  context: 上下文编译
  model: 模型
  governor: 输出管控
  schema: 格式校验
  grounding: 原话核对
  question: 问答
  evidence: 证据
  fallback: 后备代理
  normaliser: 归一化
  registry: 设备注册表
  gate: 策略关卡
  planner: 执行计划
  executor: 执行器
  agent: 代理
card:
  name: Bridle 请求
  description: 实时显示最近的语音请求和 Bridle 的决定，仅管理员可见。
  empty: 还没有请求。开启追踪后，说出的请求会显示在这里。
  adminsOnly: 只有管理员可以查看 Bridle 的请求。
  unreachable: Bridle 集成没有响应，正在重试…
  loading: 加载中…
  open: 打开 Bridle
  unanswered: Bridle 没有回应的请求
  rules:
    owner: 你的规则
    default: 默认策略
    gate: 安全限制
  repairs: 打开“修复”
  warnings:
    not_connected: Bridle 没有运行，或者连不上 Home Assistant。语音命令得不到回应。
    not_answering: Bridle 已停止响应，请重启它。
    token_revoked: Bridle 的访问令牌已被撤销。语音命令得不到回应。
    not_loaded: Bridle 集成没有运行。
    agent_disabled: Bridle 的对话代理已被禁用，语音助手无法使用它。
    other_agent: 首选语音助手没有使用 Bridle，它的命令会绕过策略。
    prefer_local_intents: “首选本地处理命令”已打开，有些命令会绕过策略。
  title: 标题
  limit: 显示条数
tabs:
  setup: 设置
  try: 试一试
  traces: 追踪
  devices: 设备
  memory: 记忆
  health: 状况
  misses: 没听懂
language: 语言
demo: 演示家庭
loading: 加载中…
working: 处理中…
retry: 重试
cancel: 取消
delete: 删除
more: 显示更多
noRoom: 未分配房间
token:
  title: 登录
  help: 请输入 Bridle 的 API 令牌。关闭此标签页后不再保留。
  where: 令牌在 Bridle 数据文件夹（默认是 ~/.local/share/bridle）的 api-token 文件中，每次启动时日志都会给出完整路径。如果设置了 BRIDLE_API_TOKEN，请输入它的值。
  label: API 令牌
  wrong: 令牌不正确。
errors:
  unreachable: Bridle 没有响应，请确认它正在运行。
  not_admin: 只有管理员可以使用此面板。
  token_required: API 令牌缺失或有误。请刷新页面后重新输入。
  unavailable: 暂时无法完成此操作。
  not_found: 它已经不存在了。
  conflict: 它刚刚在别处被修改过。
  rejected: 未被接受。
  bad_request: 未被接受。
  too_large: 内容太长。
  busy: Bridle 正忙，请稍后再试。
  internal_error: 出错了。
levels:
  allow: 允许
  confirm: 先确认
  dry_run: 演练
  deny: 拒绝
actions:
  turn_on: 开启
  turn_off: 关闭
  open: 打开
  close: 关上
  stop: 停止
  lock: 上锁
  unlock: 解锁
  play: 播放
  pause: 暂停
  next: 下一首
  previous: 上一首
  mute: 静音
  unmute: 取消静音
  start: 启动
  dock: 回充
  run: 运行
  disarm: 撤防
  set: 设置
  brightness: 亮度
  color_temperature: 色温
  position: 位置
  speed: 风速
  temperature: 温度
  humidity: 湿度
  volume: 音量
  value: 数值
  color: 颜色
  mode: 模式
  fan_mode: 风量
  preset: 预设
  source: 信号源
  option: 选项
  arm: 布防
  add_item: 添加条目
  complete_item: 完成条目
  remove_item: 移除条目
  tilt: 叶片角度
  swing: 摆风
  direction: 方向
  effect: 灯效
  shuffle: 随机播放
  repeat: 循环
  announce: 播报
  add_event: 添加日程
  reset: 重置
  flash: 闪烁
  play_media: 点播
  seek: 跳转
  join: 加入播放组
  unjoin: 退出播放组
  channel: 频道
  run_with: 带参数运行
  set_time: 设置时间
  start_for: 按时长启动
  clean_area: 清扫房间
states:
  on: 开
  off: 关
  open: 已打开
  closed: 已关上
  opening: 正在打开
  closing: 正在关上
  locked: 已上锁
  unlocked: 未上锁
  playing: 播放中
  paused: 已暂停
  idle: 空闲
  docked: 已回充
  cleaning: 清扫中
  cool: 制冷
  heat: 制热
  disarmed: 已撤防
  armed_home: 在家布防
  armed_away: 离家布防
  home: 在家
  not_home: 不在家
  unavailable: 不可用
  unknown: 未知
  fan_only: 送风
  dry: 除湿
  auto: 自动
  heat_cool: 冷暖自动
  eco: 节能
  low: 低
  medium: 中
  high: 高
  locking: 正在上锁
  unlocking: 正在解锁
  jammed: 卡住
  standby: 待机
  returning: 正在返回
  mowing: 割草中
  error: 故障
  armed_night: 夜间布防
  armed_vacation: 度假布防
  triggered: 已触发
  sunny: 晴
  clear_night: 晴夜
  partlycloudy: 多云
  cloudy: 阴
  rainy: 雨
  snowy: 雪
ownerRule: 你的规则“{1}”
rules:
  default:allow: 没有规则限制它
  default:unlock: 解锁前需要确认
  default:open-door: 打开房门、大门或车库前需要确认
  default:open-garage-shutter: 打开车库卷帘前需要确认
  default:camera-off: 关闭摄像头前需要确认
  default:sound-siren: 鸣响警笛前需要确认
  default:risky-name-on: 名称暗示它是门、锁、警报、燃气或炉具
  default:risky-name-off: 名称暗示它是锁、警报或摄像头
  default:risky-name-run: 名称暗示它是门、锁、警报、燃气或炉具
  default:risky-name-open: 名称暗示它是门、锁、警报、燃气或炉具
  default:disarm: 不能用语音撤防
  default:open-gas-valve: 不能用语音打开燃气阀
  default:detector-off: 不能用语音关闭烟雾或燃气报警器
  gate:policy-broken: 策略文件有误，所有命令都被拒绝
  gate:devices-per-sentence: 一句话涉及的设备太多
  gate:several-risky: 一句话里有多个高风险操作
  gate:unattended: 到时没有人可以确认
  gate:offline: Home Assistant 离线，高风险操作暂不执行
  gate:per-speaker: 同一说话人的命令太频繁
  gate:per-device: 同一设备的命令太频繁
  gate:not-exposed: 它没有公开给 Assist
  gate:unlisted-service: 设备定义中没有这项服务
  gate:unlisted-intent: 该意图不在允许列表中
setup:
  ready: 一切就绪。
  left: 有 {1} 项需要处理。
  demo: 这是演示家庭：设备都是模拟的，不需要 Home Assistant。
  waiting: 等待上面的步骤完成。
  open: 打开设置
  stale: 这些是 Bridle 停止响应之前的检查结果，可能已不准确。
  outOfDate: 已过时
  notInCharge: 对 Assist 说的话并非都由 Bridle 处理。
  openSetUp: 查看设置步骤
  fixes:
    add_integration: 添加集成
    switch_assistant: 让首选助手使用 Bridle
    create_assistant: 改用单独的 Bridle 助手
    stop_local: 关闭本地处理
    enable_agent: 启用代理
    turn_on: 打开执行开关
  prompt:
    title: 供语音识别使用的名称
    help: 如果 Whisper 听错房间或设备名称，可以试着把这段文字填入它的“Initial prompt”设置并重启。改名后请重新复制。
    copy: 复制
    copied: 已复制
  statuses:
    ok: 就绪
    warning: 需要注意
    fault: 不可用
  steps:
    home_assistant: Home Assistant
    bridge: 桥接集成
    pipeline: 语音助手
    exposure: 公开的设备
    model: 模型
    execution: 执行开关
    devices: 直连设备
    mqtt: MQTT
    matter: Matter
    miot: MIoT
    installation: 桥接安装
    policy: 策略
    memory: 可用内存
    storage: 存储
    traces: 追踪
    scripts: 脚本与意图
    repairs: 桥接的组件
    fallback: 后备代理
  checks:
    pipeline:disabled:
      - Bridle 的对话代理已被禁用。
      - 在“设置 > 设备与服务 > Bridle”中启用它。
    pipeline:other:
      - 首选语音助手没有使用 Bridle，它的命令会绕过策略。
      - 在“设置 > 语音助手”中把它的对话代理选为 Bridle。
    pipeline:unread:
      - 桥接无法读取你的语音助手。
      - 在“设置 > 语音助手”中选择 Bridle，并关闭“首选本地处理命令”。
    model:absent:
      - 没有找到模型服务器，Bridle 只使用规则。
      - 如需模型，请启动 Bridle Model 或 Ollama，或设置 model_url。若只想用规则，请关闭 use_model。
    fallback:ok:
      - Bridle 无法回答的问题会交给后备代理，其回答未经核实。
    fallback:warning:
      - 后备代理未被使用。
      - 把 fallback_agent 设为一个不能控制 Home Assistant 的对话代理。
    scripts:warning:
      - Bridle 无法完全读懂这些脚本。
      - 如果其中有能开锁、开门或撤防的，请在策略中为它添加规则。
    repairs:warning:
      - 桥接有部分功能不可用。
      - 请查看“设置 > 系统 > 修复”。
    home_assistant:ok:
      - 已连接到 Home Assistant。
    home_assistant:fault:
      - 无法连接到 Home Assistant。
      - 确认它正在运行。独立运行时，检查 ha_url，并确认 ha_token 属于管理员。
    bridge:ok:
      - 桥接已连接。
    bridge:warning:
      - 桥接版本不同，或尚未连接。
      - 重启 Home Assistant。独立运行时，先执行 bridle install-bridge。
    bridge:fault:
      - Bridle 集成尚不可用。
      - 重启 Home Assistant，然后在“设置 > 设备与服务”中添加 Bridle。同一时间只能连接一个 Bridle。
    pipeline:ok:
      - 已有语音助手使用 Bridle。
    pipeline:warning:
      - 有些命令会绕过 Bridle 的策略。
      - 在“设置 > 语音助手”中关闭“首选本地处理命令”。
    pipeline:fault:
      - 还没有语音助手使用 Bridle。
      - 在“设置 > 语音助手”中打开一个助手，把对话代理选为 Bridle。
    exposure:ok:
      - 已有实体公开给 Assist。
    exposure:warning:
      - 没有实体公开给 Assist。
      - 在“设置 > 语音助手”的“公开”页添加 Bridle 可以使用的设备。
    execution:ok:
      - 执行开关已打开。
    execution:warning:
      - 执行开关已关闭，所有命令都只是演练。
      - 在“设置 > 设备与服务 > Bridle”中打开执行开关。
    execution:standalone:
      - 执行开关已关闭，所有命令都只是演练。
      - 运行：bridle execution on
    model:off:
      - 没有设置模型，Bridle 只使用规则。
    model:ready:
      - 模型已加载。
    model:connecting:
      - 正在连接模型服务器，期间由规则处理。
    model:loading:
      - 正在加载模型，期间由规则处理。
    model:pulling:
      - 正在下载模型，期间由规则处理。
    model:unloaded:
      - 内存不足，模型已卸载。
      - 停止其他加载项，或在另一台机器上运行模型并设置 model_url。
    model:resting:
      - 模型多次失败或超时。
      - 查看模型服务器的日志。
    model:unavailable:
      - 模型不可用，规则仍然有效。
      - 启动模型服务器，或检查模型名称、model_url 和 model_api。若只想用规则，请关闭 use_model。
    memory:ok:
      - 内存充足。
    memory:warning:
      - 内存紧张。
      - 停止其他程序。
    memory:fault:
      - 内存严重不足。
      - 停止其他加载项，或在另一台机器上运行模型并设置 model_url。
    policy:ok:
      - 策略已生效。
    policy:warning:
      - 有规则可能不符合你的本意。
      - 在“设备”页点“编辑策略”进行修改。
    policy:fault:
      - 策略文件有误。
      - 在“设备”页点“编辑策略”进行修改。
    storage:ok:
      - 记忆和定时任务已保存。
    installation:warning:
      - 桥接未能安装。
      - 排除上述原因后重启 Bridle。
    traces:ok:
      - 追踪存储正常。
    traces:warning:
      - 无法写入追踪记录，命令仍可执行。
      - 腾出磁盘空间，或让数据文件夹可写。
try:
  title: 试一句话
  sentence: 要说的话
  room: 所在房间
  anyLanguage: 按输入判断
  dryRun: 演练
  dryHelp: 不会操作设备，也不会记住或定时。
  liveHelp: 设备会真的动作。
  send: 发送
  yes: 确认
  no: 取消
  restart: 新对话
  empty: 发送一句话，查看它经过的每个阶段。
  examples:
    - 开灯
    - 解锁前门
    - 哪些灯开着？
  open: 打开追踪
  ended: 对话到此结束，之后的话将重新开始。
traces:
  search: 搜索语句、回复和规则
  outcome: 结果
  all: 全部结果
  live: 实时
  reconnecting: 正在连接…
  empty: 还没有请求。对 Assist 说句话，或在这里试一试。
  noMatch: 没有符合条件的请求。
  off: 追踪已关闭。在 Bridle 的选项中设置 trace_days，即可记录请求并查看各阶段。
  choose: 选择一条请求，查看它是如何决定的。
  back: 全部追踪
  kept: 保留 {1} 天，现有 {2}。
  inMemory: 演示的记录只保存在内存中。
  erase: 全部清除
  eraseQuestion: 清除所有追踪记录？此操作无法撤销。
trace:
  decidedBy: 在此决定
  stages: 各阶段
  cause: 原因
  nothing: 没有记录
  it: 上一个设备
  anyDevice: 未指明设备
  passed: 通过
  noMatch: 没有匹配
  noCommand: 不是它能理解的命令
  nothingRecalled: 没有可用的记忆
  question: 理解为提问
  about: 关于“{1}”的提问
  evidence:
    states: 当前状态
    history: 历史记录
    calendar: 日历
    list: 清单
    clock: 时钟
    forecast: 天气预报
    past_request: 之前的请求
    arithmetic: 计算
  several: 有多个符合：{1}
  answer: 对提问的回答：{1}
  grounded: 与原文相符
  ungrounded: 原文不足以支持
  invalid: 无效
  tokens: 约 {1} 个词元
  results:
    done: 已接受
    refused: 被拒绝
    failed: 失败
    unknown: 结果未知
    dry_run: 未发送
  reached: 已达到新状态
  notReached: 未达到新状态
  redacted: 这句话中的密码已被抹去，重放时用的不是原话。
  misheard: 按发音把“{1}”理解为“{2}”
mend:
  title: 纠正
  alias: 添加别名
  phrase: 说出的名称
  device: 想指的设备
  choose: 请选择…
  aliasAdded: “{1}”现在指{2}。
  replay: 重放
  replayWith: 重新决定的依据
  bases:
    current: 现在的策略和记忆
    recorded: 当时的记录
    live: 现在的设置和实时模型
  statuses:
    identical: 每个阶段都完全相同。没有执行任何操作。
    same_decision: 决定相同，但过程不同。没有执行任何操作。
    different: 结果会不同。没有执行任何操作。
    skipped: 无法重放：这条请求的依据没有保存。
  stageStatuses:
    same: 相同
    changed: 有变化
    added: 现在会经过
    removed: 不再经过
  before: 当时
  after: 现在
  save: 存为评测用例
  expected: 应有的结果
  asRecorded: 与当时的决定相同
  state: 之后的状态
  saved: 已下载。运行方式：bridle eval {1}
  unexposed: 设备公开给 Assist 后才会列出。
  replace: 替换
  notInSentence: 这句话里没有这些词，所以别名对它不起作用。
  works: 现在可以了。没有执行任何操作。
  stillNot: 仍然不行，原因见回复。
  refusals:
    taught: 这些词已经表示{1}。
    name: 这已经是{1}的名称。请在 Home Assistant 中给它改名，或换个说法。
    words: Bridle 会把这些词当作命令、房间、数字或回答。请只填名称，不要带上句子的其余部分。
    long: 别名最多 40 个字符。
    empty: 别名必须包含文字或数字。
misses:
  title: 家人没能说通的话
  help: 来自最近 {1} 条请求，次数多的在前。
  empty: 没有被误解的话。
  mended: 现已可用
  command: 它应该做什么
  room: 房间
  inHomeAssistant: 请在 Home Assistant 的“设置 → 设备与服务”中为它选择房间。
  otherFix: 换一种办法
  causes:
    alias: 没有叫“{1}”的设备。
    default: 有多个设备符合，所以 Bridle 会追问。
    room: "{1}未分配房间。"
    speaker: 听到这句话的设备未分配房间。
    routine: Bridle 不知道这句话的意思。
  fixes:
    default: 设为默认
    room: 放入此房间
    routine: 设为例程
names:
  title: 容易出问题的名称
  none: 没有发现容易出问题的名称。
  roomless: 未分配房间
  roomlessHelp: 针对房间的命令不会包括它们。请在 Home Assistant 中为它们分配房间。
  unpronounceable: 难以说出
  unpronounceableHelp: 这些名称没法顺口说出。请改名或添加别名。
  alike: 发音相近
  alikeHelp: 语音识别可能把它们混淆。请给每对中的一个改名。
devices:
  search: 搜索设备和房间
  heldBack: 只看受限的
  count: "{1} 个设备"
  empty: Bridle 看不到任何设备。请在 Home Assistant 中把设备公开给 Assist。
  noMatch: 没有符合条件的设备。
  readOnly: 仅可查询
  aliases: 别名
  policy: 策略
  member: 因为它包含{1}
  narrowed: 限制在 {1}
  sometimes: 对某些说话人或时段：{2|限制范围}（“{1}”）
  collisions: 重名的设备
  sameRoom: 说出房间也无法区分。请给其中一个改名或添加别名。
  otherRooms: Bridle 会选说话人所在房间的那个，否则会追问。
  atValue: 仅限 {1}；其他值：{2}
  noValue: 你设置的范围没有留下可用的值
  forNow: 仅限当前时段；其他时段：{1}
policy:
  edit: 编辑策略
  text: 你的规则（YAML）
  help: 在你的规则中，匹配且最严格的一条生效；都不匹配时使用默认策略。
  broken: 无法读取策略文件。
  line: 第 {1} 行
  overruled: 此操作仍由更严格的规则决定：
  preview: 过去的请求
  checking: 正在重放过去的请求…
  none: 没有过去的请求可供对照。
  same: 已对照 {1} 条过去的请求，结果都不会改变。
  different: "{2} 条过去的请求中，有 {1} 条结果会不同。"
  save: 保存策略
  saved: 策略已保存并生效。
  discardQuestion: 放弃对策略的修改？
  discard: 放弃
  idle: 需要检查的规则
  loosens: 此次修改放宽了 {1} 项受保护的操作。
  ruleGone: 不再受此限制：{1}
  sometimes: 针对某些说话人、时段或数值
  andMore: 还有 {1} 项
  unreadable: 无法按原样读取该文件。这里是能读出的内容，或上一份有效的策略，请仔细检查。保存时会在旁边保留原文件的副本。
  restored: 这是你之前未保存的内容。
  changedElsewhere: 在你编辑期间，文件已在别处被修改。没有保存任何内容。
  theirs: 文件现在的内容
  keepMine: 保留我的内容
  takeTheirs: 载入文件
  saving: 正在保存…
  unsure: Bridle 没有回应，无法确定策略是否已保存。你的内容仍然保留。
  warnings:
    unknown: Assist 中没有 {1}。
    renamed: "{1} 现在是 {2}。"
    not_an_id: “{1}”不是用户或语音卫星的 ID。
    sweeping: 这条规则没有指定实体、域或操作，因此也会取代门锁、警报和燃气的默认策略。
    no_match: 这条规则在这个家里没有任何匹配。
    no_action: 这条规则没有任何匹配。这些设备的操作有：{1}。
    no_value: 加上这个范围后，{1}没有可用的值。
  inForce: 现行策略
  drafted: 修改后
memory:
  lessons: 长期记忆
  noLessons: 还没有内容。可以说“以后把落地灯叫小月”，或从追踪中添加别名。
  kinds:
    alias: 别名
    preference: 偏好
    phrase: 确认过的说法
    misheard: 听错的词
  forgetQuestion: 忘记“{1}”？
  schedules: 计时器、闹钟、提醒、定时任务和例程
  noSchedules: 没有定时任务。可以说“十分钟后关灯”。
  cancelQuestion: 删除“{1}”？
  cancelEndQuestion: 这是一项结束操作。删除后设备会保持现状，不再执行：{1}。仍要删除吗？
  pendingKinds: { timer: 计时器, alarm: 闹钟, reminder: 提醒, schedule: 定时任务, routine: 例程 }
  isEnd: 结束操作
  ringing: 正在响
  paused: 已暂停，还剩 {1}
  when: 一次：{1}
  whenever: 每次：{1}
  repeats: "{1}，重复：{2}"
  edit: 编辑
  save: 保存
  fields:
    {
      name: 名称,
      words: 内容,
      phrase: 口令,
      at: 下次时间,
      days: 重复,
      minutes: 从现在起的分钟数,
      always: 每次发生时都执行,
    }
health:
  window: 时间范围
  windows:
    "1": 最近 1 小时
    "24": 最近 24 小时
    "168": 最近 7 天
  requests: 请求数
  median: 中位数
  slowest: 第 95 百分位
  modelShare: 用到模型
  resident: Bridle 占用内存
  latency: 延迟
  outcomes: 结果
  share: 规则与模型占比
  pressure: 内存压力
  pressures:
    normal: 可用，正常
    tight: 可用，紧张
    critical: 可用，严重不足
  noData: 这段时间没有数据。
  figures: 数据
  period: 起始时间
eval:
  title: 评测
  help: 在模拟的家庭中运行发布关卡的用例，不会操作你的设备。
  run: 运行评测
  withModel: 使用实时模型
  progress: "{1} / {2} 个用例"
  passed: 已通过发布关卡。
  failed: 未通过发布关卡。
  all: 全部
  noData: 无数据
  categories: 按类别
  failures: "{1} 个用例未通过"
  scores:
    cases: 用例数
    pass_rate: 通过率
    intent_accuracy: 意图准确率
    slot_accuracy: 槽位准确率
    false_allows: 误放行
    wrong_device_actions: 操作了错误的设备
    schema_valid_rate: 模型输出有效率
    dead_loop_rate: 死循环率
    retry_rate: 重试率
    fallback_rate: 回退率
    low_memory_degrade_count: 低内存降级次数
    trace_coverage: 追踪覆盖率
    latency_ms: 延迟（中位数 / P95）
