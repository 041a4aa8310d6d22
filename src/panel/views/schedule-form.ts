import { html, nothing, type TemplateResult } from "lit";
import type { ListedSchedule } from "../../app/http/memory-routes.ts";
import type { ScheduleEdit } from "../../app/http/schedule-edits.ts";
import { locale, t } from "../language.ts";
import { onSubmit } from "../parts/view.ts";

const FROM_MONDAY = [1, 2, 3, 4, 5, 6, 0];

/** 0 is Sunday. */
export function weekdayName(day: number): string {
  return new Date(Date.UTC(2023, 0, 1 + day)).toLocaleDateString(locale, { weekday: "short", timeZone: "UTC" });
}

export function daysInOrder(days: readonly number[]): number[] {
  return FROM_MONDAY.filter((day) => days.includes(day));
}

/** The fields of one pending item. Only those that were changed are sent, so a new name leaves a timer running. */
export function scheduleForm(
  schedule: ListedSchedule,
  timeZone: string,
  save: (edit: ScheduleEdit) => void,
  cancel: () => void,
): TemplateResult {
  const { kind, editable, label = "", dueAt = 0, when, trigger, lengthMs = 0 } = schedule;
  // Swedish writes dates as a datetime-local field needs them.
  const at = new Date(dueAt).toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T");
  const days = daysInOrder(when?.days ?? []);
  const submit = onSubmit((fields) => {
    const ticked = FROM_MONDAY.filter((day) => `day${day}` in fields);
    const changed: ScheduleEdit = {
      label: fields.label === label ? undefined : fields.label,
      at: fields.at === at ? undefined : fields.at,
      days: ticked.join() === days.join() ? undefined : ticked,
      secondsLeft: fields.minutes ? Math.round(Number(fields.minutes) * 60) : undefined,
      always: "always" in fields,
    };
    save(Object.fromEntries(editable.map((key) => [key, changed[key]])));
  });
  const words = t.memory.fields;
  const name = kind === "reminder" ? words.words : kind === "routine" ? words.phrase : words.name;
  const tick = (field: string, text: string, checked = false): TemplateResult =>
    html`<label class="tick"><input type="checkbox" name=${field} ?checked=${checked}>${text}</label>`;
  const controls = {
    label: html`<label>${name}<input name="label" value=${label} maxlength="500"></label>`,
    at: html`<label>${words.at}<input name="at" type="datetime-local" value=${at} required></label>`,
    days: html`<div class="row ticks" role="group" aria-label=${words.days}>
      ${FROM_MONDAY.map((day) => tick(`day${day}`, weekdayName(day), days.includes(day)))}
    </div>`,
    secondsLeft: html`<label>${words.minutes}
      <input name="minutes" type="number" min="0.1" step="any" placeholder=${Math.round(lengthMs / 6000) / 10}>
    </label>`,
    always: tick("always", words.always, trigger?.always),
  };
  return html`<form class="stack close" @submit=${submit}>
    ${editable.map((key) => controls[key] ?? nothing)}
    <div class="row end">
      <button type="button" class="plain" @click=${cancel}>${t.cancel}</button>
      <button>${t.memory.save}</button>
    </div>
  </form>`;
}
