// The rule path beside the built-in agent: the time to decide, and the round trip through an Assist pipeline.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openTraces } from "../../src/app/traces/trace-store.ts";
import type { AddOn } from "../../test/support/addon.ts";
import { decidingTime, figure, median, printTable, spread, timed, timesFaster, verdict } from "./figures.ts";
import { LANGUAGES, type Language, type Sentence, sentencesFor, WARM_UP } from "./homes.ts";
import type { Rig } from "./rig.ts";

/** Lets one agent's bookkeeping end before the other's sentence starts. */
const PAUSE_MS = 10;

interface Attempt {
  roundTrip: number;
  decide?: number;
  /** The device calls that it made, as text. */
  calls: string;
}

type Pair = Sentence & { bridle: Attempt; builtIn: Attempt };

interface Series {
  size: number;
  language: Language;
  said: number;
  /** The hits on which both agents made the same calls, and the misses on which neither made any. */
  hits: Pair[];
  misses: Pair[];
}

async function decidingTimes(addOn: AddOn): Promise<Map<string, number>> {
  await addOn.container.stop();
  const times = new Map<string, number>();
  for await (const { text, stages } of openTraces(join(addOn.dataDir, "traces"), {
    retentionDays: 1,
    maxMegabytes: 64,
  }).scan()) {
    times.set(text, decidingTime(stages));
  }
  return times;
}

async function runSeries(rig: Rig, size: number, language: Language, count: number): Promise<Series> {
  const sentences = sentencesFor(await rig.setHome(size, language), language);
  const attempt = async (agent: string, text: string): Promise<Attempt> => {
    await sleep(PAUSE_MS);
    const [roundTrip] = await timed(() => rig.ha.owner.say(text, { pipeline: rig.pipelines[language][agent] }));
    await sleep(PAUSE_MS);
    const { calls, hassilMs } = await rig.take();
    return {
      roundTrip,
      decide: hassilMs[text],
      calls: calls
        .map(({ id, on }) => `${id}:${on}`)
        .sort()
        .join(),
    };
  };

  return rig.withAddOn({}, async (addOn) => {
    const pairs = [];
    for (let index = -WARM_UP; index < count; index++) {
      const pair = sentences.next().value;
      // The agent that goes second finds the device already switched, so they take turns.
      for (const agent of index % 2 ? ["bridle", "builtIn"] : ["builtIn", "bridle"])
        pair[agent] = await attempt(agent, pair.text);
      if (index >= 0) pairs.push(pair);
    }
    const times = await decidingTimes(addOn);
    for (const pair of pairs) pair.bridle.decide = times.get(pair.text);
    const agreed = pairs.filter(({ bridle, builtIn }) => bridle.calls === builtIn.calls);
    const hits = agreed.filter(({ kind, bridle }) => kind === "hit" && bridle.calls);
    const misses = agreed.filter(({ kind, bridle }) => kind === "miss" && !bridle.calls);
    for (const { text, bridle, builtIn } of pairs
      .filter((pair) => !hits.includes(pair) && !misses.includes(pair))
      .slice(0, 3)) {
      console.error(`Left out "${text}": Bridle called [${bridle.calls}], the built-in agent [${builtIn.calls}]`);
    }
    return { size, language, said: count, hits, misses };
  });
}

const sides = (pairs: Pair[], measure: "decide" | "roundTrip") => [
  pairs.map(({ bridle }) => bridle[measure]),
  pairs.map(({ builtIn }) => builtIn[measure]),
];

function decidingRow({ size, language, hits }: Series, all: Series[]) {
  const [bridle, hassil] = sides(hits, "decide");
  const { ratios, target } = timesFaster(bridle, hassil, language);
  const base = all.find((other) => other.size === 200 && other.language === language);
  const growth = base && median(bridle) / median(sides(base.hits, "decide")[0]);
  const targets = {
    200: target,
    2000: base && `${figure(growth)} times its time at 200: ${verdict(growth <= 2)}`,
  };
  return {
    entities: size,
    language,
    Bridle: spread(bridle),
    hassil: spread(hassil),
    "times faster": ratios,
    target: targets[size] ?? "",
  };
}

function roundTripRow({ size, language, said, hits, misses }: Series) {
  const [bridle, builtIn] = sides(hits, "roundTrip");
  const [bridleMisses, builtInMisses] = sides(misses, "roundTrip");
  return {
    entities: size,
    language,
    compared: `${hits.length + misses.length} of ${said}`,
    "hits: Bridle": spread(bridle),
    "hits: built-in": spread(builtIn),
    "misses: Bridle": spread(bridleMisses),
    "misses: built-in": spread(builtInMisses),
    "no slower on hits": size >= 200 ? verdict(median(bridle) <= median(builtIn)) : "",
  };
}

export async function measureSpeed(rig: Rig, { sizes, sentences, languages = LANGUAGES }): Promise<void> {
  const all: Series[] = [];
  for (const size of sizes) {
    for (const language of languages) {
      console.error(`Speed: ${size} entities, ${language}`);
      all.push(await runSeries(rig, size, language, sentences));
    }
  }
  printTable(
    "Deciding a sentence from Assist (ms, p50 / p95)",
    all.map((series) => decidingRow(series, all)),
  );
  printTable("Sentence in to reply out (ms, p50 / p95)", all.map(roundTripRow));
}
