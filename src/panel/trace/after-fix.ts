import { html, nothing, type TemplateResult } from "lit";
import { isMiss } from "../../app/misses/is-miss.ts";
import type { Replay } from "../../app/replay/replay.ts";
import { ApiError, api } from "../api.ts";
import { t, wordFor } from "../language.ts";
import { failure, notice } from "../parts/states.ts";
import { thenAndNow } from "./difference.ts";

export function replayToday(traceId: string, areaId?: string): Promise<Replay> {
  return api(`traces/${traceId}/replay`, { body: { using: "today", areaId } });
}

/** Whether the request would now go through, with both replies. `alias` is the phrase that was just taught. */
export function afterFix(replay: Replay, alias?: string): TemplateResult {
  if (replay.status === "skipped") return notice("info", t.mend.statuses.skipped);
  const { after, trace } = replay;
  const works = !isMiss(after) && after.outcome !== "refused" && after.outcome !== "failed";
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const isAbsent = alias !== undefined && !letters(trace.text).includes(letters(alias));
  const verdict = isAbsent
    ? notice("warning", t.mend.notInSentence)
    : notice(works ? "ok" : "warning", works ? t.mend.works : t.mend.stillNot);
  return html`${verdict}${thenAndNow(replay)}`;
}

/** Why an alias was refused. One that would replace another can go ahead all the same. */
export function fixFailure(error: unknown, replace: () => void): TemplateResult {
  const { reason = "", about = "" } = error instanceof ApiError ? error.particulars : {};
  const words = wordFor(t.mend.refusals, reason);
  if (!words) return failure(error);
  return notice(
    "fault",
    html`<p>${typeof words === "string" ? words : words(about)}</p>
      ${reason === "taught" ? html`<button class="plain" @click=${replace}>${t.mend.replace}</button>` : nothing}`,
  );
}
