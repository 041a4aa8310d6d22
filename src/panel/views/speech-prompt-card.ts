import { Task } from "@lit/task";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { api } from "../api.ts";
import { t } from "../language.ts";
import { View } from "../parts/view.ts";

const RETRY_MS = 3000;

@customElement("bridle-speech-prompt")
export class SpeechPromptCard extends View {
  /** The names are fetched again when this changes. */
  @property() exposure = "";
  @state() private copied?: string;

  readonly #reading = new Task(this, {
    args: () => [this.exposure],
    task: (_args, { signal }) => api<{ prompt: string }>("speech-prompt", { signal }),
    // Home Assistant may count the entities before Bridle has read their names.
    onComplete: ({ prompt }): void => {
      if (!prompt) setTimeout(() => this.isConnected && this.#reading.run(), RETRY_MS);
    },
  });

  async #copy(prompt: string): Promise<void> {
    this.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(prompt);
      this.copied = prompt;
    } catch {
      // A page that is served over plain HTTP, as Home Assistant often is, has no `clipboard`.
      if (document.execCommand("copy")) this.copied = prompt;
    }
  }

  override render(): unknown {
    const { prompt } = this.#reading.value ?? {};
    if (!prompt) return nothing;
    const { title, help, copy, copied } = t.setup.prompt;
    return html`<section class="card stack">
      <h2>${title}</h2>
      <p class="quiet">${help}</p>
      <textarea readonly rows="4" aria-label=${title} .value=${prompt}></textarea>
      <div class="row">
        <button class="plain" @click=${() => this.#copy(prompt)}>${copy}</button>
        <span role="status">${this.copied === prompt ? copied : nothing}</span>
      </div>
    </section>`;
  }
}
