import type { Json } from "../../core/json.ts";
import type { StepResult } from "../../core/plan/plan.ts";
import type { Check } from "../ports.ts";
import type { SpecOf } from "./device-schema.ts";
import type { Values } from "./device-types.ts";
import type { DirectDevice } from "./direct-device.ts";
import { type Driver, deviceCheck, failed, unlessAborted } from "./driver.ts";
import { exchange } from "./miio.ts";
import { readingsIn, readRequest, refusalsIn, requestsFor } from "./miot-requests.ts";

type Device = DirectDevice<SpecOf<"miot">>;

const READ_MS = 2_000;
/** A sentence waits this long at most for states that are older than `FRESH_MS`. */
const FRESHEN_MS = 300;
const FRESH_MS = 5_000;
const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 30_000;
/** The device gave up waiting for its own controller, which may yet have acted. */
const NO_ACKNOWLEDGEMENT = -9999;

const FAULTS = {
  offline: ["No answer from", "Check their power and their host in devices.yaml."],
  token: [
    "The handshake works but requests go unanswered for",
    "Correct their token in devices.yaml. It changes when a device is reset.",
  ],
  garbled: ["The token is right, but the answers cannot be read from", "Update their firmware."],
  properties: ["A property cannot be read from", "Correct their siid and piid in devices.yaml."],
} as const;

interface Contact {
  readAt: number;
  misses: number;
  fault?: keyof typeof FAULTS;
  reading?: Promise<unknown>;
  retry?: NodeJS.Timeout;
}

/** These devices report nothing by themselves. They are read when someone speaks, after a command, and until a lost one is back. */
export class MiotDriver implements Driver<Device> {
  readonly devices: readonly Device[];
  readonly #contacts = new Map<Device, Contact>();
  #closed = false;

  constructor(devices: readonly Device[]) {
    this.devices = devices;
    for (const device of devices) this.#read(device);
  }

  preview({ spec }: Device, writes: Values): Json {
    return requestsFor(spec, writes);
  }

  async send(device: Device, writes: Values, signal: AbortSignal): Promise<StepResult> {
    const result = await write(device, writes, signal);
    // A read that began before the write would bring back the old state.
    const contact = this.#contactOf(device);
    this.#read(device, contact.reading);
    return result;
  }

  async refresh(device: Device, signal: AbortSignal): Promise<boolean> {
    const request = readRequest(device.spec);
    const outcome = await exchange(device.spec.miot, request, signal);
    const contact = this.#contactOf(device);
    if ("lost" in outcome) {
      const unanswered = outcome.sent ? "token" : "offline";
      contact.fault = outcome.garbled ? "garbled" : unanswered;
      return false;
    }
    // The code of a property that can only be written, such as a curtain's motor, is no fault.
    const readings = readingsIn(device.spec, outcome.result);
    const isUnread = ([property, value]: [string, unknown]): boolean => value === undefined && property !== "state";
    device.report(readings, true);
    contact.fault =
      Object.entries(readings).some(isUnread) || device.state.state === "unknown" ? "properties" : undefined;
    contact.readAt = performance.now();
    return true;
  }

  async freshen(): Promise<void> {
    const readings = this.devices.flatMap((device) => {
      const { reading, readAt, misses } = this.#contactOf(device);
      if (misses > 0) return [];
      return reading ?? (performance.now() - readAt > FRESH_MS ? this.#read(device) : []);
    });
    if (readings.length > 0) await unlessAborted(Promise.all(readings), AbortSignal.timeout(FRESHEN_MS));
  }

  async checks(): Promise<Check[]> {
    await Promise.all(this.devices.map((device) => this.#contactOf(device).reading ?? this.#read(device)));
    const answering = this.devices.filter(({ reachable }) => reachable).length;
    const detail = `${answering} of ${this.devices.length} MIoT devices answer`;
    return [
      answering > 0
        ? { id: "miot", status: "ok", detail }
        : { id: "miot", status: "fault", detail, fix: "Check each host and token in devices.yaml." },
      ...Object.entries(FAULTS).flatMap(([fault, [what, fix]]) =>
        deviceCheck(
          `miot_${fault}`,
          this.devices.filter((device) => this.#contactOf(device).fault === fault),
          what,
          fix,
        ),
      ),
    ];
  }

  close(): void {
    this.#closed = true;
    for (const { retry } of this.#contacts.values()) clearTimeout(retry);
  }

  #contactOf(device: Device): Contact {
    const contact = this.#contacts.get(device) ?? { readAt: 0, misses: 0 };
    this.#contacts.set(device, contact);
    return contact;
  }

  #read(device: Device, after?: Promise<unknown>): Promise<unknown> {
    const contact = this.#contactOf(device);
    // A datagram is easily lost, so a device that was there is asked twice before it is given up.
    const ask = async (): Promise<boolean> => !this.#closed && this.refresh(device, AbortSignal.timeout(READ_MS));
    const reading = Promise.resolve(after).then(async () => {
      const answered = (await ask()) || (device.reachable && (await ask()));
      if (contact.reading === reading) contact.reading = undefined;
      clearTimeout(contact.retry);
      contact.misses = answered ? 0 : contact.misses + 1;
      if (answered || this.#closed) return;
      device.lose();
      const wait = Math.min(FIRST_RETRY_MS * 2 ** (contact.misses - 1), LONGEST_RETRY_MS);
      contact.retry = setTimeout(() => this.#read(device), wait).unref();
    });
    contact.reading = reading;
    return reading;
  }
}

async function write({ spec }: Device, writes: Values, signal: AbortSignal): Promise<StepResult> {
  for (const request of requestsFor(spec, writes)) {
    const outcome = await exchange(spec.miot, request, signal);
    if ("lost" in outcome)
      return outcome.sent ? { status: "unknown", error: outcome.lost } : failed(outcome.lost, true);
    if (outcome.error) {
      const error = `the device answered with error ${outcome.error.code}`;
      return outcome.error.code === NO_ACKNOWLEDGEMENT ? { status: "unknown", error } : failed(error);
    }
    const refusals = refusalsIn(request, outcome.result);
    if (!refusals) return { status: "unknown", error: "the device's answer lacks a result code" };
    if (refusals.length > 0) return failed(refusals.join("; "));
  }
  return { status: "done" };
}
