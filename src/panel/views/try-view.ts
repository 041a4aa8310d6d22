import { Task, TaskStatus } from "@lit/task";
import { mdiSend, mdiTimelineTextOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Answer } from "../../app/http/ask-routes.ts";
import type { Status } from "../../app/http/status-routes.ts";
import type { NamedTrace } from "../../app/http/trace-routes.ts";
import type { LanguageCode } from "../../core/language.ts";
import { api } from "../api.ts";
import { language, spokenNames, t, wordsAtHand, wordsIn } from "../language.ts";
import { icon } from "../parts/icon.ts";
import { empty, failure, loaded, loading, notice, options, outcomeChip } from "../parts/states.ts";
import { onSubmit, onValue, View } from "../parts/view.ts";
import { timeline } from "../trace/timeline.ts";

const MAX_TURNS = 30;

/** It outlives the view, so that a look at another tab does not end the conversation. */
const kept: { turns: { text: string; answer: Answer }[]; room?: string; language?: LanguageCode | "" } = {
  turns: [],
};

@customElement("bridle-try")
export class TryView extends View {
  @property({ attribute: false }) status!: Status;
  @state() private dryRun = true;
  @state() private shown = kept.turns.at(-1)?.answer.id;
  @query("[name=text]") private input!: HTMLInputElement;
  @query(".chat") private chat?: HTMLElement;
  #conversationId: string | undefined;

  readonly #asking = new Task<[string], void>(this, {
    autoRun: false,
    task: async ([text]) => {
      const { dryRun } = this;
      const body = {
        text,
        language: kept.language || undefined,
        room: this.#room,
        dryRun,
        conversationId: this.#conversationId,
      };
      const answer = await api<Answer>("ask", { body });
      this.#conversationId = answer.conversationId;
      kept.turns = [...kept.turns, { text, answer }].slice(-MAX_TURNS);
      this.shown = answer.id;
      if (this.input.value === text) this.input.value = "";
      await this.updateComplete;
      this.chat?.scrollTo({ top: this.chat.scrollHeight });
    },
  });

  readonly #trace = new Task(this, {
    args: () => [this.shown] as const,
    task: ([id], { signal }) =>
      id && this.status.traces.enabled ? api<NamedTrace>(`traces/${id}`, { signal }) : undefined,
  });

  get #room(): string {
    const { rooms, mode } = this.status;
    return kept.room ?? (mode === "demo" ? (rooms[0]?.id ?? "") : "");
  }

  /** A sentence that is sent twice by a double press would be carried out twice. */
  #send(text: string): void {
    if (text.trim() && this.#asking.status !== TaskStatus.PENDING) void this.#asking.run([text]);
    this.input.focus();
  }

  #keep(change: Partial<typeof kept>): void {
    Object.assign(kept, change);
    this.requestUpdate();
  }

  #restart(): void {
    this.#conversationId = this.shown = undefined;
    this.#keep({ turns: [] });
    this.input.focus();
  }

  override render(): TemplateResult {
    return html`<div class="page split">
      <section class="card stack">
        <div class="row between">
          <h2>${t.try.title}</h2>
          ${kept.turns.length > 0 ? html`<button class="plain" @click=${this.#restart}>${t.try.restart}</button>` : nothing}
        </div>
        ${this.#settings()}
        <ol class="chat" aria-live="polite">${kept.turns.map((turn) => this.#turn(turn))}</ol>
        ${this.#asking.render({ pending: () => loading(t.working), error: (error) => failure(error) })}
        <div class="row">${this.#suggestions()}</div>
        <form class="row tight" @submit=${onSubmit(({ text = "" }) => this.#send(text))}>
          <input class="grow" name="text" aria-label=${t.try.sentence} placeholder=${t.try.sentence} autocomplete="off" enterkeyhint="send" />
          <button>${icon(mdiSend)}${t.try.send}</button>
        </form>
      </section>
      <section class="card stack">${this.#stages()}</section>
    </div>`;
  }

  #settings(): TemplateResult {
    const rooms = { "": t.noRoom, ...Object.fromEntries(this.status.rooms.map(({ id, name }) => [id, name])) };
    const setDryRun = ({ target }: Event): void => {
      this.dryRun = (target as HTMLInputElement).checked;
    };
    return html`<div class="fields">
        <label>${t.try.room}
          <select @change=${onValue((room) => this.#keep({ room }))}>${options(rooms, this.#room)}</select>
        </label>
        <label>${t.language}
          <select @change=${onValue<LanguageCode | "">((language) => this.#choose(language))}>${options({ "": t.try.anyLanguage, ...spokenNames }, kept.language ?? "")}</select>
        </label>
      </div>
      <div class="row">
        <label class="switch"><input type="checkbox" role="switch" .checked=${this.dryRun} @change=${setDryRun} />${t.try.dryRun}</label>
        <span class=${this.dryRun ? "small" : "chip warning"}>${this.dryRun ? t.try.dryHelp : t.try.liveHelp}</span>
      </div>`;
  }

  #turn({ text, answer }: (typeof kept.turns)[number]): TemplateResult {
    const show = (): void => {
      this.shown = answer.id;
    };
    return html`<li class="said">${text}</li>
      <li><button class="reply" aria-pressed=${answer.id === this.shown} @click=${show}>
        <span>${answer.speech}</span>${outcomeChip(answer.outcome)}
      </button></li>`;
  }

  async #choose(language: string): Promise<void> {
    this.#keep({ language });
    await wordsIn(language);
    this.requestUpdate();
  }

  #suggestions(): TemplateResult[] {
    const words = (wordsAtHand(kept.language || language) ?? t).try;
    const last = kept.turns.at(-1)?.answer;
    const offered = !last
      ? words.examples
      : last.outcome === "confirm" && this.#conversationId
        ? [words.yes, words.no]
        : [];
    return offered.map((text) => html`<button class="outlined" @click=${() => this.#send(text)}>${text}</button>`);
  }

  #stages(): unknown {
    if (!this.status.traces.enabled) return notice("info", t.traces.off);
    if (!this.shown) return empty(mdiTimelineTextOutline, t.try.empty);
    return loaded(
      this.#trace,
      (trace) =>
        trace &&
        html`<div class="row between">
          <h2>${t.trace.stages}</h2><a class="button plain" href="#/traces/${trace.id}">${t.try.open}</a>
        </div>
        ${timeline(trace)}`,
    );
  }
}
