import type { QuestionWord } from "../../core/answering/words.ts";
import type { Entries } from "../../core/understanding/lexicon.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );
const DATES = [...ORDINALS, ...ORDINALS.slice(0, 9).map((unit) => `twenty ${unit}`), "thirtieth", "thirty first"];
const WE = "(i|we)";

/** What makes a sentence a question, and its small words and times. */
export const askingWords: Entries<QuestionWord> = [
  [{ opens: true }, `is|are|am i|do (i|we|they|the)|does|has|have (i|we|you|the|they|they all)|got|are we`],
  [{ opens: true, role: "not" }, "isnt|arent|didnt|doesnt|hasnt|havent"],
  [{ opens: true, role: "exists" }, `(is|are) there|do ${WE} have|have ${WE} got`],
  [{ opens: true, tense: "past" }, `did [the (kids|children)]|was|were|(was|were) there|had`],
  [
    { opens: true, tense: "future" },
    `will|will ${WE} need|do ${WE} need (a|an)|do ${WE} need to (take|bring|wear)|should ${WE} (take|bring|wear)`,
  ],
  [
    { tense: "future" },
    "going to|gonna|expected|expect|expecting|due|later [on]|coming|likely [to]|supposed to|meant to|chance[s] [of]|until|till|ahead",
  ],
  [{ becomes: true }, "get|gets|getting|start|starts|begin|begins|ever"],
  [{ tense: "past" }, "ago|earlier"],
  [
    { asks: true },
    "(tell|show|give|remind) (me|us) [if|whether]|let (me|us) know [if|whether]|do you (know|happen to know) [if|whether]|[double] check[ing] [if|whether|on|that]|see (if|whether)|whether|wonder[ing] [if|whether]|[i] was wondering (if|whether)|(want|need|like) to know [if|whether]|any idea [if]|find out [if]|look up|confirm (that|if|whether)|read [me|us] [out|back|off|through]|list (all|the|my|every)|run (me|us) through|go through|status|state|report",
  ],
  [{ asks: true, role: "tag" }, "or not|isnt it|arent they"],
  [
    { form: "what" },
    "what|whats|whatre|how|hows|how (much|far|high|low|full|strong|hard|bad)|what (percent|percentage|level|kind of|sort of)",
  ],
  [{ form: "which" }, "which [one|ones]"],
  [{ form: "count" }, "how many|(number|count) of|count"],
  [{ form: "who" }, "who|whos|whom|who (or what|else)|what (turned|switched|made|caused|triggered)"],
  [{ form: "where" }, "where|wheres|whereabouts|location|address"],
  [{ form: "when" }, "when (is|are|does|do|will|has|have|am|s)|whens|(tell me|know|remind me|check) when|since when"],
  [{ form: "when", tense: "past" }, "when (was|were|did)"],
  [{ form: "how_long" }, "how long"],
  [{ form: "when" }, "how long (ago|since|until|till|before)|how many (days|hours) (until|till)"],
  [{ form: "how_long", tense: "future" }, "how much (longer|[more] time)|time (left|remaining)"],
  [{ form: "how_often" }, "how (many times|often)"],
  [{ form: "why" }, "why|how come"],
  [
    { topic: "myself", asks: true },
    "why (didnt|did not|wont|wouldnt|couldnt|cant|havent|did) you|why (didnt|did not|doesnt|wont) (that|it|this) (work|happen|run|go through)|why (did|was|has) (that|it|this) (fail|failed|refused|blocked|denied|rejected|not work)|why not|what went wrong|what (did you just do|have you just done|stopped you)|how come (you didnt|that didnt|it didnt|nothing)|why did nothing|why was that",
  ],
  [{ quantifier: "any", opens: true }, "[do] any [of]|anything|anywhere|any more"],
  [{ quantifier: "any" }, "something|either [of]|some of|one of"],
  [{ quantifier: "none" }, "no|nothing|none [of]|neither"],
  [{ topic: "people", quantifier: "any", opens: true }, "anyone|anybody"],
  [{ topic: "people", quantifier: "any" }, "someone|somebody"],
  [{ topic: "people", quantifier: "all" }, "everyone|everybody"],
  [{ topic: "people", quantifier: "none" }, "nobody|no one"],
  [{ topic: "people" }, "people|persons|of us"],
  [{ topic: "rooms", form: "which" }, "(which|what) (room|rooms|area|part of the house)"],
  [{ topic: "rooms" }, "rooms"],
  [{ continues: true }, "(what|how) about|and (what|how) about"],
  [{ role: "or" }, "or|versus"],
  [{ role: "than" }, "than|compared (to|with)"],
  [{ role: "not" }, "not"],
  [{ role: "there" }, "in there"],
  [{ role: "it" }, "they|he|she|theyre"],
  [{ role: "it", remarks: true }, "its"],
  [{ role: "filler", remarks: true }, "im|feels|asking|wants to know|curious"],
  [{ role: "outside" }, "outside|outdoors|outdoor|out there|out of doors"],
  [{ role: "home" }, "at home|indoors|indoor|inside|in the (house|flat|apartment)|in total|altogether|overall"],
  [{ role: "link" }, "at|to|by|into|as|since|during|near|around|over in|out in|up in|down in"],
  [{ role: "polite" }, `(can|could|may) ${WE} (have|get)|${WE} (want|need|would like)|id like`],
  [{ requests: true }, "turn|switch (it|them|the)|make|keep"],
  [
    { role: "filler" },
    `i|i am|we|you|ive|weve|id|do|have|be|been|got to|gotten|turned|switched|left|leave|put|still|yet|already|currently|current|presently|at (the|this) (moment|minute)|at present|sorry|again|actually|else|(that|which) (is|are)|thats|theres|there is|there are|there|reading|reads|showing|say|says|saying|looking|look|looks|doing|up to|going|feel|like|things|stuff|device|devices|one|(i|we) (should|need to|ought to) (know|worry) about|items|item|entries|sensor|sensors|detector|detectors|remaining|remain|outstanding|level|levels|much|enough|properly|safely|securely|fully|completely|remember to|forget to|too|time that|the last time that|with|total|value|name of|title|called|at all|by any chance|for sure|hang on|wait|quick question|is it true that|set for`,
  ],
  [{ form: "which" }, "which (is|are)"],
  [
    { role: "elsewhere" },
    `if|when|how (do|can|could|should|would) (i|we|you)|how to|how (old|big|does)|should|(what is|whats) (a|an)|timer|timers|countdown|stopwatch|manual|warranty|mean|means|recommended|ideal|best|wifi password|cost|price|model|brand|(can|could) (it|the|my)|(remind|wake) me (to|at|in|up|that)|a list of|check (in|out)|what time (can|could|may|must)|come from|where does|whats up|what do i do|(i|we) have a date|(tell me|let me know) (when|once) (it|its)`,
  ],

  [{ comparison: { direction: 1 } }, "above|over|more|greater|higher|exceeds|past|gone (above|over)"],
  [{ comparison: { direction: -1 } }, "below|under|less|lower|beneath"],
  [{ comparison: { direction: 1, orEqual: true } }, "at least|or (more|above|over|higher|warmer)"],
  [{ comparison: { direction: -1, orEqual: true } }, "at most|or (less|below|under|lower|colder)"],
  [{ comparison: { direction: -1, value: 0, unit: "°C" }, measure: "temperature" }, "below (freezing|zero)|freezing"],
  [{ value: 50 }, "half [way]"],
  [{ extreme: 1 }, "highest|most|max|maximum|[the] high|peak|fullest"],
  [{ extreme: -1 }, "lowest|least|min|minimum|the low|emptiest|weakest"],

  [{ order: "next" }, "next|next up"],
  [{ order: "last" }, "last|[the] last time|latest|most recent[ly]|past|previous"],
  [{ order: "first" }, "first|earliest|first thing"],
  [{ ending: true }, "end|ends|finish|finishes"],
  [{ role: "filler" }, "happening|taking place|held|kick off"],
  [{ period: { day: -1 } }, "yesterday|yesterdays"],
  [{ period: { day: -2 } }, "the day before yesterday"],
  [{ period: { day: -1, daypart: "night" } }, "last night|overnight|during the night"],
  [{ period: { day: 0 } }, "todays|(rest of|later) [the|to] day|my day|the day|so far today|for the day"],
  [{ period: { daypart: "night" } }, "[in the] evening"],
  [{ period: { day: 0, daypart: "night" } }, "this evening"],
  [{ period: { day: 1 } }, "tomorrows"],
  [{ period: { week: 0 } }, "(this|the|my) week|this weeks|rest of the week"],
  [
    { period: { spanMs: 7 * DAY } },
    "the week ahead|the coming (week|days)|the next (few days|week)|the (past|last) week",
  ],
  [{ period: { week: 1 } }, "next week[s]"],
  [{ period: { week: -1 } }, "last week"],
  [{ period: { weekend: true } }, "[on|at|over] [this|the] weekend[s]"],
  [{ period: { weekend: true, week: 1 } }, "next weekend"],
  [{ period: { months: 0 } }, "this month"],
  [{ period: { months: 1 } }, "next month"],
  [{ period: { spanMs: HOUR }, tense: "past" }, "(last|past) hour|recently|lately|just now"],
  [{ period: { spanMs: HOUR / 2 }, tense: "past" }, "(last|past) (half hour|few minutes)"],
  [{ period: { spanMs: 3 * HOUR }, tense: "past" }, "(last|past) few hours"],
  [{ period: { spanMs: DAY }, tense: "past" }, "(last|past) day"],
  [{ period: { spanMs: HOUR }, tense: "future" }, "next hour"],
  [{ timeUnitMs: 7 * DAY }, "week[s]"],
  ...WEEKDAYS.flatMap((day, weekday) => [
    [{ period: { weekday } }, `(next|this coming) ${day}|${day}s`] as const,
    [{ period: { weekday }, tense: "past" }, `last ${day}`] as const,
  ]),
  ...MONTHS.map((month, index) => [{ period: { month: index + 1 } }, `[on] ${month.toLowerCase()}`] as const),
  ...DATES.slice(2).map((date, index) => [{ period: { date: index + 3 } }, `[on the] ${date}`] as const),
  [{ period: { date: 1 } }, "first of"],
  [{ period: { date: 2 } }, "second of|on the second"],
  [{ role: "date" }, "st|nd|rd|th"],
];
