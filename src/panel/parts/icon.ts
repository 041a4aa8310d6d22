import {
  mdiAlertCircleOutline,
  mdiCancel,
  mdiCheck,
  mdiClockOutline,
  mdiFlaskOutline,
  mdiHelp,
  mdiMessageTextOutline,
  mdiShieldAlertOutline,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Outcome } from "../../core/turn.ts";

/** Always beside words that say the same, so it is hidden from screen readers. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export const OUTCOME_ICONS: Record<Outcome, string> = {
  done: mdiCheck,
  answered: mdiMessageTextOutline,
  clarify: mdiHelp,
  confirm: mdiShieldAlertOutline,
  scheduled: mdiClockOutline,
  dry_run: mdiFlaskOutline,
  refused: mdiCancel,
  failed: mdiAlertCircleOutline,
};
