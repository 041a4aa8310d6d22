import { decide } from "../core/decide.ts";
import type { Catalog, EntityState, Home } from "../core/home.ts";
import type { Found, Need } from "../core/needs.ts";
import type { Decision, Stage, Turn, TurnRecord } from "../core/turn.ts";
import { domains } from "../domains/index.ts";
import { loadLanguage } from "../languages/index.ts";
import { skills } from "../skills/index.ts";

export interface StageNote {
  readonly stage: Stage;
  readonly ms: number;
  readonly detail: object;
}

/** A decision with all that it was made from. */
export interface CoreRun {
  readonly record: TurnRecord;
  /** The home as it goes on. Unlike `turn.home`, it keeps no old catalog and its indexes alive. */
  readonly home: Home;
  readonly catalog: Catalog;
  /** The states that the core read. */
  readonly states: ReadonlyMap<string, EntityState>;
  readonly lookups: readonly { readonly need: Need; readonly found: Found }[];
  /** Grows with each later `turn.note`. */
  readonly stages: readonly StageNote[];
  readonly turn: Turn;
  readonly decision: Decision;
}

/** Runs the pure core on one record, answering its lookups and timing its stages. It executes nothing. */
export async function runCore(record: TurnRecord, home: Home, find: (need: Need) => Promise<Found>): Promise<CoreRun> {
  const language = await loadLanguage(record.languageTag);
  const { catalog } = home;
  const states = new Map<string, EntityState>();
  const lookups: { need: Need; found: Found }[] = [];
  const stages: StageNote[] = [];
  let stageStart = performance.now();

  // A state is read once, so that a change during a lookup cannot give one turn two views of a device.
  const stateOf = (entityId: string): EntityState => {
    const state = states.get(entityId) ?? home.stateOf(entityId);
    states.set(entityId, state);
    return state;
  };
  const note = (stage: Stage, detail: object): void => {
    const now = performance.now();
    stages.push({ stage, ms: now - stageStart, detail });
    stageStart = now;
  };

  const turn: Turn = { ...record, home: { catalog, stateOf }, domains, skills, language, note };
  const flow = decide(turn);
  let next = flow.next();
  while (!next.done) {
    const found = await find(next.value);
    lookups.push({ need: next.value, found });
    next = flow.next(found);
  }
  return { record, home, catalog, states, lookups, stages, turn, decision: next.value };
}
