import { readFileSync, statSync } from "node:fs";
import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import english from "zod/v4/locales/en.js";

// The small build of zod has no messages of its own.
z.config(english());

export const MAX_DATA_MIB = 4;
const PROBLEMS_SHOWN = 5;

/** Checks a value from outside, and throws an error that names each faulty field. */
export function validate<Data>(schema: z.ZodMiniType<Data>, value: unknown, what: string): Data {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, PROBLEMS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${toDotPath(path)}: ${message}` : message));
  throw new Error(`${what}: ${problems.join("; ")}`);
}

/** Reads a JSON or YAML file. A syntax error is given without the text around it, which may hold a secret. */
export async function readData(path: string): Promise<unknown> {
  if (statSync(path).size > MAX_DATA_MIB * 2 ** 20) throw new Error(`${path} is larger than ${MAX_DATA_MIB} MiB`);
  const text = new TextDecoder().decode(readFileSync(path));
  const parse: (text: string) => unknown = /\.json$/i.test(path) ? JSON.parse : (await import("yaml")).default.parse;
  try {
    return parse(text);
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message.replace(/(:\n|, (\.\.\.)?").*/s, "")}`);
  }
}
