import { type Catalog, type Entity, fileUnder } from "../home.ts";
import type { Turn } from "../turn.ts";
import { compoundApart, withElisionsApart } from "./glued.ts";
import type { Grammar } from "./grammar.ts";
import { nicknamesIn } from "./naming.ts";
import { type Atom, atomsOf, isSyllable, keyOf, keyPart, normalise } from "./normalise.ts";

/** Commands know only what can be moved, so that a sensor called "Bedroom Temperature" hides no words from them. */
export type Reach = "controls" | "everything";

export interface Place {
  readonly name: string;
  readonly areaIds: readonly string[];
  /** Of its name and aliases. */
  readonly labels: string;
}

/** Every name in a home, as one language hears it. */
export class NameIndex {
  /** The rooms, and then the floors. */
  readonly allPlaces: Place[] = [];
  readonly #grammar: Grammar;
  readonly #names = new Map<string, Entity[]>();
  readonly #places = new Map<string, Place[]>();
  /** By word, or for Chinese and Korean by each two characters. */
  readonly #entitiesByTerm = new Map<string, Entity[]>();
  readonly #placesByTerm = new Map<string, Place[]>();
  readonly #labels = new Map<Entity, string>();
  /** The length of the longest key that begins with these two letters. It ends most searches at once. */
  readonly #longest = new Map<string, number>();

  constructor(catalog: Catalog, entities: readonly Entity[], grammar: Grammar) {
    this.#grammar = grammar;
    const { areas, floors } = catalog.contents;
    const nicknames = nicknamesIn(catalog.contents, grammar.naming ?? {}, this);
    for (const entity of entities) {
      const names = [entity.name, ...entity.aliases];
      const device = entity.deviceName && !names.includes(entity.deviceName) ? [entity.deviceName] : [];
      const pieces = [...device, ...this.#makeOf(entity), ...(nicknames.get(entity)?.pieces ?? [])];
      const labels = this.#file(entity, names, this.#names, this.#entitiesByTerm);
      this.#labels.set(entity, [labels, this.#file(entity, pieces, undefined, this.#entitiesByTerm)].join(""));
    }
    const onFloor = (floorId: string): string[] => areas.filter((area) => area.floorId === floorId).map(({ id }) => id);
    for (const named of [...areas, ...floors]) {
      const place = { name: named.name, areaIds: floors.includes(named) ? onFloor(named.id) : [named.id], labels: "" };
      place.labels = this.#file(place, [named.name, ...named.aliases], this.#places, this.#placesByTerm);
      place.labels += this.#file(place, nicknames.get(named)?.pieces ?? [], undefined, this.#placesByTerm);
      this.allPlaces.push(place);
    }
    // A name that was given always wins over one that was made up.
    for (const [index, named] of [...areas, ...floors].entries()) {
      const free = nicknames.get(named)?.names.filter((name) => !this.#places.has(keyOf(name))) ?? [];
      this.#file(this.allPlaces[index] as Place, free, this.#places);
    }
  }

  /** The words of a maker and a model, without those that mean something already: "Hue white bulb" is no white. */
  #makeOf({ manufacturer = "", model = "" }: Entity): string[] {
    const isFree = (word: string): boolean => keyOf(word).length > 1 && !this.#grammar.words.get(keyOf(word));
    return [manufacturer, model].flatMap((name) => name.split(" ").filter(isFree).join(" ") || []);
  }

  named(key: string): readonly Entity[] | undefined {
    return this.#names.get(key);
  }

  places(key: string): readonly Place[] | undefined {
    return this.#places.get(key);
  }

  couldBeginName(key: string): boolean {
    return key.length < 2 || key.length <= (this.#longest.get(key.slice(0, 2)) ?? 0);
  }

  /** Whether some entity or place has these atoms, in a row, somewhere in a name. */
  isPart(atoms: readonly string[]): boolean {
    const term = termsOf(atoms)[0] ?? "";
    const part = labelOf(atoms);
    return (
      (this.#entitiesByTerm.get(term)?.some((entity) => this.has(entity, part)) ?? false) ||
      (this.#placesByTerm.get(term)?.some((place) => place.labels.includes(part)) ?? false)
    );
  }

  /** Whether a name, an alias, or the device's name, maker or model holds a part, as made by `labelOf`. */
  has(entity: Entity, part: string): boolean {
    return this.#labels.get(entity)?.includes(part) ?? false;
  }

  /** Whether some text holds a piece, in any spelling. */
  holds(text: string, piece: string): boolean {
    const parts = this.spellings(piece).map(labelOf);
    return this.spellings(text).some((atoms) => parts.some((part) => labelOf(atoms).includes(part)));
  }

  /** Whether one of them ends with it, as "Oven" does not end "Oven Light". */
  endsWith(entity: Entity, part: string): boolean {
    return this.has(entity, `${part}|`);
  }

  /** A short list that holds every entity with these atoms in a name; undefined for one character, which tells nothing. */
  holding(atoms: readonly string[]): readonly Entity[] | undefined {
    const [term] = termsOf(atoms);
    return term === undefined ? undefined : (this.#entitiesByTerm.get(term) ?? []);
  }

  placesHolding(atoms: readonly string[]): readonly Place[] {
    const part = labelOf(atoms);
    return this.#placesByTerm.get(termsOf(atoms)[0] ?? "")?.filter((place) => place.labels.includes(part)) ?? [];
  }

  /** Words that stand side by side in a name. */
  pairs(limit: number): Set<string> {
    const pairs = new Set<string>();
    for (const labels of [...this.allPlaces.map((place) => place.labels), ...this.#labels.values()]) {
      for (const [, first, second] of labels.matchAll(/ ([^ |\d]{2,})(?= ([^ |\d]{2,}) )/g))
        if (pairs.size < limit) pairs.add(`${first} ${second}`);
    }
    return pairs;
  }

  /** The words of all names; in a script of syllables, each two in a row and the whole of a short name. */
  terms(): string[] {
    const whole = [...this.#names.keys(), ...this.#places.keys()].filter((key) => isSyllable(key) && key.length < 6);
    return [...this.#entitiesByTerm.keys(), ...this.#placesByTerm.keys(), ...whole];
  }

  /** A name's atoms; and where that differs, with number words as digits, without articles, and with compounds apart. */
  spellings(text: string): string[][] {
    return [text, ...this.#grammar.otherSpellings(text)].flatMap((each) => this.#spellingsOf(each));
  }

  #spellingsOf(text: string): string[][] {
    const grammar = this.#grammar;
    const atoms = atomsOf(normalise(withElisionsApart(text, grammar), grammar)).filter((atom) => atom.text !== ",");
    const words = atoms.map((atom) => atom.text);
    const digits = withDigits(atoms, grammar);
    const bare = words.filter((word, at) => at === 0 || at === words.length - 1 || !isArticle(word, grammar));
    const apart = grammar.naming?.compounds ? words.flatMap((word) => compoundApart(word, grammar)) : words;
    const others = [bare, apart].filter(({ length }) => length !== words.length);
    return digits === atoms ? [words, ...others] : [words, digits.map((atom) => atom.text), ...others];
  }

  #file<Item>(
    item: Item,
    names: readonly string[],
    byKey: Map<string, Item[]> | undefined,
    byTerm?: Map<string, Item[]>,
  ): string {
    const labels: string[] = [];
    for (const name of names) {
      for (const atoms of this.spellings(name)) {
        labels.push(labelOf(atoms), "|");
        if (byTerm) for (const term of termsOf(atoms)) fileOnce(byTerm, term, item);
        if (!byKey) continue;
        const key = keyOfAtoms(atoms);
        const start = key.slice(0, 2);
        fileOnce(byKey, key, item);
        this.#longest.set(start, Math.max(key.length, this.#longest.get(start) ?? 0));
      }
    }
    return labels.join("");
  }
}

/** "Feed the cat" and "feed cat" are one name. */
export function isArticle(word: string, { words }: Grammar): boolean {
  return word.length > 1 && words.get(word)?.role === "article";
}

export function keyOfAtoms(atoms: readonly string[]): string {
  return atoms.map(keyPart).join("");
}

/** Spaces around every atom make `includes` respect the edges of words. */
export function labelOf(atoms: readonly string[]): string {
  return ` ${atoms.map(singular).join(" ")} `;
}

/** Alike with and without the s of a plural or an owner: "lamps", "James's". */
function singular(word: string): string {
  return word.length > 3 && word.endsWith("s") ? word.replace(/(?<=...)s+$/, "") : word;
}

function termsOf(atoms: readonly string[]): string[] {
  const terms: string[] = [];
  for (const [index, atom] of atoms.entries()) {
    const next = atoms[index + 1] ?? "";
    if (!isSyllable(atom)) terms.push(singular(atom));
    else if (isSyllable(next)) terms.push(atom + next);
  }
  return terms;
}

/** One item's names are filed together, so a repeat is always the last on its list. */
function fileOnce<Item>(map: Map<string, Item[]>, key: string, item: Item): void {
  if (map.get(key)?.at(-1) !== item) fileUnder(map, key, item);
}

/** The same atoms with each number in words, and each ordinal, as one atom of digits; the very same array if there is none. */
export function withDigits(atoms: readonly Atom[], grammar: Grammar): readonly Atom[] {
  const result: Atom[] = [];
  let changed = false;
  for (let index = 0, atom = atoms[0]; atom; atom = atoms[index]) {
    const numeral = grammar.ordinalAt(atoms, index) ?? grammar.numeralAt(atoms, index);
    result.push(numeral ? { ...atom, text: String(numeral.value), to: atoms[numeral.end - 1]?.to ?? atom.to } : atom);
    changed ||= numeral !== undefined;
    index = numeral?.end ?? index + 1;
  }
  return changed ? result : atoms;
}

const indexes = new WeakMap<Catalog, Map<Grammar, Partial<Record<Reach, NameIndex>>>>();

/** Built on first use after each change of the registry. */
export function nameIndex({ home: { catalog }, language: { grammar }, domains }: Turn, reach: Reach): NameIndex {
  const byGrammar = indexes.get(catalog) ?? new Map<Grammar, Partial<Record<Reach, NameIndex>>>();
  const built = byGrammar.get(grammar) ?? {};
  if (built[reach]) return built[reach];
  const { entities } = catalog.contents;
  const known =
    reach === "everything" ? entities : entities.filter(({ domain }) => domains.has(domain) || domain === "group");
  built[reach] = new NameIndex(catalog, known, grammar);
  indexes.set(catalog, byGrammar.set(grammar, built));
  return built[reach];
}
