import type { Phrases } from "../core/text/grammar.ts";
import { linesOf } from "../core/text/pattern.ts";
import { Expressions } from "./expressions.ts";

/** The entries of a language's `phrases` that Bridle reads. Any others are pieces of these. */
export const PHRASES = [
  ...["yes", "no", "answer_padding", "cancel", "first", "second", "third", "fourth"],
  ...["policy", "condition", "observation", "remarks"],
];

/** Said several times over or with small talk, an answer is still one: "oh yes, go ahead, thanks". */
const answer = (name: string): string =>
  `/^(?:{{answer_padding}}{{gap}}){0,2}{{${name}}}(?:{{gap}}(?:{{${name}}}|{{answer_padding}})){0,6}$/`;

export function expressionsOf(phrases: Readonly<Record<string, string>> = {}, parts = {}): Expressions {
  const optional = { yes: "", no: "", answer_padding: "" };
  const whole = { gap: "() ()", only_yes: answer("yes"), only_no: answer("no") };
  return new Expressions({ ...parts, ...optional, ...phrases, ...whole });
}

export function phrasesBy(phrases?: Readonly<Record<string, string>>, parts?: object): Phrases {
  const expressions = expressionsOf(phrases, parts);
  return {
    plainYes: /\p{L}+/u.exec(linesOf(String(phrases?.yes ?? ""))[0] ?? "")?.[0] ?? "",
    yes: expressions.any("only_yes"),
    no: expressions.any("only_no"),
    cancel: expressions.any("cancel"),
    ordinals: ["first", "second", "third", "fourth"].map((name) => expressions.any(name)),
    policy: expressions.any("policy"),
    condition: expressions.each("condition"),
    observation: expressions.any("observation"),
    remarks: expressions.each("remarks"),
  };
}
