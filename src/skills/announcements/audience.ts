import { holdsPart, listedIn } from "../../core/slots/phrases.ts";
import { placesSlot } from "../../core/slots/places.ts";
import { isPart, type Slot } from "../../core/slots/slot.ts";
import { exactlyNamed, ofKind, placesNamed } from "../../core/text/matching.ts";
import { asSpoken, normalise } from "../../core/text/normalise.ts";
import { tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";

/** With no places, everyone. */
export interface Audience {
  readonly places?: readonly string[];
  /** Rooms were named, and not people. */
  readonly ofRooms?: boolean;
  /** Somebody of the household whose room is not known. */
  readonly stranger?: string;
}

/** Everyone, the children, or some rooms, floors and people. A person is reached in the room that bears their name. */
export const audienceSlot: Slot<Audience> = {
  maxAtoms: 10,
  read(words, turn) {
    if (isPart("announce_everyone", words, turn)) return {};
    if (isPart("announce_children", words, turn)) return { places: childrensRooms(turn) };
    // "Tell me a joke" is for nobody else.
    const first = turn.language.grammar.words.get(words.replace(/ .*/, ""));
    if (first?.role === "filler" || first?.role === "polite") return undefined;
    const names = listedIn(words, turn);
    const rooms = names.map((name) => placesSlot.read(name, turn) ?? roomsOfPerson(name, turn));
    if (rooms.length === 0 || rooms.includes(undefined)) return undefined;
    const stranger = names[rooms.findIndex((own) => own?.length === 0)];
    const ofRooms = names.some((name) => tag(name, turn).some(({ place }) => place) && !roomsOfPerson(name, turn));
    return stranger
      ? { stranger: asSpoken(turn.text, stranger, turn.language.grammar) }
      : { places: rooms.flatMap((own) => own ?? []), ofRooms };
  },
};

/** Where no room with a satellite says that it is theirs, they may be anywhere. */
function childrensRooms(turn: Turn): string[] {
  const { areas } = turn.home.catalog.contents;
  const isTheirs = (name: string): boolean =>
    holdsPart("announce_childrens_room", normalise(name, turn.language.grammar), turn);
  return areas
    .filter(({ id, name, aliases }) => [name, ...aliases].some(isTheirs) && ofKind("satellite", [id], turn).length > 0)
    .map(({ name }) => name);
}

/** Undefined where nobody is called that. "Mum" is in the room of whoever has that alias. */
function roomsOfPerson(words: string, turn: Turn): string[] | undefined {
  const [person] = exactlyNamed(words, turn, "everything").filter(({ domain }) => domain === "person");
  if (!person) return undefined;
  const names = [person.name, person.name.split(" ")[0] ?? "", ...person.aliases];
  return [...new Set(names.flatMap((name) => placesNamed(name, turn).map((place) => place.name)))];
}
