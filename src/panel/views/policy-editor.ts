import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Draft, PolicyFile, Preview, RuleChange } from "../../app/http/policy-routes.ts";
import { api } from "../api.ts";
import { explainRule } from "../format.ts";
import { locale, t } from "../language.ts";
import { formatMoment } from "../moment.ts";
import { askFirst } from "../parts/ask-first.ts";
import { failure, loaded, loading, notice } from "../parts/states.ts";
import { pause, View } from "../parts/view.ts";
import { thenAndNow } from "../trace/difference.ts";

const TYPING_PAUSE_MS = 600;

const EXAMPLE = `rules:
  - name: quiet-nights
    decision: deny
    domain: media_player
    time: 23:00-07:00`;

export function policyFault({ line, cause }: NonNullable<PolicyFile["fault"]>): TemplateResult {
  return notice("fault", html`<p>${t.policy.broken}</p><p>${line ? `${t.policy.line(line)}: ` : ""}${cause}</p>`);
}

/** A dialog. Nothing can be saved until its effect on past requests has been shown. It ends with a `closed` event. */
@customElement("bridle-policy-editor")
export class PolicyEditor extends View {
  @property({ attribute: false }) change?: RuleChange;
  @state() private typed?: string;
  @query("dialog") private dialog!: HTMLDialogElement;

  readonly #draft = new Task(this, {
    args: () => [],
    task: (_args, { signal }): Promise<Draft> =>
      this.change ? api("policy/draft", { body: this.change, signal }) : api("policy", { signal }),
  });

  readonly #preview = new Task(this, {
    args: () => [this.#text] as const,
    task: async ([text], { signal }) => {
      if (text === undefined) return undefined;
      if (this.typed !== undefined) await pause(signal, TYPING_PAUSE_MS);
      return api<Preview>("policy/preview", { body: { text }, signal });
    },
  });

  readonly #saving = new Task(this, {
    autoRun: false,
    task: async () => {
      await api("policy", { method: "PUT", body: { text: this.#text, revision: this.#draft.value?.revision } });
      this.dialog.close("saved");
    },
  });

  get #text(): string | undefined {
    return this.typed ?? this.#draft.value?.text;
  }

  override firstUpdated(): void {
    this.dialog.showModal();
  }

  async #leave(event: Event): Promise<void> {
    event.preventDefault();
    if (this.typed === undefined || (await askFirst(t.policy.discardQuestion, t.policy.discard))) this.dialog.close();
  }

  #closed(): void {
    this.dispatchEvent(new CustomEvent("closed", { detail: this.dialog.returnValue === "saved" }));
  }

  #type({ target }: Event): void {
    this.typed = (target as HTMLTextAreaElement).value;
  }

  override render(): TemplateResult {
    const preview = this.#preview.status === TaskStatus.COMPLETE ? this.#preview.value : undefined;
    const ready = preview && !("fault" in preview) && this.#saving.status !== TaskStatus.PENDING;
    return html`<dialog class="editor" aria-labelledby="editor-title" @cancel=${this.#leave} @close=${this.#closed}>
      <h2 id="editor-title" class="sentence">${t.policy.edit}</h2>
      <div class="panes">${loaded(this.#draft, (draft) => this.#panes(draft))}</div>
      ${this.#saving.render({ error: (error) => failure(error) })}
      <div class="row end">
        <button class="plain" @click=${this.#leave}>${t.cancel}</button>
        <button ?disabled=${!ready} @click=${() => this.#saving.run([])}>${t.policy.save}</button>
      </div>
    </dialog>`;
  }

  #panes({ text, overruledBy }: Draft): TemplateResult {
    const overruled = overruledBy && this.typed === undefined;
    return html`<div class="stack close">
        <label class="grow">${t.policy.text}
          <textarea spellcheck="false" autocapitalize="off" wrap="off" placeholder=${EXAMPLE} .value=${text} @input=${this.#type}></textarea>
        </label>
        <p class="small">${t.policy.help}</p>
      </div>
      <div class="stack close preview">
        <h3 class="small">${t.policy.preview}</h3>
        ${overruled ? notice("warning", `${t.policy.overruled} ${explainRule(overruledBy)}`) : nothing}
        ${this.#preview.render({
          pending: () => loading(t.policy.checking),
          error: (error) => failure(error, () => this.#preview.run()),
          complete: (preview) => preview && previewResult(preview),
        })}
      </div>`;
  }
}

function previewResult(preview: Preview): TemplateResult {
  if ("fault" in preview) return policyFault(preview.fault);
  const { replayed, changed, examples } = preview;
  if (replayed === 0) return notice("info", t.policy.none);
  if (changed === 0) return notice("ok", t.policy.same(replayed));
  return html`${notice("warning", t.policy.different(changed, replayed))}
    <ol class="bare stack">
      ${examples.map(
        (example) => html`<li class="stack close">
          <div class="row between tight"><p class="strong">${example.text} ${example.times > 1 ? html`<span class="chip">×${example.times}</span>` : nothing}</p><time class="small">${formatMoment(example.at, locale)}</time></div>
          ${thenAndNow(example)}
        </li>`,
      )}
    </ol>`;
}
