import type { Kind } from "../domain.ts";
import { deviceOf, type Entity, fileUnder } from "../home.ts";
import type { Turn } from "../turn.ts";
import type { Word } from "./grammar.ts";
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
  "valve",
  "coffee",
  "tv",
  "water_heater",
];
const LONGEST_KIND_WORD = 6;

interface Kinds {
  readonly of: Map<Entity, readonly Kind[]>;
  readonly accessories: Set<Entity>;
  all?: Map<Kind, Entity[]>;
}

const cache = new WeakMap<NameIndex, Kinds>();

function kindsIn(turn: Turn): Kinds {
  const names = nameIndex(turn, "controls");
  const kinds = cache.get(names) ?? { of: new Map(), accessories: new Set() };
  cache.set(names, kinds);
  return kinds;
}

/** Its domain's kinds, and what its name says that it is: a plug called "Nursery Fan" is a fan. */
export function kindsOf(entity: Entity, turn: Turn): readonly Kind[] {
  const { of, accessories } = kindsIn(turn);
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
  if (entity.entityCategory ?? headWords(entity.name, turn)[0]?.accessory) accessories.add(entity);
  of.set(entity, [...kinds]);
  return [...kinds];
}

/** The kind that a name says it is, passing over a "plug" or a number. */
export function headOf(name: string, turn: Turn): Kind | undefined {
  const kinds = headWords(name, turn).map((word) => word.kind ?? (word.option ? word.implies : undefined));
  return kinds[0] === "plug" ? kinds[1] : kinds[0];
}

/** The words at the end of a name that says what the thing is, from that end inwards. */
function headWords(name: string, turn: Turn): Word[] {
  const { words, naming } = turn.language.grammar;
  const spellings = nameIndex(turn, "controls").spellings(name);
  const atoms = ((naming?.compounds ? spellings.at(-1) : spellings[0]) ?? []).filter((atom) => !isDigits(atom));
  const found: Word[] = [];
  for (let length = Math.min(atoms.length, LONGEST_KIND_WORD); length > 0 && found.length < 2; length--) {
    const start = naming?.headFirst ? 0 : atoms.length - length;
    const word = words.get(keyOfAtoms(atoms.slice(start, start + length)));
    if (!word || !(word.kind ?? word.accessory ?? (word.option && word.implies))) continue;
    found.push(word);
    atoms.splice(start, length);
    length = Math.min(atoms.length, LONGEST_KIND_WORD) + 1;
  }
  return found;
}

/** A setting or an indicator of some appliance. It is moved by its name, and never as one of a kind. */
export function isAccessory(entity: Entity, turn: Turn): boolean {
  kindsOf(entity, turn);
  return kindsIn(turn).accessories.has(entity);
}

/** Whether its class or its name says so, and not just its domain: an outlet among switches, a thermostat among radiators. */
export function isCalled(kind: Kind, entity: Entity, turn: Turn): boolean {
  const named = [entity.name, ...entity.aliases].some((name) => headWords(name, turn)[0]?.kind === kind);
  return named || (kind === "plug" && entity.deviceClass === "outlet");
}

export function allOfKind(kind: Kind, turn: Turn): readonly Entity[] {
  const kinds = kindsIn(turn);
  if (!kinds.all) {
    kinds.all = new Map();
    for (const entity of turn.home.catalog.contents.entities) {
      if (!turn.domains.has(entity.domain) || isAccessory(entity, turn)) continue;
      for (const own of kindsOf(entity, turn)) fileUnder(kinds.all, own, entity);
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
