import { authoriseStored } from "../authorise.ts";
import type { Target, Wish } from "../candidate.ts";
import type { Entity } from "../home.ts";
import { DIALOGUE_MS, type Pending } from "../memory.ts";
import { Confirmation, hasExpired, pendingFor } from "../policy/confirmation.ts";
import type { Parse } from "../read/commands/parse.ts";
import { parsesOf } from "../read/commands/parses.ts";
import { isOnlyPlace } from "../read/commands/sharing.ts";
import type { Reading, Request } from "../read/frame.ts";
import { withAnswer } from "../read/shapes.ts";
import { say } from "../reply.ts";
import { nameOf } from "../replying/deeds.ts";
import { resolve } from "../resolve/resolve.ts";
import { matching, partlyNamed, placesNamed } from "../text/matching.ts";
import { atomsOf, isDigits } from "../text/normalise.ts";
import { isNoun } from "../text/senses.ts";
import { tag } from "../text/tagger.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";
import { takeBackSchedule } from "./undo.ts";

/** The frame that a skill asked first about, if this is a yes in time. */
export function yesToSkill(text: string, turn: Turn): Reading | Verdict | undefined {
  const pending = pendingFor(turn);
  if (pending?.type !== "frame" || pending.slot || !turn.language.grammar.phrases.yes.test(text)) return undefined;
  if (hasExpired(pending, turn)) return refusal(say(turn, "confirmation_expired"));
  return { frames: [{ ...pending.frame, agreed: true }], trust: "exact" };
}

/** The frame that lacked a slot, if this fills it. */
export function answerToSkill(text: string, turn: Turn): Reading | undefined {
  const pending = pendingFor(turn);
  if (pending?.type !== "frame" || !pending.slot || turn.now - pending.askedAt > DIALOGUE_MS) return undefined;
  const skill = turn.skills.get(pending.frame.skill);
  const frame = skill && withAnswer(pending.frame, pending.slot, text, skill, turn);
  return frame && { frames: [frame], trust: "exact" };
}

/** What a bare yes or no comes to. */
export function answerYesOrNo(text: string, turn: Turn): Verdict | undefined {
  const { yes, no, cancel } = turn.language.grammar.phrases;
  const pending = pendingFor(turn);
  if (no.test(text) || cancel.test(text)) {
    turn.note("memory", { cancelled: pending?.type ?? null });
    const withdrawn = pending || tag(text, turn).some(isNoun) ? undefined : takeBackSchedule(turn);
    return withdrawn ?? { outcome: "answered", reply: say(turn, "cancelled") };
  }
  if (!yes.test(text) && !agreesInFull(text, pending, turn)) return undefined;
  turn.note("memory", { yesTo: pending?.type ?? null });
  if (pending?.type !== "confirm") return refusal(say(turn, "nothing_pending"));
  if (hasExpired(pending, turn)) return refusal(say(turn, "confirmation_expired"));
  if (pending.commands.length === 0) return { outcome: "done", reply: say(turn, "learned"), learn: pending.lesson };

  const lost = pending.commands.filter(
    ({ entityId, action }) => action.type !== "intent" && turn.home.stateOf(entityId).state === "unavailable",
  );
  const names = lost.flatMap(({ entityId }) =>
    turn.home.catalog.entity(entityId) ? nameOf(entityId, turn.home.catalog, turn.language) : [],
  );
  if (names.length > 0) return { outcome: "failed", reply: say(turn, "unreachable", { names }) };
  return authoriseStored({ ...pending, confirmed: Confirmation.of(turn) }, turn);
}

/** "Yes, unlock it": a yes, followed by the very commands that were asked about. */
function agreesInFull(text: string, pending: Pending | undefined, turn: Turn): boolean {
  if (pending?.type !== "confirm") return false;
  const ends = atomsOf(text)
    .slice(0, 4)
    .map(({ to }) => to);
  const cut = ends.findLast((end) => turn.language.grammar.phrases.yes.test(text.slice(0, end)));
  if (cut === undefined) return false;
  const focus = { at: turn.now, entityIds: pending.commands.map(({ entityId }) => entityId) };
  const asked = { ...turn, dialogue: { focus } };
  const [reading] = parsesOf(text.slice(cut).replace(/^[ ,]+/, ""), asked);
  if (!reading || !("request" in reading.parse) || reading.parse.request.timing) return false;
  const resolution = resolve(
    reading.parse.request.candidates.map(({ target, wish }) => ({ target: { ...target, recent: true }, wish })),
    asked,
  );
  return "commands" in resolution && JSON.stringify(resolution.commands) === JSON.stringify(pending.commands);
}

/** The request that was waiting for "which one?", narrowed by the answer. */
export function answerWhich(text: string, parse: Parse, turn: Turn): Request | undefined {
  const pending = pendingFor(turn);
  const asked = pending?.type === "which" ? pending.candidates[pending.index] : undefined;
  if (pending?.type !== "which" || !asked || turn.now - pending.askedAt > DIALOGUE_MS) return undefined;
  const offered = pending.entityIds.flatMap((id) => turn.home.catalog.entity(id) ?? []);
  const position = turn.language.grammar.phrases.ordinals.findIndex((ordinal) => ordinal.test(text));
  const picked = offered[position];
  const meant = picked
    ? [exactly(picked, turn)]
    : answersIn(parse, asked.wish).flatMap((answer) => narrowed(asked.target, answer, offered, turn));
  if (meant.length === 0) return withAskedDevice(parse, asked.target);
  const inDoubt = JSON.stringify(asked.target);
  const candidates = pending.candidates.flatMap((candidate) =>
    JSON.stringify(candidate.target) === inDoubt
      ? meant.map((target) => ({ target, wish: candidate.wish }))
      : candidate,
  );
  return { candidates, timing: pending.timing };
}

/** "The bedroom one off", after "which air conditioner?", is a new command and still not about the bedroom's lights. */
function withAskedDevice(parse: Parse, asked: Target): Request | undefined {
  if (
    !("request" in parse) ||
    !parse.request.candidates.every(({ target }) => isOnlyPlace(target) && target.place && !target.all)
  )
    return undefined;
  const candidates = parse.request.candidates.map(({ target, wish }) => ({
    target: { ...asked, place: target.place },
    wish,
  }));
  return { ...parse.request, candidates };
}

/** An answer may repeat the verb ("both on"), or be the bare number of a name, which reads as a value. */
function answersIn(parse: Parse, wish: Wish): readonly Target[] {
  if ("fragment" in parse) return parse.fragment.targets;
  if ("doubt" in parse) return [];
  return parse.request.candidates.flatMap(({ target, wish: said }) => {
    if (target.name || target.kind || parse.request.timing) return [];
    const number =
      said.type === "set" && typeof said.amount === "object" && !said.amount.unit ? said.amount.value : undefined;
    return number !== undefined
      ? { name: String(number) }
      : JSON.stringify(said) === JSON.stringify(wish)
        ? { ...target, recent: undefined }
        : [];
  });
}

function exactly({ name, areaId }: Entity, turn: Turn): Target {
  return { name, place: turn.home.catalog.area(areaId)?.name };
}

function narrowed(asked: Target, said: Target, offered: readonly Entity[], turn: Turn): Target[] {
  // "Theo's" is a piece of a room's name, unless a device on offer bears it.
  const { name, place, kind } = said;
  const isRoom = name && !isDigits(name) && !place && !kind && placesNamed(name, turn).length > 0;
  const answer: Target =
    isRoom && !matching(said, turn).some((entity) => offered.includes(entity)) ? { place: name } : said;
  if (!answer.name && !answer.kind && !answer.place && answer.all) {
    return offered.length > 0
      ? offered.map((entity) => exactly(entity, turn))
      : [{ ...asked, all: true, scope: answer.scope }];
  }
  const inRoom = isOnlyPlace(answer);
  const hits = [...matching(answer, turn), ...(inRoom && answer.place ? partlyNamed(answer.place, turn) : [])];
  const [only, another] = offered.filter((entity) => hits.includes(entity));
  if (only && !another) return [exactly(only, turn)];
  if (inRoom) return [{ ...asked, place: answer.place, scope: answer.scope, recent: undefined }];
  return (answer.name && !/^\d+$/.test(answer.name)) || answer.kind
    ? [{ ...answer, kind: answer.kind ?? asked.kind, place: answer.place ?? asked.place }]
    : [];
}
