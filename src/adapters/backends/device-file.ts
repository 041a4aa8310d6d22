import { readFile, stat } from "node:fs/promises";
import YAML from "yaml";
import { type $ZodIssue, toDotPath } from "zod/v4/core";
import english from "zod/v4/locales/en.js";
import { parseOwnerYaml } from "../owner-yaml.ts";
import { type Mistake, mistakesIn } from "./device-mistakes.ts";
import { type DeviceFile, deviceFileSchema } from "./device-schema.ts";

const MAX_FILE_KIB = 256;
const MAX_ALIASES = 2000;
const MISTAKES_SHOWN = 5;

/** Keys whose value is text even when it looks like a number, as a token of only digits does. */
const TEXT_KEYS = new Set<unknown>(["name", "id", "aliases", "room", "modes", "device", "token", "offline"]);

export async function readDeviceFile(path: string): Promise<DeviceFile> {
  if ((await stat(path)).size > MAX_FILE_KIB * 1024) throw new Error(`It is larger than ${MAX_FILE_KIB} KiB`);
  return parseDeviceFile(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
}

/** Throws an error that names the line of each mistake. One mistake rejects the whole file. */
export function parseDeviceFile(text: string): DeviceFile {
  const { document, fault, lineOf } = parseOwnerYaml(text, {
    uniqueKeys: (one, other) => String(one).toLowerCase() === String(other).toLowerCase(),
  });
  if (fault) throw rejection([fault]);
  tidy(document);

  const data = document.toJS({ maxAliasCount: MAX_ALIASES }) ?? {};
  const result = deviceFileSchema.safeParse(data, { error: english().localeError });
  const mistakes = result.success ? [...mistakesIn(result.data.devices)] : result.error.issues.map(mistakeOf);
  if (result.success && mistakes.length === 0) return result.data;
  throw rejection(
    mistakes.map(({ path, message }) => ({
      line: lineOf(path),
      cause: `${toDotPath(path) || "the file"}: ${message}`,
    })),
  );
}

/** Keys may be in any letter case, and one with no value counts as absent. */
function tidy(document: YAML.Document): void {
  YAML.visit(document, {
    Pair(_, { key, value }) {
      if (!YAML.isScalar(key) || typeof key.value !== "string") return undefined;
      if (YAML.isScalar(value) && value.value === null) return YAML.visit.REMOVE;
      key.value = key.value.toLowerCase();
      for (const item of YAML.isSeq(value) ? value.items : [value]) {
        if (TEXT_KEYS.has(key.value) && YAML.isScalar(item) && item.value !== null) item.value = item.source;
      }
      return undefined;
    },
  });
}

function mistakeOf(issue: $ZodIssue): Mistake {
  if (issue.code !== "unrecognized_keys") return issue;
  return { path: [...issue.path, ...issue.keys.slice(0, 1)], message: "Unknown key" };
}

function rejection(faults: readonly { line: number; cause: string }[]): Error {
  const lines = faults.slice(0, MISTAKES_SHOWN).map(({ line, cause }) => `line ${line}: ${cause}`);
  // A slip of punctuation can turn a token into a key, which the message would quote.
  return new Error(lines.join("; ").replace(/[\da-f]{16,}/gi, "[redacted]"));
}
