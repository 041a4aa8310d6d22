import { authorise } from "../authorise.ts";
import { hasRules } from "../language.ts";
import type { Flow } from "../needs.ts";
import { pursue } from "../pursue.ts";
import { inTheirLanguage, type Recognised, recognise, recogniseCustom } from "../recognising/recognise.ts";
import { isFarFromHome } from "../research/decline.ts";
import type { Turn, Verdict } from "../turn.ts";
import { asking } from "./reader.ts";

/** The household's own sentences come before the rules, which might read them as something else. */
export const customSentences = asking("recogniser", function* (turn) {
  const recognised = yield* recogniseCustom(turn);
  return recognised && (yield* follow(recognised, turn));
});

/** What the rules barred as a command stays barred. */
export const builtInSentences = asking("recogniser", function* (turn, { doubt }) {
  // Its misses are slow, and it knows no name that the rules do not, nor anything that Bridle declines.
  if (hasRules(turn) && (doubt?.missing || isFarFromHome(turn))) return undefined;
  const recognised = yield* recognise(turn);
  return recognised && !(doubt?.barred && "candidates" in recognised) ? yield* follow(recognised, turn) : undefined;
});

function* follow(recognised: Recognised, turn: Turn): Flow<Verdict> {
  const verdict =
    "verdict" in recognised
      ? recognised.verdict
      : "commands" in recognised
        ? authorise({ commands: recognised.commands }, turn)
        : yield* pursue({ candidates: recognised.candidates }, turn);
  return inTheirLanguage(verdict, recognised, turn);
}
