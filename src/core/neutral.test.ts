import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/index.ts";

/** "It" and "no" are words of the code as well, so those tags count only where they are compared with a language. */
const TAGS = LANGUAGES.flatMap(({ tags }) => tags).filter((tag) => tag !== "it" && tag !== "no");
const NAMING = [
  /[^\P{L}\p{sc=Latin}\p{sc=Common}μ]|[。！？，；：、]/u,
  /\\p\{(?:sc|scx|Script)/,
  /\b(?:English|Chinese|Korean|German|French|Spanish|Dutch|Hangul)\b/,
  new RegExp(`["'\`](?:${TAGS.join("|")})(?:-[A-Z]\\w+)?["'\`]`),
  /(?:language(?:\.code|Tag)?) ?[!=]==? ?["'`]/,
];
/** A clock in a time zone is read through a format, whose words nobody hears. */
const ONLY_DIGITS = /DateTimeFormat\("en-US"/g;

/** Comments may give examples in any language. */
function named(source) {
  const { code } = transformSync(source, { loader: "ts", minifyWhitespace: true, charset: "utf8" });
  return NAMING.flatMap((pattern) => pattern.exec(code.replace(ONLY_DIGITS, ""))?.[0] ?? []);
}

test("the core, the skills and the domains name no language and no script", () => {
  const files = ["core", "skills", "domains"]
    .map((folder) => join(import.meta.dirname, "..", folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))))
    .filter((file) => /(?<!\.test)\.ts$/.test(file));
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((file) => named(readFileSync(file, "utf8")).map((found) => `${file}: ${found}`))).toEqual([]);
}, 60_000);

test.each([
  'export const is = (code) => code === "ko";',
  'export const is = ({ language }) => language.code !== "it";',
  "export const han = /\\p{sc=Han}/u;",
  'export const of = "的";',
])("a planted violation is found: %s", (source) => {
  expect(named(source)).not.toEqual([]);
});
