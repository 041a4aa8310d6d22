import type { Logger } from "pino";
import * as z from "zod/mini";
import { createEvidence } from "../../adapters/evidence/evidence.ts";
import { catalogOf, type HomeFile, homeFileSchema } from "../../adapters/home-file.ts";
import { createModel, type Model } from "../../adapters/model/model.ts";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import { Catalog } from "../../core/home.ts";
import { createLog } from "../log.ts";
import { type Options, optionSecrets } from "../options.ts";
import { evidenceSettings, flaggedModelSettings } from "../parts.ts";
import { readData, validate } from "../read-data.ts";
import { createSimulation, type Simulation, type SimulationParts } from "../simulation.ts";
import { memoryTraces, type TraceStore } from "../traces/trace-store.ts";
import { type Flags, readOptions } from "./read-options.ts";

/** What `ask`, `demo` and `pipe` share: the real pipeline on homes in memory, with a model only when one is named. */
export interface Sandbox {
  readonly options: Options;
  readonly log: Logger;
  readonly model: Model;
  simulate(home: HomeFile, traces?: TraceStore, parts?: SimulationParts): Simulation;
}

export const isoTime = z.pipe(
  z.string().check(z.regex(/^\d{4}-\d\d-\d\d/, "Expected an ISO time such as 2030-01-31T18:00:00Z")),
  z.pipe(z.transform(Date.parse), z.number("Expected a time that exists")),
);

export async function openSandbox(flags: Flags): Promise<Sandbox> {
  const options = { ...(await readOptions(flags)), use_model: Boolean(flags.model ?? flags.embeddingModel) };
  const log = createLog(options.log_level, optionSecrets(options));
  const model = createModel(flaggedModelSettings(options, flags), log);
  const evidence = createEvidence(evidenceSettings(options));
  return {
    options,
    log,
    model,
    simulate: (home, traces = memoryTraces(2), { observers = [], ...parts } = {}) =>
      createSimulation(home, {
        ...parts,
        model,
        log,
        lookups: { ...evidence, ...traces.lookups },
        observers: [traces, ...observers],
      }),
  };
}

/** The home that `--home` names, else the demo home, and the speaker's room in it. */
export async function chooseHome(flags: { home?: string; room?: string }, now?: number) {
  const home = flags.home ? validate(homeFileSchema, await readData(flags.home), flags.home) : demoHome(now);
  if (!flags.room) return { home, areaId: flags.home ? undefined : DEMO_AREA };
  const catalog = new Catalog(catalogOf(home));
  const area = catalog.areaNamed(flags.room);
  if (area) return { home, areaId: area.id };
  const rooms = catalog.contents.areas.map(({ id }) => id).join(", ");
  throw new Error(`There is no room called ${flags.room}. The rooms are: ${rooms}`);
}
