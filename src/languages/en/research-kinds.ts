import type { AnswerKind } from "../../core/research/words.ts";

const COUNT =
  "(?:(?<![a-z\\d])\\d[\\d.,]*|½|\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen|half)\\b)";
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

const NOT_A_NAME =
  "(?:January|February|March|April|May|June|July|August|September|October|November|December|\\w+days?|The|An?|It|Its|He|She|They|This|There|Our|We|If|In|On)\\b";
/** A capital shows a name, except at the start of a sentence, where a verb or another capital must follow. */
const NAME = `\\b(?!${NOT_A_NAME})(?:(?<!^)\\p{Lu}[\\p{L}&]+\\b(?! \\d{1,4}\\b(?! ?\\d)|:)|^\\p{Lu}\\p{L}+(?= (?:\\p{Lu}|is|was|has|can|will|and|from|at|next|\\w+(?:ed|s)\\b|wrote|did|won|made)))`;
const ROLES =
  "neighbou?r|landl(?:ord|ady)|[mf]\\w+ther|sister|brother|son|daughter|friend|cleaner|caretaker|engineer|technician|council|owner|male|female";
const REGIONS =
  "city|country|town|continent|state|region|county|province|island|museum|shop|airport|station|hotel|hospital";
const PLACING =
  "in|inside|on|at|under|underneath|beneath|below|above|behind|beside|next to|near|by the|between|opposite|from|outside|into|to the|left|right|location|address|native to|off the";

/** A number that is no year, date or time of day. */
const AMOUNT = `(?<!\\b(?:in|since) (?=\\d{4})|[\\d.,]|\\d:|${MONTH} )${COUNT}(?![\\d.,:]*\\d| ?[ap]m\\b| ${MONTH})`;
const HELPING = "\\ban? (?:cup|capful|scoop|handful|teaspoon|tablespoon|pinch)";
const OF_TIME = "times?\\b|tv|television|sleep|exercise|notice|longer";
const NOWHERE =
  "(?:an? |the )?(?:emergency|case|order|total|memory|advance|least|most|all|once|night|morning|evening|spring|summer|autumn|winter)\\b";

const MENDING = /^(?:fix|solve|cure|sort)$/;

const measured = (units: string): string =>
  `${COUNT}[ -]?(?:(?:million|billion|working|business|square|cubic|full|more) )?(?:${units})`;
const shape = (...sources: string[]): RegExp => new RegExp(sources.join("|"), "i");

export const kinds: Record<string, AnswerKind> = {
  frequency: { cue: /\bhow (?:often|frequently|regularly)\b/, shape: shape(OFTEN) },
  clock: { cue: /\bwhat time\b(?! ?zone)(?: of (?:day|night))?|\bhow (?:late|early)\b/, shape: shape(CLOCK) },
  year: { cue: /\b(?:what|which) year\b/, shape: shape(YEAR) },
  day: { cue: /\b(?:what|which) (?:days?(?: of the week)?|date|month|night)\b/, shape: shape(DATE, "\\bevery day\\b") },
  duration: {
    cue: /\bhow longs\b|\bhow (?=long\b)|\bhow much time\b/,
    apart: true,
    shape: shape(
      `(?<!every )${measured(`(?:\\w+ )?${SPAN}`)}`,
      measured(LENGTH),
      `(?<= )an? ${SPAN}`,
      "\\b00:\\d\\d:|\\b(?:until|overnight|lifetime|days: \\d)",
    ),
  },
  money: {
    cue: /\bhow much\b(?=.*\b(?:costs?|pay|paid|charges?|fee|rent|price|premium|excess|bill|fine|deposit)\b)|\bhow much (?:is|was|are|were)\b(?!.* in )|(?=\b(?:price|cost) of\b|\b(?:price|cost|hourly rate)\??$)/,
    implies: /^(?:costs?|price|pay|paid|charges?|rate|spend|spent|days)$/,
    shape: shape("[£$€¥₩] ?\\d+", measured("pounds|dollars|euros|pence|cents|yen|yuan|won|gbp|usd|eur"), "\\bfree\\b"),
  },
  temperature: {
    cue: /\b(?:what|which) temperature\b|\bhow (?:hot|cold|warm)\b/,
    shape: shape(measured("°|℃|degrees|[cfk]\\b"), "temperature: \\d+"),
  },
  size: {
    cue: /\bhow (?=tall|high|deep|wide|thick)|\bhow far\b|(?=\b(?:height|elevation|altitude|depth|width)\b)/,
    shape: shape(measured(LENGTH), "\\w: \\d+"),
  },
  fitting: { cue: /\b(?:what|which) size\b/, shape: shape(measured(`${LENGTH}|m?l\\b|litre|x `), "\\bsize\\b") },
  things: {
    cue: new RegExp(`\\bhow (?:many|much)\\b(?! (?:\\w+ )?(?:${SPAN}|${OF_TIME}))`),
    shape: shape(`${AMOUNT}(?![ -]${SPAN})`, "\\b(?:single|no|a pair|a couple)\\b", HELPING),
  },
  count: {
    cue: /\bhow (?:many|much)\b|\bhow (?=old|big|large|heavy|fast|loud|steep|quickly)|\bwhat (?=pressure|speed|percentage)/,
    shape: shape(AMOUNT, "\\b(?:twice|once|single)", HELPING),
  },
  phone: {
    cue: /\b(?:tele)?phone number\b|\b(?:what|which) number(?=.*\b(?:call|ring|phone|dial))/,
    implies: /^(?:ring|phone|dial|reach)$/,
    shape: /\d[\d ()-]{5,}\d|\b(?:call|dial|ring) \d{3}/i,
  },
  email: { cue: /\be ?mail(?: address)?\b(?=\??$| of| for)/, shape: /\w@\w/ },
  identifier: {
    cue: /(?<!\bwheres? .*)\b(?<!the )number\b/,
    shape: /\d{5,}|[A-Z]+-?\d+|\d+[- ]\d{3}|\b(?:number|no\.)(?: is|:)? \S*\d/,
  },
  colour: {
    cue: /\b(?:what|which) colou?r\b/,
    shape:
      /\b(?:[Cc]olou?r(?:ed)?|red|orange|yellow|green|blue|purple|pink|brown|black|white|gr[ae]y|silver|gold|beige|cream|amber)\b|(?:\bis|\bare|\bpainted(?: in)?|:) \p{Lu}/u,
  },
  name: {
    cue: /^what\b(?=.*\b(?:called|named?|names)\b)(?!.*\b(?:config|network|wifi|host|user))/,
    shape: new RegExp(
      `(?<=(?:\\b\\p{Ll}+|[,:]) )(?<!\\b(?:in|on|at|by|from|with|to) )${NAME}|^[\\p{L} ]+(?= is (?:our|my|the) )|\\b(?:called|named?|known as)\\b`,
      "u",
    ),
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
    shape: new RegExp(`(?<!\\b(?:in|on) (?:the )?)${NAME}|\\b(?:by|call|contact) (?!\\d)|\\b(?:${ROLES})`, "u"),
  },
  region: {
    cue: new RegExp(`\\b(?:what|which) (?=(?:${REGIONS})\\b(?! (?:code|is set))(?!.*\\bconfig))`),
    implies: new RegExp(`^(?:${REGIONS})$`),
    shape: new RegExp(`\\b(?:${PLACING}|of) (?:\\w+ )?(?!${NOT_A_NAME})\\p{Lu}|^${NAME}`, "u"),
  },
  place: {
    cue: /\bwheres?\b|\b(?:what|which) (?:room|drawer|cupboard|shelf)\b/,
    implies: /^(?:lives?|store|hidden|hide|originate)$/,
    shape: shape(
      `\\b(?:${PLACING})\\b(?! (?:\\d+(?! \\w+ (?:st|road|lane|ave))|${MONTH}|${WEEKDAY}|${NOWHERE}))`,
      ": \\D+$",
    ),
  },
  reason: {
    cue: /\bwhys?\b|\bhow come\b/,
    shape:
      /\b(?:because|since|so|as|due|cause\w*|reason|mean\w*|indicat\w+|shows?|if|when|too|usually|probably|gives?|makes?|to|for|from|or|by|after)\b|: | [-–] /i,
    runsOn: true,
  },
  remedy: { cue: /\bwhat (?:should|do|can) (?:i|we|you) do\b/, implies: MENDING, runsOn: true },
  method: { cue: /\bhow (?:do|can|should|to|would)\b/, implies: MENDING, runsOn: true },
};
