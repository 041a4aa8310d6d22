// Lets Node import the built-in YAML data as the build does.
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { yamlModule } from "../../scripts/yaml-module.js";

registerHooks({
  load: (url, context, next) =>
    url.endsWith(".yaml")
      ? { format: "module", source: yamlModule(fileURLToPath(url)), shortCircuit: true }
      : next(url, context),
});
