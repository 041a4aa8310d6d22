import type { Candidate } from "../candidate.ts";
import type { Flow } from "../needs.ts";
import { type Resolution, resolve } from "../resolve/resolve.ts";
import type { Answer, Handled } from "../skill.ts";
import type { Turn } from "../turn.ts";
import type { Doubt, Frame, Reading, Request } from "./frame.ts";

/** A reading that this home can make sense of: what is to be done, and what its skills said. Nothing has passed the gate. */
export interface Fit {
  readonly order?: { readonly request: Request; readonly resolution: Resolution };
  readonly answers: readonly Answer[];
}

/** Hands each frame to its skill and the candidates to the registry. Every frame fits, or the reading does not. */
export function* fitToHome(reading: Reading, turn: Turn): Flow<Fit | Doubt | undefined> {
  const requests: Request[] = [];
  const answers: Answer[] = [];
  for (const frame of reading.frames) {
    const handled = yield* handle(frame, turn);
    if (handled === undefined || handled === true) return undefined;
    if ("barred" in handled) return handled;
    if ("candidates" in handled) requests.push(handled);
    else answers.push(handled);
  }
  const [first] = requests;
  if (!first) return { answers };
  // One plan has one time.
  if (requests.some(({ timing }) => JSON.stringify(timing) !== JSON.stringify(first.timing))) return undefined;

  const loosened = ({ target, wish }: Candidate): Candidate => ({ target: { ...target, loose: true }, wish });
  const candidates = requests.flatMap((each) => each.candidates);
  const request = { ...first, candidates: reading.trust === "repaired" ? candidates.map(loosened) : candidates };
  const resolution = resolve(request.candidates, turn);
  const doubt = doubtIn(request, resolution);
  if (doubt) return reading.condition ? { ...doubt, barred: true } : doubt;
  const unmet = reading.condition && (yield* handle(reading.condition, aboutDevicesOf(resolution, turn)));
  if (!reading.condition || unmet === true) return { order: { request, resolution }, answers };
  return unmet && "outcome" in unmet ? { answers: [unmet] } : undefined;
}

function* handle(frame: Frame, turn: Turn): Flow<Handled> {
  const skill = turn.skills.get(frame.skill);
  const result = (frame.act === "ask" ? skill?.asks : skill?.does)?.[frame.intent]?.(frame, turn);
  const handled = typeof result === "object" && Symbol.iterator in result ? yield* result : result;
  if (frame.act === "ask" && typeof handled === "object" && writes(handled))
    throw new Error(`The question ${frame.skill}.${frame.intent} tried to change something`);
  return handled;
}

function writes(handled: Request | Answer | Doubt): boolean {
  return "candidates" in handled || ("outcome" in handled && ["done", "scheduled"].includes(handled.outcome));
}

/** The "it" of "close the door if it is open" is the command's device. */
function aboutDevicesOf(resolution: Resolution, turn: Turn): Turn {
  const ids = "commands" in resolution ? resolution.commands.map(({ entityId }) => entityId) : [];
  return { ...turn, dialogue: { focus: { at: turn.now, entityIds: [...new Set(ids)] } } };
}

/** A request stays in doubt if no device was found, or if words were taken for an option of a device that has none. */
function doubtIn({ candidates, timing }: Request, resolution: Resolution): Doubt | undefined {
  if (!("reply" in resolution)) return undefined;
  const { reply, about, unable } = resolution;
  const noOption = unable && candidates.some(({ wish }) => wish.type === "choose" && !wish.choice);
  if (about && !noOption) return undefined;
  const missing = reply.code === "not_found" ? candidates.find(({ target }) => target.said)?.target.said : undefined;
  return { reply, barred: timing !== undefined, likeCommand: true, missing };
}
