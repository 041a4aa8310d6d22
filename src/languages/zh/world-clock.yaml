# The time somewhere else. A city that names its time zone, such as Tokyo, is known in that spelling without a line here.

parts:
  zone.Europe/London: 伦敦 | 英国
  zone.Europe/Dublin: 都柏林 | 爱尔兰
  zone.Europe/Lisbon: 里斯本 | 葡萄牙
  zone.Europe/Paris: 巴黎 | 法国
  zone.Europe/Berlin: 柏林 | 德国
  zone.Europe/Madrid: 马德里 | 西班牙
  zone.Europe/Rome: 罗马 | 意大利
  zone.Europe/Amsterdam: 阿姆斯特丹 | 荷兰
  zone.Europe/Zurich: 瑞士
  zone.Europe/Stockholm: 瑞典
  zone.Europe/Warsaw: 波兰
  zone.Europe/Athens: 雅典 | 希腊
  zone.Europe/Kyiv: 乌克兰
  zone.Europe/Istanbul: 土耳其
  zone.Europe/Moscow: 莫斯科
  zone.Africa/Cairo: 开罗 | 埃及
  zone.Africa/Johannesburg: 南非
  zone.Africa/Lagos: 尼日利亚
  zone.Africa/Nairobi: 肯尼亚
  zone.Asia/Jerusalem: 以色列
  zone.Asia/Dubai: 迪拜
  zone.Asia/Karachi: 巴基斯坦
  zone.Asia/Kolkata: 印度 | 新德里
  zone.Asia/Bangkok: 曼谷 | 泰国 | 越南
  zone.Asia/Singapore: 新加坡 | 马来西亚
  zone.Asia/Manila: 菲律宾
  zone.Asia/Shanghai: 北京 | 上海 | 中国 | 国内 | 香港 | 台北
  zone.Asia/Seoul: 首尔 | 韩国
  zone.Asia/Tokyo: 东京 | 大阪 | 日本
  zone.Australia/Sydney: 悉尼 | 墨尔本
  zone.Pacific/Auckland: 新西兰 | 奥克兰
  zone.Pacific/Honolulu: 夏威夷
  zone.America/Los_Angeles: 洛杉矶 | 旧金山 | 西雅图 | 加州 | 温哥华
  zone.America/Denver: 丹佛
  zone.America/Chicago: 芝加哥 | 休斯顿
  zone.America/New_York: 纽约 | 华盛顿 | 波士顿 | 多伦多
  zone.America/Sao_Paulo: 圣保罗
  zone.America/Argentina/Buenos_Aires: 阿根廷

sentences:
  world_clock.time: |
    {zone} [那边 | 那里 | 当地] [时间] [是] (几点[钟] | 什么时间 | 什么时候)
    {zone} [的] 时间 是 多少

replies:
  time_elsewhere: "{place}现在是[{weekday|weekday}]{time|clock}。"

examples:
  - say: 纽约现在几点了
    skill: world_clock.time
