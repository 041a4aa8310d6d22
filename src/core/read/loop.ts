import type { Flow } from "../needs.ts";
import { pursue } from "../pursue.ts";
import { followedBy } from "../reply.ts";
import type { Answer } from "../skill.ts";
import type { Decision, Source, Turn, Verdict } from "../turn.ts";
import { type Fit, fitToHome } from "./fit.ts";
import type { Doubt, Reading } from "./frame.ts";
import type { Reader } from "./reader.ts";

const GOES_AHEAD = ["done", "answered", "scheduled"];

/** The readers take turns, and the first reading that fits the home wins. Failing that, the most telling doubt. */
export function* firstFit(text: string, readers: readonly Reader[], turn: Turn): Flow<Decision | Doubt | undefined> {
  let doubt: Doubt | undefined;
  for (const { source, read } of readers) {
    const earlier = doubt;
    for (const heard of yield* read({ text, doubt }, turn)) {
      if (!heard) continue;
      if ("outcome" in heard) return { source, ...heard };
      const fitted = "frames" in heard ? yield* fitToHome(heard, turn) : heard;
      if (!fitted) continue;
      if (!("barred" in fitted)) return { ...(yield* conclude(heard as Reading, fitted, source, turn)), source };
      const saysLess = doubt && !fitted.asked && (isTelling(doubt) || !isTelling(fitted));
      if (("frames" in heard && heard.reworded) || saysLess) continue;
      doubt = { ...fitted, how: heard.how };
    }
    if (doubt && doubt !== earlier)
      turn.note("rules", { ...doubt.how, doubt: doubt.reply.code, missing: doubt.missing });
  }
  return doubt;
}

function isTelling({ likeCommand, barred }: Doubt): boolean {
  return likeCommand || barred;
}

/** A sentence is checked whole: if one part is refused or needs an answer first, no other part goes ahead. */
function* conclude(reading: Reading, { order, answers }: Fit, source: Source, turn: Turn): Flow<Verdict> {
  const { frames, trust, how } = reading;
  if (source !== "model") turn.note("rules", { ...how, frames, trust, ...order?.request });
  if (order && source === "rules")
    turn.note("memory", { focus: turn.dialogue.focus?.entityIds, pending: turn.dialogue.pending?.type });
  for (const answer of answers) if ("evidence" in answer) turn.note("evidence", answer.evidence as object);
  const stopping = answers.find(({ outcome }) => !GOES_AHEAD.includes(outcome));
  const acting = order && !stopping ? yield* pursue(order.request, turn, order.resolution, reading) : undefined;
  if (acting && !GOES_AHEAD.includes(acting.outcome)) return acting;
  const [first, ...others] = stopping ? [stopping] : acting ? [acting, ...answers] : answers;
  const verdict = (others as Answer[]).reduce(together, first as Verdict);
  const frame = frames.at(-1);
  const learn = verdict.learn ?? (stopping ? undefined : reading.lesson);
  return { ...verdict, learn, remember: { topic: frame && { at: turn.now, frame }, ...verdict.remember } };
}

function together(first: Verdict, next: Answer): Verdict {
  const joined: Record<string, unknown> = { ...next };
  for (const [key, value] of Object.entries(first)) {
    const other = joined[key];
    joined[key] = Array.isArray(value) && Array.isArray(other) ? [...value, ...other] : (value ?? other);
  }
  return {
    ...joined,
    outcome: first.outcome === "answered" ? next.outcome : first.outcome,
    // With a plan, the reply is worded from what happened, and remarks follow it.
    ...(first.plan
      ? { reply: first.reply, remarks: [...(first.remarks ?? []), next.reply] }
      : { reply: followedBy(first.reply, next.reply) }),
    remember: { ...next.remember, ...first.remember },
  };
}
