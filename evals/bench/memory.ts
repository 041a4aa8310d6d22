import type { AddOn } from "../../test/support/addon.ts";
import { until } from "../../test/support/home-assistant.ts";
import type { RealModelServer } from "../../test/support/model-server.ts";
import { median, memoryOf, printTable, residentWithChildren, verdict } from "./figures.ts";
import { sentencesFor } from "./homes.ts";
import { measureIdle } from "./idle.ts";
import { indirectRequests } from "./model-path.ts";
import type { Rig } from "./rig.ts";

const ROUNDS = 100;
const CHANGES_A_REQUEST = 5;
/** The last fifth of the run may stand this far above the second, by which time the caches are full. */
const FLAT_MIB = 2;
const PANEL_PATHS = [
  "",
  "panel.js",
  "api/status",
  "api/traces",
  "api/devices",
  "api/collisions",
  "api/statistics",
  "metrics",
];

/** Said in turn, one a round, so that the stages beyond plain commands are loaded too. */
const OTHERS = [
  ["en", "what is the kitchen temperature"],
  ["en", "how many lights are on"],
  ["en", "turn off the study desk lamp at 9 pm"],
  ["en", "cancel all schedules"],
  ["en", "turn on the kichen flor lamp"],
  ["zh", "打开厨房的灯"],
  ["ko", "주방 조명 켜줘"],
];

async function read({ supervisor }: AddOn, path: string): Promise<string> {
  const response = await fetch(supervisor.ingressUrl + path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.text();
}

async function counted(addOn: AddOn, series: RegExp): Promise<number> {
  const lines = (await read(addOn, "metrics")).split("\n").filter((line) => series.test(line));
  return lines.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}

/** Requests, state changes, the model and the panel by turns, and then the same add-on left alone. */
export async function measureMemory(rig: Rig, ollama: RealModelServer, { size, requests, idleSeconds }): Promise<void> {
  const { owner } = rig.ha;
  const home = await rig.setHome(size, "en");
  const sentences = sentencesFor(home, "en");
  const indirect = indirectRequests(home);

  await rig.withAddOn({ model: ollama.model, model_url: ollama.url }, async (addOn) => {
    const { pid } = addOn.container;
    await until("the model", () => addOn.log().includes("is ready"), 120_000);
    const watching = new AbortController();
    const stream = await fetch(`${addOn.supervisor.ingressUrl}api/traces/live`, { signal: watching.signal });
    if (!stream.ok) throw new Error(`The live traces answered ${stream.status}`);
    stream.body.pipeTo(new WritableStream()).catch(() => {});

    const resident = [];
    let said = 0;
    for (let round = 1; round <= ROUNDS; round++) {
      await owner.say(indirect[round % indirect.length].text);
      const [language, other] = OTHERS[round % OTHERS.length];
      await owner.say(other, { pipeline: rig.pipelines[language].bridle });
      for (said += 2; said < (requests * round) / ROUNDS; ) {
        const { text, kind } = sentences.next().value;
        // Misses go to the model, and thousands of those would take hours.
        if (kind === "miss") continue;
        await owner.say(text);
        await owner.send("bench_home/stir", { changes: CHANGES_A_REQUEST });
        said++;
      }
      await owner.send("bench_home/stir", { changes: 2 * CHANGES_A_REQUEST });
      await rig.take();
      await read(addOn, PANEL_PATHS[round % PANEL_PATHS.length]);
      resident.push(memoryOf(pid).resident);
      if (round % 10 === 0) console.error(`Memory: ${said} requests, ${resident.at(-1).toFixed(1)} MiB`);
    }

    const [early, steady] = [median(resident.slice(20, 40)), median(resident.slice(-20))];
    const { peak, anonymous } = memoryOf(pid);
    printTable(`Resident memory (${size} entities, MiB)`, [
      {
        requests: said,
        "carried out": String(await counted(addOn, /^bridle_turns_total.*"done"/)),
        "model calls": await counted(addOn, /^bridle_model_calls_total/),
        "state changes": said * CHANGES_A_REQUEST,
        "second fifth": early,
        "last fifth": steady,
        "of it anonymous": anonymous,
        peak,
        "85 steady": verdict(steady <= 85),
        "96 peak": verdict(peak <= 96),
        flat: verdict(steady - early <= FLAT_MIB),
      },
    ]);
    const parts = {
      "Home Assistant": residentWithChildren(rig.ha.pid),
      Bridle: steady,
      [`Ollama with ${ollama.model}`]: residentWithChildren(ollama.pid),
    };
    printTable("All together (MiB)", [{ ...parts, sum: Object.values(parts).reduce((sum, part) => sum + part) }]);
    watching.abort();
    await measureIdle(addOn, idleSeconds);
  });
}
