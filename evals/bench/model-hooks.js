// Lets Node import the built-in YAML data as the build does, and gives the turn loop a `decide` whose rules can be off.
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { yamlModule } from "../../scripts/yaml-module.js";

const MODEL_ONLY = new URL("model-only.ts", import.meta.url).href;

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier.endsWith("/decide.ts") && context.parentURL !== MODEL_ONLY ? MODEL_ONLY : specifier, context),
  load: (url, context, next) =>
    url.endsWith(".yaml")
      ? { format: "module", source: yamlModule(fileURLToPath(url)), shortCircuit: true }
      : next(url, context),
});
