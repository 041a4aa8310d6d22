import type { Target } from "../../candidate.ts";
import { say } from "../../reply.ts";
import { targetsOf } from "../../slots/target.ts";
import { matching } from "../../text/matching.ts";
import { asSpoken, isSyllable } from "../../text/normalise.ts";
import { hasRole, isNoun } from "../../text/senses.ts";
import { isUnknown, type Token, tag } from "../../text/tagger.ts";
import type { Turn } from "../../turn.ts";
import type { Parse } from "./parse.ts";

/** "Add leeks and mustard to the shopping list". Items are free text, so these sentences go by their shape. */
export function parseList(text: string, turn: Turn): Parse | undefined {
  const { lists, itemSeparator, itemFiller } = turn.language.grammar.phrases;
  let unfound: Parse | undefined;
  for (const [type, pattern] of lists) {
    const { items, list } = pattern.exec(text)?.groups ?? {};
    if (!items) continue;
    const target = list === undefined ? { kind: "list" as const } : listNamed(list, turn);
    if (target === "unknown") {
      unfound ??= {
        doubt: {
          reply: say(turn, "not_found", { name: asSpoken(turn.text, list ?? "") }),
          barred: true,
          likeCommand: true,
        },
      };
    }
    const words = tag(items, turn);
    const vague = words.every((token) =>
      hasRole(token, "it", "filler", "article", "all", "everything", "question", "tag"),
    );
    if (typeof target !== "object" || vague || isNoItem(words, turn)) continue;
    const candidates = items
      .split(itemSeparator)
      .map((item) => item.trim().replace(itemFiller, "").trim())
      .filter(Boolean)
      .map((item) => ({ target, wish: { type, item: asSpoken(turn.text, item) } }));
    if (candidates.length > 0) return { request: { candidates } };
  }
  return unfound;
}

function listNamed(words: string, turn: Turn): Target | "unknown" | undefined {
  const tokens = tag(words, turn);
  const saysList = tokens.some(({ word }) => word?.kind === "list");
  const nouns = tokens.filter((token) => isNoun(token) && !hasRole(token, "article", "link", "filler"));
  if (tokens.some((token) => isUnknown(token) || hasRole(token, "not", "question", "statement")))
    return saysList && tokens.length < 5 ? "unknown" : undefined;
  const [target, another] = targetsOf(
    nouns.map((token) =>
      token.word?.kind === "list" ? token : { ...token, word: undefined, place: undefined, part: true },
    ),
    turn,
  );
  if (!target || another) return undefined;
  const isList = saysList || matching({ ...target, kind: "list" }, turn).length > 0;
  return isList ? { ...target, kind: "list" } : undefined;
}

/** Where the item comes first, its pattern will also have taken in a "don't" or a "he said". */
function isNoItem(words: readonly Token[], turn: Turn): boolean {
  const [first, last] = [words[0], words.at(-1)];
  const apart = (token: Token | undefined): boolean =>
    !words.some(({ from, to }) => from === token?.to || to === token?.from);
  if (turn.language.grammar.postpositions)
    return words.some((token) => apart(token) && hasRole(token, "not", "question", "statement"));
  if (isSyllable(last?.text ?? "") && hasRole(last, "question", "tag")) return true;
  return hasRole(first, "not", "question", "statement") && first !== last;
}
