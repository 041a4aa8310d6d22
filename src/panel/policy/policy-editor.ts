import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Draft, PolicyFile, Preview, RuleChange } from "../../app/http/policy-routes.ts";
import type { Completions } from "../../app/policy-review/completions.ts";
import { ApiError, api } from "../api.ts";
import { explainRule } from "../format.ts";
import { t } from "../language.ts";
import { askFirst } from "../parts/ask-first.ts";
import { failure, loading, notice } from "../parts/states.ts";
import { pause, View } from "../parts/view.ts";
import type { CodeEditor } from "./code-editor.ts";
import { marksOf, previewResult } from "./preview.ts";
import { keepUnsaved, unsaved } from "./unsaved.ts";

const TYPING_PAUSE_MS = 600;
/** The dialog cannot be left while it saves, so that has to end. */
const SAVING_MS = 20_000;

const EXAMPLE = `rules:
  - name: quiet-nights
    decision: deny
    domain: media_player
    time: 23:00-07:00`;

/** A dialog. Nothing can be saved until what it would change has been shown. It ends with a `closed` event. */
@customElement("bridle-policy-editor")
export class PolicyEditor extends View {
  @property({ attribute: false }) change?: RuleChange;
  @state() private text?: string;
  /** Of the file that `text` would take the place of. */
  @state() private revision = "";
  /** The file, where it has turned out to be a newer one. */
  @state() private theirs?: PolicyFile;
  @query("dialog") private dialog!: HTMLDialogElement;
  @query(".code") private host!: HTMLElement;
  #code?: CodeEditor;

  readonly #opening = new Task(this, {
    args: () => [],
    task: async (_args, { signal }) => {
      const [file, completions, { CodeEditor }] = await Promise.all([
        this.change ? api<Draft>("policy/draft", { body: this.change, signal }) : api<Draft>("policy", { signal }),
        api<Completions>("policy/completions", { signal }),
        import("./code-editor.ts"),
      ]);
      const restored = unsaved();
      const { text, revision } = restored ?? file;
      Object.assign(this, { text, revision, theirs: revision === file.revision ? undefined : file });
      this.#code?.close();
      const onChange = (typed: string): void => this.#keep(typed, this.revision);
      this.#code = new CodeEditor(this.host, { text, label: t.policy.text, example: EXAMPLE, completions, onChange });
      return { ...file, restored: restored?.text };
    },
  });

  readonly #preview = new Task(this, {
    args: () => [this.text, this.revision] as const,
    task: async ([text], { signal }) => {
      if (text === undefined) return undefined;
      if (unsaved()) await pause(signal, TYPING_PAUSE_MS);
      return api<Preview>("policy/preview", { body: { text }, signal });
    },
    onComplete: (preview) => preview && this.#code?.mark(marksOf(preview)),
  });

  readonly #saving = new Task(this, {
    autoRun: false,
    task: async () => {
      const { text, revision } = this;
      try {
        await api("policy", { method: "PUT", body: { text, revision }, signal: AbortSignal.timeout(SAVING_MS) });
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "conflict")) throw error;
        this.theirs = await api<PolicyFile>("policy");
        return;
      }
      this.#end("saved");
    },
  });

  get #isSaving(): boolean {
    return this.#saving.status === TaskStatus.PENDING;
  }

  override firstUpdated(): void {
    this.dialog.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#code?.close();
  }

  #keep(text: string, revision: string): void {
    Object.assign(this, { text, revision });
    keepUnsaved({ text, revision });
  }

  #end(how: "saved" | "left"): void {
    keepUnsaved(undefined);
    this.dialog.close(how);
  }

  /** A save that has been sent cannot be called back, so there is no leaving until it is answered. */
  async #leave(event: Event): Promise<void> {
    event.preventDefault();
    if (!this.#isSaving && event.cancelable && (await this.#mayDiscard())) this.#end("left");
  }

  async #mayDiscard(): Promise<boolean> {
    return !unsaved() || askFirst(t.policy.discardQuestion, t.policy.discard);
  }

  /** A second Escape closes a dialog whatever the page says, so it is opened again. */
  #closed(): void {
    const how = this.dialog.returnValue;
    if (!how && (this.#isSaving || unsaved())) this.dialog.showModal();
    else this.dispatchEvent(new CustomEvent("closed", { detail: how === "saved" }));
  }

  async #takeTheirs(): Promise<void> {
    if (!(await this.#mayDiscard())) return;
    keepUnsaved(undefined);
    await this.#opening.run();
  }

  override render(): TemplateResult {
    const preview = this.#preview.status === TaskStatus.COMPLETE ? this.#preview.value : undefined;
    const saving = this.#isSaving;
    const ready = preview && !("fault" in preview) && !saving && !this.theirs;
    return html`<dialog class="editor" aria-labelledby="editor-title" @cancel=${this.#leave} @close=${this.#closed}>
      <h2 id="editor-title" class="sentence">${t.policy.edit}</h2>
      <div class="code" ?inert=${saving}></div>
      <div class="stack close preview">
        ${this.#saving.render({ error: savingFailure })}
        ${this.theirs ? this.#conflict(this.theirs) : nothing}
        ${this.#opening.render({
          pending: () => loading(),
          error: (error) => failure(error, () => this.#opening.run()),
          complete: (file) => this.#remarks(file),
        })}
      </div>
      <p class="small help">${t.policy.help}</p>
      <div class="row end tight choices">
        <button class="plain" ?disabled=${saving} @click=${this.#leave}>${t.cancel}</button>
        <button ?disabled=${!ready} @click=${() => this.#saving.run([])}>${saving ? t.policy.saving : t.policy.save}</button>
      </div>
    </dialog>`;
  }

  #remarks({ text, unreadable, overruledBy, restored }: Draft & { restored?: string }): TemplateResult {
    return html`${unreadable ? notice("warning", t.policy.unreadable) : nothing}
      ${restored === this.text ? notice("info", t.policy.restored) : nothing}
      ${overruledBy && text === this.text ? notice("warning", `${t.policy.overruled} ${explainRule(overruledBy)}`) : nothing}
      ${this.#preview.render({
        pending: () => loading(t.policy.checking),
        error: (error) => failure(error, () => this.#preview.run()),
        complete: (preview) => preview && previewResult(preview, (line) => this.#code?.goTo(line)),
      })}`;
  }

  #conflict({ text, revision }: PolicyFile): TemplateResult {
    const keepMine = (): void => {
      this.#keep(this.text ?? "", revision);
      this.theirs = undefined;
    };
    return notice(
      "fault",
      html`<p>${t.policy.changedElsewhere}</p>
        <details><summary>${t.policy.theirs}</summary><pre>${text}</pre></details>
        <div class="row">
          <button class="outlined" @click=${keepMine}>${t.policy.keepMine}</button>
          <button class="outlined" @click=${() => this.#takeTheirs()}>${t.policy.takeTheirs}</button>
        </div>`,
    );
  }
}

function savingFailure(error: unknown): TemplateResult {
  return error instanceof ApiError && error.code === "unreachable" ? notice("fault", t.policy.unsure) : failure(error);
}
