import { durationParts, isSoon, optionIn, rounded, type Wording, wordIn } from "../../core/replying/wording.ts";
import { attach } from "./particles.ts";

const KINDS: Record<string, string> = {
  light: "조명",
  plug: "스위치",
  fan: "선풍기",
  cover: "개폐 장치",
  blind: "블라인드",
  curtain: "커튼",
  shutter: "셔터",
  awning: "차양",
  window: "창문",
  door: "문",
  garage: "차고 문",
  gate: "대문",
  valve: "밸브",
  lock: "도어락",
  climate: "냉난방기",
  humidifier: "가습기",
  dehumidifier: "제습기",
  water_heater: "온수기",
  media: "미디어 기기",
  tv: "TV",
  speaker: "스피커",
  vacuum: "청소기",
  mower: "잔디깎이",
  scene: "장면",
  script: "스크립트",
  button: "버튼",
  siren: "사이렌",
  camera: "카메라",
  alarm: "경보 시스템",
  list: "목록",
  lamp: "스탠드",
  air_conditioner: "에어컨",
  heater: "히터",
  purifier: "공기청정기",
  sprinkler: "스프링클러",
  coffee: "커피 머신",
};

const QUANTITIES: Record<string, string> = {
  brightness: "밝기",
  color_temperature: "색온도",
  position: "위치",
  speed: "풍속",
  temperature: "온도",
  humidity: "습도",
  volume: "볼륨",
  value: "값",
};

const CHOICES: Record<string, string> = {
  color: "색",
  mode: "모드",
  fan_mode: "바람 세기",
  preset: "모드",
  source: "입력",
  option: "옵션",
  arm: "경비 모드",
};

const COLORS: Record<string, string> = {
  red: "빨간색",
  orange: "주황색",
  yellow: "노란색",
  green: "초록색",
  cyan: "시안색",
  blue: "파란색",
  purple: "보라색",
  pink: "분홍색",
  white: "흰색",
  magenta: "자홍색",
  violet: "제비꽃색",
  indigo: "남색",
  turquoise: "터키색",
  teal: "청록색",
  gold: "금색",
  lime: "연두색",
  brown: "갈색",
  lavender: "연보라색",
};

const OPTIONS = {
  ...COLORS,
  off: "꺼짐",
  on: "켜짐",
  heat: "난방",
  cool: "냉방",
  heat_cool: "냉난방",
  auto: "자동",
  dry: "제습",
  fan_only: "송풍",
  low: "약",
  medium: "중간",
  middle: "중간",
  mid: "중간",
  high: "강",
  min: "최소",
  max: "최대",
  quiet: "저소음",
  silent: "저소음",
  turbo: "터보",
  strong: "강력",
  none: "없음",
  normal: "일반",
  standard: "표준",
  eco: "절전",
  away: "외출",
  home: "재실",
  night: "야간",
  boost: "강력",
  comfort: "쾌적",
  sleep: "취침",
  activity: "활동",
  baby: "아기",
  smart: "스마트",
  natural: "자연풍",
  manual: "수동",
  electric: "전기",
  gas: "가스",
  heat_pump: "히트펌프",
  high_demand: "대용량",
  performance: "고성능",
};

const UNITS = {
  "°C": "도",
  "°F": "도",
  "°": "도",
  K: "켈빈",
  W: "와트",
  kW: "킬로와트",
  Wh: "와트시",
  kWh: "킬로와트시",
  V: "볼트",
  A: "암페어",
  lx: "럭스",
  s: "초",
  min: "분",
  h: "시간",
  d: "일",
  L: "리터",
  mm: "밀리미터",
  cm: "센티미터",
  m: "미터",
  km: "킬로미터",
  kg: "킬로그램",
  hPa: "헥토파스칼",
  dB: "데시벨",
  "m³": "세제곱미터",
  "µg/m³": "마이크로그램",
  "μg/m³": "마이크로그램",
};

const TIME_UNITS = { day: "일", hour: "시간", minute: "분", second: "초" };

function joined(items: readonly string[], link: (item: string) => string, limit = items.length): string {
  if (items.length > limit) return `${items.slice(0, limit).join(", ")} 외 ${items.length - limit}개`;
  return items.length === 2 ? `${link(items[0] ?? "")} ${items[1]}` : items.join(", ");
}

export const wording: Wording = {
  list: (items, limit) => joined(items, (item) => attach(item, "와/과"), limit),
  either: (items, limit) => joined(items, (item) => attach(item, "이나/나"), limit),
  amount: (value, unit = "") => `${rounded(value)}${wordIn(UNITS, unit) ?? unit}`,
  clock: (hour, minute) => `${hour < 12 ? "오전" : "오후"} ${hour % 12 || 12}시${minute ? ` ${minute}분` : ""}`,
  duration: (ms) =>
    durationParts(ms)
      .map(([count, unit]) => `${count}${TIME_UNITS[unit]}`)
      .join(" "),
  weekday: (day) => `${"일월화수목금토".charAt(day)}요일`,
  moment(when) {
    if (isSoon(when)) return `${wording.duration(when.inMs)} 뒤에`;
    const day =
      ["오늘", "내일", "모레"][when.day] ?? (when.day < 7 ? wording.weekday(when.weekday) : `${when.day}일 뒤`);
    return `${day} ${wording.clock(when.hour, when.minute)}에`;
  },
  kind: (kind) => (kind ? (KINDS[kind] ?? kind) : "기기"),
  count: (count, kind) => `${wording.kind(kind)} ${count}개`,
  quantity: (quantity) => QUANTITIES[quantity] ?? quantity,
  choice: (choice) => CHOICES[choice] ?? choice,
  option: (option) => optionIn(OPTIONS, option),
};
