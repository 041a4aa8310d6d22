# How a time is said. en/time.yaml explains the parts and their slots.

parts:
  time.phrase: |
    [定时|定个时] [在|等到] [<time.day>] [<time.part_of_day>] [的] <time.clock> [左右] [的时候|时|以后|之后|后] [准时] [自动]
    <time.day> | <time.part_of_day> | <time.sun> | <time.repeat> [都] [自动]
    [定时|定个时|倒计时] [再过|过|等] {delay} [左右] (后|以后|之后|过后) [自动]
    (再过|过|等|延时|延迟|定时|定个时|倒计时) {delay} [自动]
    持续 {duration}
    {duration} {bare=true}
    一会[儿] {vague=true} {bare=true}
    ([在] {fade} [之]内|用 {fade} [的时间]) (慢慢|逐渐|渐渐|缓慢) [地]
    {ago} (前|以前|之前)
    (最近|过去) [的] {duration} {back=true}
    (直到|一直到|持续到|到) {until} [为止]
    [从] {from} (到|至) {until} [之间]

  time.alone: |
    [<time.part_of_day>] {hour} {bare=true}
    {duration} [的]

  time.moment: <time.clock> | <time.day> | <time.part_of_day> | <time.sun>

  time.clock: |
    {digital} [分]
    {hour} 点 [钟|整|半 {minute=30}|一刻 {minute=15}|三刻 {minute=45}|{mm}|[过] {minute} 分|零 {minute} [分]]
    {hour} 时 ({minute} 分|整|半 {minute=30})
    {hour} 点差 ({minutes_to} 分|一刻 {minute=-15}) | 差 ({minutes_to} 分|一刻 {minute=-15}) {hour} 点
    正午 {hour=12} {daypart=noon} | 午夜 {hour=24}

  time.part_of_day: |
    (早上|早晨|上午|凌晨|清晨|一早|一大早) {daypart=am} | 中午 {daypart=noon}
    (下午|傍晚) {daypart=pm} | (晚上|夜里|半夜|深夜|夜间) {daypart=night}

  time.sun: |
    [等|等到|在|当] <time.sun_event> [了] [的时候|时|以后|之后|后] [就] [自动]
    [在] <time.sun_event> ((前|之前) {before}|(后|之后) {after}) [的时候]
  time.sun_event: |
    (日落|太阳[一](下山|落山)|天[一]黑|黄昏) {sun=sunset}
    (日出|太阳[一](出来|升起[来])|天[一]亮) {sun=sunrise}

  time.day: |
    (今天|今日|今儿) {day=0} | (今晚|今夜) {day=0} {daypart=night} | 今早 {day=0} {daypart=am}
    (明天|明日|明儿) {day=1} | 明晚 {day=1} {daypart=night} | 明早 {day=1} {daypart=am} | 后天 {day=2} | 大后天 {day=3}
    ((昨天|昨日) {day=-1}|(昨晚|昨夜) {day=-1} {daypart=night}|前天 {day=-2}) {back=true}
    [<time.which_week>] <time.weekday>
    <time.which_week> (<time.week>|周末 {weekend=true})
    ((这个|本) {months=0}|下[个] {months=1}|上[个] {months=-1} {back=true}) 月 [{date} (号|日)]
    {month} 月 [份] {date} (号|日) | {month} 月份
  time.which_week: (这|本)[个] {week=0} | 下[个] {week=1} | 下下[个] {week=2} | 上[个] {week=-1} {back=true}
  time.week: 周 | 星期 | 礼拜
  time.weekday: <time.week> <time.nth_day>
  time.nth_day: (日|天) {weekday=0} | 一 {weekday=1} | 二 {weekday=2} | 三 {weekday=3} | 四 {weekday=4} | 五 {weekday=5} | 六 {weekday=6}

  time.repeat: |
    [以后] (每天|每日|天天|每晚 {daypart=night}|每早 {daypart=am}) {repeats=true}
    [以后] 每[个|逢] [周] {days}
    [从] {several_days} [每天]
    除了 {except} [以外|之外] [,] 每天 {repeats=true}
  time.listed_day: <time.weekday> | (工作日|平日|上班日) {days=12345} | (周末|双休日) {days=67}
  # 周一三五. The 七 or 六 of 周一六点 is an hour, so a bare number follows only in a set phrase.
  time.next_listed_day: <time.weekday> | 三五 {days=35} | 四六 {days=46} | 日 {weekday=0} | 周末 {days=67}
  time.and: 和 | 跟 | 与 | 及 | 零 | ,
  time.through: 到 | 至

  time.length: |
    {count} [个] <time.unit> [半 {count=0.5}]
    半 {count=0.5} [个] <time.unit>
    {count} 分半 {count=0.5} {unit=60000} 钟
    (一 {count=15}|三 {count=45}) 刻钟 {unit=60000}
  time.unit: |
    秒[钟] {unit=1000} | 分[钟] {unit=60000} | (小时|钟头) {unit=3600000} | 天 {unit=86400000} | <time.week> {unit=604800000}
