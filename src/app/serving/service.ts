import { mkdirSync } from "node:fs";
import type { Logger } from "pino";
import { version } from "../../../package.json";
import { HomeAssistant } from "../../adapters/home-assistant/home-assistant.ts";
import { LiveHome } from "../../adapters/live-home.ts";
import { localAuthority } from "../../adapters/local-authority.ts";
import { Notifier } from "../../adapters/supervisor/notifications.ts";
import { domains } from "../../domains/index.ts";
import { createAgent } from "../agent.ts";
import { decisionEvents } from "../decision-events.ts";
import { openHousehold } from "../household.ts";
import type { Access } from "../http/access.ts";
import type { Options } from "../options.ts";
import { configPath, dataPath, openEvidence, openModel, openTraceStore } from "../parts.ts";
import { Scheduler } from "../scheduler.ts";
import { Metrics } from "../telemetry/metrics.ts";
import { apiToken } from "./api-token.ts";
import { offerBridge } from "./offer-bridge.ts";
import { surroundingsOf } from "./surroundings.ts";

const SMALL_TRACE_BUFFER = 32 * 1024;

/** The composition root: it builds every part of a running Bridle and joins them. It adds to `secrets` those it learns. */
export async function startService(
  options: Options,
  log: Logger,
  secrets: string[],
): Promise<{ close(): Promise<void> }> {
  const surroundings = surroundingsOf(options);
  const { supervisor, address } = surroundings;
  if (supervisor) secrets.push(supervisor.token);
  mkdirSync(dataPath(options), { recursive: true, mode: 0o700 });

  const notifier = address && new Notifier(address);
  const notify = notifier?.notify;
  const household = await openHousehold({ dataDir: dataPath(options), configDir: configPath(options), log, notify });
  const home = new LiveHome();
  const ha = address && new HomeAssistant({ ...address, version, home, domains, log });
  const needsSibling = options.use_model && !options.model_url;
  const hostname = needsSibling
    ? await supervisor?.hostname().catch(({ message }) => void log.warn(message))
    : undefined;
  const model = await openModel(options, log, hostname);
  const bufferBytes = model.status().profile === "normal" ? undefined : SMALL_TRACE_BUFFER;
  const traces = openTraceStore(options, { secrets, log, bufferBytes });
  const metrics = new Metrics({
    traces,
    pressure() {
      const { pressure, availableMb } = model.status();
      return { level: pressure, availableMb };
    },
  });
  const otlp = options.otlp_url
    ? new (await import("../telemetry/otlp.ts")).OtlpExporter(options.otlp_url, log)
    : undefined;

  const agent = createAgent({
    home,
    executors: ha ? { home_assistant: ha.executor } : {},
    authority: ha?.authority ?? localAuthority(() => false),
    standalone: !ha,
    policy: household.policy.current,
    lessons: household.lessons,
    schedules: household.schedules,
    lookups: { ...ha?.lookups, ...model.lookups, ...traces.lookups, ...(await openEvidence(options)) },
    modelLimits: model.limits,
    observers: [traces, metrics, otlp, ha && decisionEvents(ha)].filter((observer) => observer !== undefined),
    log,
  });

  if (ha) {
    traces.subscribe((trace) => ha.showDecision(trace));
    ha.setPressure(model.status().pressure);
    model.watch(({ pressure }) => ha.setPressure(pressure));
    ha.serve(agent, notifier?.flush);
  }
  const scheduler = new Scheduler(agent, notify);
  const bridgeProblems = offerBridge(options.ha_config_dir, surroundings, log);
  void traces.maintain();

  const access: Access =
    supervisor && ha
      ? { mode: "ingress", peer: supervisor.ingressPeer, isAdmin: (userId) => ha.isAdmin(userId) }
      : { mode: "token", token: apiToken(options, log) };
  if (access.mode === "token") secrets.push(access.token);
  const { startHttp } = await import("../http/server.ts");
  const http = await startHttp({
    host: options.host,
    port: options.port,
    access,
    version,
    log,
    agent,
    home,
    traces,
    metrics,
    checks: async () => [
      ...(await bridgeProblems),
      ...((await ha?.checks()) ?? []),
      ...model.checks(),
      ...household.checks(home.catalog),
      traces.check(),
    ],
  });
  log.info(`Bridle ${version} is listening on ${http.url}/`);

  return {
    async close() {
      await scheduler.close();
      household.close();
      ha?.close();
      await http.close();
      await agent.idle();
      await Promise.all([traces.close(), otlp?.close(), model.close()]);
    },
  };
}
