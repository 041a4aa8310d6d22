import { defineConfig } from "vitest/config";
import { LANGUAGES_MODULE, languagesModule } from "./scripts/language-modules.js";
import { yamlModule } from "./scripts/yaml-module.js";

const yaml = { name: "yaml", load: (id) => (id.endsWith(".yaml") ? yamlModule(id) : undefined) };
const languages = {
  name: "languages",
  resolveId: (id) => (id === LANGUAGES_MODULE ? `\0${id}` : undefined),
  load: (id) => (id === `\0${LANGUAGES_MODULE}` ? languagesModule() : undefined),
};

export default defineConfig({
  plugins: [yaml, languages],
  test: {
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{src,test,evals}/**/*.test.ts"], testTimeout: 30_000 },
      },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["test/e2e/**/*.e2e.ts"],
          testTimeout: 120_000,
          hookTimeout: 400_000,
          // Each file starts real servers, which would starve each other on a small machine.
          fileParallelism: false,
        },
      },
    ],
  },
});
