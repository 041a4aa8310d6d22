import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { render } from "../core/replying/template.ts";
import { normalise } from "../core/text/normalise.ts";
import { assemble } from "./assemble.ts";
import { merged } from "./merge.ts";

const page = readFileSync(new URL("../../docs/contributing/languages.md", import.meta.url), "utf8");
const blocks = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => parse(yaml));
const speaking = (code, more = {}) => assemble(code, merged([...blocks, more]), {});

test.each([
  ["de", "{name|the} {name|the:dative}", { name: "Stehlampe" }, "die Stehlampe der Stehlampe"],
  ["fr", "{names|of|join}", { names: ["Émile", "Paul"] }, "d'Émile de Paul"],
  ["pl", "{|lamps}", { count: 22 }, "22 lampy"],
  ["de", "{day|day_and_month}, {day.month|month_name}", { day: { month: 3, date: 11 } }, "11. März, März"],
  ["nl", "{day|weekday} {at|clock}", { day: 0, at: { hour: 19, minute: 5 } }, "zondag 19:05"],
])("the manual's replies work in %s: %s", (code, tried, values, said) => {
  expect(render("tried", values, speaking(code, { replies: { tried } }))).toBe(said);
});

test("the manual's phrases and replacements work", () => {
  const { grammar } = speaking("de", { spelled_out: { ü: "ue" }, phrases: { yes: "natürlich" } });
  const { cancel, ordinals, condition, remarks, yes } = grammar.phrases;
  const partsOf = (text) => condition.map((shape) => shape.exec(text)?.groups).find(Boolean);
  const parts = { condition: "der fernseher an ist", command: "licht aus" };
  for (const joint of [", dann ", " dann ", ", "])
    expect(partsOf(`wenn ${parts.condition}${joint}${parts.command}`)).toEqual(parts);
  expect(partsOf(`${parts.command}, falls ${parts.condition}`)).toEqual(parts);
  expect(["licht an, egal", "licht am regal"].map((text) => cancel.test(text))).toEqual([true, false]);
  expect(["erste", "die erste", "die erste lampe"].map((text) => ordinals[0].test(text))).toEqual([true, true, false]);
  expect("licht aus, weil ich schlafe".replace(remarks[0], "")).toBe("licht aus, ");
  expect(["natürlich", "natuerlich"].map((text) => yes.test(normalise(text)))).toEqual([true, true]);
  expect(normalise("Één lamp, een lamp im 2. Stock", grammar)).toBe("1 lamp, een lamp im 2te stock");
  expect([grammar.otherSpellings("Küche"), grammar.otherSpellings("Kueche")]).toEqual([["kueche"], ["küche"]]);
});
