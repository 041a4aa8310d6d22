import type { Sort, StatePhrasing } from "../../core/answering/phrasing.ts";
import type { Measure } from "../../core/read/questions/question.ts";
import { MAX_LISTED, rounded } from "../../core/replying/wording.ts";
import type { Status } from "../../core/states/facts.ts";
import { attach } from "./particles.ts";
import { wording } from "./wording.ts";

/** Each ends in 있어요, 없어요, 않아요, 해요 or the copula, so that it can also stand before a noun. */
export const STATUSES: Record<Status, string> = {
  on: "켜져 있어요",
  off: "꺼져 있어요",
  running: "작동 중이에요",
  not_running: "멈춰 있어요",
  open: "열려 있어요",
  closed: "닫혀 있어요",
  locked: "잠겨 있어요",
  unlocked: "잠금이 해제되어 있어요",
  playing: "재생 중이에요",
  not_playing: "재생하고 있지 않아요",
  paused: "일시 정지 상태예요",
  not_paused: "일시 정지되어 있지 않아요",
  muted: "음소거 상태예요",
  not_muted: "음소거되어 있지 않아요",
  docked: "충전대에 있어요",
  not_docked: "충전대에 없어요",
  armed: "경비 중이에요",
  disarmed: "경비가 해제되어 있어요",
  home: "집에 있어요",
  away: "집에 없어요",
  online: "연결되어 있어요",
  offline: "오프라인이에요",
  low: "잔량이 부족해요",
  not_low: "잔량이 충분해요",
  charging: "충전 중이에요",
  not_charging: "충전하고 있지 않아요",
  detected: "감지된 상태예요",
  clear: "감지된 것이 없어요",
  opening: "열리는 중이에요",
  closing: "닫히는 중이에요",
  locking: "잠그는 중이에요",
  unlocking: "잠금을 푸는 중이에요",
  jammed: "걸려 있어요",
  idle: "대기 중이에요",
  standby: "대기 중이에요",
  cleaning: "청소 중이에요",
  mowing: "잔디를 깎는 중이에요",
  returning: "충전대로 복귀 중이에요",
  error: "오류 상태예요",
  arming: "경비를 준비 중이에요",
  triggered: "경보가 울리고 있어요",
  armed_home: "재실 경비 중이에요",
  armed_away: "외출 경비 중이에요",
  armed_night: "야간 경비 중이에요",
  wet: "누수를 감지하고 있어요",
  dry: "감지된 누수가 없어요",
  motion: "움직임을 감지하고 있어요",
};

const MEASURES: Record<Measure, string> = {
  temperature: "온도",
  humidity: "습도",
  battery: "배터리",
  power: "전력",
  energy: "전력량",
  voltage: "전압",
  carbon_dioxide: "이산화탄소",
  particles: "미세먼지",
  air_quality: "공기질",
  illuminance: "조도",
  pressure: "기압",
  wind: "풍속",
  uv: "자외선 지수",
  noise: "소음",
  moisture: "토양 수분",
  duration: "남은 시간",
  motion: "움직임",
  leak: "누수",
  smoke: "연기",
  gas: "가스",
  brightness: "밝기",
  color_temperature: "색온도",
  position: "열린 정도",
  speed: "풍속",
  volume: "볼륨",
  color: "색",
  mode: "모드",
  source: "입력",
};
const SORTS = { person: "사람", battery: "배터리", sensor: "센서" };

export const topic = (word: string): string => attach(word, "은/는");
export const being = (word: string): string => attach(word, "이에요/예요");

function sortSaid(sort: Sort): string {
  return sort === "person" || sort === "battery" || sort === "sensor" ? SORTS[sort] : wording.kind(sort);
}

function beforeNoun(status: Status): string {
  return STATUSES[status]
    .replace(/어요$/, "는")
    .replace(/아요$/, "은")
    .replace(/해요$/, "한")
    .replace(/(?:이에|예)요$/, "인");
}

export const statePhrasing: StatePhrasing = {
  verdict: (holds, sentence) => `${holds ? "네" : "아니요"}, ${sentence}`,
  are: (names, status) => `${topic(wording.list(names, MAX_LISTED))} ${STATUSES[status]}.`,
  allAre: (status) => `모두 ${STATUSES[status]}.`,
  counted({ count, sort, status, place }) {
    const things = `${place ? `${place}에 ` : ""}${status ? `${beforeNoun(status)} ` : ""}${topic(sortSaid(sort))}`;
    return `${things} ${count > 0 ? being(`${count}${sort === "person" ? "명" : "개"}`) : "없어요"}.`;
  },
  thereAre: (names) => `${attach(wording.list(names, MAX_LISTED), "이/가")} 있어요.`,
  inMode: (name, mode) => `${topic(name)} ${mode} 모드로 켜져 있어요.`,
  playing: (name, title, artist) =>
    `${name}에서 ${artist ? `${artist}의 ` : ""}${attach(title, "을/를")} 재생 중이에요.`,
  located: (name, place, sort) => `${topic(name)} ${sort === "person" ? "집에 없고 " : ""}${place}에 있어요.`,
  reading: ({ name, value, measure, setting }) =>
    `${topic(measure ? `${name}의 ${setting ? "설정 " : ""}${MEASURES[measure]}` : name)} ${being(value)}.`,
  outside: (measure, value) => `바깥 ${topic(MEASURES[measure])} ${being(value)}.`,
  range: (low, high) => `${low}에서 ${high} 사이`,
  extreme: (name, direction, value) =>
    `${attach(name, "이/가")} ${attach(value, "으로/로")} 가장 ${direction > 0 ? "높아요" : "낮아요"}.`,
  converted: (from, to) => `${topic(from)} ${being(to)}.`,
  degrees: (value, unit) => `${unit === "°F" ? "화씨" : "섭씨"} ${rounded(value)}도`,
  noReading: (measure, of) =>
    `${of ? `${of}의 ` : ""}${measure ? `${MEASURES[measure]} ` : ""}측정값을 찾지 못해서 알 수 없어요.`,
  noValue: (name) => `${topic(name)} 지금 값을 알 수 없어요.`,
  noPeople: "위치 정보가 없어서 누가 집에 있는지 알 수 없어요.",
  noneLikeThat: "해당하는 기기가 없어요.",
  someUnreachable: "연결할 수 없는 기기도 있어요.",
  cannotTell: "조건이 맞는지 알 수 없어서 아무것도 하지 않았어요.",
};
