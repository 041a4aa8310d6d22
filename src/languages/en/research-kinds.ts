import type { AnswerKind } from "../../core/research/words.ts";

const COUNT =
  "(?:\\d[\\d.,]*|½|\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen|half)\\b)";
const SPAN = "(?:second|sec|minute|min|hour|hr|h|day|night|week|fortnight|month|year)s?\\b";
const MONTH =
  "\\b(?:january|february|march|april|may(?= \\d)|(?<=(?:\\d|in|of) )may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b";
const WEEKDAY = "\\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|weekdays?)\\b";
const YEAR = "\\b(?:1\\d{3}|2[01]\\d\\d)s?\\b|\\b\\d+ ?(?:bce?|ad|ce)\\b|\\bcentury\\b";
const CLOCK =
  "\\b\\d{1,2}(?::\\d\\d|(?:\\.\\d\\d)? ?(?:[ap]\\.?m\\b|o'clock))|\\b(?:noon|midday|midnight|sunset|sunrise|dusk|dawn)\\b";
const DATE = `${MONTH}|${WEEKDAY}|${YEAR}|\\b\\d{1,2}(?:st|nd|rd|th)\\b|\\d/\\d+/\\d`;
const OFTEN =
  "\\b(?:every|once|twice|times (?:a|per)|daily|weekly|fortnightly|monthly|quarterly|yearly|annual(?:ly)?|each (?:\\w+ )?(?:day|week|month|year|use|spring|autumn|winter|summer)|after each)\\b";
const LENGTH =
  "(?:[ckm]?m|(?:kilo|centi|milli)?met(?:re|er)s?|miles?|mi|feet|foot|ft|inch(?:es)?|yards?|light.years?)\\b";

const measured = (units: string): string =>
  `${COUNT}[ -]?(?:(?:million|billion|working|business|square|cubic|full|more) )?(?:${units})`;
const shape = (...sources: string[]): RegExp => new RegExp(sources.join("|"), "i");

export const kinds: Record<string, AnswerKind> = {
  frequency: { cue: /\bhow (?:often|frequently|regularly)\b/, shape: shape(OFTEN) },
  clock: { cue: /\bwhat time\b(?! ?zone)|\bhow (?:late|early)\b/, shape: shape(CLOCK) },
  year: { cue: /\b(?:what|which) year\b/, shape: shape(YEAR) },
  day: { cue: /\b(?:what|which) (?:days?(?: of the week)?|date|month|night)\b/, shape: shape(DATE, "\\bevery day\\b") },
  duration: {
    cue: /\bhow longs?\b/,
    apart: true,
    shape: shape(
      measured(`(?:\\w+ )?${SPAN}`),
      measured(LENGTH),
      `(?<= )an? ${SPAN}`,
      "\\d:\\d\\d|\\b(?:until|overnight|lifetime|days: \\d)",
    ),
  },
  money: {
    cue: /\bhow much\b(?=.*\b(?:costs?|pay|paid|charges?|fee|rent|price|premium|excess|bill|fine|deposit)\b)|\bhow much (?:is|was|are)\b(?!.* in )|(?=\b(?:price|cost) of\b)/,
    shape: shape("[£$€¥₩] ?\\d+", measured("pounds|dollars|euros|pence|cents|yen|yuan|won|gbp|usd|eur"), "\\bfree\\b"),
  },
  temperature: {
    cue: /\b(?:what|which) temperature\b|\bhow (?:hot|cold|warm)\b/,
    shape: shape(measured("°|℃|degrees|[cfk]\\b"), "temperature: \\d+"),
  },
  size: { cue: /\bhow (?=tall|high|deep|wide|thick)|\bhow far\b/, shape: shape(measured(LENGTH), "\\w: \\d+") },
  count: {
    cue: /\bhow (?:many|much)\b|\bhow (?=old|big|large|heavy|fast|loud)|\bwhat (?=size|pressure|speed|percentage)/,
    shape: shape(COUNT, "\\b(?:twice|once|single|an? (?:cup|scoop|handful|teaspoon|tablespoon|pinch))"),
  },
  phone: {
    cue: /\b(?:tele)?phone number\b|\b(?:what|which) number(?=.*\b(?:call|ring|phone|dial))/,
    shape: /\d[\d ()-]{5,}\d|\b(?:call|dial|ring) \d{3}/i,
  },
  email: { cue: /\be ?mail(?: address)?\b(?=\??$| of| for)/, shape: /\w@\w/ },
  identifier: { cue: /\bnumber\b(?! of)/, shape: /\d{5,}|[A-Z]+-?\d+|\d+[- ]\d{3}|\b(?:number|no\.)/ },
  colour: {
    cue: /\b(?:what|which) colou?r\b/,
    shape:
      /\b(?:colou?r(?:ed)?|red|orange|yellow|green|blue|purple|pink|brown|black|white|gr[ae]y|silver|gold|beige|cream|amber)\b/i,
  },
  past: {
    cue: /\bwhen (?:was|were|did)\b|\b(?<=(?:me|know|out|up) )when\b(?=.*\b(?:was|were)\b)/,
    shape: shape(DATE, "\\b(?:ago|yesterday|last (?:week|month|year))\\b"),
  },
  when: {
    cue: /^(?:.*, |.*\b(?:me|know|out|up) |(?:by|until|since|and|so) )?when\b/,
    shape: shape(
      DATE,
      CLOCK,
      OFTEN,
      measured(SPAN),
      "\\b(?:when(?:ever)?|after|before|if|during|spring|summer|autumn|winter|morning|evening|night)\\b",
    ),
  },
  person: {
    cue: /\bwho[ms]?\b/,
    shape:
      /(?<!^)\b\p{Lu}[\p{L}&]+|^(?!(?:The|An?|It|This|Our|We|If|In|On)\b)\p{Lu}\p{L}+|\b(?:by|call|contact) |\b(?:neighbou?r|landl(?:ord|ady)|[mf]\w+ther|sister|brother|son|daughter|friend|cleaner|caretaker|engineer|council|owner)/u,
  },
  place: {
    cue: /\bwheres?\b|\b(?:what|which) (?:city|country|town|room|continent|state)\b/,
    shape:
      /\b(?:in|inside|on|at|under|underneath|beneath|below|above|behind|beside|next to|near|by the|between|opposite|from|outside|into|to the|left|right|location|address)\b|: /i,
  },
  reason: { cue: /\bwhy\b|\bwhat (?:should|do|can) (?:i|we|you) do\b/, runsOn: true },
  method: { cue: /\bhow (?:do|can|should|to|would)\b/, runsOn: true },
};
