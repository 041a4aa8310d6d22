// Rules only, model only and both together. Run it through model.sh.
import { parseArgs } from "node:util";
import { createModel } from "../../src/adapters/model/model.ts";
import { limitsOf } from "../../src/adapters/model/profiles.ts";
import { runCase } from "../../src/app/eval/run-case.ts";
import { readSuite } from "../../src/app/eval/suite.ts";
import { provisionedModel, RealModelServer } from "../../test/support/model-server.ts";
import { printTable } from "./figures.ts";
import { compareDesigns } from "./model-designs.ts";
import { rules } from "./model-only.ts";
import { countTokens } from "./model-tokens.ts";

/** Long, so that the figures tell what the model knows and not how busy the machine was. */
const TIMEOUT_MS = 60_000;

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    designs: { type: "boolean" },
    tokens: { type: "boolean" },
    "skip-model-only": { type: "boolean" },
    "model-api": { type: "string", default: "ollama" },
    "model-url": { type: "string" },
    model: { type: "string" },
  },
});

/** The control: no model, but always the first option. What it scores is owed to retrieval alone. */
const firstOption = {
  limits: () => limitsOf("first option", "normal", "normal"),
  lookups: {
    model: async ({ schema }) => {
      const choices = schema.properties.action?.enum ?? [];
      const action = choices[0] === "none" ? choices[1] : choices.at(-2);
      return { text: JSON.stringify({ action }), finish: "stop", ms: 0 };
    },
  },
};

async function run(suite, model, withRules = true) {
  rules.on = withRules;
  const results = [];
  for (const test of suite.cases) {
    const { failure, turns } = await runCase(test, suite, { model });
    const called = turns.some((turn) => turn.model?.called);
    const asked = turns.some((turn) => turn.askedFirst);
    results.push({ id: test.id, grade: failure?.grade ?? "pass", called, asked });
  }
  return results;
}

function score(results): string {
  const count = (grade) => results.filter((result) => result.grade === grade).length;
  return `${((100 * count("pass")) / results.length).toFixed(1)}%, ${count("wrong")} wrong`;
}

async function compare(path: string, model) {
  const suite = await readSuite(path);
  const alone = await run(suite, { limits: () => undefined, lookups: {} });
  const together = await run(suite, model);
  const changed = (to: string) => together.filter(({ grade }, index) => grade === to && alone[index].grade !== to);
  for (const grade of ["pass", "miss", "wrong"]) {
    for (const { id } of changed(grade)) console.error(`${suite.name}: the model makes ${id} a ${grade}`);
  }
  return {
    suite: `${suite.name} (${suite.cases.length})`,
    "rules only": score(alone),
    "model only": flags["skip-model-only"] ? "" : score(await run(suite, model, false)),
    together: score(together),
    "reached the model": together.filter(({ called }) => called).length,
    "asked first": together.filter(({ called, asked }) => called && asked).length,
    rescued: changed("pass").length,
    "wrong added": changed("wrong").length,
    "always the first option": score(await run(suite, firstOption)),
  };
}

const api = flags["model-api"];
if (flags.tokens && api !== "openai") throw new Error("--tokens needs llama-server: add --model-api openai");
const server = flags.model ? undefined : await RealModelServer.start(api);
const settings = server?.settings ?? { model: flags.model, url: flags["model-url"], api };
const model = createModel(
  { ...settings, profile: "normal", timeoutMs: TIMEOUT_MS },
  { info() {}, warn: console.error },
);
try {
  await model.settled();
  if (model.status().state !== "ready") throw new Error("The model did not load");
  const title = `${flags.model ?? provisionedModel().source}, ${api} API`;
  if (flags.tokens) printTable(title, await countTokens(settings.url));
  if (flags.designs) printTable(title, await compareDesigns(model));
  const rows = [];
  for (const path of paths) rows.push(await compare(path, model));
  if (rows.length > 0) printTable(title, rows);
} finally {
  await model.close();
  await server?.stop();
}
