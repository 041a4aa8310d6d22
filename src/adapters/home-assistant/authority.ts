import type { Speaker } from "../../core/memory.ts";
import type { Authority, Outage, Refused, Warrant } from "../ports.ts";
import type { DeviceWarnings } from "./device-warnings.ts";
import type { HomeLimit } from "./home-limit.ts";
import type { Link } from "./link.ts";
import { LIFETIME_MS, opened, RENEW_MS, speakerFields } from "./protocol.ts";
import type { HomeAssistantError } from "./session.ts";

const CATCH_UP_MS = 3000;

const REASONS: Readonly<Record<string, Refused["reason"]>> = {
  execution_off: "execution_off",
  unauthorized: "not_permitted",
  not_exposed: "not_exposed",
  unavailable: "unreachable",
  expired: "expired",
  not_subscribed: "expired",
  not_set_up: "expired",
};

/** The bridge's refusal, if that is what the error is. */
export function refusalOf({ code }: HomeAssistantError): Refused | undefined {
  const reason = REASONS[code];
  return reason && { status: "refused", reason };
}

export interface Spoken {
  readonly speech: string;
  readonly outcome: string;
  readonly listen: boolean;
}

/** A warrant is one of the bridge's open requests. It is renewed until it is closed. */
export class BridgeAuthority implements Authority {
  readonly #link: Link;
  readonly #limit: HomeLimit;
  readonly #warnings: DeviceWarnings;
  readonly #renewals = new Map<string, NodeJS.Timeout>();
  #isBehind = false;

  constructor(link: Link, limit: HomeLimit, warnings: DeviceWarnings) {
    this.#link = link;
    this.#limit = limit;
    this.#warnings = warnings;
  }

  warn(entityId: string, message: string): void {
    this.#warnings.warn(entityId, message);
  }

  /** The connection seems to be up, but Home Assistant did not answer at the start of the latest turn. */
  get isStalled(): boolean {
    return this.#isBehind && this.isOnline();
  }

  isOnline(): boolean {
    return !this.#link.fault;
  }

  async catchUp(warrant?: Warrant): Promise<Outage | undefined> {
    // A warrant has just come from the bridge, behind every change of state.
    this.#isBehind = !warrant && !(await this.#synced());
    if (!this.#isBehind) return this.#limit.isExceeded ? "home_too_large" : undefined;
    return this.#link.fault?.code === "bad_token" ? "token_refused" : "offline";
  }

  async #synced(): Promise<boolean> {
    if (!this.isOnline()) return false;
    return this.#link.send("bridle/sync", {}, AbortSignal.timeout(CATCH_UP_MS)).then(
      () => true,
      () => false,
    );
  }

  async open(speaker: Speaker): Promise<Warrant | Refused> {
    try {
      return this.hold(opened.parse(await this.#link.send("bridle/open", speakerFields(speaker))));
    } catch (error) {
      // While the link is down, the same code means that Bridle's own token is not an administrator's.
      const refusal = this.isOnline() ? refusalOf(error as HomeAssistantError) : undefined;
      if (refusal?.reason === "not_permitted") return refusal;
      throw error;
    }
  }

  hold({ request_id, execution }: { request_id: string; execution: boolean }): Warrant {
    const warrant = { id: request_id, execution, expiresAt: Date.now() + LIFETIME_MS };
    const renew = (): void => {
      if (Date.now() < warrant.expiresAt) this.#link.notify("bridle/renew", { request_id });
      else this.close(warrant);
    };
    this.#renewals.set(request_id, setInterval(renew, RENEW_MS).unref());
    return warrant;
  }

  close({ id }: Warrant, spoken?: Spoken): void {
    clearInterval(this.#renewals.get(id));
    if (this.#renewals.delete(id)) this.#link.notify("bridle/reply", { request_id: id, ...spoken });
  }

  mayControl(userId: string, entityIds: readonly string[]): Promise<boolean> {
    const fields = { user_id: userId, entity_ids: entityIds };
    return this.#link.send("bridle/may_control", fields, AbortSignal.timeout(CATCH_UP_MS)).then(
      (may) => may !== false,
      () => true,
    );
  }

  /** Without the bridge's word, nothing is let through. */
  check({ id }: Warrant): Promise<Refused | undefined> {
    return this.#link.send("bridle/permit", { request_id: id }).then(
      () => undefined,
      (error) => refusalOf(error) ?? { status: "refused", reason: "expired" },
    );
  }
}
