import { asking } from "../authorise.ts";
import type { Lesson } from "../memory.ts";
import { type Reply, say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import { readPhrase } from "../slots/target.ts";
import { takeValues } from "../slots/values.ts";
import { inFocus } from "../text/focus.ts";
import { exactlyNamed, matching } from "../text/matching.ts";
import { nameIndex } from "../text/name-index.ts";
import { asSpoken, keyOf, normalise } from "../text/normalise.ts";
import { hasRole } from "../text/senses.ts";
import { isUnknown, tag } from "../text/tagger.ts";
import { taught } from "../text/taught.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";

const MAX_PHRASE = 40;

/** "Call the floor lamp Luna", "reading light means 70 percent", "forget Luna". Nothing is kept before a yes. */
export function teach(text: string, turn: Turn): Verdict | undefined {
  const { alias, definition, forget } = turn.language.grammar.phrases;
  for (const pattern of forget) {
    const phrase = pattern.exec(text)?.groups?.phrase;
    const lesson = phrase && taught(turn.lessons).get(keyOf(phrase));
    if (lesson) return { outcome: "done", reply: say(turn, "forgotten", { phrase: lesson.phrase }), forget: [lesson] };
  }
  for (const pattern of [...alias, ...definition]) {
    const { target, meaning, phrase, both } = pattern.exec(text)?.groups ?? {};
    const splits = both ? splitsOf(both) : phrase ? [[target ?? meaning ?? "", phrase] as const] : [];
    for (const [what, name] of splits) {
      const verdict = (meaning ? teachAmount(name, meaning, turn) : undefined) ?? teachAlias(name, what, turn);
      if (verdict) return verdict;
    }
  }
  return undefined;
}

/** English puts nothing between the device and its new name, so the longest device that exists is taken. */
function splitsOf(both: string): (readonly [target: string, phrase: string])[] {
  const words = both.split(" ").slice(0, 12);
  return words
    .slice(1)
    .map((_, index) => [words.slice(0, -1 - index).join(" "), words.slice(-1 - index).join(" ")] as const);
}

function teachAlias(phrase: string, device: string, turn: Turn): Verdict | undefined {
  const [target, another] = readPhrase(device, turn) ?? [];
  if (!target || another) return undefined;
  const found = target.name || target.kind ? matching(target, turn) : target.recent ? inFocus(turn) : [];
  const here = found.filter(({ areaId }) => areaId === turn.speaker.areaId);
  const [entity, second] = found.length > 1 && here.length > 0 ? here : found;
  if (!entity) return undefined;
  if (second) return refusal(say(turn, "cannot_teach"));
  return offer(
    { type: "alias", phrase: asSpoken(turn.text, phrase), entityId: entity.id },
    turn,
    spokenName(entity, turn.language),
  );
}

function teachAmount(phrase: string, meaning: string, turn: Turn): Verdict | undefined {
  const [values, rest] = takeValues(
    tag(meaning, turn),
    nameIndex(turn, "controls"),
    turn.language.grammar.postpositions,
  );
  const [amount, another] = values.amounts;
  if (!amount?.unit || another || rest.some((token) => isUnknown(token) || hasRole(token, "question", "tag")))
    return undefined;
  if (amount.unit === "percent" && (amount.value < 0 || amount.value > 100)) return refusal(say(turn, "cannot_teach"));
  const hint = tag(phrase, turn).map(
    ({ word }) => word?.quantity ?? (word?.kind === "light" ? "brightness" : undefined),
  );
  const quantity = values.quantity ?? hint.findLast(Boolean);
  return offer(
    {
      type: "preference",
      phrase: asSpoken(turn.text, phrase),
      amount: { value: amount.value, unit: amount.unit },
      quantity,
    },
    turn,
  );
}

/** A new word may not take the place of a name, or of words that already make a command or an answer. */
export function refusalOfPhrase(spoken: string, turn: Turn): Reply | undefined {
  const phrase = normalise(spoken);
  const { yes, no, undo } = turn.language.grammar.phrases;
  if (taught(turn.lessons).has(keyOf(phrase))) return undefined;
  const tokens = tag(phrase, turn);
  const taken = exactlyNamed(phrase, turn, "everything").length > 0 || (tokens.length === 1 && tokens[0]?.place);
  if (taken) return say(turn, "name_taken", { phrase: spoken });
  const onlyWords = tokens.every(
    ({ word, number, place }) => (word && word.role !== "noun") || place || number !== undefined,
  );
  const commands = onlyWords && (tokens.length <= 1 || tokens.some(({ word, place }) => word?.verb ?? place));
  const isAnswer = [yes, no, undo].some((pattern) => pattern.test(phrase));
  const unfit =
    phrase.length > MAX_PHRASE || commands || isAnswer || tokens.some((token) => hasRole(token, "pause", "tag"));
  return unfit ? say(turn, "cannot_teach") : undefined;
}

function offer(lesson: Lesson, turn: Turn, name?: string): Verdict {
  const unfit = refusalOfPhrase(lesson.phrase, turn);
  if (unfit) return refusal(unfit);
  turn.note("memory", { offered: lesson });
  return asking(say(turn, "confirm_lesson", { lesson, name }), { commands: [], lesson }, turn);
}
