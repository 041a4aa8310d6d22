import type { Turn } from "../turn.ts";
import { exactlyNamed, placesNamed } from "./matching.ts";
import { formsOf, personIn } from "./naming.ts";
import { keyOf } from "./normalise.ts";

/** Whether some normalised words are the name of somebody who lives here: a person, or the owner of a bedroom. */
export function isOfHousehold(name: string, turn: Turn): boolean {
  const { grammar } = turn.language;
  const key = keyOf(name);
  const isSame = (other = ""): boolean => keyOf(other, grammar) === key;
  if (key === "" || exactlyNamed(name, turn).some(({ domain }) => domain !== "person")) return false;
  const people = turn.home.catalog.ofDomain("person");
  if (people.some((person) => [person.name, person.name.split(" ")[0], ...person.aliases].some(isSame))) return true;
  const rooms = grammar.words.get(key) ? [] : placesNamed(name, turn);
  const forms = (): string[] => [
    ...formsOf(grammar.naming?.ownRooms),
    ...formsOf(grammar.naming?.bedrooms).map((room) => `${room} *`),
  ];
  return rooms.some((room) => isSame(personIn(room.name, forms())));
}
