import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import { HomeAssistantUser, type Json } from "./home-assistant-user.ts";

export const CACHE = process.env.BRIDLE_CACHE ?? join(homedir(), ".cache/bridle");
export const BRIDLE_AGENT = "conversation.bridle";
export const BUILT_IN_AGENT = "conversation.home_assistant";
export const EXECUTION_SWITCH = "switch.bridle_execution";

const HASS = join(CACHE, "home-assistant/bin/hass");
const PASSWORD = "only-for-tests";

export interface HomeAssistantOptions {
  /** Whether the demo integration's devices exist. They do by default. */
  demo?: boolean;
  /** The bridge folder to install, or false for none. By default, the one in this repository. */
  bridge?: string | false;
  /** More of configuration.yaml. */
  configuration?: object;
  /** More files, by their path in the configuration folder. */
  files?: Record<string, string>;
  /** Dimmable lights, exposed as lights are by default. Areas are created as needed. */
  lights?: { name: string; area?: string }[];
  /** Devices that can hold timers. Each change of a timer fires the event `test_home_timer`. */
  satellites?: { name: string; area: string; timerList?: boolean }[];
  /** The names of media players that can search for music and play it. */
  players?: string[];
  /** Whether `lights` append each call to ledger.jsonl in the configuration folder. */
  ledger?: boolean;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Polls until `probe` gives something truthy. */
export async function until<T>(what: string, probe: () => T | Promise<T>, timeoutMs = 20_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Timed out waiting for ${what}`, { cause });
}

/** A real Home Assistant Core on a loopback port, onboarded, in a temporary folder. It loads nothing that multicasts. */
export class HomeAssistant {
  readonly configDir = mkdtempSync(join(tmpdir(), "bridle-ha-"));
  readonly url: string;
  /** The administrator made by onboarding, named Olivia, with a long-lived token. */
  owner!: HomeAssistantUser;
  #process?: ChildProcess;
  readonly #users: HomeAssistantUser[] = [];
  readonly #killOnExit = () => this.#process?.kill("SIGKILL");

  private constructor(readonly port: number) {
    this.url = `http://127.0.0.1:${port}`;
  }

  static async start(options: HomeAssistantOptions = {}): Promise<HomeAssistant> {
    if (!existsSync(HASS)) throw new Error("Home Assistant is not installed: run test/provision/home-assistant.sh");
    const instance = new HomeAssistant(await freePort());
    try {
      instance.#configure(options);
      instance.#spawn();
      await instance.#onboard();
      await instance.#running();
      return instance;
    } catch (cause) {
      const log = instance.log();
      await instance.stop();
      throw new Error(`Home Assistant did not start:\n${log.slice(-4000)}`, { cause });
    }
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  log(): string {
    return readFileSync(join(this.configDir, "output.log"), "utf8");
  }

  state(entityId: string): Promise<{ state: string; attributes: Json; context: Json }> {
    return this.owner.rest(`states/${entityId}`);
  }

  async expose(entityIds: string[], exposed = true): Promise<void> {
    const fields = { assistants: ["conversation"], entity_ids: entityIds, should_expose: exposed };
    await this.owner.send("homeassistant/expose_entity", fields);
  }

  async deviceId(name: string): Promise<string> {
    const devices: Json[] = await this.owner.send("config/device_registry/list");
    return devices.find((device) => device.name === name).id;
  }

  /** Runs an integration's config flow, giving each form the next of `answers`. */
  async addIntegration(domain: string, ...answers: object[]): Promise<Json> {
    let step = await this.owner.rest("config/config_entries/flow", { handler: domain });
    for (const answer of answers) step = await this.owner.rest(`config/config_entries/flow/${step.flow_id}`, answer);
    if (step.type !== "create_entry") throw new Error(`${domain} was not set up: ${JSON.stringify(step)}`);
    return step.result;
  }

  /** Sets the bridge up and makes an English pipeline with Bridle as its agent the preferred one, whose id it gives. */
  async addBridle({ execution = true } = {}): Promise<string> {
    await this.addIntegration("bridle", {});
    if (execution) await this.setExecution(true);
    const pipeline = await this.addPipeline(BRIDLE_AGENT);
    await this.owner.send("assist_pipeline/pipeline/set_preferred", { pipeline_id: pipeline });
    return pipeline;
  }

  async setExecution(on: boolean): Promise<void> {
    await this.owner.call(on ? "switch.turn_on" : "switch.turn_off", EXECUTION_SWITCH);
  }

  async addPipeline(agent: string, language = "en", fields: object = {}): Promise<string> {
    const unused = [
      "stt_engine",
      "stt_language",
      "tts_engine",
      "tts_language",
      "tts_voice",
      "wake_word_entity",
      "wake_word_id",
    ];
    const pipeline = await this.owner.send("assist_pipeline/pipeline/create", {
      ...Object.fromEntries(unused.map((key) => [key, null])),
      name: `${agent} ${language}`,
      language,
      conversation_engine: agent,
      conversation_language: language,
      ...fields,
    });
    return pipeline.id;
  }

  async addUser(name: string, role: "admin" | "users" | "read-only" = "users"): Promise<HomeAssistantUser> {
    const { user } = await this.owner.send("config/auth/create", { name, group_ids: [`system-${role}`] });
    const login = { username: name.toLowerCase(), password: PASSWORD };
    await this.owner.send("config/auth_provider/homeassistant/create", { user_id: user.id, ...login });
    const client = { client_id: `${this.url}/` };
    const flow = await this.#post("auth/login_flow", {
      ...client,
      handler: ["homeassistant", null],
      redirect_uri: client.client_id,
    });
    return this.#signIn((await this.#post(`auth/login_flow/${flow.flow_id}`, { ...client, ...login })).result);
  }

  /** What the frontend keeps in localStorage under `hassTokens`. With it, a browser is signed in. */
  browserTokens(user = this.owner): string {
    const expires = Date.now() + 86_400_000;
    return JSON.stringify({
      hassUrl: this.url,
      clientId: `${this.url}/`,
      access_token: user.token,
      expires,
      expires_in: 86_400,
    });
  }

  /** Stops Home Assistant and starts it again on the same port. Resolves once it is running. */
  async restart(): Promise<void> {
    await this.#end("SIGTERM");
    this.#spawn();
    await this.#running();
  }

  async stop(): Promise<void> {
    await this.#end("SIGKILL");
    rmSync(this.configDir, { recursive: true, force: true });
  }

  #configure({
    demo = true,
    bridge,
    configuration,
    files,
    lights = [],
    satellites = [],
    players = [],
    ledger = false,
  }: HomeAssistantOptions): void {
    const yaml = {
      homeassistant: { name: "Home", time_zone: "UTC", unit_system: "metric", country: "GB", language: "en" },
      recorder: { commit_interval: 1 },
      ...Object.fromEntries(
        ["history", "logbook", "config", "assist_pipeline", ...(demo ? ["demo"] : [])].map((name) => [name, {}]),
      ),
      test_home: { lights, satellites, players, ledger },
      ...configuration,
    };
    // A port set in configuration.yaml is only a trial, which Home Assistant ends by restarting.
    const stable = {
      server_host: ["127.0.0.1"],
      server_port: this.port,
      cors_allowed_origins: [],
      login_attempts_threshold: -1,
      ip_ban_enabled: false,
      ssl_profile: "modern",
      use_x_frame_options: true,
      created_at: new Date().toISOString(),
      error: null,
    };
    const marketplace = {
      entry_id: "marketplace",
      domain: "marketplace",
      title: "",
      version: 1,
      data: {},
      source: "system",
      disabled_by: "user",
    };
    const all = {
      "configuration.yaml": stringify(yaml, { version: "1.1" }),
      ".storage/http": JSON.stringify({
        version: 2,
        key: "http",
        data: { stable, pending: null, yaml_migration_done: true },
      }),
      // The marketplace, and what the later steps of onboarding set up, would reach for the internet.
      ".storage/core.config_entries": JSON.stringify({
        version: 1,
        key: "core.config_entries",
        data: { entries: [marketplace] },
      }),
      ".storage/onboarding": JSON.stringify({
        version: 4,
        key: "onboarding",
        data: { done: ["core_config", "analytics", "integration"] },
      }),
      ...files,
    };
    for (const [path, text] of Object.entries(all)) {
      mkdirSync(dirname(join(this.configDir, path)), { recursive: true });
      writeFileSync(join(this.configDir, path), text);
    }
    const install = (from: string, name: string) =>
      cpSync(from, join(this.configDir, "custom_components", name), { recursive: true });
    install(join(import.meta.dirname, "test_home"), "test_home");
    if (bridge !== false)
      install(bridge ?? join(import.meta.dirname, "../../addon/custom_components/bridle"), "bridle");
  }

  #spawn(): void {
    const log = openSync(join(this.configDir, "output.log"), "a");
    this.#process = spawn(HASS, ["--config", this.configDir, "--skip-pip"], { stdio: ["ignore", log, log] });
    closeSync(log);
    process.once("exit", this.#killOnExit);
  }

  async #end(signal: NodeJS.Signals): Promise<void> {
    process.off("exit", this.#killOnExit);
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
    for (const user of this.#users) user.close();
  }

  async #running(): Promise<void> {
    await until("Home Assistant to run", async () => (await this.owner.rest("config")).state === "RUNNING", 240_000);
  }

  async #onboard(): Promise<void> {
    await until("onboarding", async () => (await fetch(`${this.url}/api/onboarding`)).ok, 240_000);
    const client = { client_id: `${this.url}/` };
    const owner = { ...client, name: "Olivia", username: "olivia", password: PASSWORD, language: "en" };
    this.owner = await this.#signIn((await this.#post("api/onboarding/users", owner)).auth_code);
  }

  async #signIn(code: string): Promise<HomeAssistantUser> {
    const body = new URLSearchParams({ grant_type: "authorization_code", code, client_id: `${this.url}/` });
    const tokens: Json = await (await fetch(`${this.url}/auth/token`, { method: "POST", body })).json();
    const session = new HomeAssistantUser(this.url, "", tokens.access_token);
    const { id } = await session.send("auth/current_user");
    const token = await session.send("auth/long_lived_access_token", { client_name: "tests", lifespan: 30 });
    session.close();
    const user = new HomeAssistantUser(this.url, id, token);
    this.#users.push(user);
    return user;
  }

  async #post(path: string, body: object): Promise<Json> {
    const response = await fetch(`${this.url}/${path}`, { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }
}
