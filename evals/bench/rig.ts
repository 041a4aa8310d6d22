import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AddOn, builtBridge } from "../../test/support/addon.ts";
import { BRIDLE_AGENT, BUILT_IN_AGENT, HomeAssistant, until } from "../../test/support/home-assistant.ts";
import { type BenchEntity, homeOf, LANGUAGES, type Language, TAGS } from "./homes.ts";

/** The rate limits would stop the benchmark as a runaway client. Reading this file also loads the YAML parser. */
const POLICY = "limits: { per_speaker: 999999, per_device: 999999 }\n";
/** A home in UTC would spare Bridle all work with time zones. */
const TIME_ZONE = "Europe/Paris";

export interface Taken {
  calls: { id: string; on: boolean }[];
  hassilMs: Record<string, number>;
}

/** The one Home Assistant of a run, with a pipeline for each agent and language. */
export class Rig {
  readonly pipelines: Record<string, { bridle: string; builtIn: string }> = {};

  private constructor(readonly ha: HomeAssistant) {}

  static async start(): Promise<Rig> {
    const files = Object.fromEntries(
      ["__init__.py", "manifest.json"].map((name) => [
        `custom_components/bench_home/${name}`,
        readFileSync(join(import.meta.dirname, "bench_home", name), "utf8"),
      ]),
    );
    const ha = await HomeAssistant.start({
      demo: false,
      bridge: builtBridge(),
      files,
      configuration: { homeassistant: { time_zone: TIME_ZONE, unit_system: "metric", country: "FR" }, bench_home: {} },
    });
    const rig = new Rig(ha);
    await ha.addBridle();
    for (const language of LANGUAGES) {
      rig.pipelines[language] = {
        bridle: await ha.addPipeline(BRIDLE_AGENT, TAGS[language]),
        builtIn: await ha.addPipeline(BUILT_IN_AGENT, TAGS[language]),
      };
    }
    return rig;
  }

  async setHome(size: number, language: Language): Promise<BenchEntity[]> {
    const entities = homeOf(size, language);
    await this.ha.owner.send("bench_home/set", { entities });
    // The recorder and the registries' files catch up.
    await sleep(1000 + size * 2);
    return entities;
  }

  take(): Promise<Taken> {
    return this.ha.owner.send("bench_home/take");
  }

  /** Runs `work` with a newly started add-on that has connected. */
  async withAddOn<Result>(
    options: object,
    work: (addOn: AddOn) => Promise<Result>,
    files: Record<string, string> = { "policy.yaml": POLICY },
  ): Promise<Result> {
    const addOn = await AddOn.start({ ha: this.ha, options, files, env: { TZ: TIME_ZONE } });
    try {
      await until("Bridle to connect", () => addOn.log().includes("Connected to Home Assistant"));
      return await work(addOn);
    } catch (cause) {
      throw new Error(`The add-on's log:\n${addOn.log().slice(-3000)}`, { cause });
    } finally {
      await addOn.stop();
    }
  }
}
