import { defaultExclude, defineConfig } from "vitest/config";
import { LANGUAGES_MODULE, languagesModule } from "./scripts/language-modules.js";
import { yamlModule } from "./scripts/yaml-module.js";

const yaml = { name: "yaml", load: (id) => (id.endsWith(".yaml") ? yamlModule(id) : undefined) };
const languages = {
  name: "languages",
  resolveId: (id) => (id === LANGUAGES_MODULE ? `\0${id}` : undefined),
  load: (id) => (id === `\0${LANGUAGES_MODULE}` ? languagesModule() : undefined),
};

const endToEnd = { testTimeout: 120_000, hookTimeout: 400_000 };
/** It watches the machine's free memory, which other files would move. */
const ALONE = ["test/e2e/model.e2e.ts"];

const UNIT = ["{src,test,evals}/**/*.test.ts"];
/** These replace a module or a language, so each needs a process of its own. */
const APART = [
  "evals/gate.test.ts",
  "src/adapters/model/{model,with-meaning}.test.ts",
  "src/app/language-check/check.test.ts",
  "src/core/text/glued.test.ts",
];

export default defineConfig({
  plugins: [yaml, languages],
  test: {
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        // Loading the agent and its languages takes longer than most files' tests, so a worker does it once.
        test: {
          name: "unit",
          include: UNIT,
          exclude: [...defaultExclude, ...APART],
          isolate: false,
          testTimeout: 30_000,
        },
      },
      { extends: true, test: { name: "unit-apart", include: APART, testTimeout: 30_000 } },
      {
        extends: true,
        test: {
          ...endToEnd,
          name: "e2e",
          include: ["test/e2e/**/*.e2e.ts"],
          exclude: ALONE,
          globalSetup: "test/support/build-image-first.ts",
          // Each file starts real servers and then mostly waits. More at once would starve each other on two cores.
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
        },
      },
      { extends: true, test: { ...endToEnd, name: "e2e-alone", include: ALONE, sequence: { groupOrder: 2 } } },
    ],
  },
});
