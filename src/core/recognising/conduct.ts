import { type Action, type Conduct, intentId, type StoredCommand } from "../action.ts";
import { type Flow, lookUp } from "../needs.ts";
import type { Turn } from "../turn.ts";
import type { Match } from "./lookups.ts";
import { commandsIn, commandsOnNamed } from "./own-reading.ts";

/** A sentence that hands itself on without end, or in this many pieces, is not run. */
const MAX_PIECES = 24;

/** What the built-in agent's on and off do, by domain. It unlocks a lock that it is told to turn off. */
const ON_AND_OFF: Readonly<Record<string, readonly [Action["type"], Action["type"]]>> = {
  lock: ["lock", "unlock"],
  cover: ["open", "close"],
  valve: ["open", "close"],
};

/**
 * What may come of running a household's intent: its configured calls, and every command in the words that it might pass
 * on. Those are read by Bridle's rules and by Home Assistant's, and may match further custom sentences. Undefined if
 * they could not all be read.
 */
export function* conductOf(match: Match, turn: Turn): Flow<Conduct | undefined> {
  if (match.handler?.reach === "speech") return { onlySpeaks: true };
  const holds: StoredCommand[] = passesWordsOn(match) ? commandsIn(turn.text, turn) : [];
  // A set visits what is added to it meanwhile, and each piece once.
  const pieces = new Set(piecesOf(match));
  const handedOn = new Set(handedOnBy(match));
  for (const text of pieces) {
    if (pieces.size > MAX_PIECES) return undefined;
    const ruled = commandsIn(text, turn);
    holds.push(...ruled);
    const found = yield* lookUp("recognise", { text, language: turn.languageTag, customOnly: false });
    if (!found.ok) return undefined;
    const inner = found.value.match;
    if (!inner) {
      if (ruled.length === 0 && handedOn.has(text)) holds.push(...commandsOnNamed(text, turn));
      continue;
    }
    for (const said of handedOnBy(inner)) handedOn.add(said);
    holds.push(...commandsOfMatch(inner));
    if (inner.custom_intent || inner.handler) holds.push(commandOfIntent(inner));
    for (const piece of piecesOf(inner)) pieces.add(piece);
  }
  return {
    does: match.handler?.does,
    holds: [...new Map(holds.map((held) => [held.entityId + JSON.stringify(held.action), held])).values()],
  };
}

/** An older bridge does not say what a handler does, and then any custom intent might. */
function passesWordsOn({ custom_intent, handler }: Match): boolean {
  return handler ? handler.reach === "any" : custom_intent;
}

function handedOnBy(match: Match): string[] {
  return match.handler ? match.handler.says.map((text) => text.trim()) : piecesOf(match);
}

function piecesOf(match: Match): string[] {
  const { slots, handler } = match;
  const said = passesWordsOn(match) ? Object.values(slots).map(({ value }) => value) : [];
  // A timer gives its command to an agent when it ends.
  return [...said, slots.conversation_command?.value, ...(handler?.says ?? [])].flatMap((text) =>
    typeof text === "string" && text.trim() ? text.trim() : [],
  );
}

function commandOfIntent({ intent: name, handler }: Match): StoredCommand {
  const conduct = { does: handler?.does, onlySpeaks: handler?.reach === "speech" };
  return { entityId: intentId(name), action: { type: "intent", name, slots: {}, custom: true, conduct } };
}

function commandsOfMatch({ intent, targets, slots }: Match): StoredCommand[] {
  return targets.flatMap((entityId) => {
    const [on, off] = ON_AND_OFF[entityId.split(".")[0] ?? ""] ?? ["turn_on", "turn_off"];
    const types = { HassTurnOn: [on], HassTurnOff: [off], HassToggle: [on, off] }[intent] ?? [];
    const actions = types.map((type) => ({ type }) as Action);
    if (intent === "HassSetPosition")
      actions.push({ type: "set", quantity: "position", value: Number(slots.position?.value) });
    return actions.map((action) => ({ entityId, action }));
  });
}
