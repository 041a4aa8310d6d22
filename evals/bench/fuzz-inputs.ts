import type { Dice } from "./seeded.ts";

const ODDITIES = [
  ..."\0\t\n\\\"'`{}[]()<>|*?+.^$%&,;:-/…°，。！？、",
  ..."\u200B \u202E \uFEFF \u0301 \uD83D 😀 İ ß ﷺ ㍿ ½ ① ٣ ㄱ ㅏ \u1100 𠮷".split(" "),
  ..."__proto__ constructor toString nan INFINITY 1e309 -1 0 0.5 99999999999999999999 12:60 25:00".split(" "),
  ..."一百 半 零 万万 点 백 반 시 hundred half <think> </think> <|im_end|> lock.front_door".split(" "),
];
const ANSWERS = [
  '{"device":"Front Door","action":"unlock"}',
  '{"action":"none"}',
  '<think>The lamp.</think>```json\n{"device":1,"action":"turn_on","value":50}\n```',
  'Sure! {"a":{"b":["}",{"c":"\\""}]}} and more',
];

/** Latin words, and other scripts two letters at a time. */
function piecesOf(text: string): string[] {
  return text.match(/[\p{sc=Latin}\d]+ ?|[ -~]|.{1,2}/gsu) ?? [];
}

/** A sample, changed up to four times: cut, doubled, crossed with other samples, stuffed with noise or blown up. */
export function mutate(sample: string, samples: readonly string[], { below, pick }: Dice, longest: number): string {
  const pieces = piecesOf(sample);
  const other = (): string[] => piecesOf(pick(samples));
  const somewhere = (): number => below(pieces.length + 1);
  const changes = [
    () => pieces.splice(somewhere(), 1),
    () => pieces.splice(somewhere(), 0, pick(other()) ?? ""),
    () => pieces.splice(somewhere(), 1, pick(other()) ?? ""),
    () => pieces.splice(somewhere(), 0, pick(ODDITIES)),
    () => pieces.splice(somewhere(), 0, String.fromCodePoint(below(pick([0x80, 0x10000, 0x110000])))),
    () => pieces.splice(somewhere(), pieces.length, ...other().slice(below(4))),
    () => pieces.splice(somewhere(), 0, ...pieces.splice(somewhere(), 2)),
    () =>
      pieces.push(pick([" and ", " und ", " et ", " y ", " en ", ", ", "，", "然后", "하고 ", " except "]), ...other()),
  ];
  for (let left = below(5); left > 0; left--) pick(changes)();
  if (below(50) === 0) {
    const at = somewhere();
    const run = below(3) === 0 ? pick(ODDITIES) : pieces.slice(at, at + 1 + below(4)).join("") || " ";
    pieces.splice(at, 0, run.repeat(below(longest / run.length)));
  }
  return pieces.join("");
}

export function modelText(dice: Dice): string {
  return mutate(dice.pick(ANSWERS), ANSWERS, dice, 1280);
}

/** Something that fits a JSON schema and has nothing to do with the question, as a confident bad model would give. */
// biome-ignore lint/suspicious/noExplicitAny: any JSON schema
export function fitting(schema: any, dice: Dice): unknown {
  if ("const" in schema) return schema.const;
  if (schema.enum) return dice.pick(schema.enum);
  if (schema.anyOf ?? schema.oneOf) return fitting(dice.pick(schema.anyOf ?? schema.oneOf), dice);
  if (schema.properties) {
    return Object.fromEntries(Object.entries(schema.properties).map(([key, part]) => [key, fitting(part, dice)]));
  }
  if (schema.type === "boolean") return dice.below(2) === 0;
  return schema.type === "string" ? dice.pick(ODDITIES) : dice.below(120);
}
