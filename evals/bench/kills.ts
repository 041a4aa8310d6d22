// The kill run of docs/benchmarks.md. Usage: node evals/bench/launch.js kills [--kills N] [--seed N]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { openHousehold } from "../../src/app/household.ts";
import { createSimulation } from "../../src/app/simulation.ts";
import { LIMITS } from "../../src/core/scheduling/schedule.ts";
import { dice } from "./seeded.ts";

const LONGEST_LIFE_MS = 80;

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    victim: { type: "string" },
  },
});
const open = (folder: string) => openHousehold({ dataDir: folder, configDir: folder });
const { below, pick } = dice(Number(values.seed));

const madeUp = () => `zu${Array.from({ length: 5 }, () => pick([..."bdfgkmprtvz"]) + pick([..."aiou"])).join("")}`;

/** Teaches and schedules by voice, in two conversations at once, and prints each acknowledgement as it is spoken. */
async function talk(folder: string): Promise<void> {
  const { lessons, schedules } = await open(folder);
  const { say } = createSimulation(demoHome(), { lessons, schedules });
  let now = Date.now();
  const speak = (text: string, conversationId: string) => {
    now += 2000;
    return say(text, { conversationId, now });
  };
  const teach = async () => {
    const name = madeUp();
    await speak(`call the floor lamp ${name}`, "teach");
    if ((await speak("yes", "teach")).code === "learned") writeSync(1, `alias ${name}\n`);
  };
  const schedule = async () => {
    const clock = `${1 + below(12)}:${10 + below(50)} am`;
    const text = pick([
      `turn off the floor lamp in ${1 + below(40_000)} minutes`,
      `turn off the floor lamp every weekday at ${clock}`,
      `turn on the floor lamp for ${1 + below(500)} minutes when the front door is unlocked`,
      `when I say ${madeUp()} turn on the floor lamp`,
      `wake me up at ${clock}`,
      `remind me in ${1 + below(40_000)} minutes to ${madeUp()}`,
    ]);
    const first = await speak(text, "schedule");
    const { outcome } = first.outcome === "confirm" ? await speak("yes", "schedule") : first;
    if (outcome === "scheduled") writeSync(1, `schedule ${text}\n`);
  };
  const repeat = async (work: () => Promise<void>) => {
    for (let count = 0; count < LIMITS.schedule; count++) await work();
  };
  await Promise.all([repeat(teach), repeat(schedule)]);
}

async function killOne(folder: string, acknowledged: string[]): Promise<void> {
  const args = [process.argv[1], "--victim", folder, "--seed", String(1 + below(1e9))];
  const victim = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  createInterface(victim.stdout)
    .once("line", () => setTimeout(() => victim.kill("SIGKILL"), below(LONGEST_LIFE_MS)))
    .on("line", (line) => acknowledged.push(line));
  const [, signal] = await once(victim, "close");
  if (signal !== "SIGKILL") throw new Error("A victim ended before it was killed");
}

async function run(kills: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "bridle-kills-"));
  const totals = { kills, killedMidFile: 0, aliases: 0, schedules: 0, lost: 0, unreadable: 0 };
  let acknowledged: string[] = [];
  for (let kill = 0; kill < kills; kill++) {
    const [started, before] = [Date.now(), acknowledged.length];
    await killOne(folder, acknowledged);
    for (const line of acknowledged.slice(before)) totals[line.startsWith("alias") ? "aliases" : "schedules"]++;
    const drafts = readdirSync(folder).filter((name) => name.endsWith(".tmp"));
    if (drafts.some((name) => statSync(join(folder, name)).mtimeMs >= started)) totals.killedMidFile++;

    const { lessons, schedules, close } = await open(folder);
    const kept = new Set([
      ...lessons.value.map(({ phrase }) => `alias ${phrase.toLowerCase()}`),
      ...schedules.value.map(({ text }) => `schedule ${text}`),
    ]);
    totals.lost += acknowledged.filter((line) => !kept.has(line)).length;
    acknowledged = acknowledged.filter((line) => kept.has(line));
    // The lists have limits, so they are emptied before they fill.
    if (schedules.value.length > LIMITS.alarm / 2) {
      await Promise.all([lessons.update(() => []), schedules.update(() => [])]);
      acknowledged = [];
    }
    close();
  }
  totals.unreadable = readdirSync(folder).filter((name) => name.includes("unreadable")).length;
  rmSync(folder, { recursive: true });
  console.log(JSON.stringify(totals, undefined, 2));
  const sawWrites = totals.aliases > 0 && totals.schedules > 0 && totals.killedMidFile > 0;
  process.exitCode = totals.lost + totals.unreadable === 0 && sawWrites ? 0 : 1;
}

await (values.victim ? talk(values.victim) : run(Number(values.kills)));
