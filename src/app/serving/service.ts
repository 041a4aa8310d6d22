import type { Logger } from "pino";
import { version } from "../../../package.json";
import { startBackends } from "../../adapters/backends/backends.ts";
import { isExecutionOn } from "../../adapters/backends/execution-switch.ts";
import { createEvidence } from "../../adapters/evidence/evidence.ts";
import { HomeAssistant } from "../../adapters/home-assistant/home-assistant.ts";
import { LiveHome } from "../../adapters/live-home.ts";
import { localAuthority } from "../../adapters/local-authority.ts";
import { createModel } from "../../adapters/model/model.ts";
import type { Check } from "../../adapters/ports.ts";
import { Notifier } from "../../adapters/supervisor/notifications.ts";
import { domains } from "../../domains/index.ts";
import { createAgent } from "../agent.ts";
import { decisionEvents } from "../decision-events.ts";
import { openHousehold } from "../household.ts";
import type { Access } from "../http/access.ts";
import { withOptionNames } from "../option-names.ts";
import type { Options } from "../options.ts";
import {
  configPath,
  DEVICE_FILE,
  dataPath,
  evidenceSettings,
  modelSettings,
  openMetrics,
  openTraceStore,
} from "../parts.ts";
import { ringingFirers } from "../ringing/firers.ts";
import { showOnDevices } from "../ringing/on-devices.ts";
import { Scheduler } from "../scheduler.ts";
import { apiToken } from "./api-token.ts";
import { offerBridge } from "./offer-bridge.ts";
import { checkStandalone, machineTimeZone } from "./standalone.ts";
import { surroundingsOf } from "./surroundings.ts";

const SMALL_TRACE_BUFFER = 32 * 1024;

/** The composition root: it builds every part of a running Bridle and joins them. It adds to `secrets` those it learns. */
export async function startService(
  options: Options,
  log: Logger,
  secrets: Set<string>,
  startUpChecks: readonly Check[] = [],
): Promise<{ close(): Promise<void> }> {
  const surroundings = surroundingsOf(options);
  const { supervisor, address } = surroundings;
  if (supervisor) secrets.add(supervisor.token);

  const notifier = address && new Notifier(address);
  const notify = notifier?.notify;
  const household = await openHousehold({ dataDir: dataPath(options), configDir: configPath(options), log, notify });
  // Home Assistant declares its own zone, and asking the machine can load Intl, which takes megabytes.
  const home = new LiveHome(address ? process.env.TZ || undefined : machineTimeZone());
  const ha =
    address && new HomeAssistant({ ...address, version, home, domains, fallbackAgent: options.fallback_agent, log });
  const needsSibling = options.use_model && !options.model_url;
  const hostname = needsSibling
    ? await supervisor?.hostname().catch(({ message }) => void log.warn(message))
    : undefined;
  const model = createModel(modelSettings(options, hostname), log);
  const bufferBytes = model.status().profile === "normal" ? undefined : SMALL_TRACE_BUFFER;
  const traces = openTraceStore(options, { secrets, log, bufferBytes });
  const metrics = openMetrics(traces, model);
  const otlp = options.otlp_url
    ? new (await import("../telemetry/otlp.ts")).OtlpExporter(options.otlp_url, log)
    : undefined;

  const evidence = createEvidence({ ...evidenceSettings(options), cacheDir: dataPath(options, "document-cache") });
  const backends = await startBackends({
    options,
    file: configPath(options, DEVICE_FILE),
    home,
    supervisor,
    secrets,
    log,
    notify,
  });

  const agent = createAgent({
    home,
    executors: { ...(ha && { home_assistant: ha.executor }), ...backends.executors },
    freshen: backends.freshen,
    authority: ha?.authority ?? localAuthority(() => isExecutionOn(dataPath(options))),
    standalone: !ha,
    policy: household.policy.current,
    lessons: household.lessons,
    schedules: household.schedules,
    lookups: {
      ringer: async () => ({ outdated: ha?.ringer.isOutdated ?? false }),
      ...ha?.lookups,
      ...model.lookups,
      ...traces.lookups,
      ...evidence,
    },
    modelLimits: model.limits,
    fallbackAgent: ha && options.fallback_agent,
    observers: [traces, metrics, otlp, ha && decisionEvents(ha)].filter((observer) => observer !== undefined),
    log,
  });

  if (ha) {
    traces.subscribe((trace) => ha.showDecision(trace));
    ha.setPressure(model.status().pressure);
    model.watch(({ pressure }) => ha.setPressure(pressure));
    ha.serve(agent, notifier?.flush);
  }
  const scheduler = new Scheduler(
    agent,
    notify,
    ringingFirers(agent, ha?.ringer, notify ?? ((message) => log.info(message))),
  );
  if (ha) showOnDevices(household.schedules, home, ha.ringer);
  const bridgeProblems = offerBridge(options.ha_config_dir, surroundings, log);
  void traces.maintain();

  for (const { detail, fix } of ha ? [] : checkStandalone(options))
    log.info(withOptionNames([detail, fix].join(" ").trim()));

  const access: Access =
    supervisor && ha
      ? { mode: "ingress", peer: supervisor.ingressPeer, isAdmin: (userId) => ha.isAdmin(userId) }
      : { mode: "token", token: apiToken(options, log) };
  if (access.mode === "token") secrets.add(access.token);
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
    household,
    model,
    modelSettings: modelSettings(options, hostname),
    fix: ha && ((fix) => ha.fix(fix)),
    onErase: () => ha?.eraseDecisions(),
    checks: async () => [
      ...startUpChecks,
      ...(await bridgeProblems),
      ...((await ha?.checks()) ?? checkStandalone(options)),
      ...(await backends.checks()),
      ...model.checks(),
      ...household.checks(home.catalog),
      ...(await (await import("../../adapters/evidence/checks.ts")).checkEvidence(evidenceSettings(options))),
      traces.check(),
    ],
  });
  log.info(`Bridle ${version} is listening on ${http.url}/`);

  return {
    async close() {
      await scheduler.close();
      await household.close();
      ha?.close();
      backends.close();
      await http.close();
      await agent.flushObservers();
      await Promise.all([traces.close(), otlp?.flush(), model.close()]);
    },
  };
}
