import { type Term, termsIn } from "./name-terms.ts";
import type { Hint, Vocabulary } from "./policy.ts";

/**
 * The hazards that a name suggests. A harmless thing excuses the hazards before it: "garage light" is a light, and "light
 * oven" is an oven. In a language that may put the thing first, it also excuses that language's hazards after it.
 */
export function hintsIn(name: string, words: Vocabulary): Hint[] {
  const phrases: Term[][] = [[]];
  for (const term of termsIn(name, words)) {
    if (term.role === "joiners") phrases.push([]);
    else phrases.at(-1)?.push(term);
  }
  const joined = phrases.flat();
  // "Smoke and CO alarm" is one thing, though it holds a joiner.
  return (isDetector(joined) ? [joined] : phrases).flatMap(hintsOfPhrase);
}

function hintsOfPhrase(phrase: readonly Term[]): Hint[] {
  let live: Term[] = [];
  /** The harmless thing that the name is so far. */
  let thing: Term | undefined;
  let placed = false;
  for (const [index, term] of phrase.entries()) {
    if (term.role === "locatives") placed ||= thing !== undefined;
    else if (term.role === "fittings" || term.role === "appliances") {
      if (phrase[index - 1]?.role !== "links") live = live.filter((earlier) => !excuses(term, earlier));
      thing = live.length === 0 ? term : undefined;
    } else if (term.role === "act" || !(term.role === "links" || placed || (thing && leads(thing, term)))) {
      live.push(term);
      thing = undefined;
    }
  }
  if (!isDetector(live)) return live.flatMap(({ hint }) => hint ?? []);
  // Switching a detector on is safe, unless what is switched on is its mute.
  const others = live.flatMap(({ role, hint }) => (role === "act" && hint ? hint : []));
  return ["detector", ...others, ...(live.some(({ role }) => role === "silencers") ? (["alarm"] as const) : [])];
}

/** "Licht Garage" is a light. "Lamp Post Gate" is not, though "lamp" is Dutch too, since "gate" is not. Gas is never a place. */
function leads(thing: Term, later: Term): boolean {
  const shared = thing.languages.some((words) => words.thing_may_come_first && later.languages.includes(words));
  return shared && later.role === "hazard" && later.hint !== "gas" && excuses(thing, later);
}

function excuses(thing: Term, earlier: Term): boolean {
  if (earlier.role === "act") return false;
  return thing.role === "fittings" || earlier.hint === "door" || earlier.hint === "garage";
}

function isDetector(terms: readonly Term[]): boolean {
  const danger = terms.some(({ role, hint }) => role === "dangers" || hint === "gas");
  const warns = terms.some(({ role, hint }) => role === "sensing" || hint === "alarm" || hint === "siren");
  return (danger && warns) || terms.some(({ role }) => role === "detectors");
}
