import type { Flow } from "../needs.ts";
import { isAboutTime } from "../slots/time.ts";
import { hasRole, isNoun } from "../text/senses.ts";
import { type Token, tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import { isAimed } from "./commands/parse.ts";
import { fitToHome } from "./fit.ts";
import type { Frame, Reading } from "./frame.ts";
import type { Reader } from "./reader.ts";

const MAX_CUTS = 4;

/** "Set a timer for ten minutes and dim the lights": a sentence whose parts are for different skills. */
export function* readInParts(text: string, readers: readonly Reader[], turn: Turn): Flow<Reading | undefined> {
  const tokens = tag(text, turn);
  const first = tokens.find((token) => !hasRole(token, "filler", "polite", "pause"));
  // A time, a condition or a "don't" that opens the sentence may hold for all of it.
  if (!first || isAboutTime(first) || hasRole(first, "at") || first.word?.marks) return undefined;
  const barred = tokens.findIndex((token) => hasRole(token, "trigger", "reported", "not", "correction"));
  const cuts = tokens
    .slice(0, barred < 0 ? undefined : barred)
    .filter(isJoint)
    .slice(0, MAX_CUTS);
  if (cuts.length === 0) return undefined;

  const known = new Map<string, readonly Frame[] | undefined>();
  function* from(start: number, afterQuestion = false): Flow<readonly Frame[] | undefined> {
    for (const cut of [...cuts.filter((each) => each.from > start), undefined]) {
      if (!cut && start === 0) return undefined;
      const words = text.slice(start, cut?.from).replace(/^[ ,]+|[ ,]+$/g, "");
      if (!known.has(words)) known.set(words, yield* framesOfPart(words, readers, turn));
      const own = known.get(words);
      // Quoted words run to the end of the sentence: "remind me at five to lock up and turn off the lights".
      if (cut && own?.some((frame) => quotes(frame, turn))) continue;
      if (afterQuestion && own?.some(({ act }) => act === "do") && mayGoOnAsking(words, own, turn)) continue;
      const rest = own && (cut ? yield* from(cut.to, afterQuestion || own.some(({ act }) => act === "ask")) : []);
      if (own && rest) return [...own, ...rest];
    }
    return undefined;
  }
  const frames = yield* from(0);
  // Commands alone share verbs, times and exceptions in ways that only their own reader knows.
  return frames?.some(({ skill }) => skill !== "control") ? { frames, trust: "exact" } : undefined;
}

/** "Is the lamp on and the fan off?" asks twice. Only a part that opens as an order, and names its device, is one. */
function mayGoOnAsking(words: string, frames: readonly Frame[], turn: Turn): boolean {
  const tokens = tag(words, turn).filter((token) => !isJoint(token) && !hasRole(token, "filler", "aside", "too"));
  const [first] = tokens;
  const isSubject = (isNoun(first) && !first?.word?.verb) || hasRole(first, "article", "it", "all", "everything");
  const lacksDevice = frames.some(({ skill }) => skill === "control") && !tokens.some(isNoun);
  return lacksDevice || (isSubject && !turn.language.grammar.postpositions);
}

function quotes({ skill, slots }: Frame, turn: Turn): boolean {
  return Object.keys(slots).some((name) => turn.skills.get(skill)?.slots[name]?.quoted);
}

export function isJoint(token: Token): boolean {
  return hasRole(token, "and", "then", "pause");
}

function* framesOfPart(text: string, readers: readonly Reader[], turn: Turn): Flow<readonly Frame[] | undefined> {
  for (const { read } of readers) {
    for (const heard of yield* read({ text }, turn)) {
      if (!heard || !("frames" in heard) || heard.trust !== "exact" || heard.condition) continue;
      // The "it" of one part may be about another part, and not about the last device moved.
      if (heard.frames.some(({ targets }) => targets.some((target) => target.recent && !isAimed(target)))) continue;
      const fitted = yield* fitToHome(heard, turn);
      if (fitted && "answers" in fitted && fitted.answers.every(({ outcome }) => outcome !== "refused"))
        return heard.frames;
    }
  }
  return undefined;
}
