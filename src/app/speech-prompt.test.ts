import { expect, test } from "vitest";
import { MAX_PROMPT_TOKENS, speechPrompt, tokensOf } from "./speech-prompt.ts";

const named = (name, more = {}) => ({ id: name, name, aliases: [], domain: "light", ...more });
const promptOf = (areas, entities) => speechPrompt({ areas: areas.map((name) => named(name)), floors: [], entities });

test("rooms come first, then rare names, and a name with no new word is left out", () => {
  const lights = ["Den Light", "Hall Light", "Roborock"].map((name) => named(name));
  const sensor = named("Thermohygrometer", { domain: "sensor" });
  expect(promptOf(["Den", "Hall"], [sensor, ...lights])).toBe("Den, Hall, Roborock, Hall Light, Thermohygrometer.");
});

test("ids and diagnostics are left out, and marks are dropped", () => {
  const entities = [
    named("0x00158d0001"),
    named("Uptime", { entityCategory: "diagnostic" }),
    named('Ada\'s\n"Lamp" 💡'),
  ];
  expect([promptOf([], entities), promptOf([], [])]).toEqual(["Ada's Lamp.", ""]);
});

test.each([97, 0x4e00, 0xac00])("a large home fits, with room for devices, in the script at %i", (base) => {
  const word = (n) =>
    [...n.toString(26)].map((digit) => String.fromCodePoint(base + Number.parseInt(digit, 26))).join("");
  const words = Array.from({ length: 2200 }, (_, n) => word(20_000 + n));
  const rooms = words.slice(0, 200);
  const names = promptOf(
    rooms,
    words.slice(200).map((name) => named(name)),
  )
    .slice(0, -1)
    .split(", ");
  expect(names.reduce((sum, name) => sum + tokensOf(name), 0)).toBeLessThanOrEqual(MAX_PROMPT_TOKENS);
  expect([rooms.includes(names[0]), rooms.includes(names.at(-1))]).toEqual([true, false]);
});
