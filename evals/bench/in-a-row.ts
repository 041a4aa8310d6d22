// Each recogniser alone on one sentence after another, so that its code stays in the processor's caches.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../../test/support/addon.ts";
import { printTable, spread, timesFaster } from "./figures.ts";
import { type Language, sentencesFor, TAGS, WARM_UP } from "./homes.ts";
import type { Rig } from "./rig.ts";

const SIZE = 200;

function bridleTimes(language: Language, texts: string[]): Record<string, number> {
  const [shebang] = readFileSync(join(REPOSITORY, "scripts/launcher.js"), "utf8").split("\n");
  const command = [...shebang.match(/--\S+/g), join(import.meta.dirname, "launch.js"), "in-a-row.child"];
  const input = JSON.stringify({ size: SIZE, language, texts });
  return JSON.parse(execFileSync(process.execPath, command, { input, encoding: "utf8" }));
}

export async function measureInARow(rig: Rig, { sentences: count, languages }): Promise<void> {
  const rows = [];
  for (const language of languages) {
    console.error(`In a row: ${language}`);
    const sentences = sentencesFor(await rig.setHome(SIZE, language), language);
    const texts = [];
    while (texts.length < WARM_UP + count) {
      const { text, kind } = sentences.next().value;
      if (kind === "hit") texts.push(text);
    }
    const matched: string[] = await rig.ha.owner.send("bench_home/recognise", { texts, language: TAGS[language] });
    const { hassilMs } = await rig.take();
    const bridleMs = bridleTimes(language, texts);
    const compared = texts.slice(WARM_UP).filter((text) => text in bridleMs && matched.includes(text));
    const [bridle, hassil] = [bridleMs, hassilMs].map((times) => compared.map((text) => times[text]));
    const { ratios, target } = timesFaster(bridle, hassil, language);
    rows.push({
      language,
      compared: `${compared.length} of ${count}`,
      Bridle: spread(bridle),
      hassil: spread(hassil),
      "times faster": ratios,
      target,
    });
  }
  printTable(`Deciding sentences in a row (${SIZE} entities, ms, p50 / p95)`, rows);
}
