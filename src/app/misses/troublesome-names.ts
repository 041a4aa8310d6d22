import { setImmediate } from "node:timers/promises";
import { type Area, type Catalog, type Entity, fileUnder } from "../../core/home.ts";
import type { Language } from "../../core/language.ts";
import { atomTexts, isDigits, keyOf, normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import { distance, encode } from "../../writing/sounds.ts";

/** One faint slip, such as "Tim" for "Kim". */
const TOO_NEAR = 45;
const MAX_LISTED = 100;
/** Those that a command for a room reaches. */
const IN_ROOMS = ["light", "switch", "fan", "cover", "climate", "humidifier", "media_player", "assist_satellite"];
/** An id, a serial number, a model's code, or a run of letters without a vowel. */
const UNSPEAKABLE = /_|\d{4}|[a-z]\d+[a-z]+\d|\d[a-z]+\d+[a-z]|(?<!\p{L})[b-df-hj-np-tv-xz]{5,}(?!\p{L})/iu;

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly room?: string;
}

/** Each list is cut at `MAX_LISTED`. */
export interface TroublesomeNames {
  readonly roomless: readonly Named[];
  readonly unpronounceable: readonly Named[];
  /** Pairs of devices or of rooms, each by the name that sounds like the other's. */
  readonly alike: readonly (readonly [Named, Named])[];
}

export function needsRoom({ domain, areaId, members, entityCategory }: Entity): boolean {
  return !areaId && !members && !entityCategory && IN_ROOMS.includes(domain);
}

export async function troublesomeNames({
  home: { catalog },
  domains,
  lessons,
  language,
}: Turn): Promise<TroublesomeNames> {
  const taught = new Map<string, string[]>();
  for (const lesson of lessons)
    if (lesson.type === "alias" && !lesson.among) fileUnder(taught, lesson.entityId, lesson.phrase);
  const namesOf = (thing: Entity | Area): Named[] =>
    [thing.name, ...thing.aliases, ...(taught.get(thing.id) ?? [])].map((name) => ({ ...named(thing, catalog), name }));
  const devices = catalog.contents.entities.filter(({ domain }) => domains.has(domain));
  const listed = (some: readonly Entity[]): Named[] => some.slice(0, MAX_LISTED).map((one) => named(one, catalog));
  const pairsAmong = (things: readonly (Entity | Area)[]): Promise<[Named, Named][]> =>
    alikeAmong(
      things.flatMap(namesOf).filter(({ name }) => language.script.test(name) && canBeSaid(name, language)),
      language,
    );
  return {
    roomless: listed(devices.filter(needsRoom)),
    unpronounceable: listed(devices.filter((one) => !namesOf(one).some(({ name }) => canBeSaid(name, language)))),
    alike: [...(await pairsAmong(catalog.contents.areas)), ...(await pairsAmong(devices))].slice(0, MAX_LISTED),
  };
}

function named(thing: Entity | Area, catalog: Catalog): Named {
  return { id: thing.id, name: thing.name, room: "areaId" in thing ? catalog.area(thing.areaId)?.name : undefined };
}

/** Latin names are said in every language. */
function canBeSaid(name: string, { script }: Language): boolean {
  return (script.test(name) || /[a-z]/i.test(name)) && !UNSPEAKABLE.test(name);
}

/** Names that sound the same, or differ in one word that sounds nearly so. Only those that share the rest are compared. */
async function alikeAmong(names: readonly Named[], { hearing }: Language): Promise<[Named, Named][]> {
  const sharing = new Map<string, { named: Named; key: string; sounds: string }[]>();
  for (const [index, named] of names.entries()) {
    if (index % 100 === 0) await setImmediate();
    const words = atomTexts(normalise(named.name));
    const sounds = words.map((word) => (isDigits(word) ? "" : encode(hearing.pronounce(word))));
    // A number, or a word that has no sounds in this language, must be the same in both.
    const said = words.map((word, at) => sounds[at] || `#${word}`);
    const key = keyOf(named.name);
    fileUnder(sharing, said.join(""), { named, key, sounds: "" });
    for (const [at, own] of sounds.entries())
      if (own) fileUnder(sharing, said.with(at, "*").join("|"), { named, key, sounds: own });
  }
  const pairs = new Map<string, [Named, Named]>();
  for (const group of sharing.values()) {
    for (const [index, one] of group.entries()) {
      if (pairs.size >= MAX_LISTED) break;
      if (index % 50 === 49) await setImmediate();
      for (const other of group.slice(index + 1)) {
        if (one.named.id === other.named.id || one.key === other.key) continue;
        if (distance(one.sounds, other.sounds, TOO_NEAR) !== undefined)
          pairs.set(`${one.named.id} ${other.named.id}`, [one.named, other.named]);
      }
    }
  }
  return [...pairs.values()];
}
