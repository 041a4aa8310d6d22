import { type DiaryPhrasing, MAX_ITEMS } from "../../core/answering/phrasing.ts";
import { MAX_LISTED } from "../../core/replying/wording.ts";
import type { Status } from "../../core/states/facts.ts";
import { attach } from "./particles.ts";
import { being, STATUSES, topic } from "./questions-states.ts";
import { wording } from "./wording.ts";

const DAYS = ["그저께", "어제", "오늘", "내일", "모레"];
const HAPPENED: Partial<Record<Status, string>> = {
  on: "켜졌어요",
  off: "꺼졌어요",
  open: "열렸어요",
  opening: "열렸어요",
  closed: "닫혔어요",
  closing: "닫혔어요",
  locked: "잠겼어요",
  unlocked: "잠금이 해제됐어요",
  home: "집에 왔어요",
  away: "나갔어요",
  running: "작동을 시작했어요",
  not_running: "멈췄어요",
  motion: "움직임을 감지했어요",
};
const CAUSES = { automation: " 자동화", script: " 스크립트", user: " 님", other: "" };

const happened = (status: Status): string =>
  HAPPENED[status] ?? STATUSES[status].replace(/(?:[어아]|이에|예|해)요$/, (end) => PAST_ENDINGS[end] ?? end);
const PAST_ENDINGS: Readonly<Record<string, string>> = {
  어요: "었어요",
  아요: "았어요",
  이에요: "이었어요",
  예요: "였어요",
  해요: "했어요",
};
const existing = (things: string): string => `${attach(things, "이/가")} 있어요.`;

export const diaryPhrasing: DiaryPhrasing = {
  time: (clock) => `지금은 ${being(clock)}.`,
  date: ({ offset, year, month, date, weekday }) =>
    `${topic(DAYS[offset + 2] ?? "그날")} ${year}년 ${month}월 ${date}일 ${being(wording.weekday(weekday))}.`,
  day: ({ offset, weekday, month, date }) => DAYS[offset + 2] ?? `${month}월 ${date}일 ${wording.weekday(weekday)}`,
  at: (day, clock) => (day ? `${day} ${clock}` : clock),
  sun: (event, when) => `다음 ${event === "sunrise" ? "일출" : "일몰"}은 ${being(when)}.`,
  conditions: {
    sunny: "맑음",
    "clear-night": "맑음",
    partlycloudy: "구름 조금",
    cloudy: "흐림",
    rainy: "비",
    pouring: "강한 비",
    snowy: "눈",
    "snowy-rainy": "눈과 비",
    fog: "안개",
    hail: "우박",
    lightning: "천둥 번개",
    "lightning-rainy": "천둥 번개와 비",
    windy: "강한 바람",
    "windy-variant": "구름과 강한 바람",
    exceptional: "기상 특보",
  },
  weather: (condition, temperature) =>
    `지금 날씨는 ${being(temperature ? `${condition}, 기온은 ${temperature}` : condition)}.`,
  outlook: ({ day, condition, high, low, chance }) =>
    `${day} 예보는 ${being([condition, high && `최고 ${high}`, low && `최저 ${low}`, chance && `강수 확률 ${chance}%`].filter(Boolean).join(", "))}.`,
  items: (list, items) =>
    items.length > 0
      ? `${list}에 ${existing(wording.list(items, MAX_ITEMS))}`
      : `${topic(list)} 비어 있어요. 항목이 없어요.`,
  itemCount: (list, count) => `${list}에 항목이 ${count > 0 ? `${count}개 있어요` : "없어요"}.`,
  onList: (list, items) => `${list}에 ${existing(wording.list(items, MAX_LISTED))}`,
  notOnList: (item, list = "목록") => `${list}에 ${topic(item)} 없어요.`,
  events: (events) =>
    `${wording.list(
      events.map(({ summary, when }) => `${when} ${summary}`),
      MAX_LISTED,
    )} 일정이 있어요.`,
  eventCount: (count) => `일정이 ${count}개 있어요.`,
  event: ({ summary, when }) => `${topic(summary)} ${being(when)}.`,
  eventEnds: ({ summary, when }) => `${topic(summary)} ${when}에 끝나요.`,
  eventLasts: (summary, duration) => `${topic(summary)} ${duration} 동안이에요.`,
  eventPlace: (summary, place) => (place ? `${summary} 장소는 ${being(place)}.` : `${summary} 장소는 캘린더에 없어요.`),
  eventNote: (note) => `메모: ${note}.`,
  noEvent: (words) => `캘린더에 ${words} 일정은 없어요.`,
  changed: ({ name, status, when, cause }) =>
    `${topic(name)} ${when}에 ${happened(status)}.${cause ? ` ${attach(cause.name + CAUSES[cause.type], "이/가")} 한 거예요.` : ""}`,
  since: (name, status, duration) => `${topic(name)} ${duration}째 ${STATUSES[status]}.`,
  times: (name, status, count) => `${topic(name)} ${count}번 ${happened(status)}.`,
  ranged: (name, low, high) => `${topic(name)} ${low}에서 ${high} 사이였어요.`,
  was: (name, value, when) => `${when}의 ${topic(name)} ${being(value)}.`,
  onlySince: (when) => `${when} 이후의 기록만 본 거예요.`,
  more: (count) => `그 밖에 ${count}개가 더 있어요.`,
  noChange: (name, days) =>
    `${days ? `최근 ${days}일 동안` : "그동안"} ${name ? `${name}에 그런` : "바뀐"} 기록은 없어요.`,
  lastRequest({ text, outcome, speech }) {
    const lead = outcome === "done" ? "이미 실행했어요. " : outcome === "confirm" ? "먼저 확인이 필요했어요. " : "";
    return `${lead}"${text}" 요청에 이렇게 답했어요. ${speech}`;
  },
  unknownCause: "누가 했는지는 기록에 없어요.",
  missing: {
    weather: "이 집의 날씨 정보가 없어요.",
    forecast: "그때의 예보는 없어서 알 수 없어요.",
    calendar: "캘린더를 찾지 못했어요.",
    events: "그때는 일정이 없어요.",
    history: "그 기록은 없어서 알 수 없어요.",
    past_request: "이전 요청의 기록이 없어요.",
    lookup: "지금은 Home Assistant에서 그 정보를 읽을 수 없어요.",
  },
};
