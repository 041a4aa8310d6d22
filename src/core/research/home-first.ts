import type { Flow } from "../needs.ts";
import type { Doubt } from "../read/frame.ts";
import type { Question } from "../read/questions/question.ts";
import { answerQuestion } from "../read/questions/reader.ts";
import type { Turn, Verdict } from "../turn.ts";
import { isDeclined } from "./decline.ts";
import type { SourceName } from "./lookups.ts";
import { research } from "./research.ts";
import { inquiryOf } from "./route.ts";

const IN_THE_HOUSE: readonly SourceName[] = ["documents", "git", "rerank"];
/** Events and items are found by words that are no part of any name, so those words were not passed over. */
const BY_THEIR_WORDS = ["calendar", "list"];

/**
 * The home's answer, unless a source has a better one. A source is asked where the speaker named it. Where the home
 * has no data, or passed over a word of the question, those in the house are. The web is asked only an open question
 * about something that the home does not know, such as the temperature on Venus.
 */
export function* answerHomeFirst(turn: Turn): Flow<Verdict | Doubt | undefined> {
  const atHome = yield* answerQuestion(turn, isDeclined);
  if (!atHome) return undefined;
  const { named, url } = inquiryOf(turn.text, [], turn);
  const asked = atHome.remember?.question?.asked as unknown as Question | undefined;
  const passedOver = asked?.unsure || (asked?.strange && !BY_THEIR_WORDS.includes(atHome.reply.code));
  if (!named && !url && atHome.outcome === "answered" && !passedOver) return atHome;

  const worldly = atHome.outcome !== "answered" && asked?.strange && asked.form !== undefined;
  const beyond = yield* research(turn, named || url || worldly ? undefined : IN_THE_HOUSE);
  if (beyond?.outcome === "answered") return beyond;
  // "Home Assistant" names the repository only weakly, so the home's own answer stands.
  const wanted = url || (named && (named !== "git" || atHome.outcome !== "answered" || passedOver));
  if (wanted && beyond) return beyond;
  const isUnread = atHome.outcome === "refused" && (asked?.strange || asked?.unsure);
  return isUnread ? { reply: atHome.reply, barred: true, likeCommand: true, asked: true } : atHome;
}
