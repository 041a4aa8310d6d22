import type { Logger } from "pino";
import type { Domains } from "../../core/domain.ts";
import type { Speaker } from "../../core/memory.ts";
import { catalogOf, type HomeFile } from "../home-file.ts";
import type { LiveHome } from "../live-home.ts";
import type { Authority, Check, Executor, Fix, LookupHandlers, Warrant } from "../ports.ts";
import { BridgeAuthority } from "./authority.ts";
import { checkSetUp } from "./checks.ts";
import { DeviceWarnings } from "./device-warnings.ts";
import { BridgeExecutor } from "./executor.ts";
import { checkFallback, fallbackLookups } from "./fallback.ts";
import { HomeLimit } from "./home-limit.ts";
import { Link } from "./link.ts";
import { homeLookups } from "./lookups.ts";
import { ASKED_ATTRIBUTES, applyReadings, replaceHome } from "./mirror.ts";
import type { BridgeRequest } from "./protocol.ts";
import { recogniserLookups } from "./recogniser.ts";
import { BridgeRinger } from "./ringer.ts";
import { withScriptFields } from "./script-fields.ts";
import { type Address, HomeAssistantError } from "./session.ts";
import { Users } from "./users.ts";

export interface HomeAssistantSettings extends Address {
  readonly version: string;
  readonly home: LiveHome;
  readonly domains: Domains;
  readonly fallbackAgent?: string;
  readonly log: Logger;
}

/** Who answers Assist. */
export interface Answerer {
  handle(request: {
    text: string;
    language: string;
    speaker: Speaker;
    warrant: Warrant;
  }): Promise<{ speech: string; outcome: string; listening: boolean }>;
}

/** All that Bridle has of Home Assistant. It connects once `serve` is called. */
export class HomeAssistant {
  readonly executor: Executor;
  readonly lookups: LookupHandlers;
  readonly ringer: BridgeRinger;
  readonly #settings: HomeAssistantSettings;
  readonly #link: Link;
  readonly #authority: BridgeAuthority;
  readonly #users: Users;
  readonly #warnings: DeviceWarnings;
  readonly #limit = new HomeLimit();
  readonly #notCustom = new WeakSet<Warrant>();
  #editions = 0;
  #pressure = "normal";

  constructor(settings: HomeAssistantSettings) {
    const { home, domains } = settings;
    const declared = [...domains.values()].flatMap(({ attributes }) => attributes);
    const link = new Link({
      ...settings,
      screen: this.#limit.screen,
      makeRoom: () => home.releaseCatalog(),
      attributes: [...new Set([...ASKED_ATTRIBUTES, ...declared])],
    });
    this.#settings = settings;
    this.#link = link;
    this.#warnings = new DeviceWarnings(settings);
    this.#authority = new BridgeAuthority(link, this.#limit, this.#warnings);
    this.ringer = new BridgeRinger(link);
    this.#users = new Users(link);
    this.executor = new BridgeExecutor(link, home);
    // A turn that has already waited in vain does not wait again for each lookup.
    const unlessStalled = (ask: () => Promise<unknown>): Promise<unknown> =>
      this.#authority.isStalled
        ? Promise.reject(new HomeAssistantError("timeout", "Home Assistant is not answering"))
        : ask();
    const reader: Pick<Link, "send" | "read"> = {
      send: (...message) => unlessStalled(() => link.send(...message)),
      read: (...call) => unlessStalled(() => link.read(...call)),
    };
    this.lookups = {
      ...homeLookups(reader, home, this.#users),
      ...recogniserLookups(reader, this.#notCustom),
      ...fallbackLookups(reader),
    };
  }

  get authority(): Authority {
    return this.#authority;
  }

  /** Whether the bridge is subscribed to, and so the copy of the home is live. */
  get connected(): boolean {
    return this.#authority.isOnline();
  }

  /** Answers Assist until `close`. `onReady` is called after each connection, once the home is known. */
  serve(answerer: Answerer, onReady?: () => void): void {
    const { home } = this.#settings;
    void this.#link.run({
      event: (event) => {
        if (event.type === "request") void this.#answer(event, answerer);
        else if (event.type === "states") applyReadings(home, event.states);
        else this.#replaceHome(event.home);
      },
      ready: () => {
        this.setPressure(this.#pressure);
        this.#warnings.flush();
        this.ringer.reconnected();
        onReady?.();
      },
    });
  }

  close(): void {
    this.#link.stop();
  }

  async checks(): Promise<Check[]> {
    const checks = this.#limit.applyTo(
      await checkSetUp(this.#settings.version, () => this.#link.send("bridle/status")),
    );
    const { fault } = this.#link;
    const { fallbackAgent } = this.#settings;
    if (fallbackAgent && !fault)
      checks.push(
        ...(await checkFallback(fallbackAgent, (fields) => this.#link.send("bridle/fallback/check", fields))),
      );
    if (fault?.code !== "already_subscribed") return checks;
    const taken: Check = { id: "bridge", status: "fault", detail: `${fault.message}.`, fix: "Stop the other one." };
    return checks.map((check) => (check.id === taken.id ? taken : check));
  }

  async fix(fix: Fix): Promise<void> {
    await this.#link.send("bridle/fix", { fix });
  }

  isAdmin(userId: string): Promise<boolean> {
    return this.#users.isAdmin(userId);
  }

  setPressure(level: string): void {
    this.#pressure = level;
    this.#link.notify("bridle/pressure", { level });
  }

  /** Fires `bridle_decision`. */
  fireEvent(data: object): void {
    this.#link.notify("bridle/event", { data });
  }

  /** Shows it on the dashboard card. */
  showDecision(decision: object): void {
    this.#link.notify("bridle/decisions/add", { decision });
  }

  /** Empties the dashboard card. */
  eraseDecisions(): void {
    this.#link.notify("bridle/decisions/erase");
  }

  #replaceHome(file: HomeFile): void {
    const { home } = this.#settings;
    const edition = ++this.#editions;
    replaceHome(home, file);
    void withScriptFields(file, this.#link).then((completed) => {
      if (completed && edition === this.#editions) home.declare("home_assistant", catalogOf(completed));
    });
  }

  async #answer(request: BridgeRequest, answerer: Answerer): Promise<void> {
    const warrant = this.#authority.hold(request);
    if (!request.may_be_custom) this.#notCustom.add(warrant);
    const speaker: Speaker = {
      conversationId: request.conversation_id,
      userId: request.user_id,
      satelliteId: request.satellite_id,
      deviceId: request.device_id,
      areaId: request.area_id,
    };
    try {
      const { text, language } = request;
      const { speech, outcome, listening } = await answerer.handle({ text, language, speaker, warrant });
      this.#authority.close(warrant, { speech, outcome, listen: listening });
    } catch (error) {
      this.#settings.log.error({ err: error }, "A request from Assist was not answered");
      this.#authority.close(warrant);
    }
  }
}
