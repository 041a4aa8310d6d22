import { html, type TemplateResult } from "lit";
import { t } from "../language.ts";

/** What a stage recorded, whatever its shape. Keys stay as they are in the exported trace. */
export function facts(detail: object): TemplateResult {
  const entries = Object.entries(detail).filter(([, value]) => value !== undefined);
  if (entries.length === 0) return html`<p class="small">${t.trace.nothing}</p>`;
  return html`<dl class="facts">
    ${entries.map(([key, value]) => html`<dt>${key}</dt><dd><pre>${typeof value === "string" ? value : asLines(value)}</pre></dd>`)}
  </dl>`;
}

/** JSON, with a line for each item of a list of records. */
export function asLines(value: unknown): string {
  const items = Array.isArray(value) && value.some((item) => typeof item === "object") ? value : [value];
  return items.map((item) => JSON.stringify(item, undefined, 1)?.replace(/\n */g, " ") ?? "—").join("\n");
}
