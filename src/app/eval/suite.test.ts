import { expect, test } from "vitest";
import { formatSuite, homeOf, parseSuite } from "./suite.ts";

const LAMP = { entity_id: "light.desk", name: "Desk", state: "off", attributes: { supported_color_modes: ["onoff"] } };
const suiteWith = (test, expect = {}) => ({
  homes: { flat: { entities: [LAMP] } },
  cases: [{ id: "one", home: "flat", language: "en", turns: [{ text: "hello", expect }], ...test }],
});

test.each([
  [suiteWith({ home: "villa" }), /case one names the home "villa"/],
  [suiteWith({ now: "teatime" }), /cases\[0\]\.now: Expected an ISO time/],
  [suiteWith({}, { changes: { "light.dsk": { state: "on" } } }), /case one names light\.dsk/],
  [suiteWith({}, { chnages: {} }), /cases\[0\]\.turns\[0\]\.expect/],
  [suiteWith({}, { changes: { "light.desk": { brightness: 4 } } }), /changes/],
  [suiteWith({}, { changes: { "light.desk": { brightness_pct: "40" } } }), /brightness_pct to be "40": write a number/],
  [suiteWith({}, { changes: { "light.desk": { muted: { not: "true" } } } }), /write true or false/],
  [suiteWith({}, { pending: [{ seconds: "300" }] }), /seconds to be "300"/],
  [suiteWith({}, []), /expect/],
  [{ homes: {}, cases: [] }, /at least one case/],
])("a faulty suite is refused with the place of the fault: %#", (suite, message) => {
  expect(() => parseSuite(suite, "mine.json")).toThrow(message);
});

test("setup changes one case's home and no other's", () => {
  const suite = parseSuite(suiteWith({ setup: { "light.desk": { state: "on", attributes: { brightness: 9 } } } }), "a");
  expect(homeOf(suite.cases[0], suite).entities).toEqual([
    { ...LAMP, state: "on", attributes: { ...LAMP.attributes, brightness: 9 } },
  ]);
  expect(suite.homes.flat.entities).toEqual([LAMP]);
});

test("a formatted suite reads back the same", () => {
  const suite = { ...suiteWith({}), about: 'a "b"', model: undefined, empty: [] };
  expect(JSON.parse(formatSuite(suite))).toEqual(suite);
});
