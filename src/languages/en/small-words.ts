import type { Word } from "../../core/understanding/grammar.ts";
import type { Entries } from "../../core/understanding/lexicon.ts";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];

/** Politeness, grammar, mood and time. */
export const smallWords: Entries<Word> = [
  [
    { role: "polite" },
    "please|pls|plz|kindly|(can|could|would|will|cant|couldnt|wont) (you|u|ya|we|someone|somebody)|(can|could|may) i|[do you|would you] mind|would you (be so kind as to|be able to|be a dear and|like to)|is it possible to|would it be possible to|any chance (you could|you can|of)|do you think you could|i [was] wonder[ing|ed] if you (could|would|can)|if you (could|would|can|please|dont mind|wouldnt mind|would be so kind)|why dont you|how about you|be a (dear|love) and|do me a favo(u|)r [and]|lets|let us|thanks|thank you|(itd|it would) be (great|nice|lovely) if you (could|would)|id appreciate it if you (could|would)|when you get a (chance|sec|second|moment)|(will|would|could|can) ya|ya mind|you mind|mind|if you like|(could|can) i (get|ask|trouble) you to|(id|i would) (love|like) it if you (could|would)|would you care to|are you able to|be so kind as to|(would|could) you (ever|possibly)|i dont suppose you could|how about we|what say we|wanna",
  ],
  [
    { role: "filler" },
    "hey|hi|hello|yo|oi|ok|okay|alright|all right|right then|well|so|oh|ah|um|umm|uh|uhh|er|erm|hmm|eh|yeah|yes|bridle|(home|) assistant|jarvis|nabu|computer|mate|buddy|pal|dude|love|darling|dear|cheers|ta|thanks (a lot|so much|very much)|thank you (so|very) much|just|now|for now|right (now|away)|straight away|at once|immediately|asap|quick|quickly|real quick|for (me|us)|to me|me|us|help [me|us] [to]|go ahead [and]|go on [and]|go and|try (to|and)|(i|we) (want|need|would like) you to|id like you to|you can|you may|you could|make sure to|be sure to|dont forget to|remember to|be|being|maybe|perhaps|really|like|about|around|roughly|approximately|exactly|only|instead|smart|level of|even|kind of|sort of|you know|anyway|(i|we) (want|need|would like) to|id like to|i wanna|[its] time to|bloody|damn|way|button|first|[for|in] a (sec|second) please|ever|there|grand|great|cool thanks|perfect|lovely|brilliant|awesome|fine|good (job|stuff)|thanks mate|pet|hon|honey|sweetie|babe|bro|bud|man|pal|guys|yall|sir|my (friend|man)|old (chap|boy)|aye|och|wee|oof|ugh|argh|ooh|ow|gosh|geez|jeez|god|oh my god|blimey|crikey|look|listen|see|excuse me|pardon|basically|honestly|literally|simply|possibly|probably|definitely|totally|somehow|very|pretty|super|nicely|gently|[for] a (sec|second|mo|moment|tick|while)|for once|for good|pronto|stat|this instant|right this (second|minute)|(get|come) on|come|hurry [up] [and]|be a good [assistant] and|ahead and|while youre (there|at it)|by the way|btw|freaking|darn|dang|blasted|stupid|old|blooming|flipping|(that|which) (is|are) [still] on|thats [still] on|(i|we) left on|for the (time being|moment)|alexa|google|siri|assist|(i|we) (think|reckon|guess) (we|you) (can|should|could)|you (should|gotta|need to|have to|might as well)|(i|we) (gotta|need to|have to)|shall we|we can|we should|fancy|feel free to|do please",
  ],
  [
    { role: "aside" },
    "back|right|over|away from me|through|whole|entire|room|area|setting|settings|level|levels|power|current|main|dial|knob|one|ones|thing|nice and|nice|good|going|properly|for the night",
  ],
  [{ role: "article" }, "the|a|an|my|our|your|some|any"],
  [
    { role: "link", preposition: true },
    "in|inside|within|of|for|from|with|throughout|across|(thats|that is|that are|which is) in|over in|(by|above|over|under|near|beside|behind|next to) the",
  ],
  [{ role: "link" }, "number|named|called"],
  [{ role: "to" }, "to|into|onto|as|too a|back to"],
  [{ origin: true }, "from"],
  [{ role: "by" }, "by"],
  [{ role: "at" }, "at [about|around]"],
  [{ role: "between" }, "between|[to] [a] range [of|to|from]"],
  [{ role: "and" }, "and|plus|as well as|along with|and also|while youre at it"],
  [{ role: "pause" }, ","],
  [{ role: "then" }, "[and] then|after that"],
  [{ role: "but" }, "but"],
  [{ role: "all" }, "all [of]|every [single]|each [of]|both [of]|(all|both) of them|them all|them both|every other"],
  [{ role: "other" }, "other|others|the rest [of]"],
  [{ role: "noun" }, "(one|two|three|some|any|either) of"],
  [{ marks: "now" }, "now|right (now|away)|straight away|at once|immediately"],
  [{ role: "everything" }, "everything [else]|(all|every) [the|my] (devices|device|things|stuff)|the [whole] lot"],
  [{ role: "here" }, "[in|down|up|over] here|[in] (this|the) room|in this (area|space)"],
  [
    { role: "home" },
    "house|home|flat|apartment|everywhere|(whole|entire) (house|home|flat|apartment|place)|[in] (every room|all [the] rooms)|all over [the house]",
  ],
  [{ role: "it" }, "it|that|this|them|those|these|em|(that|this|the last|the same) one"],
  [{ role: "too" }, "too|also|as well|[do the] same [thing] [for|in|with|to|on]|(what|how) about|likewise|ditto"],
  [{ role: "more" }, "more|again|further|some more|keep going|once more|one more [time]|another"],
  [
    { role: "except" },
    "except [for]|apart from|other than|aside from|besides|excluding|bar|save for|but not|[but] not including|with the exception of|just not",
  ],
  [
    { role: "not" },
    "not|dont|do not|never|no need to|(i|we) (dont|do not) (want|need) [you] [to]|shouldnt|mustnt|without|whatever you do|no one|nobody|neither|nor|(rather|prefer) you didnt",
  ],
  [{ role: "keep" }, "leave|keep|(dont|do not) touch"],
  [{ role: "filler" }, "alone|as it is|as they are|how it is"],
  [
    { role: "correction" },
    "no|nope|sorry|i mean[t]|actually|wait|oops|whoops|[or] rather|make that|scratch that|correction|hang on|hold on",
  ],
  [
    { role: "question" },
    "what|whats|which|who|whos|whom|whose|why|where|wheres|how|hows|whether|is (it|there|that|this)|are (there|they|you|we)|was|were|isnt|arent|wasnt|am i|did|didnt|does|doesnt|has|hasnt|have (i|we|you|the|they|any)|do (i|we|you|they)|should|shall i|will (it|the|i)|when (is|was|did|does|do|will|are)|whens|tell me|let me know|check|see if|i wonder|status|anything|anyone|anybody|still|been|something|yet",
  ],
  [{ role: "tag" }, "?"],
  [{ role: "is" }, "is|are|can|could"],
  [
    { role: "ensure" },
    "make (sure|certain) [that]|ensure [that]|see to it that|be (changed|turned|switched|set|put|made)|(needs|need|ought) to (be|go|come)|(needs|need|wants) (turning|switching|putting)|(can|should) (go|come)",
  ],
  [{ role: "participle" }, "turned|switched|locked|unlocked|opened|dimmed|lowered|raised"],
  [
    { role: "statement" },
    "i|im|ill|ive|id|we|weve|he|she|they|hes|shes|theyre|you|youve|already|thought|think|forgot|used to|usually|always|yesterday|earlier|might|would|will|its|thats|means",
  ],
  [
    { role: "reported" },
    "said|says|say|saying|told|tells|asked|asks|shouts|shouted|yelled|heard|quote|wants|wanted|goes|went",
  ],
  [{ opensQuestion: true }, "any"],
  [{ numbers: true }, "number"],
  [
    { role: "trigger" },
    "when|whenever|once|as soon as|until|till|til|unless|while|before|if|in case|every (time|day|night|morning|evening|afternoon|hour|week|weekday|weekend|other day)|each (time|day|night|morning|evening)|everyday|daily|nightly|weekly|hourly|[on] (weekdays|weekends)|sunset|sunrise|dusk|dawn|automatically|after (i|we|the|it|dark)",
  ],
  [{ role: "trigger" }, WEEKDAYS.map((day) => `every ${day}|${day}s`).join("|")],

  [{ marks: "delay" }, "in|after|wait"],
  [{ marks: "delay", role: "vague_time", preposition: true }, "wait (for|about)"],
  [{ marks: "delay", role: "vague_time" }, "later|from now|time"],
  [{ marks: "duration" }, "for"],
  [{ marks: "delay", role: "vague_time", preposition: true }, "after|in (about|around)"],
  [{ marks: "duration", role: "link", preposition: true }, "for (about|around|the next|another)"],
  [
    { role: "vague_time" },
    "in a (bit|while|little while|moment|sec|few minutes)|soon|shortly|later on|afterwards|next (week|month)|bedtime|overnight|all (night|day)",
  ],
  [{ role: "filler" }, "for a (while|bit|moment|sec)"],
  [{ role: "oclock" }, "oclock|sharp"],
  [{ role: "past" }, "past"],
  [{ timeUnitMs: 1000 }, "second[s]|sec[s]"],
  [{ timeUnitMs: MINUTE }, "minute[s]|mins|more minutes"],
  [{ timeUnitMs: HOUR }, "hour[s]|hr[s]"],
  [{ timeUnitMs: 24 * HOUR }, "day[s]"],
  [{ timeUnitMs: MINUTE, value: 1 }, "a minute"],
  [{ timeUnitMs: MINUTE, value: 2 }, "a couple [of] minutes"],
  [{ timeUnitMs: MINUTE, value: 15 }, "[a] quarter [of an] hour"],
  [{ timeUnitMs: MINUTE, value: 30 }, "half an hour|[a] half hour"],
  [{ timeUnitMs: MINUTE, value: 90 }, "an hour and a half"],
  [{ timeUnitMs: HOUR, value: 1 }, "an hour"],
  [{ timeUnitMs: HOUR, value: 2 }, "a couple [of] hours"],
  [{ day: 0 }, "today|tonight|this (morning|afternoon|evening)"],
  [{ day: 1 }, "tomorrow"],
  [{ day: 2 }, "the day after tomorrow"],
  ...WEEKDAYS.map((day, weekday) => [{ weekday }, `[on|this] ${day}`] as const),
  [{ daypart: "am" }, "am|[in the|this] morning"],
  [{ daypart: "pm" }, "pm|[in the|this] (afternoon|evening)"],
  [{ daypart: "night" }, "[at] night|tonight"],
  [{ hour: 12, daypart: "noon" }, "noon|midday"],
  [{ hour: 24 }, "midnight"],
];
