import type { Slip } from "./slips.ts";
import type { HeardWord } from "./standing.ts";

/** A sentence with some slips put right. */
export interface Rewording {
  readonly text: string;
  /** From the left. */
  readonly slips: readonly Slip[];
  readonly cost: number;
  /** Some word in it still means nothing, which is all right only in a title, an item or a message. */
  readonly isStrange: boolean;
  /** Some word in it still makes a question or a statement. */
  readonly hasMood: boolean;
}

const MAX = { slips: 3, kept: 60, whole: 12, strange: 3, cost: 4.2 };
/** Of leaving a strange word as it is, while the search is under way. */
const LEFT_COST = 2.2;

interface Path {
  readonly slips: readonly Slip[];
  readonly cost: number;
  readonly left: number;
}

/** The likeliest ways to mend a sentence: by one close slip, and then so that no strange word is left, the cheapest first. */
export function rewordingsOf(text: string, words: readonly HeardWord[], slips: readonly Slip[]): Rewording[] {
  const strange = words.filter(({ standing }) => standing === "strange");
  const moods = words.filter(({ standing }) => standing === "mood");
  const costOf = (path: Path): number => path.cost + path.left * LEFT_COST;
  let paths: Path[] = [{ slips: [], cost: 0, left: strange.length }];
  for (const from of [...new Set(slips.map((slip) => slip.from))].sort((one, other) => one - other)) {
    const open = paths.filter((path) => path.slips.length < MAX.slips && (path.slips.at(-1)?.to ?? 0) <= from);
    for (const slip of slips.filter((each) => each.from === from)) {
      const mended = strange.filter((atom) => atom.from >= from && atom.to <= slip.to).length;
      for (const { slips, cost, left } of open)
        paths.push({ slips: [...slips, slip], cost: cost + slip.cost, left: left - mended });
    }
    paths = paths.sort((one, other) => costOf(one) - costOf(other)).slice(0, MAX.kept);
  }
  const whole = paths
    .filter((path) => path.left === 0 && path.slips.length > 0 && path.cost <= MAX.cost)
    .slice(0, MAX.whole);
  const alone = paths.filter((path) => path.slips.length === 1 && path.left > 0);
  const partly = alone.filter(
    ({ slips: [slip] }) => slip?.isClose && (slip.isOfShape || slip.isInName) && slip.cost < 1.3,
  );
  return [...partly.sort((one, other) => one.cost - other.cost).slice(0, MAX.strange), ...whole].map((path) => ({
    text: path.slips.reduceRight((rest, { from, to, meant }) => rest.slice(0, from) + meant + rest.slice(to), text),
    slips: path.slips,
    cost: path.cost,
    isStrange: path.left > 0,
    hasMood: moods.some(({ from }) => !path.slips.some((slip) => slip.from <= from && from < slip.to)),
  }));
}
