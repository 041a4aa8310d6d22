import type { Entity } from "../../core/home.ts";
import { choiceSlot, isPart, type Slot } from "../../core/slots/slot.ts";
import { exactlyNamed } from "../../core/text/matching.ts";
import { labelOf } from "../../core/text/name-index.ts";
import { atomsOf, keyOf, normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";

const occasions = choiceSlot("occasion");

/** A whole sentence that households have a routine for, such as "we're off". One that is a routine's very name is a command. */
export const occasionSlot: Slot<string> = {
  occurs: (_, { home: { catalog } }) => catalog.ofDomain("script").length + catalog.ofDomain("scene").length > 0,
  read: (words, turn) => (exactlyNamed(words, turn).length > 0 ? undefined : occasions.read(words, turn)),
};

/** The "movie" of "it's movie time", if a script or scene is called that. */
export const themeSlot: Slot<string> = {
  maxAtoms: 8,
  read: (words, turn) => (routinesAbout(words, turn).length > 0 ? words : undefined),
};

function routinesCalled(isMeant: (name: string) => boolean, turn: Turn): Entity[] {
  const { catalog } = turn.home;
  const routines = [...catalog.ofDomain("script"), ...catalog.ofDomain("scene")];
  return routines.filter(({ name, aliases }) =>
    [name, ...aliases].map((each) => normalise(each, turn.language.grammar)).some(isMeant),
  );
}

export function routinesFor(occasion: string, turn: Turn): Entity[] {
  return routinesCalled((name) => isPart(`routine_for.${occasion}`, name, turn), turn);
}

/** Those whose name has just these words, in any order and but for padding such as "time" and "mode". */
export function routinesAbout(words: string, turn: Turn): Entity[] {
  const said = gistOf(words, turn);
  const first = keyOf(said.split(" ")[1] ?? "").slice(0, 2);
  return first ? routinesCalled((name) => keyOf(name).includes(first) && gistOf(name, turn) === said, turn) : [];
}

function gistOf(words: string, turn: Turn): string {
  const atoms = atomsOf(words);
  const isPadding = (start: number, end: number): boolean =>
    start >= 0 &&
    end < atoms.length &&
    isPart("routine_padding", words.slice(atoms[start]?.from, atoms[end]?.to), turn);
  const kept = atoms.filter((_, at) => !isPadding(at, at) && !isPadding(at, at + 1) && !isPadding(at - 1, at));
  return labelOf(kept.map(({ text }) => text).sort());
}
