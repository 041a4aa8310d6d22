# Units that can be converted. A number before a unit's name makes a multiple of it, as "500 gram" is half a kilo.

parts:
  sum_unit.milligram: 毫克
  sum_unit.gram: 克
  sum_unit.kilogram: 千克 | 公斤
  sum_unit.tonne: 吨
  sum_unit.ounce: 盎司
  sum_unit.pound: 磅
  sum_unit.stone: 英石
  sum_unit.500 gram: "[市]斤"
  sum_unit.50 gram: 两
  sum_unit.milliliter: 毫升
  sum_unit.centiliter: 厘升
  sum_unit.deciliter: 分升
  sum_unit.liter: "[公]升"
  sum_unit.teaspoon: 茶匙 | 小勺
  sum_unit.tablespoon: 汤匙 | 大勺
  sum_unit.US fluid ounce: 液量盎司
  sum_unit.cup: 杯
  sum_unit.pint: 品脱
  sum_unit.quart: 夸脱
  sum_unit.gallon: 加仑
  sum_unit.cubic meter: 立方[米]
  sum_unit.millimeter: 毫米
  sum_unit.centimeter: 厘米 | 公分
  sum_unit.meter: 米 | 公尺
  sum_unit.kilometer: 千米 | 公里
  sum_unit.inch: 英寸
  sum_unit.foot: 英尺
  sum_unit.yard: 码
  sum_unit.mile: 英里
  sum_unit.nautical mile: 海里
  sum_unit.500 meter: "[华]里"
  sum_unit.0.333333333333 meter: "[市]尺"
  sum_unit.3.33333333333 centimeter: "[市]寸"
  sum_unit.square meter: 平方米 | 平米
  sum_unit.square foot: 平方英尺
  sum_unit.square kilometer: 平方(公里 | 千米)
  sum_unit.square mile: 平方英里
  sum_unit.acre: 英亩
  sum_unit.hectare: 公顷
  sum_unit.666.666666667 square meter: 亩
  sum_unit.celsius: 摄氏[度]
  sum_unit.fahrenheit: 华氏[度]
  sum_unit.kelvin: 开尔文
  sum_unit.degree: 度
  sum_unit.second: 秒[钟]
  sum_unit.minute: 分钟
  sum_unit.hour: 小时 | 钟头
  sum_unit.day: 天
  sum_unit.week: 周 | 星期
  sum_unit.0.0833333333333333 year: 月
  sum_unit.year: 年
  sum_unit.mile per hour: 英里每小时
  sum_unit.kilometer per hour: (公里 | 千米)每小时
  sum_unit.meter per second: 米每秒
  sum_unit.nautical mile per hour: 节
  sum_unit.watt: 瓦[特]
  sum_unit.kilowatt: 千瓦
  sum_unit.horsepower: 马力
  sum_unit.kilowatt-hour: 千瓦时
  sum_unit.watt-hour: 瓦时
  sum_unit.kilojoule: 千焦
  sum_unit.4184 joule: 千卡 | 大卡 | 卡路里
  sum_unit.bar: 巴
  sum_unit.psi: psi
  sum_unit.megabyte: 兆字节 | mb
  sum_unit.gigabyte: gb
  sum_unit.terabyte: tb
