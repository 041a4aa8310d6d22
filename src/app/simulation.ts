import type { HomeFile } from "../adapters/home-file.ts";
import type { LiveHome } from "../adapters/live-home.ts";
import type { Model } from "../adapters/model/model.ts";
import { SimulatedHome } from "../adapters/simulated/simulated-home.ts";
import { domains } from "../domains/index.ts";
import { type Agent, type AgentParts, createAgent } from "./agent.ts";
import type { AgentResponse } from "./exchange.ts";

/** Any of the agent's parts can be given. `lookups` are added to the home's own. */
export interface SimulationParts extends Partial<Omit<AgentParts, "home" | "executors">> {
  readonly model?: Pick<Model, "limits" | "lookups">;
}

export interface Utterance {
  readonly language?: string;
  readonly areaId?: string;
  readonly conversationId?: string;
  /** Stands in for the clock. */
  readonly now?: number;
  readonly dryRun?: boolean;
}

export interface Simulation {
  readonly agent: Agent;
  readonly home: LiveHome;
  readonly devices: SimulatedHome;
  /** The next turn of one conversation, in English unless it says otherwise. The observers have been told by its end. */
  say(text: string, utterance?: Utterance): Promise<AgentResponse>;
}

/** The whole agent on a home in memory. It starts no timer and writes no file, so it needs no closing. */
export function createSimulation(file: HomeFile, { model, lookups, ...parts }: SimulationParts = {}): Simulation {
  let spokenAt: number | undefined;
  const devices = new SimulatedHome(file, domains, () => spokenAt ?? Date.now());
  const { home } = devices;
  const agent = createAgent({
    home,
    executors: { home_assistant: devices },
    lookups: { ...devices.lookups, ...model?.lookups, ...lookups },
    modelLimits: model?.limits,
    ...parts,
  });
  return {
    agent,
    home,
    devices,
    async say(text, { language = "en", areaId, conversationId = "simulation", now, dryRun } = {}) {
      spokenAt = now;
      const response = await agent.handle({ text, language, speaker: { conversationId, areaId }, now, dryRun });
      await agent.flushObservers();
      return response;
    },
  };
}
