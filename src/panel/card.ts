import { cards } from "bridle:words";
import { mdiAlertOutline } from "@mdi/js";
import type { Connection } from "home-assistant-js-websocket";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { TraceSummary } from "../app/traces/trace.ts";
import { primaryLanguage } from "../core/language.ts";
import { cardStyles } from "./card-styles.ts";
import { formatMoment, type Profile } from "./moment.ts";
import { icon, OUTCOME_ICONS } from "./parts/icon.ts";
import { type DecisionWords, enDecisions } from "./words/en-decisions.ts";
import { overlaid } from "./words/overlay.ts";

const TAG = "bridle-trace-card";
const DEFAULT_LIMIT = 5;
/** As many as the bridge keeps. */
const MAX_LIMIT = 50;
const RETRY_MS = 3000;

interface Hass extends Profile {
  readonly connection: Connection;
  readonly language: string;
  readonly user?: { readonly is_admin: boolean };
}

interface CardSettings {
  readonly title?: string;
  readonly limit?: number;
}

/** The bridge adds a row of its own, without the sentence, for a request that Bridle did not answer. */
type Row = Pick<TraceSummary, "at" | "text" | "speech" | "outcome" | "room" | "rule"> & {
  readonly source: TraceSummary["source"] | "bridge";
};
type Warning = keyof DecisionWords["card"]["warnings"];
type FeedEvent =
  | { readonly recent: Row[]; readonly warnings?: Warning[] | null; readonly panel?: string | null }
  | { readonly decision: Row };

const IN_REPAIRS: readonly Warning[] = ["agent_disabled", "other_agent", "prefer_local_intents"];

/** Whose rule it was. The reply beside it already says why. */
function ruleInWords(rule: string | undefined, { rules }: DecisionWords["card"]): string | undefined {
  if (!rule || rule === "default:allow") return undefined;
  if (rule.startsWith("owner:")) return `${rules.owner} “${rule.slice("owner:".length)}”`;
  return rule.startsWith("gate:") ? rules.gate : rules.default;
}

function wordsFor(tag = document.documentElement.lang): DecisionWords {
  const code = primaryLanguage(tag);
  return Object.hasOwn(cards, code) ? overlaid(enDecisions, cards[code], code) : enDecisions;
}

/** Home Assistant replaces `hass` at every change of any state. */
function matters(now?: Hass, before?: Hass): boolean {
  return (["connection", "language", "user", "locale", "config"] as const).some((key) => now?.[key] !== before?.[key]);
}

class TraceCard extends LitElement {
  static override styles = cardStyles;

  @property({ attribute: false, hasChanged: matters }) hass?: Hass;
  @state() private settings: CardSettings = {};
  @state() private decisions?: Row[];
  @state() private warnings: readonly Warning[] = [];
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
    if ("warnings" in event) this.warnings = event.warnings ?? [];
    this.decisions = "recent" in event ? event.recent : [event.decision, ...(this.decisions ?? [])].slice(0, MAX_LIMIT);
  }

  override render(): TemplateResult {
    const words = wordsFor(this.hass?.language);
    const { title = words.card.name, limit = DEFAULT_LIMIT } = this.settings;
    const note = this.#note(words.card);
    const rows = this.decisions?.slice(0, limit).map((decision) => this.#row(decision, words));
    return html`<ha-card header=${title || nothing}>
      ${this.unreachable ? nothing : this.warnings.map((name) => this.#warning(name, words.card))}
      ${note ? html`<p class="note">${note}</p>` : html`<ol>${rows}</ol>`}
      ${this.#panel ? html`<a href=${this.#panel}>${words.card.open}</a>` : nothing}
    </ha-card>`;
  }

  #warning(name: Warning, { warnings, repairs }: DecisionWords["card"]): TemplateResult {
    const link = IN_REPAIRS.includes(name) ? html`<a href="/config/repairs">${repairs}</a>` : nothing;
    return html`<div class="warning" role="alert">${icon(mdiAlertOutline)}<p>${warnings[name]} ${link}</p></div>`;
  }

  #note({ adminsOnly, unreachable, loading, empty }: DecisionWords["card"]): string | undefined {
    if (this.hass && !this.hass.user?.is_admin) return adminsOnly;
    if (this.unreachable) return unreachable;
    if (!this.decisions) return loading;
    return this.decisions.length === 0 ? empty : undefined;
  }

  #row({ at, text, speech, outcome, source, room, rule }: Row, words: DecisionWords): TemplateResult {
    const facts = [room, source !== "bridge" && words.sources[source], ruleInWords(rule, words.card)].filter(Boolean);
    return html`<li class=${outcome}>
      ${icon(OUTCOME_ICONS[outcome])}
      <div class="words">
        <p class="said">${source === "bridge" ? words.card.unanswered : text}</p>
        <p class="reply">${speech}</p>
        <p class="facts"><strong>${words.outcomes[outcome]}</strong>${facts.map((fact) => ` · ${fact}`)}</p>
      </div>
      <time>${formatMoment(at, this.hass?.language ?? "en", this.hass)}</time>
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
