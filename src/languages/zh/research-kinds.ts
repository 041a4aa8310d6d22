import type { AnswerKind } from "../../core/research/words.ts";

const COUNT = "(?:\\d[\\d.,]*|[一二两三四五六七八九十百千万半]+)";
const SPAN = "个?半?(?:秒|分钟|小时|天|日|周|星期|月|年|季度|工作日)";
const CLOCK = `\\d[:：]\\d\\d|${COUNT} ?[点时]|中午|午夜|日落|日出|sunset|sunrise`;
const DATE = `${COUNT} ?[年月日号]|(?:周|星期|礼拜)[一二三四五六日天末]|世纪|\\d{4}-\\d\\d|每天`;
const OFTEN = `每|${COUNT} ?${SPAN}.{0,8}[一两]次`;
const LENGTH = "(?:[千厘毫]?米|公里|公分|英[尺寸里]|光年|[ckm]?m\\b)";

const measured = (units: string): string => `${COUNT} ?[多余万亿]* ?(?:${units})`;
const shape = (...sources: string[]): RegExp => new RegExp(sources.join("|"), "i");

export const kinds: Record<string, AnswerKind> = {
  frequency: { cue: /(?:每?隔)?(?:多久|多长时间|几天|几个月)(?=.*一[次回])|多频繁/, shape: shape(OFTEN) },
  clock: { cue: /几点钟?/, shape: shape(CLOCK) },
  year: { cue: /哪一?年/, shape: /\d{2,4} ?年|世纪/ },
  day: { cue: /哪一?天|(?:星期|周|礼拜)几|几月几?[号日份]?|几号(?![楼线门])/, shape: shape(DATE) },
  duration: {
    cue: /多久|多长时间|多少时间|几年|几个月|几天|多少天|几个?小时|(?:几|多少)分钟/,
    shape: shape(measured(SPAN), "终身|days: \\d"),
  },
  money: {
    cue: /多少钱|多少元|几块钱?|(?<=费用?|价格|租金?)是?多少/,
    implies: /^(?:价格|费用|价钱)$/,
    shape: shape(measured("元|块|美元|欧元"), "[¥￥$€] ?\\d|免费"),
  },
  temperature: { cue: /多少度|几度|什么温度/, shape: shape(measured("°|℃|度|摄氏度"), "temperature: \\d") },
  size: { cue: /多(?=[高深宽厚长])|多远|多少(?:米|公里)/, shape: shape(measured(LENGTH)) },
  phone: {
    cue: /(?:联系)?(?:电话|手机号)(?:号?码)?是?(?:多少|什么|几)|哪个电话|什么电话/,
    shape: /\d[\d -]{3,}\d(?! ?[年元])/,
  },
  identifier: { cue: /(?<=[号码])是?多少/, shape: /\d{4,}(?! ?年)|[a-z]+-?\d+|[号码][是为:：]/i },
  age: { cue: /几岁|多少岁|多大年[纪龄]/, shape: shape(measured("岁|个月")) },
  count: {
    cue: /(?:多少|几)[个次位只台条张片粒颗种层把岁]?|多(?=[大重快])/,
    shape: shape("\\d[\\d.,]*|[一二两三四五六七八九十百千万半]+(?![般定些直起样])|: \\w"),
  },
  colour: { cue: /什么颜色|哪种颜色/, shape: /[红橙黄绿蓝紫粉棕黑白灰银金色]/ },
  past: { cue: /(?:什么时候|啥时候|何时)(?=.*的\??$)/, shape: shape(DATE) },
  when: {
    cue: /什么时候|啥时候|何时|什么时间/,
    shape: shape(DATE, CLOCK, OFTEN, "[时后前]|[春夏秋冬][季天]|早上|晚上"),
  },
  person: { cue: /谁|哪位/ },
  place: {
    cue: /在?哪(?:里|儿)|在哪(?![个些])|什么地方|什么位置|哪个(?:城市|国家|省份?|房间)/,
    shape: /[在于是为:：]|[里内上下旁边侧面处](?=[，。的有]|$)/,
  },
  reason: { cue: /为什么|为何|怎么办|怎么回事|怎么处理/, runsOn: true },
  method: { cue: /怎么样?|怎样|如何/, runsOn: true },
};
