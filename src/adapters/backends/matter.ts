import { addAbortListener } from "node:events";
import * as z from "zod/mini";
import type { Json } from "../../core/json.ts";
import type { StepResult } from "../../core/plan/plan.ts";
import type { Check, Log } from "../ports.ts";
import type { SpecOf } from "./device-schema.ts";
import type { Values } from "./device-types.ts";
import type { DirectDevice } from "./direct-device.ts";
import { type Driver, deviceCheck, failed } from "./driver.ts";
import { type Attributes, pathsOf, readingsOf, requestsFor } from "./matter-clusters.ts";
import { type Answer, MatterConnection } from "./matter-connection.ts";
import { Reconnector } from "./reconnector.ts";

type Device = DirectDevice<SpecOf<"matter">>;

const attributesSchema = z.custom<Attributes>((value) => typeof value === "object" && value !== null);
const nodeSchema = z.object({ node_id: z.number(), available: z.boolean(), attributes: attributesSchema });
const updateSchema = z.tuple([z.number(), z.string(), z.unknown()]);
const writeStatusesSchema = z.array(z.object({ Status: z.number() }));

/** The server's errors for a request that never left it: node not ready, not resolving, unknown; bad arguments, command. */
const UNSENT = [3, 4, 5, 8, 9];
/** A device's refusal, in the words of the Python server and of matter.js. Status 148 is a time-out. */
const REFUSAL = /InteractionModelError|\(code (?!148\b)\d+(; cluster code \d+)?\)/;

export class MatterDriver implements Driver<Device> {
  readonly devices: readonly Device[];
  readonly #reconnector: Reconnector;
  /** Only the attributes that are used, for each device whose node the server knows. */
  readonly #attributes = new Map<Device, Attributes>();
  readonly #notify: ((message: string) => void) | undefined;
  #connection: MatterConnection | undefined;

  constructor(devices: readonly Device[], url: string, log: Log, notify?: (message: string) => void) {
    this.devices = devices;
    this.#notify = notify;
    this.#reconnector = new Reconnector("the Matter Server", (up, closing) => this.#session(url, up, closing), log);
  }

  preview(device: Device, writes: Values): Json {
    return requestsFor(device.spec, writes, this.#attributes.get(device) ?? {});
  }

  async send(device: Device, writes: Values, signal: AbortSignal): Promise<StepResult> {
    // The matter.js server holds a command for a node that is away, and nothing can take it back.
    const guardsTheHome = device.spec.type === "lock" || device.spec.type === "cover";
    if (guardsTheHome && writes.state !== "stop" && !(await this.refresh(device, signal))) {
      return failed("the device did not answer, so nothing was sent", true);
    }
    const onLate = (answer: Answer): void => {
      if (resultOf(answer).status !== "done") return;
      this.#notify?.(`${device.spec.name} has carried out a command after Bridle stopped waiting for it.`);
    };
    for (const request of requestsFor(device.spec, writes, this.#attributes.get(device) ?? {})) {
      if (!this.#connection?.isOpen) return failed("the Matter Server is not connected", true);
      if (signal.aborted) return failed("timed out before it was sent");
      const result = resultOf(await this.#connection.ask(request, signal, onLate));
      if (result.status !== "done") return result;
    }
    return { status: "done" };
  }

  async refresh(device: Device, signal: AbortSignal): Promise<boolean> {
    if (!this.#connection?.isOpen) return false;
    const args = { node_id: device.spec.matter.node, attribute_path: pathsOf(device.spec) };
    const answer = await this.#connection.ask({ command: "read_attribute", args }, signal);
    const { data } = attributesSchema.safeParse(answer?.result);
    if (data) this.#take(device, data, true);
    return data !== undefined;
  }

  async checks(): Promise<Check[]> {
    const link = await this.#reconnector.check("matter", "Start the Matter Server, or correct matter_url.");
    if (link.status !== "ok") return [link];
    const lacksPath = (device: Device): boolean =>
      pathsOf(device.spec).some((path) => this.#attributes.get(device)?.[path] === undefined);
    const unknown = this.devices.filter((device) => !this.#attributes.has(device));
    const offline = this.devices.filter((device) => this.#attributes.has(device) && !device.reachable);
    const unlike = this.devices.filter((device) => device.reachable && lacksPath(device));
    return [
      link,
      ...deviceCheck("matter_nodes", unknown, "The server has no node for", "Correct their node in devices.yaml."),
      ...deviceCheck("matter_offline", offline, "Offline", "Check their power and their network."),
      ...deviceCheck(
        "matter_clusters",
        unlike,
        "The endpoint lacks something declared for",
        "Correct their endpoint or capabilities in devices.yaml.",
      ),
    ];
  }

  close(): void {
    this.#reconnector.close();
  }

  async #session(url: string, up: () => void, closing: AbortSignal): Promise<void> {
    const connection = new MatterConnection(url, (event, data) => {
      this.#receive(event, data);
      if (event === "nodes") up();
    });
    this.#connection = connection;
    const stopping = addAbortListener(closing, () => connection.close());
    await connection.ended.finally(() => {
      stopping[Symbol.dispose]();
      this.#attributes.clear();
      for (const device of this.devices) device.lose();
    });
  }

  #receive(event: string, data: unknown): void {
    const on = (nodeId: unknown): Device[] => this.devices.filter(({ spec }) => spec.matter.node === nodeId);
    if (event === "nodes" || event === "node_added" || event === "node_updated") {
      for (const node of z.array(nodeSchema).parse(event === "nodes" ? data : [data])) {
        for (const device of on(node.node_id)) this.#take(device, node.attributes, node.available);
      }
    } else if (event === "attribute_updated") {
      const [nodeId, path, value] = updateSchema.parse(data);
      for (const device of on(nodeId))
        this.#take(device, { ...this.#attributes.get(device), [path]: value }, device.reachable);
    } else if (event === "node_removed") {
      for (const device of on(data)) {
        this.#attributes.delete(device);
        device.lose();
      }
    }
  }

  #take(device: Device, all: Attributes, reachable: boolean): void {
    const attributes = Object.fromEntries(pathsOf(device.spec).map((path) => [path, all[path]]));
    this.#attributes.set(device, attributes);
    device.report(readingsOf(device.spec, attributes), reachable);
  }
}

function resultOf(answer: Answer | undefined): StepResult {
  if (!answer) return { status: "unknown", error: "the Matter Server did not answer" };
  if (answer.error_code !== undefined) {
    const error = answer.details ?? `error ${answer.error_code}`;
    // Any other error, such as a time-out, may have come after the device acted.
    return UNSENT.includes(answer.error_code) || REFUSAL.test(error) ? failed(error) : { status: "unknown", error };
  }
  // A write that the device refuses still comes back as a success, with the refusal inside.
  const refusal = writeStatusesSchema.safeParse(answer.result).data?.find(({ Status }) => Status !== 0);
  return refusal ? failed(`the device refused it with status ${refusal.Status}`) : { status: "done" };
}
