// Renames an entity and asks about it, twice a second, in ever larger homes; then goes past the limit.
// Usage, after a build: node --experimental-transform-types evals/bench/renames.ts [--bridge FOLDER] [--rounds N] SIZE...
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { BUSY_HOME_FILES, Served } from "../../test/support/busy-home.ts";
import { HomeAssistant } from "../../test/support/home-assistant.ts";
import { median, memoryOf, printTable, timed, verdict } from "./figures.ts";

const { values, positionals } = parseArgs({
  options: { bridge: { type: "string" }, rounds: { type: "string", default: "100" } },
  allowPositionals: true,
});
const MAX_ENTITIES = 10_000;
const rounds = Number(values.rounds);

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
const ha = await HomeAssistant.start({
  demo: false,
  bridge: values.bridge,
  files: BUSY_HOME_FILES,
  configuration: { busy_home: {} },
});
try {
  await ha.addBridle();
  const rows = [];
  for (const size of positionals.map(Number)) rows.push(await measure(size));
  printTable("A rename and a question, twice a second", rows);
  await passTheLimit();
} finally {
  await ha.stop();
}

async function measure(size: number): Promise<Record<string, string | number>> {
  await ha.owner.send("busy_home/resize", { size });
  await sleep(size);
  const bridle = await Served.start(ha);
  try {
    const [times, written] = [[], []];
    let right = 0;
    for (let round = 0; round < rounds; round++) {
      const name = `Lantern ${size + round}`;
      const pace = sleep(500);
      await ha.owner.send("busy_home/rename", { index: (round * 17) % size, name });
      const sentence = round % 10 === 9 ? `turn off ${name} in an hour` : `is ${name} on`;
      const [ms, { speech }] = await timed(() => ha.owner.say(sentence));
      times.push(ms);
      right += Number(speech.includes(name));
      if (round === 0 || round === rounds - 1) {
        await bridle.api("traces");
        written.push((await bridle.api("status")).traces.bytes);
      }
      await pace;
    }
    const { peak, resident } = memoryOf(bridle.process.pid);
    const row = {
      entities: String(size),
      "answered by the new name": `${right} of ${rounds}`,
      "median ms": median(times),
      "traces, KB a round": (written[1] - written[0]) / (rounds - 1) / 1000,
      connections: connectionsOf(bridle),
      "MiB at the end": resident,
      "peak MiB": peak,
      "96 peak": verdict(peak <= 96),
    };
    console.error(JSON.stringify(row));
    return row;
  } catch (cause) {
    throw new Error(`Bridle's log:\n${bridle.log.slice(-3000)}`, { cause });
  } finally {
    await bridle.stop();
  }
}

async function passTheLimit(): Promise<void> {
  await ha.owner.send("busy_home/resize", { size: MAX_ENTITIES + 1 });
  const bridle = await Served.start(ha);
  try {
    await sleep(5000);
    const { checks } = await bridle.api("status");
    const past = {
      reply: (await ha.owner.say("is floor lamp 1 on")).speech,
      "Set-up": checks.find(({ id }) => id === "exposure").detail,
    };
    await ha.owner.send("busy_home/resize", { size: MAX_ENTITIES });
    const within = (await ha.owner.say("is floor lamp 1 on")).speech;
    printTable("One entity past the limit", [
      { ...past, "with one fewer": within, connections: connectionsOf(bridle) },
    ]);
  } finally {
    await bridle.stop();
  }
}

function connectionsOf({ log }: Served): number {
  return log.split("Connected to Home Assistant").length - 1;
}
