import type { Flow } from "../needs.ts";
import type { Slot } from "../slots/slot.ts";
import { reworded } from "../text/rewording.ts";
import { hasRole } from "../text/senses.ts";
import { tag } from "../text/tagger.ts";
import type { Turn } from "../turn.ts";
import { commandReadings } from "./commands/reader.ts";
import { fitToHome } from "./fit.ts";
import type { Doubt, Reading, Request } from "./frame.ts";
import { readInParts } from "./parts.ts";
import { direct } from "./reader.ts";
import { readShapes } from "./shapes.ts";

/** One request may hold another, but no third. */
const HOLDERS = ["schedules", "routines"];

function inner(turn: Turn): Turn {
  const skills = new Map([...turn.skills].filter(([id]) => !HOLDERS.includes(id)));
  return { ...turn, skills, dialogue: { focus: turn.dialogue.focus } };
}

function* readingsOf(words: string, turn: Turn): Generator<Reading | Doubt> {
  yield* readShapes(words, "sentences", turn).filter(({ openText }) => openText.length === 0);
  yield* commandReadings(words, turn);
  yield* readShapes(words, "sentences", turn).filter(({ openText }) => openText.length > 0);
}

/** "That turns on the lamp" asks what "turn on the lamp" does. */
function withPlainVerbs(words: string, turn: Turn): string {
  const plain = reworded("plain_verbs", words, turn);
  return plain.at === 0 ? plain.text : words;
}

/** Words that ask for something to be done, as the normalised text that `innerRequest` reads. */
export const commandSlot: Slot<string> = {
  maxAtoms: 80,
  // So a word that fits on either side goes to what stands beside the command.
  free: true,
  quoted: true,
  read(said, turn) {
    const words = withPlainVerbs(said, turn);
    for (const heard of readingsOf(words, inner(turn))) {
      if ("frames" in heard ? heard.frames.every(({ act }) => act === "do") : heard.missing) return words;
    }
    return undefined;
  },
};

/** A command with no pause or "then" before it. It opens with its verb, so that it takes no word from what came before. */
export const orderSlot: Slot<string> = {
  ...commandSlot,
  read(words, turn) {
    const [first] = tag(words, turn);
    const { verb, preposition, direction } = first?.word ?? {};
    const opens = (verb && !preposition) || direction || hasRole(first, "set", "polite", "keep");
    const isShaped = (): boolean => readShapes(words, "sentences", inner(turn)).length > 0;
    return opens || isShaped() ? commandSlot.read(words, turn) : undefined;
  },
};

/** What the words inside "when ..., {command}" ask for. They are read exactly, and only what moves devices counts. */
export function* innerRequest(words: string, outer: Turn): Flow<Request | Doubt | undefined> {
  const turn = inner(outer);
  const inParts = yield* readInParts(words, [direct("rules", readingsOf)], turn);
  let doubt: Doubt | undefined;
  for (const heard of inParts ? [inParts] : readingsOf(words, turn)) {
    if ("frames" in heard && (heard.trust !== "exact" || heard.condition)) continue;
    const fitted = "frames" in heard ? yield* fitToHome(heard, turn) : heard;
    if (fitted && "barred" in fitted) doubt ??= { ...fitted, barred: true };
    else if (fitted?.order && fitted.answers.length === 0) return fitted.order.request;
  }
  return doubt;
}
