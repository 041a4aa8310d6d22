import type { JsonObject } from "../../core/json.ts";
import { decode, encode } from "./coding.ts";
import type { Coding, SpecOf } from "./device-schema.ts";
import { knownProperties, type Property, type Value, type Values, wordsOf } from "./device-types.ts";

type Spec = SpecOf<"matter">;

/** A node's attributes by path: endpoint/cluster/attribute. */
export type Attributes = Record<string, unknown>;

export type MatterRequest = { readonly command: string; readonly args: JsonObject };

const CLUSTER = { ON_OFF: 6, LEVEL: 8, DOOR_LOCK: 257, WINDOW_COVERING: 258, THERMOSTAT: 513, COLOR: 768 };

type Binding = Coding & { readonly cluster: number; readonly attribute: number };

const hundredths = (attribute: number): Binding => ({ cluster: CLUSTER.THERMOSTAT, attribute, scale: [0, 10_000] });
const COOLING_SETPOINT = hundredths(17);
const HEATING_SETPOINT = hundredths(18);

const BINDINGS: Partial<Record<Property, Binding>> = {
  state: { cluster: CLUSTER.ON_OFF, attribute: 0, values: { on: true, off: false } },
  brightness: { cluster: CLUSTER.LEVEL, attribute: 0, scale: [0, 254] },
  color_temperature: { cluster: CLUSTER.COLOR, attribute: 7, unit: "mired" },
  // Matter measures how far a cover is closed.
  position: { cluster: CLUSTER.WINDOW_COVERING, attribute: 14, scale: [10_000, 0] },
  mode: {
    cluster: CLUSTER.THERMOSTAT,
    attribute: 28,
    values: { off: 0, heat_cool: 1, cool: 3, heat: 4, fan_only: 7, dry: 8 },
  },
  temperature_low: HEATING_SETPOINT,
  temperature_high: COOLING_SETPOINT,
  current_temperature: hundredths(0),
};

/** Not fully locked, and unlatched, both count as unlocked. */
const LOCK_STATE: Binding = { cluster: CLUSTER.DOOR_LOCK, attribute: 0, reports: { lock: 1, unlock: [0, 2, 3] } };
const LOCK_FEATURES: Binding = { cluster: CLUSTER.DOOR_LOCK, attribute: 0xfffc };
const CAN_UNBOLT = 0x1000;

const STATE_COMMANDS: Readonly<Record<string, readonly [cluster: number, name: string]>> = {
  on: [CLUSTER.ON_OFF, "On"],
  off: [CLUSTER.ON_OFF, "Off"],
  open: [CLUSTER.WINDOW_COVERING, "UpOrOpen"],
  close: [CLUSTER.WINDOW_COVERING, "DownOrClose"],
  stop: [CLUSTER.WINDOW_COVERING, "StopMotion"],
  lock: [CLUSTER.DOOR_LOCK, "LockDoor"],
  unlock: [CLUSTER.DOOR_LOCK, "UnlockDoor"],
};

/** Shorter than the router's deadline, so that the Python server gives up first. The matter.js server ignores it. */
const INTERACTION_MS = 4_000;

const pathOf = ({ matter }: Spec, { cluster, attribute }: Binding): string =>
  `${matter.endpoint}/${cluster}/${attribute}`;

/** A thermostat has a setpoint for cooling and one for heating, and its mode says which counts. */
function bindingOf({ type, modes }: Spec, property: Property, mode: Value | undefined): Binding | undefined {
  if (property === "temperature") {
    return mode === "cool" || mode === "dry" || !modes.includes("heat") ? COOLING_SETPOINT : HEATING_SETPOINT;
  }
  if (property === "state" && type === "lock") return LOCK_STATE;
  if (property === "state" && type === "cover") return undefined;
  return BINDINGS[property];
}

/** Every attribute that is read for a device. */
export function pathsOf(spec: Spec): string[] {
  const modes = spec.modes.length > 0 ? spec.modes : [undefined];
  const bindings = knownProperties(spec).flatMap((property) =>
    modes.flatMap((mode) => bindingOf(spec, property, mode) ?? []),
  );
  return [
    ...new Set([...bindings, ...(spec.type === "lock" ? [LOCK_FEATURES] : [])].map((binding) => pathOf(spec, binding))),
  ];
}

export function readingsOf(spec: Spec, attributes: Attributes): Values {
  const readings: Values = {};
  // `mode` comes before `temperature`, which depends on it.
  for (const property of knownProperties(spec)) {
    const binding = bindingOf(spec, property, readings.mode);
    if (binding) readings[property] = decode(attributes[pathOf(spec, binding)], wordsOf(spec, property), binding);
  }
  return readings;
}

export function requestsFor(spec: Spec, writes: Values, attributes: Attributes): MatterRequest[] {
  const { node: node_id, endpoint: endpoint_id } = spec.matter;
  const invoke = (cluster_id: number, command_name: string, payload: JsonObject = {}): MatterRequest => {
    // A lock takes only timed commands.
    const timed = cluster_id === CLUSTER.DOOR_LOCK ? { timed_request_timeout_ms: INTERACTION_MS } : {};
    const args = {
      node_id,
      endpoint_id,
      cluster_id,
      command_name,
      payload,
      interaction_timeout_ms: INTERACTION_MS,
      ...timed,
    };
    return { command: "device_command", args };
  };
  const { mode } = readingsOf(spec, attributes);

  return (Object.entries(writes) as [Property, Value][]).flatMap(([property, value]): MatterRequest | [] => {
    if (property === "state") {
      // The level command switches on by itself, without a flash at the old level.
      if (writes.brightness !== undefined) return [];
      // Where a lock can draw its latch, UnlockDoor does, and the door may swing open.
      const unbolts = value === "unlock" && Number(attributes[pathOf(spec, LOCK_FEATURES)]) & CAN_UNBOLT;
      const command = unbolts ? ([CLUSTER.DOOR_LOCK, "UnboltDoor"] as const) : STATE_COMMANDS[value];
      return command ? invoke(...command) : [];
    }
    const binding = bindingOf(spec, property, mode);
    if (!binding) return [];
    const raw = encode(property, value, binding);
    const atOnce = { transitionTime: 0, optionsMask: 0, optionsOverride: 0 };
    if (property === "brightness") return invoke(binding.cluster, "MoveToLevelWithOnOff", { level: raw, ...atOnce });
    if (property === "color_temperature")
      return invoke(binding.cluster, "MoveToColorTemperature", { colorTemperatureMireds: raw, ...atOnce });
    if (property === "position") return invoke(binding.cluster, "GoToLiftPercentage", { liftPercent100thsValue: raw });
    return { command: "write_attribute", args: { node_id, attribute_path: pathOf(spec, binding), value: raw } };
  });
}
