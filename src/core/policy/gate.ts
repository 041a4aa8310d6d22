import type { Command, StoredCommand } from "../action.ts";
import { deviceOf } from "../home.ts";
import { type Reply, say } from "../reply.ts";
import { deedsOf, spokenName } from "../replying/deeds.ts";
import type { Turn } from "../turn.ts";
import { Confirmation } from "./confirmation.ts";
import { type Judgement, judge, judgeHeld } from "./judge.ts";
import { limitOf } from "./policy.ts";

export { isConfined, isSensitive, judge } from "./judge.ts";

const SEAL = Symbol("gate");

/** A command that the gate has let through, good for one plan. Only this file holds the seal that makes one. */
export class Approved {
  readonly command: Command;
  readonly dryRun: boolean;
  #spent = false;

  constructor(seal: typeof SEAL, command: Command, dryRun: boolean) {
    if (seal !== SEAL) throw new Error("Only the gate approves a command");
    this.command = command;
    this.dryRun = dryRun;
    Object.freeze(this);
  }

  /** Throws for a copy, which lacks the private field, and for a second use. */
  static spend(approved: Approved): Command {
    if (approved.#spent) throw new Error("An approval works once");
    approved.#spent = true;
    return approved.command;
  }
}

export type Ruling =
  | { readonly decision: "allow" | "dry_run"; readonly approved: Approved[]; readonly leftOut: Command[] }
  | {
      readonly decision: "confirm";
      readonly commands: Command[];
      /** What to ask about. */
      readonly risky: StoredCommand[];
      readonly leftOut: Command[];
    }
  | { readonly decision: "deny"; readonly reply: Reply };

export interface Circumstances {
  readonly confirmed?: Confirmation;
  /** They are being put on the schedule, and nobody will be there to confirm them. */
  readonly scheduled?: boolean;
  /** They end a duration. No ruling depends on this, but the trace tells them from what was asked. */
  readonly reverting?: boolean;
}

type Judged = Judgement & { readonly command: Command };
type Ruled = readonly [rule: string, ruling: Ruling];

/** Rules on a whole sentence's commands. An error denies. */
export function gate(commands: readonly Command[], turn: Turn, circumstances: Circumstances = {}): Ruling {
  let judged: Judged[] = [];
  let ruled: Ruled;
  try {
    judged = distinct(commands).map((command) => ({ command, ...judge(command, turn) }));
    ruled = ruleOn(judged, turn, circumstances);
  } catch (error) {
    ruled = deny(`gate:error (${String(error)})`, say(turn, "internal_error"));
  }
  const [rule, ruling] = ruled;
  turn.note("gate", {
    decision: ruling.decision,
    rule,
    ...circumstances,
    confirmed: circumstances.confirmed && true,
    commands: judged,
  });
  return ruling;
}

/** A device that is both named and swept up counts once, as named. */
function distinct(commands: readonly Command[]): readonly Command[] {
  if (commands.length < 2) return commands;
  const byKey = new Map<string, Command>();
  for (const command of commands) {
    const key = command.entityId + JSON.stringify(command.action);
    if (!byKey.has(key) || !command.bulk) byKey.set(key, command);
  }
  return [...byKey.values()];
}

function ruleOn(judged: readonly Judged[], turn: Turn, { confirmed, scheduled }: Circumstances): Ruled {
  if (turn.policy.owner === "broken") return deny("gate:policy-broken", say(turn, "policy_broken"));
  const limit = limitOf(turn.policy, "devices_per_sentence");
  if (judged.length > limit) return deny("gate:devices-per-sentence", say(turn, "too_many_devices", { limit }));
  const error = judged.find(({ failed }) => failed);
  if (error) return deny(error.rule, say(turn, "internal_error"));

  // With no harmless rest to run, a bulk command is judged as though its devices had been named.
  const hasRest = judged.some(({ command, decision }) => command.bulk && decision === "allow");
  const isLeftOut = ({ command, decision }: Judged): boolean => hasRest && !!command.bulk && decision !== "allow";
  const leftOut = commandsOf(judged.filter(isLeftOut));
  const kept = judged.filter((each) => !isLeftOut(each));
  const commands = commandsOf(kept);

  const denied = kept.filter(({ decision }) => decision === "deny");
  if (denied[0]) return deny(denied[0].rule, denialOf(denied[0], denied, turn));
  const exceeded = exceededRate(commands, turn);
  if (exceeded) return deny(exceeded, say(turn, "rate_limited"));

  const risky = kept.filter(({ decision }) => decision === "confirm");
  const risks = risksIn(risky, turn);
  const rehearsed = kept.find(({ decision }) => decision === "dry_run");
  if (risky[0]) {
    if (scheduled || turn.due) return deny("gate:unattended", say(turn, "cannot_schedule"));
    if (risks.length > 1) return deny("gate:several-risky", say(turn, "several_risky"));
    if (turn.conditions.health === "offline") return deny("gate:offline", say(turn, "offline"));
    const agreed = confirmed && commands.every((command) => Confirmation.covers(confirmed, command));
    if (!agreed && !rehearsed) {
      return [risky[0].rule, { decision: "confirm", commands, risky: risks, leftOut }];
    }
  }
  const approved = commands.map((command) => new Approved(SEAL, command, rehearsed !== undefined));
  const rule = (rehearsed ?? risky[0] ?? kept[0])?.rule ?? "default:allow";
  return [rule, { decision: rehearsed ? "dry_run" : "allow", approved, leftOut }];
}

/** Each separate risk once, as the speaker would know it: a gate for its leaves, a command for the sentence that holds it. */
function risksIn(judged: readonly Judged[], turn: Turn): StoredCommand[] {
  const risks = new Map<string, StoredCommand>();
  for (const each of judged) {
    const held = judgeHeld(each.command, turn).filter(({ decision }) => decision === each.decision);
    for (const { command, whole } of held.length > 0 ? held : [each]) {
      const id = (command.bulk && whole) || command.entityId;
      const key = held.length > 0 ? id : id + JSON.stringify(command.action);
      risks.set(key, id !== command.entityId && turn.home.catalog.entity(id) ? { ...command, entityId: id } : command);
    }
  }
  return [...risks.values()];
}

function exceededRate(commands: readonly Command[], turn: Turn): string | undefined {
  if (turn.due) return undefined;
  const { speakerRate = 0, busyDevices = [] } = turn.conditions;
  if (speakerRate >= limitOf(turn.policy, "per_speaker")) return "gate:per-speaker";
  // Somebody else's runaway client must not keep a person from locking the door.
  const busy = commands.some((command) => busyDevices.includes(command.entityId) && !secures(command, turn));
  return busy ? "gate:per-device" : undefined;
}

function secures({ entityId, action }: Command, turn: Turn): boolean {
  const entity = turn.home.catalog.entity(entityId);
  return !!entity && !!turn.domains.get(entity.domain)?.isSafeDirection(action, deviceOf(turn.home, entity));
}

function denialOf({ command, outside, member }: Judged, denied: readonly Judged[], turn: Turn): Reply {
  const deeds = deedsOf(risksIn(denied, turn), turn);
  const entity = turn.home.catalog.entity(command.entityId);
  if (!outside || !entity || (member && entity.does)) return say(turn, "denied", { deeds });
  const { quantity } = outside;
  const capabilities = turn.domains.get(entity.domain)?.capabilities(deviceOf(turn.home, entity));
  const scale = capabilities?.quantities?.[quantity] ?? capabilities?.range;
  if (!scale) return say(turn, "denied", { deeds });
  const min = Math.max(scale.min, outside.min ?? -Infinity);
  const max = Math.min(scale.max, outside.max ?? Infinity);
  return say(turn, "out_of_range", {
    name: spokenName(entity, turn.language),
    quantity,
    min,
    max,
    unit: deeds[0]?.unit,
  });
}

function commandsOf(judged: readonly Judged[]): Command[] {
  return judged.map(({ command }) => command);
}

function deny(rule: string, reply: Reply): Ruled {
  return [rule, { decision: "deny", reply }];
}
