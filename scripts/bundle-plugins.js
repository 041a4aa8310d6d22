// What keeps the bundle small in memory. V8 holds the source of every loaded file for the life of the process.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { languages } from "./language-modules.js";
import { yamlModule } from "./yaml-module.js";

/** The patches that have yet to find what they change. A new version of a package can move it. */
const unapplied = new Set();

/** A plugin that changes a package. Its `setup` calls `applied` whenever it does. */
function patch(name, setup) {
  unapplied.add(name);
  return { name, setup: (bundler) => setup(bundler, () => unapplied.delete(name)) };
}

export function checkPatchesApplied() {
  if (unapplied.size > 0) throw new Error(`These bundle plugins matched nothing: ${[...unapplied].join(", ")}`);
}

export const yaml = {
  name: "yaml",
  setup: (bundler) => bundler.onLoad({ filter: /\.yaml$/ }, ({ path }) => ({ contents: yamlModule(path) })),
};

/** Importing one of Node's modules runs all its lazy getters, and those of node:http load the whole of fetch. */
const requiredBuiltIns = {
  name: "required-built-ins",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:|https?$)/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "built-in" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "built-in" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

/** Express brings 480 KB of tables for legacy character sets. As files of their own they load only if one is used. */
const lazyCharsetTables = patch("lazy-charset-tables", (bundler, applied) =>
  bundler.onResolve({ filter: /^\.\/tables\/.*\.json$/ }, ({ path, resolveDir }) => {
    if (!resolveDir.includes("iconv-lite")) return undefined;
    applied();
    const name = `charset-${basename(path)}`;
    writeFileSync(join(bundler.initialOptions.outdir, name), readFileSync(join(resolveDir, path)));
    return { path: `./${name}`, external: true };
  }),
);

/** Express also indexes 2,500 media types at start. These are the ones that a web page is made of. */
const webMediaTypes = patch("web-media-types", (bundler, applied) =>
  bundler.onLoad({ filter: /mime-db[/\\]db\.json$/ }, ({ path }) => {
    applied();
    const isForWeb = ([, { extensions = [] }]) =>
      extensions.some((extension) => /^(html|js|css|json|jsonl|txt|svg|png|ico|woff2|yaml|bin)$/.test(extension));
    const types = Object.entries(JSON.parse(readFileSync(path, "utf8"))).filter(isForWeb);
    return { contents: JSON.stringify(Object.fromEntries(types)), loader: "json" };
  }),
);

/** These packages require TLS, zlib and child processes at once and seldom use them. Together those take 3 MiB. */
const lazyBuiltIns = patch("lazy-built-ins", (bundler, applied) => {
  bundler.onResolve({ filter: /^(node:)?(https|tls|zlib|child_process)$/ }, ({ path, kind, importer }) =>
    kind === "require-call" && /node_modules[/\\](ws|commander|body-parser)[/\\]/.test(importer)
      ? { path, namespace: "lazy" }
      : undefined,
  );
  bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
    applied();
    return {
      contents: `module.exports = new Proxy({}, { get: (_, name) => require("${path}")[name] });`,
    };
  });
});

/**
 * The ollama package is always given lightFetch and plain headers. It needs no polyfill, and its `instanceof Headers`
 * would load Node's fetch all the same.
 */
const ollamaWithoutFetch = patch("ollama-without-fetch", (bundler, applied) =>
  bundler.onLoad({ filter: /ollama[/\\]dist[/\\]browser\.mjs$/ }, ({ path }) => {
    const source = readFileSync(path, "utf8");
    const contents = source.replace("import 'whatwg-fetch';", "class Headers {}");
    if (contents !== source) applied();
    return { contents };
  }),
);

/** The log is one function that writes a line, so pino's file streams and worker threads are never used. */
const pinoWithoutStreams = patch("pino-without-streams", (bundler, applied) => {
  bundler.onResolve({ filter: /^(node:)?(sonic-boom|thread-stream|worker_threads)$/ }, ({ path, importer }) =>
    /node_modules[/\\]pino[/\\]/.test(importer) ? { path, namespace: "unused" } : undefined,
  );
  bundler.onLoad({ filter: /./, namespace: "unused" }, () => {
    applied();
    return { contents: "module.exports = class {};" };
  });
});

export const forNode = [
  yaml,
  languages,
  pinoWithoutStreams,
  requiredBuiltIns,
  lazyCharsetTables,
  webMediaTypes,
  lazyBuiltIns,
  ollamaWithoutFetch,
];

/** Leaves these packages to files of their own beside the bundle. */
export function apart(names) {
  return {
    name: "apart",
    setup: (bundler) =>
      bundler.onResolve({ filter: new RegExp(`^(${names.join("|")})$`) }, ({ path }) => ({
        path: `./${path}.cjs`,
        external: true,
      })),
  };
}
