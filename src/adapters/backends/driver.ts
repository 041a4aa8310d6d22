import type { Json } from "../../core/json.ts";
import type { Step, StepResult } from "../../core/plan/plan.ts";
import type { Check, Executor } from "../ports.ts";
import type { Values } from "./device-types.ts";
import type { DirectDevice } from "./direct-device.ts";

/** The part of a backend that speaks its protocol. */
export interface Driver<Device extends DirectDevice = DirectDevice> {
  readonly devices: readonly Device[];
  preview(device: Device, writes: Values): Json;
  /** Called only for a reachable device, before the signal has fired. */
  send(device: Device, writes: Values, signal: AbortSignal): Promise<StepResult>;
  /** Asks the device for its state, and reports it. False if no answer came. */
  refresh(device: Device, signal: AbortSignal): Promise<boolean>;
  checks(): Promise<Check[]>;
  /** For a protocol whose devices do not report by themselves. */
  freshen?(): Promise<void>;
  close(): void;
}

export const failed = (error: string, retryable = false): StepResult => ({ status: "failed", error, retryable });

export function executorOf(driver: Driver): Executor {
  const devices = new Map(driver.devices.map((device) => [device.id, device]));
  const prepare = ({ command, call }: Step): [DirectDevice, Values] | undefined => {
    const device = devices.get(command.entityId);
    const writes = device?.writesFor(call);
    return device && writes && [device, writes];
  };
  return {
    preview(step) {
      const prepared = prepare(step);
      return prepared ? driver.preview(...prepared) : null;
    },
    async execute(step, _warrant, signal) {
      const prepared = prepare(step);
      if (!prepared) return failed("the device file gives this device no way to do that");
      if (signal.aborted) return failed("timed out before it was sent");
      return prepared[0].reachable ? driver.send(...prepared, signal) : failed("the device cannot be reached", true);
    },
    async read(entityId, signal) {
      const device = devices.get(entityId);
      return device && !signal.aborted && (await driver.refresh(device, signal)) ? device.state : undefined;
    },
  };
}

/** Settles as `work` does, or with undefined once the signal fires. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}

/** One check for all the devices that share a fault; none if no device has it. */
export function deviceCheck(id: string, devices: readonly DirectDevice[], fault: string, fix: string): Check[] {
  const names = devices.map(({ spec }) => spec.name).join(", ");
  return names ? [{ id, status: "warning", detail: `${fault}: ${names}`, fix }] : [];
}
