import { defineConfig } from "vitest/config";
import { yamlModule } from "./scripts/yaml-module.js";

const yaml = { name: "yaml", load: (id) => (id.endsWith(".yaml") ? yamlModule(id) : undefined) };

export default defineConfig({
  plugins: [yaml],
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
