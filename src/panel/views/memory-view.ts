import { Task } from "@lit/task";
import { mdiBrain, mdiClockOutline, mdiDeleteOutline, mdiFormatQuoteClose, mdiTagOutline, mdiTune } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Lessons, Schedules } from "../../app/http/memory-routes.ts";
import type { Names } from "../../app/http/names.ts";
import type { Lesson } from "../../core/memory.ts";
import type { Schedule } from "../../core/scheduling/schedule.ts";
import { api } from "../api.ts";
import { actionName, describeCommand, describeWish, formatAmount } from "../format.ts";
import { locale, t } from "../language.ts";
import { askFirst } from "../parts/ask-first.ts";
import { icon } from "../parts/icon.ts";
import { empty, failure, loaded } from "../parts/states.ts";
import { View } from "../parts/view.ts";

const LESSON_ICONS = { alias: mdiTagOutline, preference: mdiTune, phrase: mdiFormatQuoteClose };

@customElement("bridle-memory")
export class MemoryView extends View {
  readonly #lessons = new Task(this, {
    args: () => [],
    task: (_args, { signal }) => api<Lessons>("lessons", { signal }),
  });
  readonly #schedules = new Task(this, {
    args: () => [],
    task: (_args, { signal }) => api<Schedules>("schedules", { signal }),
  });

  readonly #deleting = new Task<[question: string, remove: () => Promise<void>], void>(this, {
    autoRun: false,
    task: async ([question, remove]) => {
      if (await askFirst(question, t.delete)) await remove().finally(() => this.#refresh());
    },
  });

  #refresh(): void {
    void this.#lessons.run();
    void this.#schedules.run();
  }

  override render(): TemplateResult {
    const lessons = ({ lessons, names }: Lessons): TemplateResult =>
      lessons.length === 0
        ? empty(mdiBrain, t.memory.noLessons)
        : html`<ul class="list">${lessons.map((lesson) => this.#lesson(lesson, names))}</ul>`;
    const schedules = (all: Schedules): TemplateResult =>
      all.schedules.length === 0
        ? empty(mdiClockOutline, t.memory.noSchedules)
        : html`<ol class="list">${all.schedules.map((schedule) => this.#schedule(schedule, all))}</ol>`;
    return html`<div class="page slim">
      ${this.#deleting.render({ error: (error) => failure(error) })}
      <section class="stack close">
        <h2 class="heading">${t.memory.schedules}</h2>
        <div class="card list">${loaded(this.#schedules, schedules)}</div>
      </section>
      <section class="stack close">
        <h2 class="heading">${t.memory.lessons}</h2>
        <div class="card list">${loaded(this.#lessons, lessons)}</div>
      </section>
    </div>`;
  }

  #lesson(lesson: Lesson, names: Names): TemplateResult {
    const { type, phrase } = lesson;
    const forget = (): Promise<void> => api("lessons/forget", { body: { type, phrase } });
    return html`<li class="item">
      <span class="badge info">${icon(LESSON_ICONS[type])}</span>
      <div class="grow"><p><span class="strong">${phrase}</span> → ${meaningOf(lesson, names)}</p><p class="small">${t.memory.kinds[type]}</p></div>
      ${this.#deleteButton(phrase, t.memory.forgetQuestion(phrase), forget)}
    </li>`;
  }

  #schedule({ id, dueAt, text, commands }: Schedule, { names, timeZone }: Schedules): TemplateResult {
    const parts = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
    const due = dueAt && new Date(dueAt).toLocaleString(locale, { ...parts, timeZone, timeZoneName: "short" });
    const cancel = (): Promise<void> => api(`schedules/${encodeURIComponent(id)}`, { method: "DELETE" });
    return html`<li class="item">
      <span class="badge info">${icon(mdiClockOutline)}</span>
      <div class="grow">
        <p class="strong">${due}</p>
        <p class="clamped">${commands.map((command) => describeCommand(command, names)).join(" · ")}</p>
        <p class="small">“${text}”</p>
      </div>
      ${this.#deleteButton(text, t.memory.cancelQuestion(text), cancel)}
    </li>`;
  }

  #deleteButton(what: string, question: string, remove: () => Promise<void>): TemplateResult {
    return html`<button class="plain round" aria-label="${t.delete}: ${what}" title=${t.delete} @click=${() => this.#deleting.run([question, remove])}>
      ${icon(mdiDeleteOutline)}
    </button>`;
  }
}

function meaningOf(lesson: Lesson, names: Names): string {
  if (lesson.type === "alias") return names[lesson.entityId] ?? lesson.entityId;
  if (lesson.type === "misheard") return lesson.meant;
  if (lesson.type === "phrase") return lesson.candidate ? describeWish(lesson.candidate) : (lesson.means ?? "");
  return `${actionName(lesson.quantity ?? "set")} ${formatAmount(lesson.amount)}`;
}
