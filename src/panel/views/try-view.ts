import { Task, TaskStatus } from "@lit/task";
import { mdiSend, mdiTimelineTextOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Answer } from "../../app/http/ask-routes.ts";
import type { Status } from "../../app/http/status-routes.ts";
import type { NamedTrace } from "../../app/http/trace-routes.ts";
import { DIALOGUE_MS } from "../../core/memory.ts";
import { api } from "../api.ts";
import { language, spokenNames, t, wordsAtHand, wordsIn } from "../language.ts";
import { icon } from "../parts/icon.ts";
import { empty, failure, loaded, loading, notice, options, outcomeChip } from "../parts/states.ts";
import { onSubmit, onValue, View } from "../parts/view.ts";
import { Erasures } from "../trace/erasures.ts";
import { timeline } from "../trace/timeline.ts";
import { type ChatTurn, chat } from "./try-chat.ts";

@customElement("bridle-try")
export class TryView extends View {
  @property({ attribute: false }) status!: Status;
  @state() private chosen?: string;
  @query("[name=text]") private input!: HTMLInputElement;
  @query(".chat") private list?: HTMLElement;
  #lapse?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    new Erasures(this);
  }

  readonly #asking = new Task<[string], void>(this, {
    autoRun: false,
    task: async ([text]) => {
      const { dryRun, language, open } = chat;
      const conversationId = open?.answer.conversationId;
      const sentAt = Date.now();
      const body = { text, language: language || undefined, room: this.#room, dryRun, conversationId };
      chat.add(text, await api<Answer>("ask", { body }), sentAt);
      this.chosen = undefined;
      if (this.input.value === text) this.input.value = "";
      await this.updateComplete;
      this.#scroll();
    },
  });

  readonly #trace = new Task(this, {
    args: () => [this.#shown] as const,
    task: ([id], { signal }) =>
      id && this.status.traces.enabled ? api<NamedTrace>(`traces/${id}`, { signal }) : undefined,
  });

  override firstUpdated(): void {
    this.#scroll();
  }

  /** The chat shows when Bridle forgets the conversation, before anything is said on the strength of it. */
  override updated(): void {
    clearTimeout(this.#lapse);
    if (chat.open) this.#lapse = setTimeout(() => this.requestUpdate(), chat.open.at + DIALOGUE_MS + 1 - Date.now());
  }

  #scroll(): void {
    this.list?.scrollTo({ top: this.list.scrollHeight });
  }

  /** The id of the reply whose stages are shown. */
  get #shown(): string | undefined {
    return (chat.turns.find(({ answer }) => answer.id === this.chosen) ?? chat.turns.at(-1))?.answer.id;
  }

  get #room(): string {
    const { rooms, mode } = this.status;
    return chat.room ?? (mode === "demo" ? (rooms[0]?.id ?? "") : "");
  }

  /** A sentence that is sent twice by a double press would be carried out twice. */
  #send(text: string): void {
    if (text.trim() && this.#asking.status !== TaskStatus.PENDING) void this.#asking.run([text]);
    this.input.focus();
  }

  #keep(change: Partial<Pick<typeof chat, "room" | "language" | "turns">>): void {
    Object.assign(chat, change);
    this.requestUpdate();
  }

  #restart(): void {
    this.#keep({ turns: [] });
    this.input.focus();
  }

  override render(): TemplateResult {
    const { open } = chat;
    return html`<div class="page split">
      <section class="card stack">
        <div class="row between">
          <h2>${t.try.title}</h2>
          ${chat.turns.length > 0 ? html`<button class="plain" @click=${this.#restart}>${t.try.restart}</button>` : nothing}
        </div>
        ${this.#settings()}
        <ol class="chat" aria-live="polite">${chat.turns.map((turn) => this.#turn(turn))}</ol>
        ${this.#asking.render({ pending: () => loading(t.working), error: (error) => failure(error) })}
        <div class="row">${this.#suggestions(open)}</div>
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
      chat.setDryRun((target as HTMLInputElement).checked);
      this.requestUpdate();
    };
    return html`<div class="fields">
        <label>${t.try.room}
          <select @change=${onValue((room) => this.#keep({ room }))}>${options(rooms, this.#room)}</select>
        </label>
        <label>${t.language}
          <select @change=${onValue((language) => this.#choose(language))}>${options({ "": t.try.anyLanguage, ...spokenNames }, chat.language)}</select>
        </label>
      </div>
      <div class="row">
        <label class="switch"><input type="checkbox" role="switch" ?disabled=${this.#asking.status === TaskStatus.PENDING} .checked=${chat.dryRun} @change=${setDryRun} />${t.try.dryRun}</label>
        <span class=${chat.dryRun ? "small" : "chip warning"}>${chat.dryRun ? t.try.dryHelp : t.try.liveHelp}</span>
      </div>`;
  }

  #turn({ text, answer, ended }: ChatTurn): TemplateResult {
    const show = (): void => {
      this.chosen = answer.id;
    };
    return html`<li class="said">${text}</li>
      <li><button class="reply" aria-pressed=${answer.id === this.#shown} @click=${show}>
        <span>${answer.speech}</span>${outcomeChip(answer.outcome)}
      </button></li>
      ${ended ? html`<li class="ended small">${t.try.ended}</li>` : nothing}`;
  }

  async #choose(language: string): Promise<void> {
    this.#keep({ language });
    await wordsIn(language);
    this.requestUpdate();
  }

  #suggestions(open: ChatTurn | undefined): TemplateResult[] {
    const words = (wordsAtHand(chat.language || language) ?? t).try;
    const answers = open?.answer.outcome === "confirm" ? [words.yes, words.no] : [];
    const offered = chat.turns.length === 0 ? words.examples : answers;
    return offered.map((text) => html`<button class="outlined" @click=${() => this.#send(text)}>${text}</button>`);
  }

  #stages(): unknown {
    if (!this.status.traces.enabled) return notice("info", t.traces.off);
    if (!this.#shown) return empty(mdiTimelineTextOutline, t.try.empty);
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
