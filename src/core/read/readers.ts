import { fixedPhrase } from "../dialogue/fixed-phrases.ts";
import { answerToSkill, answerYesOrNo, yesToSkill } from "../dialogue/pending.ts";
import { say } from "../reply.ts";
import { answerHomeFirst } from "../research/home-first.ts";
import { research } from "../research/research.ts";
import { keyOf } from "../text/normalise.ts";
import { couldMatch } from "../text/pattern.ts";
import type { Tier } from "../text/phrasebook.ts";
import { tag } from "../text/tagger.ts";
import { refusal, type Turn } from "../turn.ts";
import { isForSomeoneElse } from "./addressed.ts";
import { bySound } from "./by-sound/reader.ts";
import { commandReadings } from "./commands/reader.ts";
import { askFallback, orFallback } from "./fallback.ts";
import { builtInSentences, customSentences } from "./home-assistant.ts";
import { yesToGuess } from "./meaning/answer.ts";
import { readAsConfirmed } from "./meaning/lessons.ts";
import { orRequest, readByMeaning } from "./meaning/reader.ts";
import { isJoint, readInParts } from "./parts.ts";
import { questionReadings } from "./questions/reader.ts";
import { asking, direct, type Reader } from "./reader.ts";
import { withoutOpener, withoutPadding, withoutRemarks } from "./repairs.ts";
import { runRoutine } from "./routines.ts";
import { readShapes, type Shaped } from "./shapes.ts";

const commands = direct("rules", commandReadings);
const questions = asking("rules", answerHomeFirst);
const routines = direct("memory", (text, turn) => [runRoutine(text, turn)]);
const sentences = direct("rules", (text, turn) => readShapes(text, "sentences", turn));
const plainQuestions = direct("rules", questionReadings);
export const OF_PARTS = [sentences, commands, plainQuestions];

function shapesIn(text: string, tier: Tier, turn: Turn): Shaped[] {
  const shaped = readShapes(text, tier, turn);
  const rest = shaped.length === 0 ? (withoutOpener(text, turn) ?? withoutRemarks(text, turn)) : undefined;
  return rest ? readShapes(rest, tier, turn) : shaped;
}

function holdsTimerAndMore(text: string, turn: Turn): boolean {
  const timer = turn.language.phrasebook.part("timer");
  return !!timer && couldMatch(timer, keyOf(text)) && tag(text, turn).some(isJoint);
}

/** The skills' own sentences. Free text that holds an "and" may hide a second request, so that is looked for first.
 * So it is beside a timer, which the commands' reader would take for a device with that word in its name. */
const shapes: Reader = {
  source: "rules",
  *read({ text }, turn) {
    const whole = shapesIn(text, "sentences", turn);
    const mayHide = whole[0]?.openText.some((words) => tag(words, turn).some(isJoint));
    const hasTimer = whole.length === 0 && holdsTimerAndMore(text, turn);
    return mayHide || hasTimer ? [yield* readInParts(text, OF_PARTS, turn), ...whole] : whole;
  },
};

/** In the order of trust, which is also the order of cost. */
export const READERS: readonly Reader[] = [
  direct("memory", (text, turn) => [
    yesToGuess(text, turn) ?? yesToSkill(text, turn) ?? answerYesOrNo(text, turn) ?? answerToSkill(text, turn),
  ]),
  customSentences,
  direct("rules", (text, turn) => (isForSomeoneElse(text, turn) ? [refusal(say(turn, "not_a_request"))] : [])),
  shapes,
  direct("rules", (text, turn) => [fixedPhrase(text, turn)]),
  commands,
  direct("rules", (text, turn) => {
    const bare = withoutPadding(text, turn);
    return bare && bare !== text ? [answerYesOrNo(bare, turn) ?? fixedPhrase(bare, turn)] : [];
  }),
  asking("memory", (turn, { text }) => readAsConfirmed(text, OF_PARTS, turn)),
  asking("rules", (turn, { text }) => readInParts(text, OF_PARTS, turn)),
  routines,
  asking("rules", function* (turn, { text }) {
    return yield* orRequest(yield* answerHomeFirst(turn), text, OF_PARTS, turn);
  }),
  bySound({ sentences, commands, questions: plainQuestions }),
  direct("rules", (text, turn) => shapesIn(text, "last_resort", turn)),
  builtInSentences,
  asking("rules", function* (turn, utterance) {
    return utterance.doubt?.asked ? undefined : yield* orFallback(yield* research(turn), turn, utterance);
  }),
  asking("model", (turn, utterance) => readByMeaning(utterance, OF_PARTS, turn)),
  asking("fallback", askFallback),
];

/** For a language of which Bridle knows only yes and no. With no question open, those are Home Assistant's too. */
export const PARTIAL_READERS: readonly Reader[] = [
  direct("memory", (text, turn) => (turn.dialogue.pending ? [answerYesOrNo(text, turn)] : [])),
  builtInSentences,
];

/** What a routine's phrase may not take over. Those before the routines' own reader could not be, whatever was stored. */
export function builtInReaders(): Reader[] {
  return [...READERS.slice(0, READERS.indexOf(routines)), questions];
}

/** For a language that Bridle has no words for. */
export const FOREIGN_READERS: readonly Reader[] = [builtInSentences];
