import { addAbortListener, EventEmitter, once } from "node:events";
import mqtt, { type MqttClient } from "mqtt";
import { fileUnder } from "../../core/home.ts";
import type { Json } from "../../core/json.ts";
import type { StepResult } from "../../core/plan/plan.ts";
import type { Check, Log } from "../ports.ts";
import type { Broker } from "../supervisor/supervisor.ts";
import type { SpecOf } from "./device-schema.ts";
import type { Values } from "./device-types.ts";
import type { DirectDevice } from "./direct-device.ts";
import { type Driver, deviceCheck, failed, unlessAborted } from "./driver.ts";
import {
  availabilityTopics,
  fanKeysIn,
  type Message,
  messagesFor,
  readingsIn,
  saysOffline,
  stateRequest,
  stateTopics,
} from "./mqtt-messages.ts";
import { CONNECT_MS, causeOf, Reconnector, sever } from "./reconnector.ts";

type Device = DirectDevice<SpecOf<"mqtt">>;

const DELIVERY = { qos: 1, retain: false } as const;
/** The broker drops a command that it is holding for a device that is away. */
const EXPIRY_SECONDS = 5;
const MAX_PACKET_BYTES = 256 * 1024;
const NO_SUBSCRIBERS = 0x10;
const CHECK_MS = 1_500;

export class MqttDriver implements Driver<Device> {
  readonly devices: readonly Device[];
  readonly #reconnector: Reconnector;
  readonly #byTopic = new Map<string, Device[]>();
  /** Each device's availability topics that say offline. */
  readonly #offline = new Map<Device, Set<string>>();
  readonly #keysHeard = new Map<Device, Set<string>>();
  /** Emits a device's id when it reports, and not when the broker replays a retained report. */
  readonly #heard = new EventEmitter().setMaxListeners(0);
  #connection: { client: MqttClient; closed: AbortSignal; unheard: Set<number | undefined> } | undefined;

  constructor(devices: readonly Device[], broker: () => Promise<Broker>, log: Log) {
    this.devices = devices;
    for (const device of devices) {
      for (const topic of new Set([...stateTopics(device.spec), ...availabilityTopics(device.spec)]))
        fileUnder(this.#byTopic, topic, device);
    }
    this.#reconnector = new Reconnector(
      "the MQTT broker",
      async (up, closing) => this.#session(await broker(), up, closing),
      log,
    );
  }

  preview(device: Device, writes: Values): Json {
    return messagesFor(device.spec, writes, this.#keysOf(device)).map((message) => ({ ...message, ...DELIVERY }));
  }

  async send(device: Device, writes: Values, signal: AbortSignal): Promise<StepResult> {
    for (const message of messagesFor(device.spec, writes, this.#keysOf(device))) {
      const result = await this.#publish(message, signal);
      if (result.status !== "done") return result;
    }
    return { status: "done" };
  }

  async refresh(device: Device, signal: AbortSignal): Promise<boolean> {
    if (!device.reachable) return false;
    this.#askState(device);
    return once(this.#heard, device.id, { signal }).then(
      () => true,
      () => false,
    );
  }

  async checks(): Promise<Check[]> {
    const link = await this.#reconnector.check(
      "mqtt",
      "Start the broker, or correct mqtt_url, mqtt_username and mqtt_password.",
    );
    if (link.status !== "ok") return [link];
    const isSilent = ({ reachable, state, spec }: Device): boolean =>
      reachable && state.state === "unknown" && stateTopics(spec).length > 0;
    await Promise.all(
      this.devices.filter(isSilent).map((device) => this.refresh(device, AbortSignal.timeout(CHECK_MS))),
    );
    return [
      link,
      ...deviceCheck(
        "mqtt_offline",
        this.devices.filter(({ reachable }) => !reachable),
        "Offline",
        "Check their power and their bridge.",
      ),
      ...deviceCheck(
        "mqtt_silent",
        this.devices.filter(isSilent),
        "No state has come from",
        "Check their topics in devices.yaml.",
      ),
    ];
  }

  close(): void {
    this.#reconnector.close();
  }

  async #session({ url, username, password }: Broker, up: () => void, closing: AbortSignal): Promise<void> {
    closing.throwIfAborted();
    // The package would resend unacknowledged messages on a reconnection of its own. MQTT 5 makes a refusal visible.
    const client = mqtt.connect(url, {
      username,
      password,
      protocolVersion: 5,
      reconnectPeriod: 0,
      queueQoSZero: false,
      connectTimeout: CONNECT_MS,
      properties: { maximumPacketSize: MAX_PACKET_BYTES },
    });
    const closed = new AbortController();
    const unheard = new Set<number | undefined>();
    const stopping = addAbortListener(closing, () => client.end(true));
    client.on("message", (topic, payload, { retain }) => this.#receive({ topic, payload: payload.toString() }, retain));
    client.on("packetreceive", (packet) => {
      if (packet.cmd === "puback" && packet.reasonCode === NO_SUBSCRIBERS) unheard.add(packet.messageId);
    });
    const start = async (): Promise<void> => {
      if (this.#byTopic.size > 0) await client.subscribeAsync([...this.#byTopic.keys()], { qos: 0 });
      if (closed.signal.aborted) return;
      this.#connection = { client, closed: closed.signal, unheard };
      for (const device of this.devices) {
        device.report({}, !this.#offline.get(device)?.size);
        this.#askState(device);
      }
      up();
    };
    try {
      await new Promise<void>((resolve, reject) => {
        client
          .on("error", reject)
          .once("close", resolve)
          .once("connect", () => start().catch(reject));
      });
    } finally {
      stopping[Symbol.dispose]();
      this.#connection = undefined;
      closed.abort();
      client.end(true);
      this.#offline.clear();
      for (const device of this.devices) device.lose();
    }
  }

  async #publish({ topic, payload }: Message, signal: AbortSignal): Promise<StepResult> {
    if (!this.#connection?.client.connected) return failed("the broker is not connected", true);
    if (signal.aborted) return failed("timed out before it was sent");
    const { client, closed, unheard } = this.#connection;
    const acknowledged = client
      .publishAsync(topic, payload, { ...DELIVERY, properties: { messageExpiryInterval: EXPIRY_SECONDS } })
      .then(
        (packet): StepResult =>
          unheard.delete(packet?.messageId) ? failed(`nothing listens on ${topic}`) : { status: "done" },
        (error): StepResult =>
          error instanceof mqtt.ErrorWithReasonCode
            ? failed(causeOf(error))
            : { status: "unknown", error: causeOf(error) },
      );
    const result = await unlessAborted(unlessAborted(acknowledged, closed), signal);
    if (result) return result;
    sever(client.stream);
    return { status: "unknown", error: "the broker did not acknowledge it" };
  }

  #keysOf(device: Device): Set<string> {
    const keys = this.#keysHeard.get(device) ?? new Set();
    this.#keysHeard.set(device, keys);
    return keys;
  }

  #askState(device: Device): void {
    const request = stateRequest(device.spec, this.#keysOf(device));
    if (request) this.#connection?.client.publish(request.topic, request.payload, () => undefined);
  }

  #receive(message: Message, retained: boolean): void {
    for (const device of this.#byTopic.get(message.topic) ?? []) {
      if (availabilityTopics(device.spec).includes(message.topic)) this.#noteAvailability(device, message);
      const keys = this.#keysOf(device);
      for (const key of fanKeysIn(device.spec, message)) keys.add(key);
      const readings = readingsIn(device.spec, message, keys);
      if (Object.keys(readings).length === 0) continue;
      device.report(readings);
      if (!retained) this.#heard.emit(device.id);
    }
  }

  #noteAvailability(device: Device, { topic, payload }: Message): void {
    const offline = this.#offline.get(device) ?? new Set();
    this.#offline.set(device, offline);
    if (saysOffline(device.spec, payload)) {
      offline.add(topic);
      device.lose();
    } else if (offline.delete(topic) && offline.size === 0) {
      device.report({}, true);
      this.#askState(device);
    }
  }
}
