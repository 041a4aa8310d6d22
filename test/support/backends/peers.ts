import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import mqtt from "mqtt";
import { freePort, until } from "../home-assistant.ts";
import { miioWire, tcpWire, type Wire } from "./wires.ts";

const PYTHON = join(process.env.BRIDLE_CACHE ?? join(homedir(), ".cache/bridle"), "backends/bin/python");

export const MIOT_TOKEN = "5f1e2d3c4b5a69788796a5b4c3d2e1f0";
export const MQTT_LOGIN = { username: "bridle", password: "correct-horse-battery" };

/** The far side of a backend, reached through a wire that can be made to fail. */
export abstract class Peer {
  /** The commands that its devices have received. */
  readonly received: unknown[] = [];
  wire: Wire;
  protected port: number;
  protected process;

  async open(): Promise<this> {
    this.port = await freePort();
    this.wire = await this.lay(this.port);
    await this.start();
    return this;
  }

  abstract start(): Promise<void>;

  protected lay(port: number): Promise<Wire> {
    return tcpWire(port);
  }

  async stop(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async close(): Promise<void> {
    await this.stop();
    this.wire.close();
  }

  protected async runPython(script: string, ...args: string[]): Promise<void> {
    const command = ["-W", "ignore", join(import.meta.dirname, script), String(this.port), ...args];
    this.process = spawn(PYTHON, command, { stdio: ["ignore", "pipe", "inherit"] });
    const lines = createInterface(this.process.stdout);
    await once(lines, "line", { signal: AbortSignal.timeout(30_000) });
    lines.on("line", (line) => this.received.push(JSON.parse(line)));
  }
}

export class MatterPeer extends Peer {
  get options() {
    return { matter: true, matter_url: `ws://127.0.0.1:${this.wire.port}/ws` };
  }

  start(): Promise<void> {
    return this.runPython("matter_peer.py");
  }
}

export class MiotPeer extends Peer {
  readonly options = { miot: true };

  get address() {
    return { host: "127.0.0.1", port: this.wire.port, token: MIOT_TOKEN };
  }

  start(): Promise<void> {
    return this.runPython("miot_peer.py", MIOT_TOKEN);
  }

  protected override lay(port: number): Promise<Wire> {
    return miioWire(port);
  }
}

/** A real Mosquitto, with a client that answers as Zigbee2MQTT does. Bridle may not write to `zigbee2mqtt/stubborn/set`. */
export class Mosquitto extends Peer {
  /** How each command was delivered. */
  readonly deliveries: unknown[] = [];
  /** A device's whole state, and the keys that it can be asked for. Any other has `state` and answers every key. */
  readonly models: Record<string, { state: object; answers: string[] }> = {};
  client: mqtt.MqttClient;
  readonly #folder = mkdtempSync(join(tmpdir(), "bridle-mosquitto-"));

  get options() {
    const { username: mqtt_username, password: mqtt_password } = MQTT_LOGIN;
    return { mqtt: true, mqtt_url: `mqtt://127.0.0.1:${this.wire.port}`, mqtt_username, mqtt_password };
  }

  async start(): Promise<void> {
    const [settings, users, access] = ["mosquitto.conf", "users", "access"].map((name) => join(this.#folder, name));
    // Started by root, Mosquitto reads these as another user.
    chmodSync(this.#folder, 0o755);
    writeFileSync(users, `${MQTT_LOGIN.username}:${MQTT_LOGIN.password}\n`);
    execFileSync("mosquitto_passwd", ["-U", users], { stdio: "ignore" });
    chmodSync(users, 0o644);
    writeFileSync(access, "topic #\nuser bridle\ntopic deny zigbee2mqtt/stubborn/set\ntopic #\n");
    writeFileSync(
      settings,
      `listener ${this.port} 127.0.0.1\nallow_anonymous true\npassword_file ${users}\nacl_file ${access}\n`,
    );
    this.process = spawn("mosquitto", ["-c", settings], {
      stdio: "ignore",
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
    });

    const options = { protocolVersion: 5, reconnectPeriod: 0 } as const;
    this.client = await until("Mosquitto", () => mqtt.connectAsync(`mqtt://127.0.0.1:${this.port}`, options, false));
    const states = new Map();
    this.client
      .on("error", () => undefined)
      .on("message", (topic, payload, { qos, retain, properties }) => {
        const [, device, verb] = /^(zigbee2mqtt\/.+)\/([gs]et)$/.exec(topic) ?? [];
        if (verb !== "get") {
          this.received.push({ [topic]: payload.toString() });
          this.deliveries.push({ qos, retain, expires: properties?.messageExpiryInterval !== undefined });
        }
        if (!device) return;
        const { state = { state: "OFF" }, answers } = this.models[device] ?? {};
        if (verb === "get" && answers && !answers.some((key) => key in JSON.parse(payload.toString()))) return;
        states.set(device, {
          ...state,
          ...states.get(device),
          ...(verb === "set" && JSON.parse(payload.toString())),
        });
        this.client.publish(device, JSON.stringify(states.get(device)));
      });
    await this.client.subscribeAsync(["zigbee2mqtt/+/set", "zigbee2mqtt/+/get", "cmnd/#", "garage/command"], {
      qos: 2,
      rap: true,
    });
  }

  override async stop(): Promise<void> {
    this.client.end(true);
    await super.stop();
  }

  override async close(): Promise<void> {
    await super.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
