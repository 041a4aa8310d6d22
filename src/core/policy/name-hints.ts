import type { Hint, NameWords, Terms } from "./policy.ts";

type Role = Exclude<keyof NameWords, "hazards" | "acts"> | "hazard" | "act";

interface Term {
  readonly role: Role;
  readonly hint?: Hint;
}

interface Lexicon {
  readonly terms: ReadonlyMap<string, Term>;
  readonly longest: number;
}

const lexicons = new WeakMap<NameWords, Lexicon>();

/**
 * The hazards that a name suggests. English, Chinese and Korean all put the thing last and what describes it first,
 * so a harmless thing excuses the hazards before it: "garage light" is a light, and "light oven" is an oven.
 */
export function hintsIn(name: string, words: NameWords): Hint[] {
  const phrases: Term[][] = [[]];
  for (const term of termsIn(name, lexiconOf(words))) {
    if (term.role === "joiners") phrases.push([]);
    else phrases.at(-1)?.push(term);
  }
  const joined = phrases.flat();
  // "Smoke and CO alarm" is one thing, though it holds a joiner.
  return (isDetector(joined) ? [joined] : phrases).flatMap(hintsOfPhrase);
}

function hintsOfPhrase(phrase: readonly Term[]): Hint[] {
  let live: Term[] = [];
  let harmless = false;
  let placed = false;
  for (const term of phrase) {
    if (term.role === "locatives") placed ||= harmless;
    else if (term.role === "fittings" || term.role === "appliances") {
      live = live.filter((earlier) => !excuses(term, earlier));
      harmless = live.length === 0;
    } else if (!placed || term.role === "act") {
      live.push(term);
      harmless = false;
    }
  }
  if (!isDetector(live)) return live.flatMap(({ hint }) => hint ?? []);
  // Switching a detector on is safe, unless what is switched on is its mute.
  const others = live.flatMap(({ role, hint }) => (role === "act" && hint ? hint : []));
  return ["detector", ...others, ...(live.some(({ role }) => role === "silencers") ? (["alarm"] as const) : [])];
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

/** Longest match, from the left. */
function termsIn(name: string, { terms, longest }: Lexicon): Term[] {
  const units = unitsOf(name.replace(/[&+/,;、]/g, " and ").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  const found: Term[] = [];
  for (let start = 0; start < units.length; start++) {
    for (let length = Math.min(longest, units.length - start); length > 0; length--) {
      const key = units.slice(start, start + length).join(" ");
      const term = terms.get(key) ?? terms.get(key.replace(/s$/, ""));
      if (!term) continue;
      if (term.role !== "lookalikes") found.push(term);
      start += length - 1;
      break;
    }
  }
  return found;
}

/** Latin words and numbers, and other scripts letter by letter. The gate folds text itself, so no change to the parser weakens it. */
function unitsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  return (
    plain
      .normalize("NFC")
      .toLowerCase()
      .match(/[a-z]+|\d+|\p{L}/gu) ?? []
  );
}

function lexiconOf(words: NameWords): Lexicon {
  const known = lexicons.get(words);
  if (known) return known;
  const terms = new Map<string, Term>();
  let longest = 1;
  const add = (lines: Terms, term: Term): void => {
    for (const units of lines.flatMap((line) => line.split(",")).map(unitsOf)) {
      terms.set(units.join(" "), term);
      longest = Math.max(longest, units.length);
    }
  };
  const { hazards, acts, ...others } = words;
  for (const [role, lines] of Object.entries(others)) add(lines, { role: role as Role });
  for (const [hint, lines] of Object.entries(hazards)) add(lines, { role: "hazard", hint: hint as Hint });
  for (const [hint, lines] of Object.entries(acts)) add(lines, { role: "act", hint: hint as Hint });
  lexicons.set(words, { terms, longest });
  return { terms, longest };
}
