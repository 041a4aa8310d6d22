import type { Area, CatalogContents, Entity, Floor } from "../home.ts";
import { expand } from "./lexicon.ts";
import { isDigits, keyOf, normalise } from "./normalise.ts";

/** How a language builds names. Its forms are patterns, in which `*` is a person or a number. */
export interface Naming {
  /** How a name tells whose it is: "*'s". */
  readonly owners?: string;
  /** What somebody's room is called. */
  readonly ownRooms?: string;
  /** Pieces of the names of rooms that are somebody's own. */
  readonly bedrooms?: string;
  /** Each holds the ways to say one sort of numbered place: "*f | * floor | floor *". */
  readonly numbered?: readonly string[];
  /** What a noun may gain as a plural or inside a compound: the n of "Küchenlampe". */
  readonly endings?: readonly string[];
  /** Nouns are written together: "Wohnzimmerlampe". */
  readonly compounds?: boolean;
  /** A name begins with what the thing is: "lampe de chevet". */
  readonly headFirst?: boolean;
}

/** What people call a device or a place beside the names that it was given. */
export interface Nicknames {
  /** Whole names. */
  readonly names: string[];
  /** Words that count as pieces of its name. */
  readonly pieces: string[];
}

interface Speller {
  spellings(name: string): readonly (readonly string[])[];
  holds(name: string, piece: string): boolean;
}

const PERSON = "(\\p{Lu}\\p{L}*?|\\p{Lo}+?)";

/** The person in a name that has one of some forms: Leo, in "Leo's Room". */
export function personIn(name: string, forms: readonly string[]): string | undefined {
  const plain = name.replace(/[’‘ʼ´`]/g, "'");
  for (const form of forms) {
    const [before = "", after = ""] = form.split("*").map(inAnyCase);
    const found = new RegExp(`(?:^|\\s)${before}${PERSON}${after}(?![\\p{Ll}\\p{Lu}])`, "u").exec(plain);
    if (found) return found[1];
  }
  return undefined;
}

function inAnyCase(text: string): string {
  return text.replace(/./gu, (sign) => (/[\p{L}' ]/u.test(sign) ? `[${sign}${sign.toUpperCase()}]` : ""));
}

export function formsOf(pattern: string | undefined): string[] {
  return pattern ? expand(pattern.replaceAll("\n", "|")).filter(Boolean) : [];
}

/** "Mum's lamp" for Sarah's Lamp, "Sarah's room" for the bedroom where it stands, and "the third floor" for 3F. */
export function nicknamesIn(
  { areas, floors, entities }: CatalogContents,
  naming: Naming,
  speller: Speller,
): Map<Entity | Area | Floor, Nicknames> {
  const nicknames = new Map<Entity | Area | Floor, Nicknames>();
  const add = (named: Entity | Area | Floor, names: readonly string[], pieces: readonly string[]): void => {
    const known = nicknames.get(named);
    nicknames.set(named, { names: [...(known?.names ?? []), ...names], pieces: [...(known?.pieces ?? []), ...pieces] });
  };
  const namesOf = ({ name, aliases }: Entity | Floor): string[] => [name, ...aliases];
  const filled = (forms: readonly string[], word: string): string[] => forms.map((form) => form.replace("*", word));

  for (const place of [...areas, ...floors]) {
    for (const atoms of namesOf(place).flatMap((name) => speller.spellings(name))) {
      const number = atoms.find(isDigits);
      const ways = number ? naming.numbered?.map((forms) => filled(formsOf(forms), number)) : undefined;
      add(place, ways?.find((names) => names.some((name) => keyOf(name) === keyOf(atoms.join(" ")))) ?? [], []);
    }
  }

  const [marks, ownRooms, pieces] = [formsOf(naming.owners), formsOf(naming.ownRooms), formsOf(naming.bedrooms)];
  const bears = (named: Entity | Area, piece: string): boolean =>
    namesOf(named).some((name) => speller.holds(name, piece));
  const bedrooms = areas.filter((area) => personIn(area.name, ownRooms) ?? pieces.some((piece) => bears(area, piece)));
  const things = entities.filter(({ areaId }) => bedrooms.some(({ id }) => id === areaId));
  const people = new Map<string, readonly string[]>();
  for (const { name } of [...bedrooms, ...things]) people.set(personIn(name, marks) ?? "", []);
  for (const { domain, name, aliases } of entities)
    if (domain === "person") people.set(name.split(" ")[0] ?? "", aliases);
  people.delete("");

  for (const [person, aliases] of people) {
    const own = aliases.length > 0 ? entities.filter(({ name }) => normalise(name).includes(normalise(person))) : [];
    for (const entity of own) if (entity.domain !== "person" && bears(entity, person)) add(entity, [], aliases);
    const named = bedrooms.filter((area) => bears(area, person));
    const furnished = bedrooms.filter(({ id }) => things.some((thing) => thing.areaId === id && bears(thing, person)));
    const [room, another] = named.length > 0 ? named : furnished;
    const called = [person, ...aliases];
    if (room && !another)
      add(
        room,
        called.flatMap((word) => filled(ownRooms, word)),
        called,
      );
  }
  return nicknames;
}
