import { expect, test } from "vitest";
import { expand } from "./lexicon.ts";
import { asSpoken, keyOf } from "./normalise.ts";

test.each([
  ["Zoë’s Bed-Side Lamp", "zoes bedside lamp"],
  ["臥室檯燈", "卧室台灯"],
  ["안방 무드등", "안방무드 등"],
])("%s is the same name as %s", (one, other) => {
  expect(keyOf(one)).toBe(keyOf(other));
});

test("numbers in names never run together", () => {
  expect(keyOf("Lamp 1 4")).not.toBe(keyOf("Lamp 14"));
});

test("a piece of a sentence is given back as it was spoken", () => {
  expect(asSpoken("Add Crème Fraîche to the list", "creme fraiche")).toBe("Crème Fraîche");
});

test("a pattern spells out its alternatives and optional parts", () => {
  expect(expand("[air] purifier|(a|one) third")).toEqual(["air purifier", "purifier", "a third", "one third"]);
});
