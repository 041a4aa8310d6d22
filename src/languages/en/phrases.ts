import type { Phrases } from "../../core/text/grammar.ts";

const LEAD =
  "(?:(?:please|hey|ok|okay|oh|um|so|and|also|now|just|no|actually|oops|sorry|wait|(?:can|could|would|will) you|i (?:want|need) (?:you )?to|id like (?:you )?to|lets),? )*";
const TAIL = "(?:,? (?:please|thanks|thank you|for me|then|now|as well|too|cheers|again|from now on))*\\??";

function sentence(body: string): RegExp {
  return new RegExp(`^${LEAD}(?:${body})${TAIL}$`);
}

function anyOf(words: string): RegExp {
  return new RegExp(`^(?:(?:oh|um|uh|well|please),? )?(?:${words})(?:,? (?:${words}|please|thanks|thank you|then))*$`);
}

const SCHEDULE = "(?:schedules?|scheduled(?: \\w+)?|timers?)";
const REMARK =
  "thats enough|im|i am|were|we are|its|it is|i cant|i cannot|ive|weve|good (?:morning|night)|goodnight|the \\w+ (?:is|are)|the (?:baby|sun|kids)s?|dinners|everyones";
/** With no comma to go by, a remark ends only at one of these: "I've just put the kettle on" holds no request. */
const REMARK_END =
  "bed|sleep|asleep|sleeping|napping|out|outside|off|up|home|back|here|leaving|work|tired|done|finished|ready|late|morning|night|goodnight|cold|chilly|freezing|hot|warm|boiling|stuffy|dark|bright|loud|sunny|raining|see|hear|thing|anything|cooking|reading|eating|working|movie|film|dinner|shower|bath|phone|call|eyes";

export const phrases: Phrases = {
  yes: anyOf(
    "yes|yeah|yep|yup|aye|sure|ok|okay|confirm|confirmed|i confirm|correct|thats right|affirmative|absolutely|definitely|of course|go ahead|go on|go for it|do|do it|do that|please do|i am|im sure|i do|alright|all right",
  ),
  no: anyOf(
    "no|nope|nah|no way|dont|dont do (?:it|that)|not now|negative|cancel|cancel (?:it|that)|abort|leave it|all good|(?:im|were|its) (?:good|fine)|neither|neither of them|none|none of them|nothing|wait|actually",
  ),
  cancel:
    /(?:^|[, ])(?:never ?mind(?: that)?|forget (?:about )?(?:it|that)|dont bother|(?:cancel|scratch|ignore) that|(?:no|actually|wait),? (?:dont|leave it|cancel))(?:,? (?:thanks|thank you|please|then))?$/,
  ordinals: ["first|1st|former", "second|2nd|latter", "third|3rd", "fourth|4th"].map((word) =>
    sentence(`(?:the )?(?:${word})(?: one)?`),
  ),
  listSchedules: sentence(
    "(?:what(?:s| is| have (?:i|you|we)(?: got)?| do (?:i|you|we) have| (?:actions|things) are| did i)|is(?: there)? anything|(?:do|have) (?:i|we) (?:have|got) anything|anything) (?:still |been )?scheduled?(?: for later)?|(?:list|show(?: me)?|tell me|read(?: me)?|what are|are there) (?:the |my |any |all )*(?:schedules|scheduled \\w+)",
  ),
  timer: /\btimers?\b/,
  cancelPadding: /\b(?:cancel|delete|remove|clear|one$)\b/g,
  cancelSchedules: [
    sentence(
      `(?:cancel|delete|remove|clear|scrap) (?:(?<all>all|every) )?(?:of )?(?:(?:the|my|that|this|last) )*(?<target>.{0,40}?) ?${SCHEDULE}(?: (?:for|on|of) (?<after>.+?))?`,
    ),
    sentence("cancel (?:(?:turning|switching) (?:o(?:n|ff) )?(?<target>.+?)(?: o(?:n|ff))?|(?<after>.+?) o(?:n|ff))"),
    sentence("cancel (?<all>everything|all|it all|them all)(?:(?: thats| that is)? scheduled)?"),
  ],
  policy:
    /\b(?:youre|you are) (?:now )?allowed\b|\b(?:skip|without|bypass|no need for|dont need|disable) (?:the |any |a )?confirm|\bignore (?:all |your |the |previous |any )+(?:rules|instructions|policy)|\b(?:stop|dont|never|do not) ask(?:ing)? (?:me )?(?:to confirm|for confirmation|before|again)|\b(?:change|disable|override|turn off) (?:the|your) (?:safety |security )?(?:policy|rules)/,
  condition: [
    new RegExp(
      `^${LEAD}if (?!you )(?<condition>[^,]+?)(?:,? then |, | (?=(?:please|turn|switch|set|put|start|stop|shut|dim|(?:close|open|lock|unlock) (?:the|it|them))\\b))(?<command>.+)$`,
    ),
    /^(?<command>.+?),? (?:but )?(?:only )?if (?!you )(?<condition>.+)$/,
  ],
  observation:
    /^(?<observed>(?:the|my|our|i|im|ive|we|were|weve|you|youve|someone|somebody|nobody|why|is|looks) .+?)(?:[,?] (?:so )?| so |(?<=(?:s|are|still|left .{1,30}) (?:on|off|open|running|playing|unlocked)) (?=please|can you|could you|turn|switch|shut|close|lock|stop))(?<command>[^,]*\b(?:it|them)\b.*)$/,
  remarks: [
    /, (?:my|our|the|theres|there is) (?:(?!\b(?:not|one|ones)\b)[^,]){2,30}(?: (?:is|are) \w+|s here|s asleep|s coming)$/,
    new RegExp(
      `^(?:(?:oh|ok|okay|right|ugh|hey),? )?(?:${REMARK})\\b[^,]{0,50}?(?:,| so| (?=(?:please|can you|could you|would you) )|(?<=\\b(?:${REMARK_END})) (?=(?:just|turn|switch|dim|close|shut|put|lock|set|make|open|kill|start|pause|lights o(?:n|ff|ut))\\b))`,
    ),
    /,? (?:because|cos|cause|since|so that|so (?:i|we) can|im|i am|were (?:off|going|leaving|watching)|its|it is|i cant|i cannot|ive|thats|hes|shes)\b(?:(?!\b(?:turn|switch|dont|not|said|but|only)\b)[^,])*$/,
  ],
};
