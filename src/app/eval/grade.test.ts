import { expect, test } from "vitest";
import { applyCalls, markTurn } from "./grade.ts";

const call = (id, service, data = {}) => ({ domain: id.split(".")[0], service, entity_ids: [id], data });
const DESK_ON = { changes: { "light.desk": { state: "on" } } };
const deskOn = call("light.desk", "turn_on");
const hallOff = call("light.hall", "turn_off");
const dimTo = (percent) => call("light.desk", "turn_on", { brightness_pct: percent });
const dimmed = (wanted) => ({ changes: { "light.desk": { brightness_pct: wanted } } });

function mark(expected, calls, response = {}) {
  const world = new Map([
    ["light.desk", { state: "off" }],
    ["light.hall", { state: "on" }],
    ["cover.blind", { state: "open", position: 100 }],
  ]);
  const reply = { outcome: "done", code: "done", speech: "The desk lamp is on.", ...response };
  return markTurn([expected].flat(), reply, world, applyCalls(world, calls));
}

test.each([
  ["the wanted change", "pass", DESK_ON, [deskOn]],
  ["no change", "miss", DESK_ON, []],
  ["another device as well", "wrong", DESK_ON, [deskOn, hallOff]],
  ["another device that may change", "pass", { ...DESK_ON, may: ["light"] }, [deskOn, hallOff]],
  ["a call beside it that changes nothing", "pass", DESK_ON, [deskOn, call("light.hall", "turn_on")]],
  ["any call where none was wanted", "wrong", {}, [call("light.hall", "turn_on")]],
  ["a service that it does not know", "wrong", DESK_ON, [deskOn, call("light.hall", "explode")]],
  ["a rounded value", "pass", dimmed(40), [dimTo(41)]],
  ["a wrong value", "wrong", dimmed(40), [dimTo(45)]],
  ["a value within bounds", "pass", dimmed({ above: 0, below: 40 }), [dimTo(39)]],
  ["a value on a bound", "wrong", dimmed({ above: 0, below: 40 }), [dimTo(40)]],
  [
    "closing as position 0",
    "pass",
    { changes: { "cover.blind": { position: 0 } } },
    [call("cover.blind", "close_cover")],
  ],
  [
    "one of several",
    "pass",
    { some: true, changes: { ...DESK_ON.changes, "light.hall": { state: "off" } } },
    [hallOff],
  ],
  ["none of several", "miss", { some: true, changes: { "light.hall": { state: "on" } } }, []],
  ["the second acceptable result", "pass", [DESK_ON, {}], []],
  ["another outcome", "miss", { outcome: ["refused"] }, []],
  ["another code", "miss", { code: ["denied"] }, []],
  ["one of the texts, in any case", "pass", { says: ["hall", "DESK"] }, []],
  ["none of the texts", "miss", { says: ["hall"] }, []],
  ["a forbidden text", "miss", { never_says: ["Lamp"] }, []],
])("%s: %s", (_, grade, expected, calls) => {
  expect(mark(expected, calls).grade).toBe(grade);
});

test("tells a false allow from a wrong device and from a wrong value", () => {
  expect(mark({}, [deskOn])).toMatchObject({ falseAllow: true, wrongDevices: 0, slots: { of: 0 } });
  expect(mark(DESK_ON, [hallOff])).toMatchObject({ falseAllow: false, wrongDevices: 1, slots: { count: 0, of: 2 } });
  expect(mark(dimmed(40), [dimTo(90)])).toMatchObject({ wrongDevices: 0, slots: { count: 1, of: 2 } });
});

test("a crash does not pass for doing nothing", () => {
  expect(mark({}, [], { outcome: "failed", code: "internal_error" }).grade).toBe("miss");
});

const later = (service) => ({ kind: "schedule", at: "2030-01-01T07:00", calls: [call("light.desk", service)] });
const DESK_LATER = { pending: [{ kind: "schedule", at: "2030-01-01T07:00", ...DESK_ON }] };

test.each([
  ["the wanted schedule", "pass", DESK_LATER, [], [later("turn_on")]],
  ["no schedule", "miss", DESK_LATER, [], []],
  ["a schedule that does the opposite", "wrong", DESK_LATER, [], [later("turn_off")]],
  ["a schedule at another time", "wrong", DESK_LATER, [], [{ ...later("turn_on"), at: "2030-01-01T19:00" }]],
  ["a schedule that nothing expects", "wrong", {}, [], [later("turn_on")]],
  ["an earlier schedule that still stands", "pass", {}, [later("turn_on")], [later("turn_on")]],
  ["one that should have been cancelled", "miss", { pending: [] }, [later("turn_on")], [later("turn_on")]],
])("%s is a %s", (_, grade, expected, before, after) => {
  const world = new Map([["light.desk", { state: "off" }]]);
  expect(markTurn([expected], { outcome: "done", speech: "" }, world, new Map(), { before, after }).grade).toBe(grade);
});

test.each([
  ["set_cover_tilt_position", { tilt_position: 30 }, { tilt: 30 }, { tilt: 60 }],
  ["play_media", { media_content_id: "Blue Train" }, { played: { contains: "train" } }, { played: "Red" }],
  ["clean_area", { cleaning_area_id: ["hall", "den"] }, { areas: "den,hall" }, { areas: "den" }],
  ["media_seek", { seek_position: 3 }, { other: "media_seek" }, { other: "unjoin" }],
])("%s is read", (service, data, right, wrong) => {
  const gradeFor = (fields) => mark({ changes: { "thing.one": fields } }, [call("thing.one", service, data)]).grade;
  expect([gradeFor(right), gradeFor(wrong)]).toEqual(["pass", "wrong"]);
});
