import { createEvidence } from "../../src/adapters/evidence/evidence.ts";
import { runJob } from "../../src/adapters/evidence/jobs.ts";
import type { Network } from "../../src/adapters/evidence/public-address.ts";
import type { EvidenceSettings } from "../../src/adapters/evidence/settings.ts";
import { languageOf } from "../../src/app/language-of.ts";
import { createSimulation, type SimulationParts } from "../../src/app/simulation.ts";

const HOME = {
  areas: [{ id: "den", name: "Den" }],
  entities: [{ entity_id: "light.reading_lamp", name: "Reading Lamp", area_id: "den", state: "off" }],
};

const NOWHERE: Network = { resolve: async () => [], allows: () => false };

/** Asks the whole agent, with the readers run in this process so that they can be given a network. */
export function asker(settings: EvidenceSettings, network = NOWHERE, parts: SimulationParts = {}) {
  const lookups = createEvidence(settings, (job) => runJob(job, network));
  return (text: string, language = languageOf(text)) =>
    createSimulation(HOME, { ...parts, lookups }).say(text, { language });
}
