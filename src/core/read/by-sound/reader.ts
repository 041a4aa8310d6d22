import type { Lesson } from "../../memory.ts";
import type { Flow } from "../../needs.ts";
import type { Command } from "../../policy/command.ts";
import { gate, isSensitive } from "../../policy/gate.ts";
import { say } from "../../reply.ts";
import { isFarFromHome } from "../../research/decline.ts";
import { keyOf } from "../../text/normalise.ts";
import type { Turn } from "../../turn.ts";
import { fitToHome } from "../fit.ts";
import type { Doubt, Reading } from "../frame.ts";
import type { Heard, Reader } from "../reader.ts";
import { readShapes } from "../shapes.ts";
import { type Rewording, rewordingsOf } from "./rewordings.ts";
import { slipsIn } from "./slips.ts";
import { wordsOf } from "./standing.ts";

/** A rewording that this home can carry out or answer. */
interface Sense {
  readonly rewording: Rewording;
  readonly heard: Reading;
  readonly commands: readonly Command[];
}

const MAX_LENGTH = 120;
/** Another reading that costs less than this much more is a close second. */
const MARGIN = 0.35;
/** How much of a whole sentence may be wrong for it to be offered. */
const MAX_SHARE = 0.14;
/** Added to its length, so that one short word has a chance. */
const SHORT_ALLOWANCE = 3;
/** So many letters around a title, an item or a message must have been heard as they are. */
const MIN_FRAME_LETTERS = 6;
/** A service or an entity id, such as `script.reload`, was typed and not misheard. */
const IDENTIFIER = /[a-z]{2}[._][a-z]{2}/;
const SWITCHING = ["turn_on", "turn_off", "open", "close", "unlock", "disarm"];

/** Puts right what speech-to-text most likely misheard, and has the rules read that. */
export function bySound({
  sentences,
  commands,
  questions,
}: Record<"sentences" | "commands" | "questions", Reader>): Reader {
  return {
    source: "rules",
    *read({ text, doubt }, turn) {
      if (text.length > MAX_LENGTH || doubt?.negated || IDENTIFIER.test(turn.text) || isFarFromHome(turn)) return [];
      const tidy = withoutNoise(text, turn);
      const words = wordsOf(tidy, turn);
      // One word after a question is a yes or a no that was not caught.
      if (turn.dialogue.pending && words.length === 1) return [];
      const hasMood = words.some(({ standing }) => standing === "mood");
      const asItIs = tidy === text ? [] : [{ text: tidy, slips: [], cost: 0, isStrange: false, hasMood }];
      // A statement that was heard clearly stays one.
      const isClear = doubt?.barred && !words.some(({ standing }) => standing === "strange");
      const slips = slipsIn(tidy, words, turn).filter(({ isInName }) => isInName || !isClear);
      const mended = rewordingsOf(tidy, words, slips);
      const senses: Sense[] = [];
      for (const rewording of [...asItIs, ...mended]) {
        const [best] = senses;
        if (best && (best.rewording.isStrange || rewording.cost > best.rewording.cost + MARGIN)) break;
        if (shareOf(rewording) > MAX_SHARE) continue;
        const { isStrange, hasMood } = rewording;
        const rules = isStrange
          ? [sentences, commands]
          : hasMood && doubt?.barred
            ? [sentences, questions]
            : hasMood || rewording.slips.some(({ isOfShape }) => isOfShape)
              ? [sentences, commands, questions]
              : [sentences, commands];
        const sense = yield* senseOf(rewording, rules, turn);
        if (sense) senses.push(sense);
      }
      return [senses[0] && trusted(senses[0], senses, tidy, turn)];
    },
  };
}

/** Without stray commas, what the recogniser added, and the second half of a sentence that it wrote twice. */
function withoutNoise(text: string, { language: { hearing } }: Turn): string {
  const bare = text.replaceAll(",", "");
  return (hearing.noise ? bare.replace(hearing.noise, "") : bare).trim().replace(/^(.{6,}?)(?: ?\1)+$/, "$1");
}

function shareOf({ text, slips }: Rewording): number {
  return slips.reduce((sum, { apart }) => sum + apart, 0) / (keyOf(text).length + SHORT_ALLOWANCE);
}

function* senseOf(rewording: Rewording, rules: readonly Reader[], turn: Turn): Flow<Sense | undefined> {
  const { text } = rewording;
  const quiet = { ...turn, text: rewording.isStrange ? turn.text : text, note: () => {} };
  for (const reader of rules) {
    for (const heard of yield* reader.read({ text }, quiet)) {
      if (!heard || !("frames" in heard) || isMostlyText(heard, rewording)) continue;
      const fit = yield* fitToHome(heard, quiet);
      if (!fit || "barred" in fit) continue;
      const resolution = fit.order?.resolution ?? { commands: [] };
      const isAnswered = fit.answers.every(({ outcome }) => outcome !== "refused");
      if ("commands" in resolution && isAnswered) return { rewording, heard, commands: resolution.commands };
    }
  }
  return undefined;
}

/** Anything at all follows "play", so "pay the rent" is no request for music. The text itself is never mended. */
function isMostlyText(reading: Reading, { text, slips }: Rewording): boolean {
  if (!reading.freeText?.length || slips.length === 0) return false;
  if (slips.some(({ meant }) => reading.freeText?.some((words) => words.includes(meant)))) return true;
  const unheard = keyOf([...reading.freeText, ...slips.map(({ meant }) => meant)].join("")).length;
  return keyOf(text).length - unheard < MIN_FRAME_LETTERS;
}

/** "Start" for "stark" may start a vacuum, but it may not be what switches a plug on or turns a valve. */
function suppliesTooMuch({ text, slips }: Rewording, commands: readonly Command[], turn: Turn): boolean {
  const verbOf = (word: string): string | undefined => turn.language.grammar.words.get(keyOf(word))?.verb;
  const supplied = slips.flatMap(({ meant }) => verbOf(meant) ?? []);
  const isOnlyVerb = supplied.length > 0 && text.split(" ").filter(verbOf).length <= supplied.length;
  // "Post the blinds" is sooner "close" than a pause that would stop them.
  if (supplied.includes("pause") && commands.some(({ action }) => action.type !== "pause")) return true;
  const closes = supplied.includes("close");
  return (
    isOnlyVerb && commands.some(({ action: { type } }) => SWITCHING.includes(type) && !(closes && type === "close"))
  );
}

/** The best sense runs where it is clear, is offered where it is not, and is dropped for a guarded action. */
function trusted(best: Sense, all: readonly Sense[], text: string, turn: Turn): Heard | undefined {
  const { rewording, heard, commands } = best;
  const how = { repair: "sound", misheard: rewording.slips.map(({ heard, meant }) => ({ heard, meant })) };
  if (suppliesTooMuch(rewording, commands, turn)) return undefined;
  const deeds = (sense: Sense): string => JSON.stringify(sense.commands.map((each) => [each.entityId, each.action]));
  const weak = rewording.slips.filter(({ isClose }) => !isClose);
  const hasRival = all.some((other) => deeds(other) !== deeds(best));
  // One doubt is worth a question. With two, the answer would as likely be no.
  if (weak.filter(({ isInName }) => !isInName).length + Number(hasRival) > 1) return undefined;
  const isClear = weak.length === 0 && !hasRival;
  if (commands.length === 0) {
    // "The camping list" is a list that the home lacks, and no slip for its shopping list.
    const isAnswerable =
      heard.frames.every(({ act }) => act === "ask") &&
      rewording.slips.every(({ isClose, isInName, isReal }) => isClose || (isInName && !isReal));
    return isClear || isAnswerable ? { ...heard, trust: "repaired", reworded: true, how } : undefined;
  }
  if (["confirm", "deny"].includes(gate(commands, turn).decision))
    return { reply: say(turn, "risky_guess"), barred: true, likeCommand: true, how } satisfies Doubt;
  const isGuarded = commands.some(({ entityId }) => {
    const entity = turn.home.catalog.entity(entityId);
    return entity !== undefined && isSensitive(entity, turn);
  });
  const isOneWord = rewording.slips.length > 0 && !rewording.text.includes(" ") && turn.language.grammar.spaced;
  if (isClear && !isGuarded && !isOneWord) return { ...heard, trust: "repaired", reworded: true, how };
  // "Put the bear song on" is sooner a title than a weak match.
  if (readShapes(text, "last_resort", turn).length > 0 && !rewording.slips.every((slip) => slip.isInName))
    return undefined;
  return { ...heard, trust: "guessed", reworded: true, how, lesson: lessonOf(rewording, text) };
}

/** From the first slip to the last. */
function lessonOf({ text: mended, slips }: Rewording, text: string): Lesson | undefined {
  const [first, last] = [slips[0], slips.at(-1)];
  if (!first || !last) return undefined;
  const meant = mended.slice(first.from, mended.length - (text.length - last.to));
  return { type: "misheard", phrase: text.slice(first.from, last.to), meant };
}
