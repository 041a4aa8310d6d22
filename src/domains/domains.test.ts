import { describe, expect, it } from "vitest";
import { domains } from "./index.ts";

const device = (domain, state, attributes = {}, deviceClass = undefined) => ({
  entity: { id: `${domain}.x`, domain, name: "X", aliases: [], deviceClass },
  state,
  attributes,
  temperatureUnit: "°C",
});
const of = ({ entity }) => domains.get(entity.domain);
const set = (quantity, value) => ({ type: "set", quantity, value });
const choose = (choice, option) => ({ type: "choose", choice, option });

const EVERY_FEATURE = 2 ** 24 - 1;
const EQUIPPED = {
  alarm_control_panel: ["disarmed"],
  climate: [
    "heat",
    { hvac_modes: ["off", "heat", "cool"], temperature: 20, fan_modes: ["low", "high"], fan_mode: "low" },
  ],
  cover: ["open", { current_position: 40, current_tilt_position: 20 }],
  valve: ["closed", { current_position: 0 }],
  fan: ["on", { percentage: 50, percentage_step: 25, preset_modes: ["auto", "sleep"], preset_mode: "auto" }],
  humidifier: ["on", { humidity: 45, available_modes: ["eco", "boost"], mode: "eco" }],
  lawn_mower: ["docked"],
  light: ["on", { supported_color_modes: ["color_temp", "hs"], brightness: 128, color_temp_kelvin: 3000 }],
  lock: ["locked"],
  media_player: ["playing", { volume_level: 0.3, is_volume_muted: false, source_list: ["TV", "Radio"], source: "TV" }],
  number: ["3", { min: 1, max: 9 }],
  input_number: ["3", { min: 1, max: 9 }],
  select: ["a", { options: ["a", "b"] }],
  input_select: ["a", { options: ["a", "b"] }],
  vacuum: ["docked", { fan_speed_list: ["quiet", "max"], fan_speed: "quiet" }],
  water_heater: ["eco", { operation_list: ["off", "eco", "gas"], temperature: 50 }],
};

const TASK_VALUES = {
  add_event: { summary: "Dentist", start: "2030-03-04", end: "2030-03-05" },
  announce: { message: "Dinner" },
  set_time: { clock: { hour: 7, minute: 30 } },
};

function actionsOf(subject) {
  const { verbs, quantities, choices, tasks, range } = of(subject).capabilities(subject);
  return [
    ...verbs.map((type) => (type.endsWith("_item") ? { type, item: "milk" } : { type })),
    ...Object.entries(quantities).flatMap(([quantity, { min, max }]) => [set(quantity, min), set(quantity, max)]),
    ...Object.entries(choices).flatMap(([choice, { options }]) => options.map((option) => choose(choice, option))),
    ...tasks.map((task) => ({ type: "perform", task, values: TASK_VALUES[task] ?? {} })),
    ...(range ? [{ type: "set_range", low: range.min, high: range.max }] : []),
  ];
}

function after(subject, action) {
  const { state = subject.state, attributes } = of(subject).effect(action, subject);
  return { ...subject, state, attributes: { ...subject.attributes, ...attributes } };
}

describe.each([...domains.values()])("the $id domain", (domain) => {
  const [state, attributes] = EQUIPPED[domain.id] ?? ["off"];
  const equipped = device(domain.id, state, { supported_features: EVERY_FEATURE, ...attributes });
  const actions = actionsOf(equipped);

  it("has a call for all that it offers", () => {
    expect(actions).not.toEqual([]);
    for (const action of actions) expect(domain.call(action, equipped)?.service).toMatch(/^[a-z_]+$/);
  });

  it("has no call for an action that it does not list", () => {
    for (const action of [{ type: "intent", name: "X", slots: {} }, { type: "reboot" }, choose("arm", "x/../y")]) {
      expect(domain.call(action, equipped)).toBeUndefined();
      expect(domain.isSafeDirection({ type: "reboot" }, equipped)).toBe(false);
    }
  });

  it("reads and writes only the attributes that it declares", () => {
    const touched = new Set();
    const watched = {
      ...equipped,
      attributes: new Proxy(equipped.attributes, { get: (all, name) => touched.add(name) && all[name] }),
    };
    for (const action of actionsOf(watched)) {
      domain.restore(action, watched);
      for (const name of Object.keys(domain.effect(action, watched).attributes ?? {})) touched.add(name);
    }
    expect(domain.attributes).toEqual(expect.arrayContaining([...touched]));
  });

  it("offers sound ranges whether attributes are absent, null or of the wrong type", () => {
    for (const value of [undefined, null, "x", {}]) {
      const odd = Object.fromEntries(domain.attributes.map((name) => [name, value]));
      const bare = device(domain.id, "unknown", { ...odd, supported_features: EVERY_FEATURE });
      for (const { min, max, step, current } of Object.values(domain.capabilities(bare).quantities)) {
        expect([min < max, step > 0, current]).toEqual([true, true, undefined]);
      }
      for (const action of actionsOf(bare)) expect(domain.call(action, bare)).toBeDefined();
    }
  });

  it("shows a value once it is set, and the earlier one once that is undone", () => {
    const currentIn = (subject, { quantity, choice }) => {
      const { quantities, choices } = domain.capabilities(subject);
      return (quantities[quantity] ?? choices[choice])?.current;
    };
    for (const action of actions) {
      const changed = after(equipped, action);
      if (action.type === "set") expect(currentIn(changed, action)).toBe(action.value);
      const undo = domain.restore(action, equipped);
      if (undo.length === 0 || action.type === "turn_off") continue;
      const restored = undo.reduce(after, changed);
      // What played before a search cannot be brought back, so undoing one only stops the music.
      expect(restored.state).toBe(action.task === "play_media" ? "paused" : state);
      if (action.type !== "set" || action.value > 0)
        expect(currentIn(restored, action)).toBe(currentIn(equipped, action));
    }
  });
});

const HEAT_ONLY = device("climate", "off", { hvac_modes: ["off", "heat"], supported_features: 1 });
const TWO_MODES = device("climate", "off", { hvac_modes: ["off", "heat", "cool"], supported_features: 1 });
const BOTH_TARGETS = { hvac_modes: ["heat", "heat_cool"], supported_features: 3 };

it.each([
  [device("light", "off"), set("brightness", 40), "turn_on", { brightness_pct: 40 }],
  [device("light", "off"), choose("color", "red"), "turn_on", { color_name: "red" }],
  [device("fan", "on"), set("speed", 200 / 3), "set_percentage", { percentage: 66 }],
  [device("fan", "on"), set("speed", 99.99), "set_percentage", { percentage: 100 }],
  [device("valve", "open"), set("position", 30), "set_valve_position", { position: 30 }],
  [device("media_player", "on"), set("volume", 35), "volume_set", { volume_level: 0.35 }],
  [device("todo", "1"), { type: "complete_item", item: "milk" }, "update_item", { item: "milk", status: "completed" }],
  [device("climate", "off", { supported_features: 384 }), { type: "turn_on" }, "turn_on", {}],
  [HEAT_ONLY, { type: "turn_on" }, "set_hvac_mode", { hvac_mode: "heat" }],
  [TWO_MODES, { type: "turn_off" }, "set_hvac_mode", { hvac_mode: "off" }],
])("shapes call %#", (subject, action, service, data) => {
  expect(of(subject).call(action, subject)).toEqual({ service, data });
});

it.each([
  [TWO_MODES, ["turn_off"], ["temperature"]],
  [device("climate", "heat", BOTH_TARGETS), [], ["temperature"]],
  [device("climate", "heat_cool", BOTH_TARGETS), [], []],
  [device("light", "on", { supported_color_modes: ["onoff"] }), ["turn_on", "turn_off"], []],
  [device("cover", "open", { supported_features: 3 }), ["open", "close"], []],
  [device("vacuum", "docked", { supported_features: 8192 + 16 }), ["start", "dock"], []],
  [device("lock", "locked", { supported_features: 1 }), ["lock", "unlock"], []],
])("offers only what entity %# supports", (subject, verbs, quantities) => {
  const capabilities = of(subject).capabilities(subject);
  expect([capabilities.verbs, Object.keys(capabilities.quantities)]).toEqual([verbs, quantities]);
});

it("calls only locking, closing, arming and switching a camera on safe", () => {
  const safe = [...domains.values()].flatMap((domain) => {
    const subject = device(domain.id, "unknown", { supported_features: EVERY_FEATURE });
    const actions = actionsOf(subject).filter((action) => domain.isSafeDirection(action, subject));
    return actions.map(({ type, quantity, value, option }) =>
      quantity ? `${domain.id} ${quantity} ${value}` : `${domain.id} ${option ?? type}`,
    );
  });
  expect(safe.join(", ")).toBe(
    "alarm_control_panel away, alarm_control_panel home, alarm_control_panel night, camera turn_on, " +
      "cover close, cover position 0, cover tilt 0, lock lock, valve close, valve position 0",
  );
});

it("undoes dimming a light that was off by switching it off, and a white by the colour before it", () => {
  const lamp = (state) =>
    device("light", state, { supported_color_modes: ["hs"], brightness: 80, hs_color: [238, 97] });
  expect(domains.get("light").restore(set("brightness", 50), lamp("off"))).toEqual([{ type: "turn_off" }]);
  expect(domains.get("light").restore(set("color_temperature", 2700), lamp("on"))).toEqual([choose("color", "blue")]);
});

it("never repeats what adds up", () => {
  const cases = { script: "run", button: "run", media_player: "next" };
  for (const [id, type] of Object.entries(cases)) expect(domains.get(id).isIdempotent({ type })).toBe(false);
  expect(domains.get("lock").isIdempotent({ type: "lock" })).toBe(true);
});

it.each([
  ["cover", "garage", ["garage", "door", "cover"]],
  ["cover", "shade", ["blind", "cover"]],
  ["cover", "constructor", ["cover"]],
  ["media_player", "tv", ["tv", "media"]],
  ["humidifier", "dehumidifier", ["dehumidifier"]],
  ["input_boolean", undefined, ["plug"]],
])("a %s of class %s is %j", (id, deviceClass, kinds) => {
  expect(domains.get(id).kinds(device(id, "on", {}, deviceClass).entity)).toEqual(kinds);
});
