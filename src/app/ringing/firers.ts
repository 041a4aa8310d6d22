import { randomUUID } from "node:crypto";
import type { BridgeRinger, Via } from "../../adapters/home-assistant/ringer.ts";
import type { Warrant } from "../../adapters/ports.ts";
import { judge } from "../../core/policy/gate.ts";
import { type Reply, say } from "../../core/reply.ts";
import { areaOf, type Ringing, ringingOf } from "../../core/ringing/ringing.ts";
import { skipsOf } from "../../core/ringing/rings.ts";
import { type Said, saidOf } from "../../core/ringing/wording.ts";
import type { Schedule } from "../../core/scheduling/schedule.ts";
import type { Turn } from "../../core/turn.ts";
import type { Agent } from "../agent.ts";
import { type Firer, type Firers, OVERDUE_MS } from "../firing.ts";
import { outletOf } from "./on-devices.ts";

/** How long an alarm rings, and can be stopped or snoozed, and how often a device that falls silent is rung again. */
export const ALARM_MS = 10 * 60_000;
export const AGAIN_MS = 30_000;
/** For how long "stop" is about a timer that has ended. */
const TIMER_MS = 60_000;

type Ringer = Pick<BridgeRinger, "ring">;

/** Sounds due timers, alarms and reminders. What no device takes is told to the household by `notify`. */
export function ringingFirers(agent: Agent, ringer: Ringer | undefined, notify: (message: string) => void): Firers {
  const firer = new RingingFirer(agent, ringer, notify);
  return { timer: firer, alarm: firer, reminder: firer };
}

class RingingFirer implements Firer {
  readonly #agent: Agent;
  readonly #ringer: Ringer | undefined;
  readonly #notify: (message: string) => void;

  constructor(agent: Agent, ringer: Ringer | undefined, notify: (message: string) => void) {
    this.#agent = agent;
    this.#ringer = ringer;
    this.#notify = notify;
  }

  /** Nothing is missed of one that has rung, or was to be skipped. */
  graceMs(schedule: Schedule): number {
    return ringingOf(schedule) || isSkipped(schedule) ? Infinity : OVERDUE_MS;
  }

  missed(schedule: Schedule, turn: Turn): Reply {
    return say(turn, "ring_missed", told(schedule, turn));
  }

  async fire(schedule: Schedule, warrant: Warrant): Promise<undefined> {
    if (isSkipped(schedule)) return;
    const { text, language, speaker } = schedule;
    const turn = await this.#agent.turnFor({ text, language, speaker });
    const ringing = ringingOf(schedule);
    if (ringing) return this.#ringAgain(schedule, ringing, warrant, turn);

    const reply = say(turn, "ring_due", told(schedule, turn));
    const outcome = warrant.execution ? "done" : "dry_run";
    this.#agent.report({ text, language, speaker }, { outcome, reply, steps: [] }, true);
    if (!warrant.execution) return void this.#notify(say(turn, "ring_dry_run", { message: reply.speech }).speech);

    const players = await this.#runCommands(schedule, warrant);
    const id = schedule.kind === "reminder" ? undefined : await this.#noteRinging(schedule, players, turn.now);
    if (players.length > 0) return;
    const via = await this.#sound(schedule, reply.speech, warrant, turn);
    if (via === "none") this.#notify(reply.speech);
    if (id) await this.#goOn(id, via);
  }

  async #ringAgain(schedule: Schedule, ringing: Ringing, warrant: Warrant, turn: Turn): Promise<undefined> {
    const isLeft = (schedule.dueAt ?? 0) >= ringing.until;
    if (isLeft || !warrant.execution) return;
    const said = told({ ...schedule, dueAt: ringing.since }, turn);
    if (turn.now + AGAIN_MS >= ringing.until) return void this.#notify(say(turn, "ring_unanswered", said).speech);
    // It is back in the store before it sounds, so that a "stop" which comes meanwhile finds it.
    await this.#agent.parts.schedules.force((kept) => [...kept, { ...schedule, dueAt: turn.now + AGAIN_MS }]);
    const message = say(turn, "ring_due", told({ ...schedule, dueAt: turn.now }, turn)).speech;
    await this.#sound(schedule, message, warrant, turn);
  }

  /** The players that it set going. Their music is then the alarm. */
  async #runCommands(schedule: Schedule, warrant: Warrant): Promise<string[]> {
    if (schedule.commands.length === 0) return [];
    const { outcome, speech, calls } = await this.#agent.handleDue(schedule, warrant);
    if (outcome !== "done") this.#notify(`“${schedule.text}”: ${speech}`);
    return outcome === "done"
      ? calls.flatMap(({ service, entity_ids }) => (service === "play_media" ? entity_ids : []))
      : [];
  }

  async #noteRinging(schedule: Schedule, players: readonly string[], now: number): Promise<string> {
    const ringing = {
      since: schedule.dueAt ?? now,
      until: now + (schedule.kind === "alarm" ? ALARM_MS : TIMER_MS),
      players,
    };
    const noted = {
      ...schedule,
      id: randomUUID(),
      dueAt: ringing.until,
      when: undefined,
      span: false,
      extra: { ringing },
    };
    await this.#agent.parts.schedules.force((kept) => [...kept, noted]);
    return noted.id;
  }

  /** An alarm on a device that falls silent by itself is due again, unless it has been stopped or snoozed meanwhile. */
  async #goOn(id: string, via: Via): Promise<void> {
    await this.#agent.parts.schedules.force((kept) =>
      kept.flatMap((each) => {
        if (each.id !== id || !ringingOf(each)) return each;
        if (via === "none") return [];
        if (via === "ring") return { ...each, extra: { ringing: { ...ringingOf(each), isDevicesOwn: true } } };
        return each.kind === "alarm" && via !== "phone" ? { ...each, dueAt: Date.now() + AGAIN_MS } : each;
      }),
    );
  }

  /** One for another room that nothing there can sound is sounded where it was set. */
  async #sound(schedule: Schedule, message: string, warrant: Warrant, turn: Turn): Promise<Via> {
    const { id: timer_id, kind, language, speaker, ringsAt } = schedule;
    const name = say(turn, "ring_title", told(schedule, turn)).speech;
    for (const place of ringsAt ? [schedule, { ...schedule, ringsAt: undefined }] : [schedule]) {
      const ring = { ...outletOf({ ringsAt: place.ringsAt, speaker }), player_id: playerIn(areaOf(place), turn) };
      const via = await this.#ringer?.ring({ ...ring, timer_id, kind, name, message, language }, warrant);
      if (via && via !== "none") return via;
    }
    return "none";
  }
}

function isSkipped(schedule: Schedule): boolean {
  return skipsOf(schedule).includes(schedule.dueAt ?? 0);
}

function told(schedule: Schedule, turn: Turn): Said {
  return { ...saidOf(schedule, turn), delay: undefined, repeats: undefined };
}

/** A speaker before a television, and only one that the policy lets this person play on. */
function playerIn(areaId: string | undefined, turn: Turn): string | undefined {
  const players = turn.home.catalog.inArea(areaId ?? "").filter(({ id, domain, backend }) => {
    if (domain !== "media_player" || backend || turn.home.stateOf(id).state === "unavailable") return false;
    return judge({ entityId: id, action: { type: "play" } }, turn).decision === "allow";
  });
  return (players.find(({ deviceClass }) => deviceClass !== "tv") ?? players[0])?.id;
}
