import { Task } from "@lit/task";
import {
  mdiAlarm,
  mdiBellOutline,
  mdiBrain,
  mdiClockOutline,
  mdiDeleteOutline,
  mdiEarHearing,
  mdiFormatQuoteClose,
  mdiMicrophoneMessage,
  mdiPencilOutline,
  mdiTagOutline,
  mdiTimerOutline,
  mdiTune,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Lessons, ListedSchedule, Schedules } from "../../app/http/memory-routes.ts";
import type { Names } from "../../app/http/names.ts";
import type { Lesson } from "../../core/memory.ts";
import { api, followEvents } from "../api.ts";
import { actionName, describeCommand, describeWish, formatAmount } from "../format.ts";
import { locale, t } from "../language.ts";
import { askFirst } from "../parts/ask-first.ts";
import { icon } from "../parts/icon.ts";
import { empty, failure, loaded } from "../parts/states.ts";
import { View } from "../parts/view.ts";
import { daysInOrder, scheduleForm, weekdayName } from "./schedule-form.ts";

const LESSON_ICONS = {
  alias: mdiTagOutline,
  preference: mdiTune,
  phrase: mdiFormatQuoteClose,
  misheard: mdiEarHearing,
};
const SCHEDULE_ICONS = {
  timer: mdiTimerOutline,
  alarm: mdiAlarm,
  reminder: mdiBellOutline,
  schedule: mdiClockOutline,
  routine: mdiMicrophoneMessage,
};

@customElement("bridle-memory")
export class MemoryView extends View {
  /** The id of the item whose form is open. */
  @state() private editing: string | undefined;
  #following: AbortController | undefined;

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

  readonly #saving = new Task<[path: string, body: object], void>(this, {
    autoRun: false,
    task: async ([path, body]) => {
      await api(path, { method: "PUT", body });
      this.editing = undefined;
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#following = new AbortController();
    const refresh = (): void => this.#refresh();
    void followEvents("memory/live", this.#following.signal, refresh, refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#following?.abort();
  }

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
        : html`<ol class="list">${repeat(
            all.schedules,
            ({ id }) => id,
            (schedule) => this.#schedule(schedule, all),
          )}</ol>`;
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

  #schedule(schedule: ListedSchedule, all: Schedules): TemplateResult {
    const { id, kind, text, label, commands, editable } = schedule;
    const path = `schedules/${encodeURIComponent(id)}`;
    const does = commands.map((command) => describeCommand(command, all.names)).join(" · ");
    const question = isEnd(schedule) ? t.memory.cancelEndQuestion(does) : t.memory.cancelQuestion(label ?? text);
    const edit = (editing?: string) => (): void => {
      this.editing = editing;
    };
    const save = (body: object): void => void this.#saving.run([path, body]);
    const tags = [t.memory.pendingKinds[kind], isEnd(schedule) && t.memory.isEnd].filter(Boolean).join(" · ");
    return html`<li class="item">
      <span class="badge info">${icon(SCHEDULE_ICONS[kind])}</span>
      <div class="grow">
        <p class="strong">${whenOf(schedule, all.timeZone)}</p>
        <p class="clamped">${[kind !== "routine" && label, does].filter(Boolean).join(" · ")}</p>
        <p class="small">${tags} · “${text}”</p>
        ${this.editing === id ? html`${this.#saving.render({ error: (error) => failure(error) })}${scheduleForm(schedule, all.timeZone, save, edit())}` : nothing}
      </div>
      ${editable.length === 0 ? nothing : html`<button class="plain round" aria-label="${t.memory.edit}: ${text}" title=${t.memory.edit} @click=${edit(id)}>${icon(mdiPencilOutline)}</button>`}
      ${this.#deleteButton(text, question, () => api(path, { method: "DELETE" }))}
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

/** Without it, what its start switched on stays on. */
function isEnd({ reverts, follows }: ListedSchedule): boolean {
  return Boolean(reverts ?? follows);
}

function whenOf({ kind, label, dueAt, leftMs, when, trigger, extra }: ListedSchedule, timeZone: string): string {
  if (kind === "routine") return `“${label}”`;
  if (extra?.ringing) return t.memory.ringing;
  if (leftMs !== undefined) return t.memory.paused(new Date(leftMs).toISOString().slice(11, 19));
  if (trigger) return (trigger.always ? t.memory.whenever : t.memory.when)(trigger.said);
  const parts = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  const second = kind === "timer" ? "2-digit" : undefined;
  const due = new Date(dueAt ?? 0).toLocaleString(locale, { ...parts, second, timeZone, timeZoneName: "short" });
  return when?.days ? t.memory.repeats(due, daysInOrder(when.days).map(weekdayName).join(", ")) : due;
}
