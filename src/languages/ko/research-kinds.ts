import type { AnswerKind } from "../../core/research/words.ts";

const COUNT = "(?:\\d[\\d.,]*|(?<![가-힣])(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|반) )";
const SPAN = "(?:초|분|시간|일|주|개월|달|년|해)";
const CLOCK = `\\d:\\d\\d|${COUNT} ?시(?!간)|정오|자정|일몰|일출|sunset|sunrise`;
const DATE = "\\d ?[년월일]|[월화수목금토일]요일|주말|평일|세기|\\d{4}-\\d\\d|매일";
const OFTEN = `마다|매[일주월달년]|격주|${COUNT} ?(?:번|회)|주기`;

const measured = (units: string): string => `${COUNT} ?[십백천만억여]* ?(?:${units})`;
const shape = (...sources: string[]): RegExp => new RegExp(sources.join("|"), "i");

export const kinds: Record<string, AnswerKind> = {
  frequency: { cue: /얼마나 자주|(?:얼마|며칠|몇 ?\S+)마다|몇 ?\S+에 한 ?번\S*|(?<= )주기\S*/, shape: shape(OFTEN) },
  clock: { cue: /몇 ?시(?!간)\S*/, shape: shape(CLOCK) },
  year: { cue: /몇 ?년(?:도|에)\S*|어느 해\S*/, shape: /\d{2,4} ?년|세기/ },
  duration: {
    cue: /얼마나 (?:오래|걸\S*)|얼마 ?동안|며칠 ?(?:동안|간)|몇 ?(?:분|초|시간|개월|달|년|주)\S*(?: 걸\S*)?|기간\S* (?:얼마|어떻게)\S*/,
    shape: shape(measured(SPAN), "하루|이틀|사흘|일주일|평생|days: \\d"),
  },
  day: { cue: /(?:무슨|어느) (?:요일|날)\S*|며칠\S*|몇 ?월\S*/, shape: shape(DATE, "days: \\d") },
  money: {
    cue: /(?<=(?:가격|요금|비용|(?![준장])[가-힣]비|(?![사재음연])[가-힣]료|월세)[은는이가]? )얼마\S*|얼마(?:에|를)|얼마 (?=주고|내)/,
    shape: shape(measured("원|달러|유로"), "[₩$€] ?\\d|무료"),
  },
  temperature: { cue: /몇 ?도\S*/, shape: shape(measured("°|℃|도"), "temperature: \\d") },
  phone: { cue: /(?:전화 ?번호|연락처)\S*/, shape: /\d[\d -]{5,}\d/ },
  age: { cue: /몇 ?살\S*/, shape: shape(measured("살|세|개월")) },
  count: { cue: /몇 ?(?:개|번|명|회|미터|킬로|리터|그램|층|알|장|대)\S*|몇|얼마\S*/, shape: shape(COUNT) },
  colour: { cue: /(?:무슨|어떤) 색\S*/, shape: /색|빨간|파란|노란|검은|하얀|흰/ },
  past: { cue: /언제(?=.*[았었였했됐샀졌났])\S*/, shape: shape(DATE) },
  when: { cue: /언제\S*/, shape: shape(DATE, CLOCK, OFTEN, "때|[후전]에|면 |봄|여름|가을|겨울|아침|저녁") },
  person: { cue: /누구\S*|누가/ },
  place: {
    cue: /어디\S*|어느 (?:도시|나라|방)\S*/,
    shape: /(?<![\d년월일주시] ?|하루|아침|저녁|[전후])에|위치|안|옆|아래|뒤|:|이다|입니다|있/,
  },
  reason: { cue: /(?:^| )왜 |어떻게 해야\S*|어떡\S*/, runsOn: true },
  method: { cue: /어떻게(?! [돼되됩])|방법\S*/, runsOn: true },
};
