import { BACKENDS, type Coding, type DeviceSpec, entityIdOf, type SpecOf } from "./device-schema.ts";
import {
  CLIMATE_MODES,
  DEVICE_TYPES,
  knownProperties,
  type Property,
  wordsOf,
  writtenProperties,
} from "./device-types.ts";

export interface Mistake {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

const at = (path: readonly PropertyKey[], message: string): Mistake => ({ path, message });
const choices = (words: readonly string[]): string => (words.length > 0 ? words.join(", ") : "none");

/** What is wrong with well-formed devices: parts that do not fit together, and commands that would have nowhere to go. */
export function* mistakesIn(devices: readonly DeviceSpec[]): Generator<Mistake> {
  const ids = new Set<string>();
  for (const [index, spec] of devices.entries()) {
    const id = entityIdOf(spec);
    const mistakes = [...inShape(spec), ...inAddress(spec)];
    if (ids.has(id)) mistakes.push(at(["name"], `Another device is already ${id}. Give one of them its own id`));
    ids.add(id);
    for (const { path, message } of mistakes) yield at(["devices", index, ...path], message);
  }
}

function* inShape({ type, capabilities, modes, class: itsClass, speeds }: DeviceSpec): Generator<Mistake> {
  const allowed = DEVICE_TYPES[type];
  for (const [index, capability] of capabilities.entries()) {
    if (capability in allowed.capabilities) continue;
    yield at(
      ["capabilities", index],
      `A ${type} has no ${capability}. It may have: ${choices(Object.keys(allowed.capabilities))}`,
    );
  }
  // A misspelt "garage" would lose its confirmation.
  if (itsClass !== undefined && !allowed.classes?.includes(itsClass)) {
    yield at(["class"], `The classes of a ${type} are: ${choices(allowed.classes ?? [])}`);
  }
  if (modes.length > 0 && allowed.modes === undefined) yield at(["modes"], `A ${type} has no modes`);
  if (speeds && !capabilities.includes("speed")) yield at(["speeds"], "Add speed to the capabilities");
  if (capabilities.includes("color_temperature") && !capabilities.includes("brightness")) {
    yield at(["capabilities"], "A light with color_temperature needs brightness too");
  }
  if (
    type === "climate" &&
    (modes.length === 0 || modes.some((mode) => !CLIMATE_MODES.some((known) => known === mode)))
  ) {
    yield at(["modes"], `A climate needs its modes, from: ${choices(CLIMATE_MODES)}`);
  }
}

function* inAddress(spec: DeviceSpec): Generator<Mistake> {
  const { mqtt, matter, miot } = spec;
  if (BACKENDS.filter((name) => spec[name]).length !== 1) yield at([], `Give exactly one of: ${choices(BACKENDS)}`);
  else if (mqtt) yield* inMqtt({ ...spec, mqtt });
  else if (miot) yield* inMiot({ ...spec, miot });
  else if (matter) yield* inMatter(spec);
}

function* inCodings(spec: DeviceSpec, backend: string, codings: Partial<Record<Property, Coding>>): Generator<Mistake> {
  const known = knownProperties(spec);
  for (const [property, coding] of Object.entries(codings) as [Property, Coding][]) {
    const path = [backend, "properties", property];
    if (!known.includes(property))
      yield at(path, `With its capabilities and modes, this device has only: ${choices(known)}`);
    const words = wordsOf(spec, property);
    for (const table of ["values", "reports"] as const) {
      const stray = Object.keys(coding[table] ?? {}).find((word) => !words.includes(word));
      if (stray !== undefined) yield at([...path, table, stray], `The words of ${property} are: ${choices(words)}`);
    }
  }
}

function* inMqtt(spec: SpecOf<"mqtt">): Generator<Mistake> {
  const { device, command_topic, properties } = spec.mqtt;
  yield* inCodings(spec, "mqtt", properties);
  const lost = writtenProperties(spec).find(
    (property) => !(device || command_topic || properties[property]?.command_topic),
  );
  if (lost) yield at(["mqtt"], `Give device (its name in Zigbee2MQTT), or a command_topic for ${lost}`);
}

function* inMiot(spec: SpecOf<"miot">): Generator<Mistake> {
  const { properties, actions } = spec.miot;
  yield* inCodings(spec, "miot", properties);
  const stateWords = wordsOf(spec, "state");
  for (const word of Object.keys(actions)) {
    if (!stateWords.includes(word))
      yield at(["miot", "actions", word], `The actions of a ${spec.type} are: ${choices(stateWords)}`);
  }
  for (const property of writtenProperties(spec)) {
    const coding = properties[property];
    const unsent = wordsOf(spec, property).filter((word) => {
      if (property === "state" && (word in actions || (coding && (word === "on" || word === "off")))) return false;
      return coding?.values?.[word] === undefined;
    });
    if (!coding && (property !== "state" || unsent.length > 0)) {
      yield at(["miot", "properties"], `Give the siid and piid of ${property}`);
    } else if (unsent.length > 0) {
      yield at(["miot", "properties", property], `Give the values of: ${choices(unsent)}`);
    }
  }
}

function* inMatter({ type, capabilities, modes }: DeviceSpec): Generator<Mistake> {
  const types = ["light", "switch", "cover", "lock", "climate"];
  if (!types.includes(type)) yield at(["type"], `Over Matter, the types are: ${choices(types)}`);
  if (modes.includes("auto")) yield at(["modes"], "Matter's automatic mode is heat_cool");
  if (
    modes.includes("heat_cool") &&
    capabilities.includes("temperature") &&
    !capabilities.includes("temperature_range")
  ) {
    yield at(["capabilities"], "In heat_cool a Matter thermostat has two setpoints. Add temperature_range");
  }
}
