import type { Candidate } from "../../core/candidate.ts";
import { phraseLesson, recallPhrase } from "../../core/dialogue/phrases.ts";
import { fieldsOf } from "../../core/fields.ts";
import type { Entity } from "../../core/home.ts";
import type { Flow } from "../../core/needs.ts";
import { pursue } from "../../core/pursue.ts";
import type { Frame } from "../../core/read/frame.ts";
import { say } from "../../core/reply.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { targetFor } from "../../core/resolve/target-for.ts";
import { type Answer, askFor, declareSkill, type Handled, type SlotValues } from "../../core/skill.ts";
import { textSlot } from "../../core/slots/slot.ts";
import { matching } from "../../core/text/matching.ts";
import { normalise } from "../../core/text/normalise.ts";
import { hasMoment } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";
import { answerFor, callSlot } from "./calls.ts";
import { occasionSlot, routinesAbout, routinesFor, themeSlot } from "./occasions.ts";
import { sceneSlot, scenesFor } from "./room-scenes.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    ask_field: { name: string; field: string; type: string; min?: number; max?: number; options: readonly string[] };
  }
}

const slots = {
  call: callSlot,
  answer: textSlot({ quoted: true }),
  occasion: occasionSlot,
  theme: themeSlot,
  scene: sceneSlot,
};

type Said = Frame<SlotValues<typeof slots>>;

const running = (routine: Entity, turn: Turn): Candidate => ({
  target: targetFor(routine, turn.home),
  wish: { type: "run" },
});

/** "Do the morning routine at seven". Of any other device, "do" does not say what is wanted. */
function runLater({ targets: [target, another], when }: Said, turn: Turn): Handled {
  const [routine, other] = target?.name && !another ? matching(target, turn) : [];
  if (!routine || other || routine.fields || !["script", "scene"].includes(routine.domain)) return undefined;
  return when && hasMoment(when) && !when.durationMs
    ? { candidates: [running(routine, turn)], timing: when }
    : undefined;
}

/** Asks for each required field that has no value, one at a time. */
function run(frame: Said, turn: Turn): Handled {
  const { call, answer } = frame.slots;
  if (!call) return runLater(frame, turn);
  const script = matching(call.script, turn).find(({ fields }) => fields);
  // A script cannot be put back, so "for ten minutes" is a value of its own or nothing.
  if (!script || frame.when?.durationMs) return undefined;
  const missing = (given: object) =>
    fieldsOf(script).find((field) => field.required && field.default === undefined && !(field.key in given));
  const asked = missing(call.given);
  const more =
    asked && answer !== undefined ? answerFor(asked, normalise(answer, turn.language.grammar), script, turn) : {};
  if (!more) return undefined;
  const given = { ...call.given, ...more };
  const field = missing(given);
  if (!field) {
    const wish =
      Object.keys(given).length > 0
        ? ({ type: "perform", task: "run_with", values: { given } } as const)
        : ({ type: "run" } as const);
    return { candidates: [{ target: call.script, wish }], timing: frame.when };
  }
  const { label, type, min, max } = field;
  const details = {
    name: spokenName(script, turn.language),
    field: label,
    type,
    min,
    max,
    options: field.options.map(({ label }) => label),
  };
  return askFor("answer", { ...frame, slots: { call: { ...call, given } } }, say(turn, "ask_field", details), turn);
}

/** A remark is no command, so the routine that it suggests is offered, and a yes is remembered. */
function* offer({ slots: { occasion, theme } }: Said, turn: Turn): Flow<Handled> {
  const known = recallPhrase(turn);
  if (known) return { candidates: [known] };
  const all = occasion ? routinesFor(occasion, turn) : routinesAbout(theme ?? "", turn);
  const here = all.filter(({ areaId }) => areaId && areaId === turn.speaker.areaId);
  const [routine, another] = here.length > 0 ? here : all;
  if (!routine || another) return undefined;
  const candidate = running(routine, turn);
  const lesson = phraseLesson(candidate, turn);
  const verdict = yield* pursue({ candidates: [candidate] }, turn, undefined, { trust: "guessed", lesson });
  return verdict.outcome === "confirm" ? (verdict as Answer) : undefined;
}

/** "Set the den lights to mellow". */
function roomScene({ targets, slots: { scene }, when }: Said, turn: Turn): Handled {
  const scenes = targets.map((target) => scenesFor(scene ?? "", target, turn));
  if (scenes.length === 0 || scenes.some((found) => found.length !== 1)) return undefined;
  return { candidates: scenes.flat().map((found) => running(found, turn)), timing: when };
}

/** Scripts with fields, and scripts and scenes by what people say of them. A bare name is a device command. */
export const scripts = declareSkill({ id: "scripts", slots, does: { run, offer, room_scene: roomScene } });
