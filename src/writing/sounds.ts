// How far apart two runs of sounds are, for a recogniser that hears through echo and noise. One plain slip costs about 1.

/** Height and backness, each from 0 to 2. */
const VOWELS: Readonly<Record<string, readonly [number, number]>> = {
  i: [2, 0],
  y: [2, 0.6],
  e: [1, 0],
  æ: [0.3, 0.2],
  a: [0, 1.2],
  ə: [0.9, 1],
  o: [0.9, 2],
  u: [2, 2],
};
/** From the lips to the throat, by manner. The second of a pair is voiced. */
const CONSONANTS = {
  stop: ["pb", "td", "kg"],
  hiss: ["", "sz", "ʃʒ"],
  breath: ["fv", "θð", "hx"],
  nasal: [" m", " n", " ŋ"],
  glide: [" w", " l", " r", " j"],
};
type Manner = keyof typeof CONSONANTS;

/** Noise hides a sound's place and voicing sooner than its manner. */
const COST = { voicing: 0.25, place: 0.4, manner: 0.6, faintManner: 0.35, vowelStep: 0.3, glide: 0.5, other: 1.2 };
/** What it costs to lose a sound or to hear one that was not there. */
const GAP: Readonly<Record<Manner, number>> = { stop: 0.5, hiss: 0.7, breath: 0.45, nasal: 0.5, glide: 0.45 };
const VOWEL_GAP = { weak: 0.35, full: 0.6 };
/** The ends of words are cut off, or run into their neighbours. */
const AT_AN_END = 0.75;

const SOUNDS = [...Object.keys(VOWELS), ...Object.values(CONSONANTS).flat().join("").replaceAll(" ", "")];
const SIZE = SOUNDS.length;

function consonantOf(sound: string): { manner: Manner; place: number; voiced: boolean } | undefined {
  for (const [manner, pairs] of Object.entries(CONSONANTS) as [Manner, string[]][]) {
    const place = pairs.findIndex((pair) => pair.includes(sound));
    if (place >= 0) return { manner, place, voiced: pairs[place]?.[1] === sound };
  }
  return undefined;
}

function swapCost(one: string, other: string): number {
  if (one === other) return 0;
  const [vowel, otherVowel] = [VOWELS[one], VOWELS[other]];
  if (vowel && otherVowel) return COST.vowelStep * Math.hypot(vowel[0] - otherVowel[0], vowel[1] - otherVowel[1]);
  const [first, second] = [consonantOf(one), consonantOf(other)];
  if (!first || !second) return /^(?:[wlr][uoə]|[uoə][wlr]|ij|ji)$/.test(one + other) ? COST.glide : COST.other;
  const manners = [first.manner, second.manner].sort().join();
  const isFaint = ["breath,stop", "breath,hiss", "glide,nasal", "nasal,stop"].includes(manners);
  return (
    (first.voiced === second.voiced ? 0 : COST.voicing) +
    (first.place === second.place ? 0 : COST.place) +
    (first.manner === second.manner ? 0 : isFaint ? COST.faintManner : COST.manner)
  );
}

// In hundredths: without the optimising compilers, every fraction is an object on the heap.
const SWAPS = Uint8Array.from(SOUNDS.flatMap((one) => SOUNDS.map((other) => Math.round(100 * swapCost(one, other)))));
const GAPS = Uint8Array.from(SOUNDS, (sound) => {
  const manner = consonantOf(sound)?.manner;
  return Math.round(100 * (manner ? GAP[manner] : sound === "ə" ? VOWEL_GAP.weak : VOWEL_GAP.full));
});
const END_GAPS = GAPS.map((gap) => Math.round(gap * AT_AN_END));
const LEAST_GAP = Math.min(...END_GAPS);

/** Sounds as this file counts them, a character each. A letter that is no sound is left out, and a double one is single. */
export function encode(pronounced: string): string {
  let codes = "";
  for (const sound of pronounced) {
    const code = SOUNDS.indexOf(sound);
    if (code >= 0 && codes.charCodeAt(codes.length - 1) !== code) codes += String.fromCharCode(code);
  }
  return codes;
}

/** Sounds that are easily taken for each other. */
const FAMILIES = ["pbfv", "tdθð", "kgx", "szʃʒ", "mnŋ", "lr"];
const OUTLINES = SOUNDS.map((sound) =>
  FAMILIES.reduce((bits, family, at) => bits | (+family.includes(sound) << at), 0),
);
const BITS_IN = Uint8Array.from({ length: 1 << FAMILIES.length }, (_, bits) => bits.toString(2).split("1").length - 1);

/** The families that some encoded sounds belong to, as bits. The last, which is the least sure, is left out. */
export function outlineOf(sounds: string): number {
  let bits = 0;
  for (let at = 0; at < sounds.length - 1; at++) bits |= OUTLINES[sounds.charCodeAt(at)] as number;
  return bits;
}

/** A quick look at two outlines, which spares most of the measuring. */
export function couldBeNear(one: number, other: number, limit: number): boolean {
  return (BITS_IN[one ^ other] as number) <= (limit < 60 ? 1 : limit < 180 ? 2 : 3);
}

const MAX_SOUNDS = 24;
const costs = new Uint16Array(MAX_SOUNDS + 1);

/** In hundredths, the cost of hearing the first for the second; undefined once it is sure to pass the limit. Both are encoded. */
export function distance(heard: string, meant: string, limit: number): number | undefined {
  const rows = heard.length;
  const columns = meant.length;
  if (rows > MAX_SOUNDS || columns > MAX_SOUNDS) return undefined;
  costs[0] = 0;
  for (let at = 0; at < columns; at++)
    costs[at + 1] = (costs[at] as number) + (END_GAPS[meant.charCodeAt(at)] as number);
  for (let index = 0; index < rows; index++) {
    const sound = heard.charCodeAt(index);
    const extra = GAPS[sound] as number;
    const extraAtEnd = END_GAPS[sound] as number;
    const losses = index === rows - 1 ? END_GAPS : GAPS;
    let diagonal = costs[0] as number;
    let left = diagonal + extraAtEnd;
    let least = left + Math.abs(rows - index - 1 - columns) * LEAST_GAP;
    costs[0] = left;
    for (let at = 1; at <= columns; at++) {
      const wanted = meant.charCodeAt(at - 1);
      const above = costs[at] as number;
      const swapped = diagonal + (SWAPS[sound * SIZE + wanted] as number);
      const added = above + (at === columns ? extraAtEnd : extra);
      left += losses[wanted] as number;
      if (swapped < left) left = swapped;
      if (added < left) left = added;
      costs[at] = left;
      diagonal = above;
      const surplus = rows - index - 1 - columns + at;
      const atBest = left + (surplus < 0 ? -surplus : surplus) * LEAST_GAP;
      if (atBest < least) least = atBest;
    }
    if (least > limit) return undefined;
  }
  return (costs[columns] as number) > limit ? undefined : costs[columns];
}
