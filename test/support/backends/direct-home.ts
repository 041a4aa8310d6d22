import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";
import { startBackends } from "../../../src/adapters/backends/backends.ts";
import { LiveHome } from "../../../src/adapters/live-home.ts";
import { localAuthority } from "../../../src/adapters/local-authority.ts";
import { Backend } from "../../../src/app/agent/backend.ts";
import { deviceOf } from "../../../src/core/home.ts";
import { domains } from "../../../src/domains/index.ts";

const quiet = { info() {}, warn() {}, error() {} };

/** The backends in this process, on a device file of these devices. Devices are known by their names. */
export async function directHome(options, devices, parts = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bridle-devices-"));
  const file = join(folder, "devices.yaml");
  writeFileSync(file, stringify({ devices }));
  const home = new LiveHome();
  const secrets = new Set<string>();
  const backends = await startBackends({ options, file, home, secrets, log: quiet, ...parts });
  rmSync(folder, { recursive: true });

  const device = (name) =>
    deviceOf(
      home,
      home.catalog.contents.entities.find((entity) => entity.name === name),
    );
  const executor = (name) => backends.executors[device(name).entity.backend];
  const step = (name, action) => {
    const subject = device(name);
    const { id, domain: domainId, backend } = subject.entity;
    const domain = domains.get(domainId);
    const [call, effect] = [domain.call(action, subject), domain.effect(action, subject)];
    return {
      command: { entityId: id, action },
      backend,
      domain: domainId,
      call,
      effect,
      idempotent: domain.isIdempotent(action),
    };
  };
  const warrant = (ms) => ({ id: "test", execution: true, expiresAt: Date.now() + ms });
  return {
    ...backends,
    home,
    secrets,
    device,
    capabilities: (name) => domains.get(device(name).entity.domain).capabilities(device(name)),
    preview: (name, action) => executor(name).preview(step(name, action)),
    read: (name) => executor(name).read(device(name).entity.id, AbortSignal.timeout(3000)),
    /** Straight to the executor. */
    execute: (name, action, signal = AbortSignal.timeout(5000)) =>
      executor(name).execute(step(name, action), warrant(5000), signal),
    /** Through the router's deadline, retries and read-back. */
    route: (name, action, ms) => new Backend(executor(name), localAuthority()).run(step(name, action), warrant(ms)),
    faults: async () =>
      (await backends.checks()).filter(({ status }) => status !== "ok").map(({ id, detail }) => `${id}: ${detail}`),
  };
}
