import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { Container } from "./container.ts";
import { freePort, type HomeAssistant, until } from "./home-assistant.ts";
import { buildImage, type Image } from "./image.ts";
import { INGRESS_PEER, StandInSupervisor } from "./supervisor.ts";

export const REPOSITORY = join(import.meta.dirname, "../..");

export interface AddOnOptions {
  ha?: HomeAssistant;
  /** As on the Configuration tab. The model is off unless `model_url` or `use_model` is among them. */
  options?: object;
  /** Files for the add-on's own configuration folder, such as policy.yaml. */
  files?: Record<string, string>;
  /** The broker that the Supervisor offers. */
  mqtt?: object;
  hostname?: string;
  env?: Record<string, string>;
}

let image: Image | undefined;

/** Built on first use. Its bridge, with the card, is at `app/dist/bridge` under its root. */
export function addOnImage(): Image {
  image ??= buildImage({ context: REPOSITORY });
  return image;
}

/** For `HomeAssistant.start({ bridge })`: the bridge as the add-on installs it, with no restart needed. */
export function builtBridge(): string {
  return join(addOnImage().root, "app/dist/bridge");
}

/** The add-on, made by its Dockerfile and started by its start script behind the stand-in Supervisor. */
export class AddOn {
  private constructor(
    readonly container: Container,
    readonly supervisor: StandInSupervisor,
    readonly port: number,
  ) {}

  /** Resolves once its HTTP server answers. */
  static async start({ ha, options = {}, files = {}, mqtt, hostname, env }: AddOnOptions = {}): Promise<AddOn> {
    const built = addOnImage();
    const manifest = parse(readFileSync(join(REPOSITORY, "config.yaml"), "utf8"), { version: "1.1" });
    const folder = mkdtempSync(join(tmpdir(), "bridle-addon-"));
    const mounts = {
      "/data": join(folder, "data"),
      "/config": join(folder, "config"),
      "/homeassistant": ha?.configDir ?? join(folder, "homeassistant"),
    };
    for (const path of Object.values(mounts)) mkdirSync(path, { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(mounts["/config"], path)), { recursive: true });
      writeFileSync(join(mounts["/config"], path), text);
    }
    const chosen = { ...manifest.options, use_model: "model_url" in options, embedding_model: "none", ...options };
    const declared = Object.entries(chosen).filter(([name]) => name in manifest.schema);
    writeFileSync(join(mounts["/data"], "options.json"), JSON.stringify(Object.fromEntries(declared)), { mode: 0o600 });

    const port = await freePort();
    const supervisor = await StandInSupervisor.start({ manifest, ha, addOnPort: port, mqtt, hostname });
    const container = new Container(built, mounts, {
      SUPERVISOR_TOKEN: supervisor.token,
      // These four stand for the Supervisor's network.
      SUPERVISOR_URL: supervisor.url,
      SUPERVISOR_INGRESS_PEER: INGRESS_PEER,
      BRIDLE_HOST: "127.0.0.1",
      BRIDLE_PORT: String(port),
      ...env,
    });
    const addOn = new AddOn(container, supervisor, port);
    try {
      await addOn.#launch();
    } catch (error) {
      await addOn.stop();
      throw error;
    }
    return addOn;
  }

  get dataDir(): string {
    return this.container.mounts["/data"];
  }

  get configDir(): string {
    return this.container.mounts["/config"];
  }

  log(): string {
    return this.container.log();
  }

  /** Ends it with this signal and starts it again on the same data. */
  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.container.stop(signal);
    await this.#launch();
  }

  async stop(): Promise<void> {
    await this.container.stop("SIGKILL");
    await this.supervisor.stop();
    rmSync(dirname(this.dataDir), { recursive: true, force: true });
  }

  async #launch(): Promise<void> {
    this.container.start();
    await until("the add-on", async () => !this.container.running || (await this.supervisor.watchdog()), 60_000);
    if (!this.container.running) throw new Error(`The add-on stopped:\n${this.log()}`);
  }
}
