import { asking, authorise, authoriseStored } from "./authorise.ts";
import { withFocusInDoubt } from "./dialogue/follow-ups.ts";
import { answerYesOrNo } from "./dialogue/pending.ts";
import { guard } from "./guard.ts";
import { primaryLanguage } from "./language.ts";
import { normalise } from "./names/normalise.ts";
import type { Flow } from "./needs.ts";
import { gate } from "./policy/gate.ts";
import { type Proposal, propose, recallPhrase } from "./proposing/propose.ts";
import { pursue } from "./pursue.ts";
import {
  inTheirLanguage,
  type Recognised,
  recognise,
  recogniseCustom,
  recogniseInstead,
} from "./recognising/recognise.ts";
import { say } from "./reply.ts";
import { deedsOf } from "./replying/deeds.ts";
import { decline } from "./research/decline.ts";
import { answerHomeFirst } from "./research/home-first.ts";
import { research } from "./research/research.ts";
import { resolve } from "./resolving/resolve.ts";
import { applyRules } from "./rules.ts";
import { type Decision, refusal, type Turn, type Verdict } from "./turn.ts";
import type { Doubt } from "./understanding/parse.ts";

/** One turn, from text to decision. Each proposer is tried in order of trust, and all of them end in `authorise`. */
export function* decide(turn: Turn): Flow<Decision> {
  if (turn.due) return { ...authoriseStored({ commands: turn.due }, turn), source: "schedule" };

  const turnedAway = guard(turn);
  const text = turnedAway ? "" : normalise(turn.text);
  turn.note("guard", turnedAway ? { refused: turnedAway.code } : { normalised: text });
  if (turnedAway) return { ...refusal(turnedAway), source: "rules" };
  return withFocusInDoubt(yield* hear(text, turn), text, turn);
}

function* hear(text: string, turn: Turn): Flow<Decision> {
  const hasLanguage = primaryLanguage(turn.languageTag) === turn.language.code;
  const answer = hasLanguage ? answerYesOrNo(text, turn) : undefined;
  if (answer) return { ...answer, source: "memory" };

  const theirs = yield* hasLanguage ? recogniseCustom(turn) : recognise(turn);
  if (theirs) return yield* followRecogniser(theirs, turn);

  const ruled = yield* applyRules(text, turn);
  if (!("outcome" in ruled)) return yield* beyondRules(ruled, turn);
  const instead = yield* recogniseInstead(ruled, text, turn);
  return instead ? yield* followRecogniser(instead, turn) : { ...ruled, source: "rules" };
}

function* beyondRules(doubt: Doubt, turn: Turn): Flow<Decision> {
  const recalled = recallPhrase(turn);
  if (recalled) return { ...(yield* pursue({ candidates: [recalled] }, turn)), source: "memory" };

  const answer = yield* answerHomeFirst(turn);
  if (answer) return { ...answer, source: "rules" };

  const recognised = yield* recognise(turn);
  if (recognised && !(doubt.barred && "candidates" in recognised)) return yield* followRecogniser(recognised, turn);

  const found = yield* research(turn);
  if (found) return { ...found, source: "rules" };

  const proposal = yield* propose(turn);
  const proposed = proposal && (yield* followModel(proposal, turn));
  if (proposed) return { ...proposed, source: "model" };

  return { ...((doubt.likeCommand ? undefined : decline(turn)) ?? refusal(doubt.reply)), source: "rules" };
}

function* followRecogniser(recognised: Recognised, turn: Turn): Flow<Decision> {
  const verdict =
    "verdict" in recognised
      ? recognised.verdict
      : "commands" in recognised
        ? authorise({ commands: recognised.commands }, turn)
        : yield* pursue({ candidates: recognised.candidates }, turn);
  return { ...inTheirLanguage(verdict, recognised), source: "recogniser" };
}

/** Nothing that needs confirming is taken on the model's word, and what the words do not bear out is only offered. */
function* followModel(proposal: Proposal, turn: Turn): Flow<Verdict | undefined> {
  if ("verdict" in proposal) return proposal.verdict;
  const candidates = [proposal.candidate];
  const resolution = resolve(candidates, turn);
  if (!("commands" in resolution)) return undefined;
  const { commands } = resolution;
  const ruling = gate(commands, turn);
  if (ruling.decision === "deny") return refusal(ruling.reply);
  if (ruling.decision === "confirm") return refusal(say(turn, "risky_guess"));
  if (proposal.grounded) return yield* pursue({ candidates }, turn, resolution);
  return asking(
    say(turn, "did_you_mean", { deeds: deedsOf(commands, turn) }),
    { commands, candidates, lesson: proposal.lesson, guessed: true },
    turn,
  );
}
