import type { Kind } from "../domain.ts";
import { deviceOf, type Entity, fileUnder } from "../home.ts";
import type { Turn } from "../turn.ts";
import { keyOfAtoms, type NameIndex, nameIndex } from "./name-index.ts";
import { isDigits } from "./normalise.ts";

/** The wider kind that each narrow one is a sort of. */
const WIDER: Partial<Record<Kind, Kind>> = {
  lamp: "light",
  air_conditioner: "climate",
  heater: "climate",
  purifier: "fan",
  sprinkler: "valve",
  tv: "media",
  speaker: "media",
  blind: "cover",
  curtain: "cover",
  shutter: "cover",
  awning: "cover",
  window: "cover",
  door: "cover",
  garage: "cover",
  gate: "cover",
};
const SHADING: readonly Kind[] = ["blind", "curtain", "shutter"];
/** What a plug may be by its name. One named after a door or an alarm is found by that name alone. */
const PLUGGED_IN: readonly Kind[] = [
  "light",
  "lamp",
  "fan",
  "heater",
  "air_conditioner",
  "purifier",
  "humidifier",
  "dehumidifier",
  "sprinkler",
  "coffee",
  "tv",
  "water_heater",
];
const LONGEST_KIND_WORD = 6;

interface Kinds {
  readonly of: Map<Entity, readonly Kind[]>;
  all?: Map<Kind, Entity[]>;
}

const cache = new WeakMap<NameIndex, Kinds>();

function kindsIn(turn: Turn): Kinds {
  const names = nameIndex(turn, "controls");
  const kinds = cache.get(names) ?? { of: new Map() };
  cache.set(names, kinds);
  return kinds;
}

/** Its domain's kinds, and what its name says that it is: a plug called "Nursery Fan" is a fan. */
export function kindsOf(entity: Entity, turn: Turn): readonly Kind[] {
  const { of } = kindsIn(turn);
  const known = of.get(entity);
  if (known) return known;
  const declared = turn.domains.get(entity.domain)?.kinds(entity) ?? [];
  const isPlug = declared.includes("plug");
  const named = [entity.name, ...entity.aliases].flatMap((name) => headOf(name, turn) ?? []);
  const fitting = named.filter((kind) => (isPlug ? PLUGGED_IN.includes(kind) : declared.includes(WIDER[kind] ?? kind)));
  const kinds = new Set([...fitting, ...declared]);
  if (kinds.has("lamp")) kinds.add("light");
  if (kinds.has("garage")) kinds.add("door");
  if (kinds.has("lock")) kinds.add(named.includes("gate") ? "gate" : "door");
  // Nobody who says "the fans" means the air purifier.
  if (kinds.has("purifier")) kinds.delete("fan");
  of.set(entity, [...kinds]);
  return [...kinds];
}

/** The kind that a name ends in, passing over a final "plug" or number. */
export function headOf(name: string, turn: Turn): Kind | undefined {
  const atoms = nameIndex(turn, "controls").spellings(name)[0] ?? [];
  while (isDigits(atoms.at(-1) ?? "")) atoms.pop();
  for (let start = Math.max(0, atoms.length - LONGEST_KIND_WORD); start < atoms.length; start++) {
    const word = turn.language.grammar.words.get(keyOfAtoms(atoms.slice(start)));
    const kind = word?.kind ?? (word?.option ? word.implies : undefined);
    if (kind === "plug" && start > 0) return headOf(atoms.slice(0, start).join(" "), turn);
    if (kind) return kind;
  }
  return undefined;
}

export function allOfKind(kind: Kind, turn: Turn): readonly Entity[] {
  const kinds = kindsIn(turn);
  if (!kinds.all) {
    kinds.all = new Map();
    for (const entity of turn.home.catalog.contents.entities) {
      for (const own of turn.domains.has(entity.domain) ? kindsOf(entity, turn) : []) fileUnder(kinds.all, own, entity);
    }
  }
  return kinds.all.get(kind) ?? [];
}

export function widerKind(kind: Kind): Kind | undefined {
  return WIDER[kind];
}

/** Whether an entity that is not declared or named as a kind could still be called one: a thermostat that cools, an AC. */
export function passesFor(entity: Entity, kind: Kind, turn: Turn): boolean {
  const kinds = kindsOf(entity, turn);
  const wider = WIDER[kind];
  if (!wider || !kinds.includes(wider)) return false;
  if (wider === "climate") {
    const modes =
      turn.domains.get(entity.domain)?.capabilities(deviceOf(turn.home, entity)).choices?.mode?.options ?? [];
    return modes.some((mode) => mode.includes(kind === "heater" ? "heat" : "cool"));
  }
  if (SHADING.includes(kind) && kinds.some((own) => SHADING.includes(own))) return true;
  if (kind === "sprinkler") return entity.deviceClass !== "gas";
  return kind !== "purifier" && !kinds.some((own) => WIDER[own] === wider);
}
