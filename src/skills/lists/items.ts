import type { Language } from "../../core/language.ts";
import { type Atom, asSpoken, atomsOf, isDigits, normalise } from "../../core/text/normalise.ts";
import type { Phrase } from "../../core/text/phrasebook.ts";

/** Where to part items: where it seems right, at commas alone, or at every "and". */
export type Parting = "likely" | "commas" | "everywhere";

type Stretch = Pick<Phrase, "from" | "to">;

export interface Items {
  readonly items: readonly string[];
  /** It held an "and" or may have lost a comma, so the speaker should hear how it was taken. */
  readonly doubtful: boolean;
}

/** "Milk, eggs and salt and vinegar crisps" is three items, each as it was spoken. */
export function itemsIn(spoken: string, { phrasebook, grammar }: Language, parting: Parting = "likely"): Items {
  const text = normalise(spoken);
  const atoms = atomsOf(text);
  const endsWord = ({ to }: Phrase): boolean => !grammar.spaced || text[to] === " ";
  const joints = phrasebook.findAll("list_and", atoms).filter((joint) => joint.from > 0 && endsWord(joint));
  const wholes = parting === "likely" ? phrasebook.findAll("list_one_item", atoms) : [];
  const parts = ({ from, to }: Stretch): boolean =>
    parting !== "commas" && to < text.length && !wholes.some((whole) => whole.from <= from && to <= whole.to);
  const gaps = gapsBetweenGoods(atoms, phrasebook);
  const commas = atoms.filter((atom) => atom.text === ",");
  const cuts = [...[...joints, ...gaps].filter(parts), ...commas].sort((a, b) => a.from - b.from);
  const pieces = [0, ...cuts.map(({ to }) => to)].map((from, index) => text.slice(from, cuts[index]?.from).trim());
  const items = pieces.filter(Boolean).map((piece) => asSpoken(spoken, withoutPadding(piece, phrasebook)));
  return { items, doubtful: joints.length + gaps.length > 0 };
}

/** Where a comma was not heard: after the milk of "milk orange juice", and not after the chicken of "chicken soup". */
function gapsBetweenGoods(atoms: readonly Atom[], phrasebook: Language["phrasebook"]): Stretch[] {
  const goods = phrasebook.findAll("list_good", atoms);
  return goods.flatMap((good, index) => {
    const next = goods[index + 1];
    if (!next) return [];
    const between = atoms.filter(({ from }) => from >= good.to && from < next.from);
    const known = phrasebook.findAll("list_before_good", between);
    const isKnown = (atom: Atom): boolean =>
      isDigits(atom.text) || known.some(({ from, to }) => from <= atom.from && atom.to <= to);
    const isOneThing = between.length === 0 && good.choice !== "whole" && next.choice === "form";
    return between.every(isKnown) && !isOneThing ? { from: good.to, to: good.to + 1 } : [];
  });
}

/** "Some more milk" is milk, but "a dozen eggs" and "a box of tea" keep their measure. */
function withoutPadding(item: string, phrasebook: Language["phrasebook"]): string {
  const atoms = atomsOf(item);
  const [before] = phrasebook.findAll("list_before_item", atoms);
  const after = phrasebook.findAll("list_after_item", atoms).at(-1);
  const [whole] = phrasebook.findAll("list_one_item", atoms);
  const from = before?.from === 0 && whole?.from !== 0 ? before.to : 0;
  const to = after?.to === item.length && whole?.to !== item.length ? after.from : item.length;
  return item.slice(from, to).trim() || item;
}
