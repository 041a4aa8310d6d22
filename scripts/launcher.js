#!/usr/bin/env -S MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=131072 node --optimize-for-size --initial-old-space-size=20 --max-old-space-size=96 --incremental-marking-hard-trigger=30 --no-opt --no-maglev --liftoff-only
// The `bridle` command. The line above is the one place where Node is tuned; docs/contributing/architecture.md gives the reasons.
// Importing these modules would run all their lazy getters.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { Script } = process.getBuiltinModule("node:vm");

const filename = `${import.meta.dirname}/main.cjs`;
// Only the add-on's image has this file, from warm-up.js.
const compiled = `${import.meta.dirname}/main.cache`;
const script = new Script(`(function (require, __filename) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData: existsSync(compiled) ? readFileSync(compiled) : undefined,
});
if (process.env.BRIDLE_WARM_UP) process.on("exit", () => writeFileSync(compiled, script.createCachedData()));
script.runInThisContext()(createRequire(filename), filename);
