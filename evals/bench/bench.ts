// Prints the tables of docs/benchmarks.md. Progress goes to standard error. It needs Linux, for /proc.
import { cpus, loadavg } from "node:os";
import { Command, Option } from "commander";
import { RealModelServer } from "../../test/support/model-server.ts";
import { LANGUAGES } from "./homes.ts";
import { measureInARow } from "./in-a-row.ts";
import { measureMemory } from "./memory.ts";
import { measureModelPath } from "./model-path.ts";
import { Rig } from "./rig.ts";
import { measureSideBySide } from "./side-by-side.ts";
import { measureGeneratedSlips, measureSpeech } from "./speech/speech.ts";
import { measureSpeed } from "./speed.ts";
import { measureStartUp } from "./start-up.ts";

const PARTS = ["speed", "in-a-row", "start-up", "memory", "model"];

/** These score suites, and run only when named. */
const SCORING = ["speech", "homophones", "side-by-side"];

const program = new Command("npm run bench --")
  .addOption(new Option("--only <parts...>", "the parts to run").choices([...PARTS, ...SCORING]).default(PARTS))
  .addOption(
    new Option("--sizes <entities...>", "the homes").choices(["20", "200", "2000"]).default(["20", "200", "2000"]),
  )
  .addOption(new Option("--languages <codes...>", "for speed").choices(LANGUAGES).default(LANGUAGES))
  .option("--sentences <count>", "for speed, in each home and language", Number, 200)
  .option("--suites <files...>", "for the parts that score", ["evals/cases/en.json"])
  .option("--whisper <sizes...>", 'for speech; "tiny+names" adds the prompt of names', ["tiny", "base", "small"])
  .addOption(new Option("--part <part>", "for speech").choices(["tuning", "held-back"]).default("held-back"))
  .option("--spoken <count>", "for speech, from each suite", Number, 100)
  .option("--requests <count>", "for memory", Number, 20_000)
  .option("--idle-seconds <seconds>", "how long to watch after that", Number, 65)
  .option("--model-sentences <count>", "for the model path", Number, 8);
const { only, languages, sentences, requests, idleSeconds, modelSentences, ...flags } = program.parse().opts();
const sizes = flags.sizes.map(Number);
const size = Math.max(...sizes);

// Exiting runs the handlers that stop the servers.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
if (only.includes("speech")) await measureSpeech(flags);
if (only.includes("homophones")) await measureGeneratedSlips(flags.suites);
if (only.includes("side-by-side")) await measureSideBySide(flags.suites);
if (only.every((part) => SCORING.includes(part))) process.exit(0);
const load = loadavg()[0];
const rig = await Rig.start();
let ollama: RealModelServer | undefined;
try {
  const { version } = await rig.ha.owner.rest("config");
  const machine = `${cpus().length} cores of ${cpus()[0].model}, load ${load.toFixed(1)} before the run`;
  console.log(`Node ${process.version}, Home Assistant ${version}, ${machine}`);
  if (only.includes("speed")) await measureSpeed(rig, { sizes, sentences, languages });
  if (only.includes("in-a-row")) await measureInARow(rig, { sentences, languages });
  if (only.includes("start-up")) await measureStartUp(rig, { size });
  if (only.includes("memory") || only.includes("model")) ollama = await RealModelServer.start();
  if (only.includes("memory")) await measureMemory(rig, ollama, { size, requests, idleSeconds });
  if (only.includes("model")) await measureModelPath(rig, ollama, { count: modelSentences });
} finally {
  await ollama?.stop();
  await rig.ha.stop();
}
