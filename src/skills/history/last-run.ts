import type { Device } from "../../core/home.ts";
import { momentSaid, spanOf } from "../../core/read/questions/periods.ts";
import { namesDevice, type Question } from "../../core/read/questions/question.ts";
import { called, cutShort } from "../../core/states/describe.ts";
import { find } from "../../core/states/find.ts";
import { about, type Finding, phrase, withVerdict } from "../../core/states/finding.ts";
import type { Turn } from "../../core/turn.ts";

const RUNNABLE = ["script", "automation", "scene", "button", "input_button"];

/** "When did the goodnight script last run?", "did I feed the cat today?". */
export function lastRun(question: Question, turn: Turn): Finding | undefined {
  const { form, tense, order, period, tests, measures } = question;
  // "Do the morning routine at seven" opens like a question, and is none.
  const isAhead = (period?.day ?? 0) > 0 || (!period?.since && (period?.hour ?? period?.delayMs) !== undefined);
  const looksBack =
    tense === "past" ||
    order === "last" ||
    (!form && !tense && !isAhead && (period !== undefined || tests.length === 0));
  const isOfRun = tests.every(({ aspects, is }) => is && ["running", "detected", "on"].includes(aspects[0] ?? ""));
  if (!looksBack || !isOfRun || (form && form !== "when") || measures.length > 0 || !namesDevice(question))
    return undefined;
  const found = find(question, () => true, turn);
  if ("reply" in found || !found.devices.every(({ entity }) => RUNNABLE.includes(entity.domain))) return undefined;

  const { devices } = found;
  const sentences = devices.map((device) => {
    const at = ranAt(device);
    const name = called(device, turn);
    return at
      ? phrase(turn, "past_ran", { name, when: momentSaid(at, turn) })
      : phrase(turn, "past_never_ran", { name });
  });
  const span = period && spanOf(period, true, turn);
  const latest = Math.max(...devices.map(ranAt));
  // A run since the span tells nothing of the span.
  const holds = span && latest < span.end ? latest >= span.start : undefined;
  return withVerdict(about(devices, cutShort(sentences, turn), []), holds, question, turn);
}

/** Zero for never. A scene's or a button's state is the time of its last use. */
function ranAt({ state, attributes: { last_triggered: last = state } }: Device): number {
  return (/^\d{4}-/.test(String(last)) && Date.parse(String(last))) || 0;
}
