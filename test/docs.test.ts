import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { DEMO_AREA, demoHome } from "../src/adapters/simulated/demo-home.ts";
import { createSimulation } from "../src/app/simulation.ts";
import { memoryTraces } from "../src/app/traces/trace-store.ts";

const NOW = Date.parse("2030-03-04T12:00:00Z");
const PAGES = ["README.md", "DOCS.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** Blocks tagged `say LANGUAGE`. Each line is `sentence -> outcome`, where the outcome may be followed by a reason code. */
const BLOCKS = PAGES.flatMap(({ path, text }) =>
  [...text.matchAll(/^ *```say\b *(.*)\n([\s\S]*?)^ *```/gm)].map(({ 1: language, 2: body, index }) => ({
    place: `${path}:${text.slice(0, index).split("\n").length}`,
    language,
    lines: body
      .split("\n")
      .map((line) => line.trim().replace(/\s+->\s+/, " -> "))
      .filter(Boolean),
  })),
);

describe("the manual's examples", () => {
  test("cover each language", () => {
    expect(new Set(BLOCKS.map(({ language }) => language))).toEqual(new Set(["en", "zh", "ko"]));
  });

  test.each(BLOCKS.map((block) => [block.place, block]))("%s", async (_place, { language, lines }) => {
    const traces = memoryTraces();
    const { say } = createSimulation(demoHome(NOW), { observers: [traces], lookups: traces.lookups });
    const heard = [];
    for (const [index, line] of lines.entries()) {
      const [sentence, expected = ""] = line.split(" -> ");
      const { outcome, code } = await say(sentence, { language, areaId: DEMO_AREA, now: NOW + index * 3000 });
      heard.push(`${sentence} -> ${expected.includes(" ") ? `${outcome} ${code}` : outcome}`);
    }
    expect(heard).toEqual(lines);
  });
});

test("the manual's links lead to files that exist", () => {
  const targets = PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!\w+:|#|\/)([^)#\s]+)/g)].map(([, link]) => join(dirname(path), link)),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
