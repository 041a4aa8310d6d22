import type { Check } from "../ports.ts";
import type { Broker } from "../supervisor/supervisor.ts";
import type { BackendParts, Backends } from "./backends.ts";
import { readDeviceFile } from "./device-file.ts";
import { BACKENDS, type BackendName, type DeviceSpec, type SpecOf } from "./device-schema.ts";
import { DirectDevice } from "./direct-device.ts";
import { type Driver, executorOf } from "./driver.ts";
import { register } from "./registration.ts";

export async function startEnabled(parts: BackendParts): Promise<Backends> {
  const { options, home, log, secrets } = parts;
  const { notify = (message: string) => log.warn({}, message) } = parts;
  const file = await readDeviceFile(parts.file);
  for (const { miot } of file.devices) if (miot) secrets.add(miot.token);

  const devicesOf = <Name extends BackendName>(name: Name): DirectDevice<SpecOf<Name>>[] =>
    file.devices
      .filter((spec): spec is SpecOf<Name> => spec[name] !== undefined)
      .map((spec) => new DirectDevice(spec, home));
  const starters: Record<BackendName, () => Promise<Driver>> = {
    mqtt: async () => new (await import("./mqtt.ts")).MqttDriver(devicesOf("mqtt"), () => brokerOf(parts), log),
    matter: async () =>
      new (await import("./matter.ts")).MatterDriver(devicesOf("matter"), matterUrlOf(parts), log, notify),
    miot: async () => new (await import("./miot.ts")).MiotDriver(devicesOf("miot")),
  };
  const running = new Map<BackendName, Driver>();
  for (const name of BACKENDS) {
    if (options[name] && file.devices.some((spec) => spec[name])) running.set(name, await starters[name]());
  }
  const drivers = [...running.values()];
  const keepUp = register(
    home,
    drivers.flatMap(({ devices }) => devices),
    file,
  );
  const unwatch = home.watch(keepUp);

  return {
    executors: Object.fromEntries([...running].map(([name, driver]) => [name, executorOf(driver)])),
    checks: async () => [
      ...fileChecks(file.devices, parts),
      ...(await Promise.all(drivers.map((driver) => driver.checks()))).flat(),
    ],
    async freshen() {
      keepUp();
      await Promise.all(drivers.map((driver) => driver.freshen?.()));
    },
    close() {
      unwatch();
      for (const driver of drivers) driver.close();
    },
  };
}

/** The Supervisor's credentials go only to the Supervisor's broker. */
async function brokerOf({ options, supervisor, secrets }: BackendParts): Promise<Broker> {
  if (options.mqtt_url)
    return { url: options.mqtt_url, username: options.mqtt_username, password: options.mqtt_password };
  if (!supervisor) throw new Error("mqtt_url is not set");
  const broker = await supervisor.broker().catch((cause) => {
    throw new Error("mqtt_url is not set, and the Supervisor offers no broker", { cause });
  });
  if (broker.password) secrets.add(broker.password);
  return broker;
}

function matterUrlOf({ options, supervisor }: BackendParts): string {
  return options.matter_url ?? `ws://${supervisor ? "core-matter-server" : "localhost"}:5580/ws`;
}

function fileChecks(devices: readonly DeviceSpec[], { options, file }: BackendParts): Check[] {
  const mismatches = BACKENDS.flatMap((id): Check | [] => {
    const isDeclared = devices.some((spec) => spec[id]);
    if (isDeclared === Boolean(options[id])) return [];
    return isDeclared
      ? { id, status: "warning", detail: `The ${id} devices are ignored`, fix: `Switch on the option ${id}.` }
      : { id, status: "warning", detail: `No device uses ${id}`, fix: `Declare one, or switch off the option ${id}.` };
  });
  return [{ id: "devices", status: "ok", detail: `Devices declared in ${file}: ${devices.length}` }, ...mismatches];
}
