import type { LiveHome } from "../../adapters/live-home.ts";
import type { Kind } from "../../core/domain.ts";
import type { EntityState } from "../../core/home.ts";
import type { Step } from "../../core/plan/plan.ts";
import { say } from "../../core/reply.ts";
import { deedsOf, nameOf } from "../../core/replying/deeds.ts";
import type { Turn } from "../../core/turn.ts";
import type { AgentParts } from "./parts.ts";

/** How long a reply waits for a device that has taken the call and not yet reported. */
export const REPORT_MS = 1_500;

/** What guards the home, and how long each may take. An alarm's exit delay can be over four minutes. */
export const PATIENCE_MS: Readonly<Partial<Record<Kind, number>>> = {
  lock: 30_000,
  door: 120_000,
  gate: 120_000,
  alarm: 300_000,
};

export type Progress = "reached" | "under_way" | "jammed" | "not_reached";

/** A call that a lock, a door, a gate or an alarm has accepted. It holds no turn, which may be large. */
interface Errand {
  readonly step: Step;
  readonly before: EntityState;
  readonly patienceMs: number;
  readonly warnings: Readonly<Record<"jammed" | "not_reached", string>>;
  /** The device has been seen on its way. */
  moved: boolean;
}

type Parts = Pick<AgentParts, "home" | "authority" | "freshen" | "log">;

/** The latest errand for each device. */
const latest = new WeakMap<LiveHome, Map<string, Errand>>();

/** To be called before steps are sent: a door that is told to stop has not failed to close. */
export function endWatches(steps: readonly Step[], home: LiveHome): void {
  for (const { command } of steps) latest.get(home)?.delete(command.entityId);
}

/** What these devices report of the accepted steps. One that is still under way is watched, and a failure is told. */
export async function progressOf(accepted: readonly Step[], turn: Turn, parts: Parts): Promise<Map<Step, Progress>> {
  const errands = latest.get(parts.home) ?? new Map<string, Errand>();
  latest.set(parts.home, errands);
  const progress = new Map<Step, Progress>();
  const lastSteps = new Map(accepted.map((step) => [step.command.entityId, step]));
  await Promise.all(
    [...lastSteps].map(async ([entityId, step]) => {
      const errand = errandOf(step, turn);
      if (!errand) return;
      errands.set(entityId, errand);
      const found = await firstReport(errand, parts.home);
      progress.set(step, found);
      if (found === "under_way") void warnOfFailure(errand, errands, parts);
    }),
  );
  return progress;
}

function errandOf(step: Step, turn: Turn): Errand | undefined {
  const { catalog } = turn.home;
  const entity = catalog.entity(step.command.entityId);
  if (!entity || step.effect.state === undefined) return undefined;
  // A group of doors need not have a class of its own.
  const kinds = [entity, ...(entity.members ?? [])].flatMap(
    ({ deviceClass }) => turn.domains.get(entity.domain)?.kinds({ ...entity, deviceClass }) ?? [],
  );
  const [patienceMs] = kinds.flatMap((kind) => PATIENCE_MS[kind] ?? []);
  if (!patienceMs) return undefined;
  const warnings = {
    jammed: say(turn, "jammed", { names: [nameOf(entity.id, catalog, turn.language)] }).speech,
    not_reached: say(turn, "not_reached", { deeds: deedsOf([step.command], turn) }).speech,
  };
  return { step, before: turn.home.stateOf(entity.id), patienceMs, warnings, moved: false };
}

async function firstReport(errand: Errand, home: LiveHome): Promise<Progress> {
  // A door or an alarm that has started will not have finished by the end of a pause in speech.
  const isQuick = errand.step.domain === "lock";
  const found = await settled(errand, home, REPORT_MS, () => errand.moved && !isQuick);
  return found === "under_way" && home.stateOf(errand.step.command.entityId).state === "jammed" ? "jammed" : found;
}

async function warnOfFailure(errand: Errand, errands: Map<string, Errand>, parts: Parts): Promise<void> {
  const { entityId } = errand.step.command;
  const isOvertaken = (): boolean => errands.get(entityId) !== errand;
  let found = await settled(errand, parts.home, errand.patienceMs, isOvertaken);
  if (found === "under_way") {
    await parts.freshen?.().catch(() => undefined);
    found = look(errand, parts.home);
  }
  if (found === "reached" || isOvertaken()) return;
  parts.log?.warn({ entityId, state: parts.home.stateOf(entityId).state }, "A device did not do what it had accepted");
  parts.authority.warn?.(entityId, errand.warnings[found === "jammed" ? found : "not_reached"]);
}

/** The progress as soon as it is final or `isEnough`, else after `ms`. */
function settled(errand: Errand, home: LiveHome, ms: number, isEnough: () => boolean): Promise<Progress> {
  return new Promise((resolve) => {
    const check = (isLast = false): void => {
      const found = look(errand, home);
      if (found === "under_way" && !isLast && !isEnough()) return;
      clearTimeout(timer);
      stopWatching();
      resolve(found);
    };
    const timer = setTimeout(check, ms, true);
    // Only a reply's wait may keep the process from ending.
    if (ms > REPORT_MS) timer.unref();
    const stopWatching = home.watch((entityId) => entityId === errand.step.command.entityId && check());
    check();
  });
}

function look(errand: Errand, home: LiveHome): Progress {
  const { command, effect } = errand.step;
  const { state, version } = home.stateOf(command.entityId);
  // A lock with a latch reports "open" for a moment as it unlocks.
  if (state === effect.state || (effect.state === "unlocked" && state === "open")) return "reached";
  // A jam from before the call says nothing yet about this try.
  if (state === "jammed") return version === errand.before.version ? "under_way" : "jammed";
  if (effect.passing?.includes(state)) errand.moved = true;
  else if (errand.moved && state === errand.before.state) return "not_reached";
  return "under_way";
}
