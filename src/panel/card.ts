import type { Connection } from "home-assistant-js-websocket";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { TraceSummary } from "../app/traces/trace.ts";
import { inLanguage } from "../core/language.ts";
import { cardStyles } from "./card-styles.ts";
import { formatMoment } from "./moment.ts";
import { icon, OUTCOME_ICONS } from "./parts/icon.ts";
import { type DecisionWords, enDecisions } from "./words/en-decisions.ts";
import { koDecisions } from "./words/ko-decisions.ts";
import { zhDecisions } from "./words/zh-decisions.ts";

const TAG = "bridle-trace-card";
const DEFAULT_LIMIT = 5;
/** As many as the bridge keeps. */
const MAX_LIMIT = 50;
const RETRY_MS = 3000;

interface Hass {
  readonly connection: Connection;
  readonly language: string;
  readonly user?: { readonly is_admin: boolean };
}

interface CardSettings {
  readonly title?: string;
  readonly limit?: number;
}

type FeedEvent =
  { readonly recent: TraceSummary[]; readonly panel?: string | null } | { readonly decision: TraceSummary };

function wordsFor(tag = document.documentElement.lang): DecisionWords {
  return inLanguage({ en: enDecisions, zh: zhDecisions, ko: koDecisions }, tag);
}

/** Home Assistant replaces `hass` at every change of any state. */
function matters(now?: Hass, before?: Hass): boolean {
  return now?.connection !== before?.connection || now?.language !== before?.language || now?.user !== before?.user;
}

class TraceCard extends LitElement {
  static override styles = cardStyles;

  @property({ attribute: false, hasChanged: matters }) hass?: Hass;
  @state() private settings: CardSettings = {};
  @state() private decisions?: TraceSummary[];
  @state() private unreachable = false;
  /** Where Home Assistant shows the add-on's panel, if there is an add-on. */
  #panel?: string;
  #stop?: () => void;

  static getConfigForm(): object {
    const schema = [
      { name: "title", selector: { text: {} } },
      { name: "limit", default: DEFAULT_LIMIT, selector: { number: { min: 1, max: MAX_LIMIT, mode: "box" } } },
    ];
    return { schema, computeLabel: ({ name }: { name: keyof CardSettings }) => wordsFor().card[name] };
  }

  setConfig(settings: CardSettings): void {
    const { limit = DEFAULT_LIMIT } = settings;
    if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT) {
      throw new Error(`limit must be a whole number from 1 to ${MAX_LIMIT}`);
    }
    this.settings = settings;
  }

  getCardSize(): number {
    return 1 + Math.ceil(1.5 * (this.settings.limit ?? DEFAULT_LIMIT));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
    this.#stop = undefined;
  }

  override updated(): void {
    if (this.isConnected && this.hass?.user?.is_admin) this.#stop ??= this.#follow(this.hass.connection);
  }

  /** After a restart the socket is back before the bridge is, and the client's own resubscription would give up. */
  #follow(connection: Connection): () => void {
    let retry: ReturnType<typeof setTimeout> | undefined;
    let subscribed: Promise<unknown> | undefined;
    let following = true;
    const subscribe = (): void => {
      clearTimeout(retry);
      const receive = (event: FeedEvent): void => this.#receive(event);
      subscribed = connection
        .subscribeMessage(receive, { type: "bridle/decisions/subscribe" }, { resubscribe: false })
        .catch(() => {
          this.unreachable = true;
          if (following) retry = setTimeout(subscribe, RETRY_MS);
        });
    };
    connection.addEventListener("ready", subscribe);
    subscribe();
    return () => {
      following = false;
      clearTimeout(retry);
      connection.removeEventListener("ready", subscribe);
      // If the socket has gone, so has the subscription.
      subscribed?.then((unsubscribe) => typeof unsubscribe === "function" && unsubscribe()).catch(() => undefined);
    };
  }

  #receive(event: FeedEvent): void {
    this.unreachable = false;
    if ("panel" in event) this.#panel = event.panel ?? undefined;
    this.decisions = "recent" in event ? event.recent : [event.decision, ...(this.decisions ?? [])].slice(0, MAX_LIMIT);
  }

  override render(): TemplateResult {
    const words = wordsFor(this.hass?.language);
    const { title = words.card.name, limit = DEFAULT_LIMIT } = this.settings;
    const note = this.#note(words.card);
    const rows = this.decisions?.slice(0, limit).map((decision) => this.#row(decision, words));
    return html`<ha-card header=${title || nothing}>
      ${note ? html`<p class="note">${note}</p>` : html`<ol>${rows}</ol>`}
      ${this.#panel ? html`<a href=${this.#panel}>${words.card.open}</a>` : nothing}
    </ha-card>`;
  }

  #note({ adminsOnly, unreachable, loading, empty }: DecisionWords["card"]): string | undefined {
    if (this.hass && !this.hass.user?.is_admin) return adminsOnly;
    if (this.unreachable) return unreachable;
    if (!this.decisions) return loading;
    return this.decisions.length === 0 ? empty : undefined;
  }

  #row({ at, text, speech, outcome, source, room, rule, code }: TraceSummary, words: DecisionWords): TemplateResult {
    const reason = outcome === "refused" || outcome === "failed" ? code : undefined;
    const why = rule && rule !== "default:allow" ? rule : reason;
    const facts = [room, words.sources[source], why].filter(Boolean).join(" · ");
    return html`<li class=${outcome}>
      ${icon(OUTCOME_ICONS[outcome])}
      <div class="words">
        <p class="said">${text}</p>
        <p class="reply">${speech}</p>
        <p class="facts"><strong>${words.outcomes[outcome]}</strong> · ${facts}</p>
      </div>
      <time>${formatMoment(at, this.hass?.language ?? "en")}</time>
    </li>`;
  }
}

declare global {
  interface Window {
    customCards?: object[];
  }
}

// After an update, a page that stayed open loads the new script beside the old one.
if (!customElements.get(TAG)) {
  customElements.define(TAG, TraceCard);
  const { name, description } = wordsFor().card;
  window.customCards ??= [];
  window.customCards.push({ type: TAG, name, description, preview: true });
}
