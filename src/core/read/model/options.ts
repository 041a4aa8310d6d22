import type { Command } from "../../action.ts";
import type { Candidate, Target, Wish } from "../../candidate.ts";
import { askedFor } from "../../dialogue/asked-for.ts";
import { deviceOf, type Entity } from "../../home.ts";
import { judge } from "../../policy/gate.ts";
import { resolve } from "../../resolve/resolve.ts";
import { kindsOf } from "../../text/kinds.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import type { Token } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import type { Request } from "../frame.ts";
import { labelOf } from "./labels.ts";
import { type LooseReading, looseReadings } from "./loose-reading.ts";

const MAX_OPTIONS = 4;

/** What is commonly asked of a device when the sentence names it and no known action. */
const USUAL_WISHES: readonly Wish[] = [
  { type: "turn_on" },
  { type: "turn_off" },
  { type: "open" },
  { type: "close" },
  { type: "step", direction: 1 },
  { type: "step", direction: -1 },
];

/** One thing that the sentence may ask for. It is possible, low-risk, and would change something. */
export interface Option {
  /** What the model reads, and writes to pick it. */
  readonly label: string;
  readonly candidate: Candidate;
  readonly entities: readonly Entity[];
  /**
   * The device always traces back to the speaker's words or the dialogue. This is where the action and any number come
   * from: those words, a remark that may ask for nothing, or the model's pick alone.
   */
  readonly source: "words" | "remark" | "model";
  /** Words that nothing accounts for. */
  readonly skipped: readonly string[];
}

/** A few options, however large the home. None where the sentence is not plainly about a device. */
export function retrieveOptions(turn: Turn): Option[] {
  return fewest(looseReadings(turn).flatMap((reading) => optionsIn(reading, turn)));
}

/** The usual things to do with a target, of which the speaker's words single out none. */
export function openOptions(target: Target, turn: Turn): Option[] {
  return fewest(USUAL_WISHES.flatMap((wish) => optionOf({ target, wish }, turn) ?? []));
}

function fewest(options: readonly Option[]): Option[] {
  const isFirst = ({ label }: Option, index: number): boolean => options.findIndex((o) => o.label === label) === index;
  return options.filter(isFirst).slice(0, MAX_OPTIONS);
}

function optionsIn(reading: LooseReading, turn: Turn): Option[] {
  const { parse, tokens, skipped } = reading;
  if ("doubt" in parse) return [];
  if ("request" in parse) return optionFor(parse.request, reading, turn);
  if (skipped.length === 0) return optionFor(askedFor(parse.fragment, turn), reading, turn);
  const [target, another] = parse.fragment.targets;
  const named =
    target && !another && (target.name ?? target.kind ?? (saysIt(tokens) && target.recent && turn.dialogue.focus));
  return named ? openOptions(target, turn).map((option) => ({ ...option, skipped })) : [];
}

function optionFor(request: Request | undefined, reading: LooseReading, turn: Turn): Option[] {
  const { tokens, skipped, complaint, doubtful } = reading;
  const [first, ...others] = request?.candidates ?? [];
  if (!first || request?.timing || others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) return [];
  const { target, wish } = first;
  const refers = saysIt(tokens);
  // A skipped word may be the name of what is meant, which is never filled in from memory or from the verb.
  const said = refers || tokens.some((token) => isNoun(token) || (token.word?.quantity && !token.word.direction));
  if (skipped.length > 0 && (!said || wish.type === "play")) return [];
  if (target.recent && !refers && !complaint && !target.kind && wish.type !== "mute") return [];
  const here = complaint && !target.place && !target.name;
  const recent = refers && !here ? target.recent : undefined;
  const option = optionOf({ target: { ...target, recent, scope: here ? "here" : target.scope }, wish }, turn);
  return option ? [{ ...option, source: doubtful ? "remark" : "words", skipped }] : [];
}

function saysIt(tokens: readonly Token[]): boolean {
  return tokens.some((token) => hasRole(token, "it"));
}

function optionOf({ target, wish }: Candidate, turn: Turn): Option | undefined {
  const loose = { ...target, loose: true };
  const resolution = resolve([{ target: loose, wish }], turn);
  if (!("commands" in resolution)) return undefined;
  const { commands } = resolution;
  const risky = commands.some((command) => ["confirm", "deny"].includes(judge(command, turn).decision));
  const entities = commands.flatMap(({ entityId }) => turn.home.catalog.entity(entityId) ?? []);
  const [command] = commands;
  const [entity] = entities;
  if (risky || !command || !entity || commands.every((each) => changesNothing(each, wish, turn))) return undefined;
  const kinds = kindsOf(entity, turn);
  // A remembered phrase lapses with its devices, so its target has to say which they are.
  const kind = target.name || target.recent ? target.kind : (target.kind ?? kinds.at(-1));
  const label = labelOf(wish, command.action, kinds[0]);
  return { label, candidate: { target: { ...loose, kind }, wish }, entities, source: "model", skipped: [] };
}

function changesNothing({ entityId, action }: Command, wish: Wish, turn: Turn): boolean {
  const entity = turn.home.catalog.entity(entityId);
  if (!entity) return true;
  const device = deviceOf(turn.home, entity);
  // A step would switch on what is off, and "turn on" is offered for that.
  if (wish.type === "step" && device.state === "off") return true;
  const effect = turn.domains.get(entity.domain)?.effect(action, device);
  return effect?.state === device.state && !("quantity" in action || "choice" in action || effect.attributes);
}
