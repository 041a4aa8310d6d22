import type { Sort, StatePhrasing } from "../../core/answering/phrasing.ts";
import type { Measure } from "../../core/read/questions/question.ts";
import { MAX_LISTED, rounded } from "../../core/replying/wording.ts";
import type { Status } from "../../core/states/facts.ts";
import { wording } from "./wording.ts";

export const STATUSES: Record<Status, string> = {
  on: "开着",
  off: "关着",
  running: "正在运行",
  not_running: "停着",
  open: "开着",
  closed: "关着",
  locked: "锁着",
  unlocked: "没锁",
  playing: "正在播放",
  not_playing: "没在播放",
  paused: "已暂停",
  not_paused: "没有暂停",
  muted: "已静音",
  not_muted: "没有静音",
  docked: "停在充电座上",
  not_docked: "不在充电座上",
  armed: "已布防",
  disarmed: "已撤防",
  home: "在家",
  away: "不在家",
  online: "在线",
  offline: "离线",
  low: "电量低",
  not_low: "电量充足",
  charging: "正在充电",
  not_charging: "没在充电",
  detected: "已触发",
  clear: "没有检测到情况",
  opening: "正在打开",
  closing: "正在关闭",
  locking: "正在上锁",
  unlocking: "正在解锁",
  jammed: "卡住了",
  idle: "处于空闲状态",
  standby: "处于待机状态",
  cleaning: "正在清扫",
  mowing: "正在割草",
  returning: "正在回充",
  error: "出了故障",
  arming: "正在布防",
  triggered: "正在报警",
  armed_home: "已在家布防",
  armed_away: "已离家布防",
  armed_night: "已夜间布防",
  wet: "检测到漏水",
  dry: "是干的",
  motion: "检测到有人",
};

const MEASURES: Record<Measure, string> = {
  temperature: "温度",
  humidity: "湿度",
  battery: "电量",
  power: "功率",
  energy: "用电量",
  voltage: "电压",
  carbon_dioxide: "二氧化碳",
  particles: "颗粒物",
  air_quality: "空气质量",
  illuminance: "光照度",
  pressure: "气压",
  wind: "风速",
  uv: "紫外线指数",
  noise: "噪音",
  moisture: "土壤湿度",
  duration: "剩余时间",
  motion: "人体感应",
  leak: "水浸",
  smoke: "烟雾",
  gas: "燃气",
  brightness: "亮度",
  color_temperature: "色温",
  position: "开度",
  speed: "风速",
  volume: "音量",
  color: "颜色",
  mode: "模式",
  source: "输入源",
};
const SORTS = { person: "人", battery: "电池", sensor: "传感器" };

function sortSaid(sort: Sort, count?: number): string {
  const isOwn = sort === "person" || sort === "battery" || sort === "sensor";
  if (count === undefined) return isOwn ? SORTS[sort] : wording.kind(sort);
  return isOwn ? wording.count(count).replace(wording.kind(undefined), SORTS[sort]) : wording.count(count, sort);
}

export const statePhrasing: StatePhrasing = {
  verdict: (holds, sentence) => `${holds ? "是的" : "没有"}，${sentence}`,
  are: (names, status) => `${wording.list(names, MAX_LISTED)}${names.length > 1 ? "都" : ""}${STATUSES[status]}。`,
  allAre: (status, sort) => `${sort === "person" ? "大家" : sortSaid(sort)}都${STATUSES[status]}。`,
  counted: ({ count, sort, status, place = "" }) =>
    `${place}${count > 0 ? `有${sortSaid(sort, count)}` : `没有${sortSaid(sort)}`}${status ? STATUSES[status] : ""}。`,
  thereAre: (names) => `有${wording.list(names, MAX_LISTED)}。`,
  inMode: (name, mode) => `${name}开着，是${mode}模式。`,
  playing: (name, title, artist) => `${name}正在播放${artist ? `${artist}的` : ""}《${title}》。`,
  located: (name, place, sort) => `${name}${sort === "person" ? "不在家，" : ""}在${place}。`,
  reading: ({ name, value, measure, setting }) =>
    `${name}${measure ? `的${setting ? "设定" : ""}${MEASURES[measure]}` : "现在"}是${value}。`,
  outside: (measure, value) => `外面的${MEASURES[measure]}是${value}。`,
  range: (low, high) => `${low}到${high}`,
  extreme: (name, direction, value) => `${name}最${direction > 0 ? "高" : "低"}，是${value}。`,
  converted: (from, to) => `${from}是${to}。`,
  degrees: (value, unit) => `${rounded(value)}${unit === "°F" ? "华氏度" : "摄氏度"}`,
  noReading: (measure, of) => `没有找到${of ? `${of}的` : ""}${measure ? MEASURES[measure] : ""}数据。`,
  noValue: (name) => `${name}现在没有数据，无法读取。`,
  noPeople: "没有找到家人的位置信息，不知道谁在家。",
  noneLikeThat: "没有找到这样的设备。",
  someUnreachable: "还有设备无法连接。",
  cannotTell: "我无法判断条件是否成立，所以没有操作。",
};
