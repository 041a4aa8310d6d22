import type { Kind } from "../../core/domain.ts";
import { durationParts, isSoon, optionIn, rounded, type Wording, wordIn } from "../../core/replying/wording.ts";

/** Each kind's measure word, then its noun. */
const KINDS: Record<string, string> = {
  light: "盏灯",
  plug: "个开关",
  fan: "台风扇",
  cover: "个门窗设备",
  blind: "幅百叶帘",
  curtain: "幅窗帘",
  shutter: "幅卷帘",
  awning: "个遮阳篷",
  window: "扇窗户",
  door: "扇门",
  garage: "扇车库门",
  gate: "扇大门",
  valve: "个阀门",
  lock: "把门锁",
  climate: "台温控设备",
  humidifier: "台加湿器",
  dehumidifier: "台除湿机",
  water_heater: "台热水器",
  media: "台播放器",
  tv: "台电视",
  speaker: "个音箱",
  vacuum: "台扫地机",
  mower: "台割草机",
  scene: "个场景",
  script: "个脚本",
  button: "个按钮",
  siren: "个警报器",
  camera: "个摄像头",
  alarm: "套安防系统",
  list: "个清单",
  lamp: "盏台灯",
  air_conditioner: "台空调",
  heater: "台取暖器",
  purifier: "台净化器",
  sprinkler: "个洒水器",
  coffee: "台咖啡机",
};

const QUANTITIES: Record<string, string> = {
  brightness: "亮度",
  color_temperature: "色温",
  position: "开度",
  speed: "风速",
  temperature: "温度",
  humidity: "湿度",
  volume: "音量",
  value: "数值",
};

const CHOICES: Record<string, string> = {
  color: "颜色",
  mode: "模式",
  fan_mode: "风速",
  preset: "模式",
  source: "输入源",
  option: "选项",
  arm: "布防模式",
};

const COLORS: Record<string, string> = {
  red: "红色",
  orange: "橙色",
  yellow: "黄色",
  green: "绿色",
  cyan: "青色",
  blue: "蓝色",
  purple: "紫色",
  pink: "粉色",
  white: "白色",
  magenta: "品红色",
  violet: "紫罗兰色",
  indigo: "靛蓝色",
  turquoise: "青绿色",
  teal: "蓝绿色",
  gold: "金色",
  lime: "青柠色",
  brown: "棕色",
  lavender: "淡紫色",
};

const OPTIONS = {
  ...COLORS,
  off: "关闭",
  on: "开启",
  heat: "制热",
  cool: "制冷",
  heat_cool: "冷暖自动",
  auto: "自动",
  dry: "除湿",
  fan_only: "送风",
  low: "低",
  medium: "中",
  middle: "中",
  mid: "中",
  high: "高",
  min: "最小",
  max: "最大",
  quiet: "静音",
  silent: "静音",
  turbo: "强劲",
  strong: "强劲",
  none: "无",
  normal: "标准",
  standard: "标准",
  eco: "节能",
  away: "离家",
  home: "在家",
  night: "夜间",
  boost: "强力",
  comfort: "舒适",
  sleep: "睡眠",
  activity: "活动",
  baby: "婴儿",
  smart: "智能",
  natural: "自然风",
  manual: "手动",
  electric: "电加热",
  gas: "燃气",
  heat_pump: "热泵",
  high_demand: "大水量",
  performance: "高性能",
};

const UNITS = {
  "°C": "度",
  "°F": "华氏度",
  "°": "度",
  W: "瓦",
  kW: "千瓦",
  Wh: "瓦时",
  kWh: "千瓦时",
  V: "伏",
  A: "安",
  lx: "勒克斯",
  s: "秒",
  min: "分钟",
  h: "小时",
  d: "天",
  L: "升",
  mm: "毫米",
  cm: "厘米",
  m: "米",
  km: "公里",
  kg: "公斤",
  hPa: "百帕",
  dB: "分贝",
  "km/h": "公里每小时",
  "m³": "立方米",
  "µg/m³": "微克每立方米",
  "μg/m³": "微克每立方米",
};

const TIME_UNITS = { day: "天", hour: "小时", minute: "分钟", second: "秒" };

/** Each part of the day, with the hour at which it ends. */
const DAY_PARTS = [
  [6, "凌晨"],
  [9, "早上"],
  [12, "上午"],
  [13, "中午"],
  [18, "下午"],
  [24, "晚上"],
] as const;

const measured = (kind: Kind | undefined): string => (kind ? (KINDS[kind] ?? kind) : "个设备");

/** Before a measure word, two is 两. */
const howMany = (count: number): string => (count === 2 ? "两" : String(count));

function joined(items: readonly string[], word: string, limit = items.length): string {
  if (items.length > limit) return `${items.slice(0, limit).join("、")}等${items.length}个`;
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join("、")}${word}${items.at(-1)}`;
}

/** Alternatives in a question, which take 还是 where a statement takes 或. */
export const whichOf = (items: readonly string[], limit: number): string => joined(items, "还是", limit);

export const wording: Wording = {
  list: (items, limit) => joined(items, "和", limit),
  either: (items, limit) => joined(items, "或", limit),
  amount: (value, unit = "") => `${rounded(value)}${wordIn(UNITS, unit) ?? unit}`,
  clock(hour, minute) {
    const part = DAY_PARTS.find(([end]) => hour < end)?.[1] ?? "";
    return `${part}${hour > 12 ? hour - 12 : hour}点${minute ? `${String(minute).padStart(2, "0")}分` : ""}`;
  },
  duration: (ms) =>
    durationParts(ms)
      .map(([count, unit]) => `${count}${TIME_UNITS[unit]}`)
      .join(""),
  weekday: (day) => `星期${"日一二三四五六".charAt(day)}`,
  moment(when) {
    if (isSoon(when)) return `${wording.duration(when.inMs)}后`;
    const day =
      ["今天", "明天", "后天"][when.day] ?? (when.day < 7 ? wording.weekday(when.weekday) : `${when.day}天后的`);
    return day + wording.clock(when.hour, when.minute);
  },
  kind: (kind) => measured(kind).slice(1),
  count: (count, kind) => howMany(count) + measured(kind),
  quantity: (quantity) => QUANTITIES[quantity] ?? quantity,
  choice: (choice) => CHOICES[choice] ?? choice,
  option: (option) => optionIn(OPTIONS, option),
};
