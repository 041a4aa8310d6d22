import { type Catalog, type Entity, fileUnder } from "../home.ts";
import type { Turn } from "../turn.ts";
import type { Grammar } from "./grammar.ts";
import { type Atom, atomsOf, isSyllable, keyPart, normalise } from "./normalise.ts";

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
    for (const entity of entities) {
      const names = [entity.name, ...entity.aliases];
      const labels = this.#file(entity, names, this.#names, this.#entitiesByTerm);
      const device = entity.deviceName && !names.includes(entity.deviceName) ? [entity.deviceName] : [];
      this.#labels.set(entity, labels + this.#file(entity, device, undefined, this.#entitiesByTerm));
    }
    const onFloor = (floorId: string): string[] => areas.filter((area) => area.floorId === floorId).map(({ id }) => id);
    for (const named of [...areas, ...floors]) {
      const place = { name: named.name, areaIds: floors.includes(named) ? onFloor(named.id) : [named.id], labels: "" };
      place.labels = this.#file(place, [named.name, ...named.aliases], this.#places, this.#placesByTerm);
    }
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

  /** Whether a name, an alias or the device's name holds a part, as made by `labelOf`. */
  has(entity: Entity, part: string): boolean {
    return this.#labels.get(entity)?.includes(part) ?? false;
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

  /** Every word and whole name, for mending slips. */
  *vocabulary(): Generator<string> {
    for (const keys of [this.#names, this.#places, this.#entitiesByTerm, this.#placesByTerm]) yield* keys.keys();
  }

  /** A name's atoms, and the same with number words as digits where that differs. */
  spellings(text: string): string[][] {
    const atoms = atomsOf(normalise(text)).filter((atom) => atom.text !== ",");
    const digits = withDigits(atoms, this.#grammar);
    return (digits === atoms ? [atoms] : [atoms, digits]).map((spelling) => spelling.map((atom) => atom.text));
  }

  #file<Item>(
    item: Item,
    names: readonly string[],
    byKey: Map<string, Item[]> | undefined,
    byTerm: Map<string, Item[]>,
  ): string {
    const labels: string[] = [];
    for (const name of names) {
      for (const atoms of this.spellings(name)) {
        labels.push(labelOf(atoms), "|");
        for (const term of termsOf(atoms)) fileOnce(byTerm, term, item);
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

export function keyOfAtoms(atoms: readonly string[]): string {
  return atoms.map(keyPart).join("");
}

/** Spaces around every atom make `includes` respect the edges of words. */
export function labelOf(atoms: readonly string[]): string {
  return ` ${atoms.map(singular).join(" ")} `;
}

function singular(word: string): string {
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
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

/** The same atoms with each number in words as one atom of digits; the very same array if there is none. */
export function withDigits(atoms: readonly Atom[], grammar: Grammar): readonly Atom[] {
  const result: Atom[] = [];
  let changed = false;
  for (let index = 0, atom = atoms[0]; atom; atom = atoms[index]) {
    const numeral = grammar.numeralAt(atoms, index);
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
