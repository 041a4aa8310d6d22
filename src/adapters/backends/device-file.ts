import { readFile, stat } from "node:fs/promises";
import YAML from "yaml";
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { type Mistake, mistakesIn } from "./device-mistakes.ts";
import { type DeviceFile, deviceFileSchema } from "./device-schema.ts";

const MAX_FILE_KIB = 256;
const MISTAKES_SHOWN = 5;

/** Keys whose value is text even when it looks like a number, as a token of only digits does. */
const TEXT_KEYS = new Set<unknown>(["name", "id", "aliases", "room", "modes", "device", "token", "offline"]);

export async function readDeviceFile(path: string): Promise<DeviceFile> {
  if ((await stat(path)).size > MAX_FILE_KIB * 1024) throw new Error(`It is larger than ${MAX_FILE_KIB} KiB`);
  return parseDeviceFile(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
}

/** Throws an error that names the line of each mistake. One mistake rejects the file: a part of it may mean something else. */
export function parseDeviceFile(text: string): DeviceFile {
  const lineCounter = new YAML.LineCounter();
  const document = YAML.parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const fail = (found: { offset: number; message: string }[]): never => {
    const lines = found
      .slice(0, MISTAKES_SHOWN)
      .map(({ offset, message }) => `line ${lineCounter.linePos(offset).line}: ${message}`);
    // A slip of punctuation can turn a token into a key, which the message would quote.
    throw new Error(lines.join("; ").replace(/[\da-f]{16,}/gi, "[redacted]"));
  };
  if (document.errors.length > 0)
    fail(document.errors.slice(0, 1).map(({ pos, message }) => ({ offset: pos[0], message })));
  keepTexts(document, (offset, message) => fail([{ offset, message }]));

  const result = deviceFileSchema.safeParse(document.toJS({ maxAliasCount: 2000 }) ?? {}, {
    error: english().localeError,
  });
  const mistakes: Mistake[] = result.success
    ? [...mistakesIn(result.data.devices)]
    : result.error.issues.map((issue) =>
        issue.code === "unrecognized_keys"
          ? { path: [...issue.path, ...issue.keys.slice(0, 1)], message: "Unknown key" }
          : issue,
      );
  if (result.success && mistakes.length === 0) return result.data;
  return fail(
    mistakes.map(({ path, message }) => ({
      offset: offsetOf(document, path),
      message: `${z.core.toDotPath(path) || "the file"}: ${message}`,
    })),
  );
}

function keepTexts(document: YAML.Document, fail: (offset: number, message: string) => never): void {
  YAML.visit(document, {
    Pair(_, { key, value }) {
      if (!YAML.isScalar(key) || !TEXT_KEYS.has(key.value)) return;
      for (const item of YAML.isSeq(value) ? value.items : [value]) {
        if (YAML.isScalar(item) && item.value !== null) item.value = item.source;
      }
    },
    Alias(_, alias) {
      if (!alias.resolve(document)) fail(alias.range?.[0] ?? 0, "This alias has no anchor before it");
    },
  });
}

/** Where the key or item at a path starts, or for one that is missing, the nearest that holds it. */
function offsetOf(document: YAML.Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const last = path.at(-1);
  const node = YAML.isMap(parent)
    ? parent.items.find(({ key }) => String(key) === last)?.key
    : document.getIn(path, true);
  return (YAML.isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
