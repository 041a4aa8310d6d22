import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { DEMO_AREA, demoHome } from "../src/adapters/simulated/demo-home.ts";
import { createSimulation } from "../src/app/simulation.ts";
import { memoryTraces } from "../src/app/traces/trace-store.ts";

const NOW = Date.parse("2030-03-04T12:00:00Z");
const PAGES = ["README.md", "DOCS.md", ...readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** A block tagged `say LANGUAGE` is one conversation in the demo home. Each line is `sentence → reply`. */
const EXAMPLE = /^```say (.*)\n([\s\S]*?)^```/gm;
const examplesIn = ({ text }) => [...text.matchAll(EXAMPLE)];
const linksIn = ({ text }) => [...text.matchAll(/\]\((?!\w+:)([^)\s]+)/g)].map(([, link]) => link);

async function spoken([, language, lines]) {
  const traces = memoryTraces();
  const { say } = createSimulation(demoHome(NOW), { observers: [traces], lookups: traces.lookups });
  let block = "";
  for (const [index, line] of lines.trim().split("\n").entries()) {
    const [sentence] = line.split(" → ");
    const { speech } = await say(sentence, { language, areaId: DEMO_AREA, now: NOW + index * 3000 });
    block += `${sentence} → ${speech}\n`;
  }
  return `\`\`\`say ${language}\n${block}\`\`\``;
}

describe("the manual's examples", () => {
  test("cover several languages", () => {
    const languages = PAGES.flatMap(examplesIn).map(([, language]) => language);
    expect(languages).toEqual(expect.arrayContaining(["en", "zh", "ko"]));
  });

  // After a reply is reworded, `npx vitest run test/docs.test.ts --update` writes it into the pages.
  test.each(PAGES.filter((page) => examplesIn(page).length))("in $path are Bridle's real replies", async (page) => {
    const blocks = [];
    for (const example of examplesIn(page)) blocks.push(await spoken(example));
    await expect(page.text.replace(EXAMPLE, () => blocks.shift())).toMatchFileSnapshot(resolve(page.path));
  });
});

test("the manual's links lead to files and headings that exist", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const anchorsIn = (file) => (readFileSync(file, "utf8").match(/(?<=^#+ ).*/gm) ?? []).map(anchorOf);
  const links = PAGES.flatMap((page) => linksIn(page).map((link) => ({ from: page.path, link })));
  const broken = links.filter(({ from, link }) => {
    const [path, anchor] = link.split("#");
    const file = path ? join(dirname(from), path) : from;
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(10);
  expect(broken).toEqual([]);
});

test("the pages in the Supervisor's store, where relative links are dead, spell out each path", () => {
  for (const page of PAGES.slice(0, 2))
    for (const link of linksIn(page)) expect(page.text).toContain(`[${link}](${link})`);
});
