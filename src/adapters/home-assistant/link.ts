import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import * as z from "zod/mini";
import { type BridgeEvent, bridgeEvent, PROTOCOL } from "./protocol.ts";
import { type Address, HomeAssistantError, Session } from "./session.ts";

const RETRY_MS = 1000;
/** Home Assistant counts each refused token towards banning the address. */
const BAD_TOKEN_RETRY_MS = 300_000;

const READING_COMMANDS = [
  "config/auth/list",
  "history/history_during_period",
  "logbook/get_events",
  "recorder/statistics_during_period",
  "script/config",
] as const;
const READING_SERVICES = [
  "calendar.get_events",
  "media_player.search_media",
  "todo.get_items",
  "weather.get_forecasts",
] as const;

/** All that the link sends. A plain `call_service` runs as an administrator, so it is kept to services that only read. */
type Message = `bridle/${string}` | (typeof READING_COMMANDS)[number];
export type ReadingService = (typeof READING_SERVICES)[number];

export interface LinkSettings extends Address {
  readonly version: string;
  readonly attributes: readonly string[];
  readonly log: Logger;
}

export interface LinkListener {
  event(event: Exclude<BridgeEvent, { type: "closed" }>): void;
  /** The bridge has accepted the subscription and sent the home. */
  ready(): void;
}

/** Stays subscribed to the bridge through restarts and outages. Nothing is queued or sent again across them. */
export class Link {
  /** Why the link is down; undefined while it is up. */
  fault: HomeAssistantError | undefined = new HomeAssistantError("offline", "Connecting to Home Assistant");
  readonly #settings: LinkSettings;
  readonly #instance = randomUUID();
  readonly #stopped = new AbortController();
  #session: Session | undefined;

  constructor(settings: LinkSettings) {
    this.#settings = settings;
  }

  async run(listener: LinkListener): Promise<void> {
    while (!this.#stopped.signal.aborted) {
      const started = performance.now();
      await this.#hold(listener).catch((error) => this.#report(error));
      // Counted from the last attempt, so that a connection that had lasted is replaced at once.
      const interval = this.fault?.code === "bad_token" ? BAD_TOKEN_RETRY_MS : RETRY_MS;
      await this.#pause(Math.max(0, started + interval - performance.now()));
    }
  }

  /** Works as soon as Home Assistant is reached, even while the bridge is missing. */
  send(type: Message, fields: object = {}, signal?: AbortSignal): Promise<unknown> {
    const isListed = type.startsWith("bridle/") || READING_COMMANDS.some((listed) => listed === type);
    return isListed ? this.#send({ ...fields, type }, signal) : Promise.reject(refused(type));
  }

  read(name: ReadingService, entityId: string, data: object): Promise<unknown> {
    if (!READING_SERVICES.includes(name)) return Promise.reject(refused(name));
    const [domain, service] = name.split(".");
    const call = { domain, service, target: { entity_id: entityId }, service_data: data, return_response: true };
    return this.#send({ ...call, type: "call_service" });
  }

  /** For a message whose loss costs nothing that could be made good. */
  notify(type: Message, fields: object = {}): void {
    this.send(type, fields).catch((error) => this.#settings.log.debug(`${type} was not delivered: ${error.message}`));
  }

  stop(): void {
    this.#stopped.abort();
    this.#session?.close();
  }

  #send(message: { type: string }, signal?: AbortSignal): Promise<unknown> {
    const { code = "offline", message: cause = "Home Assistant is not connected" } = this.fault ?? {};
    return (
      this.#session?.send(message, signal) ??
      Promise.reject(new HomeAssistantError(code === "bad_token" ? code : "offline", cause))
    );
  }

  async #hold(listener: LinkListener): Promise<void> {
    const session = await Session.open(this.#settings);
    this.#session = session;
    try {
      if (!(await this.#subscribe(session, listener))) return;
      this.fault = undefined;
      this.#settings.log.info("Connected to Home Assistant");
      listener.ready();
      await session.ended;
      throw new HomeAssistantError("lost", "The connection to Home Assistant was lost");
    } finally {
      this.#session = undefined;
      session.close();
    }
  }

  /** Tries until the bridge is there, since it may not be set up yet. False once the link has been stopped. */
  async #subscribe(session: Session, listener: LinkListener): Promise<boolean> {
    const { version, attributes } = this.#settings;
    const message = { type: "bridle/subscribe", protocol: PROTOCOL, instance: this.#instance, version, attributes };
    while (!this.#stopped.signal.aborted) {
      try {
        await session.subscribe({ ...message }, (event) => this.#receive(session, event, listener));
        return true;
      } catch (error) {
        if (["offline", "lost", "timeout"].includes((error as HomeAssistantError).code)) throw error;
        this.#report(error as HomeAssistantError);
        await this.#pause(RETRY_MS);
      }
    }
    return false;
  }

  #receive(session: Session, received: unknown, listener: LinkListener): void {
    const { data: event, error } = bridgeEvent.safeParse(received);
    if (error) this.#settings.log.error(`The bridge sent something unexpected: ${z.prettifyError(error)}`);
    // After a message that cannot be read the copy of the home cannot be trusted, so it is fetched afresh.
    if (!event || event.type === "closed") session.close();
    else listener.event(event);
  }

  #report(error: HomeAssistantError): void {
    const absent = error.code === "unknown_command";
    const fault = absent ? new HomeAssistantError("not_set_up", "The Bridle integration is not set up") : error;
    if (fault.message !== this.fault?.message && !this.#stopped.signal.aborted) this.#settings.log.warn(fault.message);
    this.fault = fault;
  }

  async #pause(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.#stopped.signal }).catch(() => undefined);
  }
}

function refused(name: string): HomeAssistantError {
  return new HomeAssistantError("bad_call", `Bridle changes things only through the bridge, and does not send ${name}`);
}
