import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A file that ships with Bridle, by its path from the package's root. It holds for the source and for the bundle. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("bridle/package.json")), ...parts);
}
