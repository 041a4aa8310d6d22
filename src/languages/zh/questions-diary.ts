import { type DiaryPhrasing, MAX_ITEMS } from "../../core/answering/phrasing.ts";
import { MAX_LISTED } from "../../core/replying/wording.ts";
import type { Status } from "../../core/states/facts.ts";
import { STATUSES } from "./questions-states.ts";
import { wording } from "./wording.ts";

const DAYS = ["前天", "昨天", "今天", "明天", "后天"];
const HAPPENED: Partial<Record<Status, string>> = {
  on: "打开",
  off: "关闭",
  open: "打开",
  opening: "打开",
  closed: "关闭",
  closing: "关闭",
  locked: "上锁",
  unlocked: "解锁",
  home: "到家",
  away: "出门",
  running: "启动",
  not_running: "停止",
  docked: "回到充电座",
};
const CAUSES = { automation: "自动化", script: "脚本", user: "", other: "" };

const happened = (status: Status): string =>
  HAPPENED[status] ?? STATUSES[status].replace(/^正在/, "开始").replace(/^已|了$/, "");

export const diaryPhrasing: DiaryPhrasing = {
  time: (clock) => `现在是${clock}。`,
  date: ({ offset, year, month, date, weekday }) =>
    `${DAYS[offset + 2] ?? "那天"}是${year}年${month}月${date}日，${wording.weekday(weekday)}。`,
  day: ({ offset, weekday, month, date }) => DAYS[offset + 2] ?? `${month}月${date}日${wording.weekday(weekday)}`,
  at: (day = "", clock) => day + clock,
  sun: (event, when) => `下一次${event === "sunrise" ? "日出" : "日落"}是${when}。`,
  conditions: {
    sunny: "晴",
    "clear-night": "晴",
    partlycloudy: "多云",
    cloudy: "阴，多云",
    rainy: "下雨",
    pouring: "下大雨",
    snowy: "下雪",
    "snowy-rainy": "雨夹雪",
    fog: "有雾",
    hail: "有冰雹",
    lightning: "有雷电",
    "lightning-rainy": "有雷阵雨",
    windy: "有风",
    "windy-variant": "多云有风",
    exceptional: "天气异常",
  },
  weather: (condition, temperature) => `现在外面${condition}${temperature ? `，气温${temperature}` : ""}。`,
  outlook: ({ day, condition, high, low, chance }) =>
    `${day}${[condition, high && `最高${high}`, low && `最低${low}`, chance && `降水概率${chance}%`].filter(Boolean).join("，")}。`,
  items: (list, items) => `${list}${items.length > 0 ? `里有${wording.list(items, MAX_ITEMS)}` : "是空的，没有内容"}。`,
  itemCount: (list, count) => `${list}里${count > 0 ? `有${count}项` : "没有内容"}。`,
  onList: (list, items) => `${list}里有${wording.list(items, MAX_LISTED)}。`,
  notOnList: (item, list = "清单") => `${list}里没有${item}。`,
  events: (events) =>
    `日程有：${wording.list(
      events.map(({ summary, when }) => `${when}的${summary}`),
      MAX_LISTED,
    )}。`,
  eventCount: (count) => `有${count}个日程。`,
  event: ({ summary, when }) => `${summary}在${when}。`,
  eventEnds: ({ summary, when }) => `${summary}在${when}结束。`,
  eventLasts: (summary, duration) => `${summary}时长${duration}。`,
  eventPlace: (summary, place) => (place ? `${summary}的地点是${place}。` : `日历里没有写${summary}的地点。`),
  eventNote: (note) => `备注是：${note}。`,
  noEvent: (words) => `日历里没有找到${words}。`,
  changed: ({ name, status, when, cause }) =>
    `${name}${when}${happened(status)}了${cause ? `，是${CAUSES[cause.type]}${cause.name}操作的` : ""}。`,
  since: (name, status, duration) => `${name}${STATUSES[status]}，已经${duration}了。`,
  times: (name, status, count) => `${name}${happened(status)}了${count}次。`,
  ranged: (name, low, high) => `${name}在${low}到${high}之间。`,
  was: (name, value, when) => `${name}${when}是${value}。`,
  onlySince: (when) => `这只包括${when}以来的记录。`,
  more: (count) => `另外还有${count}项。`,
  noChange: (name, days) => `${days ? `最近${days}天` : "这段时间"}没有${name ? `${name}的这类` : "变化的"}记录。`,
  lastRequest({ text, outcome, speech }) {
    const lead = outcome === "done" ? "我已经执行了。" : outcome === "confirm" ? "这个操作需要先确认。" : "";
    return `${lead}你说的是“${text}”，我的回答是：${speech}`;
  },
  unknownCause: "日志里没有记录是谁操作的。",
  missing: {
    weather: "没有找到这个家的天气信息。",
    forecast: "没有那个时间的天气预报。",
    calendar: "没有找到日历。",
    events: "那段时间没有安排。",
    history: "没有这方面的历史记录。",
    past_request: "没有找到之前的请求记录。",
    lookup: "现在无法从 Home Assistant 读取这项数据。",
  },
};
