import { asking, authorise } from "./authorise.ts";
import { mistakesOf } from "./dialogue/follow-ups.ts";
import { withListItems } from "./dialogue/items.ts";
import { offerUsualAnswer, withAnswerNoted } from "./dialogue/usual-answer.ts";
import type { Entity } from "./home.ts";
import type { Flow } from "./needs.ts";
import type { Reading, Request } from "./read/frame.ts";
import { say } from "./reply.ts";
import { deedsOf, spokenName } from "./replying/deeds.ts";
import { type Resolution, resolve } from "./resolve/resolve.ts";
import { MAX_OPTIONS } from "./resolve/selection.ts";
import { withTasksCompleted } from "./resolve/tasks.ts";
import { refusal, type Turn, type Verdict } from "./turn.ts";

/** Takes candidates through the registry, and on to the gate or to a question. */
export function* pursue(
  request: Request,
  turn: Turn,
  resolution: Resolution = resolve(request.candidates, turn),
  { trust, lesson }: Pick<Reading, "trust" | "lesson"> = { trust: "exact" },
): Flow<Verdict> {
  if ("which" in resolution) {
    turn.note("registry", { ambiguous: resolution.which.slice(0, MAX_OPTIONS + 1).map(({ id }) => id) });
    return (
      offerUsualAnswer(request, resolution.which, turn) ?? askWhich(request, resolution.index, resolution.which, turn)
    );
  }
  if ("reply" in resolution) {
    const { reply, about = [] } = resolution;
    turn.note("registry", { refused: reply.code, about: about.map(({ id }) => id) });
    if (reply.code !== "needs_mode") return { outcome: reply.code === "unreachable" ? "failed" : "refused", reply };
    return { outcome: "clarify", reply, remember: { focus: { at: turn.now, entityIds: about.map(({ id }) => id) } } };
  }
  turn.note("normaliser", { actions: resolution.commands.map(({ action }) => action) });
  const listed = yield* withListItems(resolution.commands, turn);
  const commands = "code" in listed ? listed : yield* withTasksCompleted(listed, turn);
  if ("code" in commands) return refusal(commands);
  turn.note("registry", { commands, by: resolution.by });
  const pointsVaguely = turn.dialogue.focus?.unsure && resolution.by.includes("memory") && !request.timing;
  if (trust === "guessed" || pointsVaguely || resolution.unsure) {
    const offer = say(turn, "did_you_mean", { deeds: deedsOf(commands, turn) });
    return asking(offer, { ...request, commands, lesson, guessed: true }, turn);
  }
  const mistakes = mistakesOf(request, commands, turn);
  const remarks = [...resolution.remarks, ...(request.remarks ?? [])];
  const verdict = authorise({ ...request, commands: [...mistakes, ...commands], remarks }, turn);
  if (mistakes.length === 0 || !verdict.remember?.focus) return withAnswerNoted(verdict, commands, turn);
  const entityIds = [...new Set(commands.map(({ entityId }) => entityId))];
  return { ...verdict, remember: { ...verdict.remember, focus: { at: turn.now, entityIds } } };
}

function askWhich({ candidates, timing }: Request, index: number, entities: readonly Entity[], turn: Turn): Verdict {
  const offered = entities.length > MAX_OPTIONS ? [] : entities.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const options = offered.map((entity) => {
    const area = turn.home.catalog.area(entity.areaId);
    return { name: spokenName(entity, turn.language), place: area && spokenName(area, turn.language) };
  });
  const entityIds = offered.map(({ id }) => id);
  return {
    outcome: "clarify",
    reply: offered.length > 0 ? say(turn, "which", { options }) : say(turn, "which_room"),
    remember: {
      pending: { type: "which", askedAt: turn.now, speaker: turn.speaker, candidates, index, entityIds, timing },
    },
  };
}
