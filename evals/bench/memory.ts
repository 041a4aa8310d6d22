import type { AddOn } from "../../test/support/addon.ts";
import { until } from "../../test/support/home-assistant.ts";
import type { RealModelServer } from "../../test/support/model-server.ts";
import { figure, median, memoryOf, printTable, residentWithChildren, verdict } from "./figures.ts";
import { sentencesFor } from "./homes.ts";
import { measureIdle } from "./idle.ts";
import { indirectRequests } from "./model-path.ts";
import type { Rig } from "./rig.ts";

const ROUNDS = 100;
const CHANGES_A_REQUEST = 5;
/** The end of the run may stand this far above the time when all three languages were first in use. */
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

/** Said one a round, so that every skill and reader is in use. `>>` parts the turns of a conversation. */
const ENGLISH = [
  "what is the kitchen temperature",
  "how many lights are on",
  "what was the highest kitchen power last week",
  "turn on the kichen flor lamp",
  "set a pasta timer for an hour and a half >> how long is left >> cancel the pasta timer",
  "wake me at 6:30 on weekdays >> cancel all alarms",
  "remind me on march 11 at 9 am to call the vet >> cancel all reminders",
  "when I say pizza time, turn on the kitchen ceiling light >> yes >> pizza time",
  "add milk and eggs to the shopping list",
  "play some jazz in the kitchen",
  "announce that dinner is ready",
  "what is 15 percent of 80 >> how many ounces in a cup >> toss a coin",
  "what time is it in Tokyo >> how many days until Christmas",
  "will it rain tomorrow >> what is on the calendar",
  "thanks >> say that again >> what can you do",
];
const OTHER_LANGUAGES = [
  ["zh", "打开厨房的灯 >> 厨房温度是多少 >> 定一个十分钟的计时器 >> 取消计时器 >> 打开除房的喷泉"],
  ["ko", "주방 조명 켜줘 >> 주방 온도 몇 도야 >> 10분 타이머 맞춰줘 >> 타이머 취소해줘 >> 주방 분수 켜줘"],
];
/** The first half of the run is in English alone. */
const TARGET_MIB = { one: 75, three: 85, peak: 96 };
const STANDING_SCHEDULES = 100;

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

    const converse = async (turns: string, pipeline?: string): Promise<void> => {
      let conversationId: string | undefined;
      for (const text of turns.split(" >> "))
        ({ conversationId } = await owner.say(text, { pipeline, conversationId }));
    };
    for (const { name } of home.filter(({ domain }) => domain === "switch").slice(-STANDING_SCHEDULES))
      await converse(`turn off the ${name} every weekday at 3 am >> yes`);

    const resident = [];
    let said = 0;
    for (let round = 1; round <= ROUNDS; round++) {
      await owner.say(indirect[round % indirect.length].text);
      await converse(ENGLISH[round % ENGLISH.length]);
      const [language, turns] = OTHER_LANGUAGES[round % OTHER_LANGUAGES.length];
      if (round > ROUNDS / 2) await converse(turns, rig.pipelines[language].bridle);
      if (round % 10 === 0)
        await owner.send("config/entity_registry/update", { entity_id: home.at(-1).id, name: `Meter ${round}` });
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

    const [one, early, steady] = [30, 60, 85].map((round) => median(resident.slice(round, round + 15)));
    const { peak, anonymous } = memoryOf(pid);
    printTable(`Resident memory (${size} entities, MiB)`, [
      {
        requests: said,
        "carried out": String(await counted(addOn, /^bridle_turns_total.*"done"/)),
        "model calls": await counted(addOn, /^bridle_model_calls_total/),
        "state changes": said * CHANGES_A_REQUEST,
        schedules: JSON.parse(await read(addOn, "api/schedules")).schedules.length,
        "one language": `${figure(one)}: ${verdict(one <= TARGET_MIB.one)}`,
        three: `${figure(steady)}: ${verdict(steady <= TARGET_MIB.three)}`,
        "of it anonymous": anonymous,
        peak: `${figure(peak)}: ${verdict(peak <= TARGET_MIB.peak)}`,
        growth: `${figure(steady - early)}: ${verdict(steady - early <= FLAT_MIB)}`,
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
