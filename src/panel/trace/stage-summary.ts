import type { NamedTrace } from "../../app/http/trace-routes.ts";
import type { Action, StoredCommand } from "../../core/action.ts";
import type { Candidate } from "../../core/candidate.ts";
import type { Level } from "../../core/policy/policy.ts";
import { describeAction, describeCommand, describeWish, explainRule } from "../format.ts";
import { t, wordFor } from "../language.ts";
import type { Row } from "./timeline.ts";

const MAX_LINES = 4;

/** The parts of a stage's note that have words. A stored trace may lack any of them. */
interface Detail {
  readonly candidates?: readonly Candidate[];
  readonly commands?: readonly StoredCommand[];
  readonly actions?: readonly Action[];
  readonly missing?: string;
  readonly doubt?: string;
  readonly misheard?: readonly { readonly heard: string; readonly meant: string }[];
  readonly phrase?: string;
  readonly ambiguous?: readonly string[];
  readonly focus?: readonly string[];
  readonly yesTo?: string | null;
  readonly cancelled?: string | null;
  readonly offered?: { readonly phrase: string };
  readonly undo?: readonly StoredCommand[];
  readonly decision?: Level;
  readonly rule?: string;
  readonly promptTokens?: number;
  readonly name?: string;
  readonly text?: string;
  readonly error?: string;
  readonly fault?: string;
  readonly valid?: boolean;
  readonly picked?: string;
  readonly grounded?: boolean;
  readonly faithful?: boolean;
  readonly source?: string;
  readonly answeredFrom?: string;
  readonly intent?: string | null;
  readonly entityIds?: readonly string[];
  readonly asked?: readonly { readonly subjects: readonly { readonly said?: string }[] }[];
}

/** What a stage did, in a few lines. */
export function stageSummary(row: Row, trace: NamedTrace): string[] {
  const lines = linesOf(row, trace).filter((line): line is string => Boolean(line));
  const { misheard = [] }: Detail = row.detail;
  return [
    ...misheard.map(({ heard, meant }) => t.trace.misheard(heard, meant)),
    ...(lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), `+${lines.length - MAX_LINES + 1}`] : lines),
  ];
}

/** The name that was said and not found, if that is how the request ended. */
export function missingName({ stages }: NamedTrace): string | undefined {
  return stages.map(({ detail }) => (detail as Detail).missing).findLast(Boolean);
}

function linesOf({ stage, detail: noted }: Row, trace: NamedTrace): (string | undefined)[] {
  const detail: Detail = noted;
  const stoppedHere = trace.failure?.layer === stage;
  switch (stage) {
    case "guard":
    case "governor":
      return [detail.fault ?? (stoppedHere ? undefined : t.trace.passed)];
    case "schema":
      return [detail.valid ? t.trace.passed : t.trace.invalid];
    case "recogniser":
      return [detail.intent ?? t.trace.noMatch];
    case "fallback":
      return [detail.error ?? t.sources.fallback];
    case "context":
      return [detail.promptTokens === undefined ? undefined : t.trace.tokens(detail.promptTokens)];
    case "model":
      return [detail.name, detail.error ?? detail.text];
    case "grounding":
      if (detail.picked === "none") return [t.trace.noMatch];
      return [detail.picked, (detail.grounded ?? detail.faithful) ? t.trace.grounded : t.trace.ungrounded];
    case "question": {
      const subjects = detail.asked?.flatMap(({ subjects }) => subjects.flatMap(({ said }) => said || [])) ?? [];
      return [subjects.length > 0 ? t.trace.about(subjects.join(", ")) : t.trace.question];
    }
    case "evidence":
      return [
        detail.answeredFrom ?? (detail.source && (wordFor(t.trace.evidence, detail.source) ?? detail.source)),
        detail.entityIds && namesOf(detail.entityIds, trace),
        detail.error ?? detail.text,
      ];
    case "gate":
      return [detail.decision && detail.rule && `${t.levels[detail.decision]} · ${explainRule(detail.rule)}`];
    case "planner":
      return (
        trace.decision?.plan?.steps.map(
          ({ domain, call, command }) => `${domain}.${call.service} → ${command.entityId}`,
        ) ?? []
      );
    case "executor":
      return trace.steps.map((report) => resultOf(report, trace));
    case "memory":
      return recalled(detail, trace);
    case "normaliser":
      return [...new Set(detail.actions?.map(describeAction))];
    default:
      if (detail.ambiguous) return [t.trace.several(namesOf(detail.ambiguous, trace))];
      if (detail.missing) return [`“${detail.missing}”: ${t.trace.noMatch}`];
      if (detail.commands) return detail.commands.map((command) => describeCommand(command, trace.names));
      return detail.candidates?.map(describeWish) ?? [detail.doubt ? t.trace.noCommand : detail.phrase];
  }
}

function recalled({ undo, offered, phrase, yesTo, cancelled, focus }: Detail, trace: NamedTrace): string[] {
  if (undo) return undo.map((command) => describeCommand(command, trace.names));
  if (offered ?? phrase) return [`“${offered?.phrase ?? phrase}”`];
  if (yesTo ?? cancelled) return [t.trace.answer(yesTo ? t.try.yes : t.try.no)];
  return [focus?.length ? `${t.trace.it}: ${namesOf(focus, trace)}` : t.trace.nothingRecalled];
}

function namesOf(entityIds: readonly string[], { names }: NamedTrace): string {
  return entityIds.map((id) => names[id] ?? id).join(", ");
}

function resultOf({ step: { command }, result }: NamedTrace["steps"][number], { names, checks }: NamedTrace): string {
  const check = checks?.find(({ entityId }) => entityId === command.entityId);
  const reached = check && (check.reached ? t.trace.reached : `${t.trace.notReached} (${check.state})`);
  const said = `${names[command.entityId] ?? command.entityId}: ${t.trace.results[result?.status ?? "dry_run"]}`;
  return reached ? `${said} · ${reached}` : said;
}
