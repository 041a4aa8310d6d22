import { createInterface } from "node:readline";
import { version } from "../../../package.json";
import { householdInMemory } from "../household.ts";
import { startHttp } from "../http/server.ts";
import { languageOf } from "../language-of.ts";
import { modelSettings, openMetrics } from "../parts.ts";
import { Scheduler } from "../scheduler.ts";
import { memoryTraces } from "../traces/trace-store.ts";
import type { Flags } from "./read-options.ts";
import { chooseHome, openSandbox } from "./sandbox.ts";
import { stopSignal } from "./stop-signal.ts";

const EXAMPLES = ["dim the floor lamp to 30 percent", "unlock the front door", "打开厨房灯", "거실 커튼 닫아 줘"];

export async function runDemo(flags: Flags): Promise<void> {
  const stopped = stopSignal();
  const { home, areaId } = await chooseHome(flags);
  const { options, log, model, simulate } = await openSandbox(flags);
  const traces = memoryTraces();
  const metrics = openMetrics(traces, model);
  const household = householdInMemory();
  const { policy, lessons, schedules } = household;
  const {
    agent,
    home: live,
    say,
  } = simulate(home, traces, { observers: [metrics], policy: policy.current, lessons, schedules });
  const scheduler = new Scheduler(agent, console.log);
  const listen = (port: number) =>
    startHttp({
      host: "127.0.0.1",
      port,
      access: { mode: "demo" },
      version,
      log,
      agent,
      home: live,
      traces,
      metrics,
      household,
      model,
      modelSettings: modelSettings(options),
      checks: async () => [...model.checks(), ...household.checks(live.catalog)],
    });
  const { url } = await listen(options.port).catch((error) => {
    if (error.code === "EADDRINUSE" && !flags.port) return listen(0);
    throw error;
  });

  console.log(`Bridle's demo home is at ${url}/\nOpen it, or type a sentence here. Ctrl-C ends it.`);
  if (!flags.home) console.log(`You are in the ${live.catalog.area(areaId)?.name}. Try:\n  ${EXAMPLES.join("\n  ")}`);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  const converse = async (): Promise<void> => {
    process.stdout.write("> ");
    for await (const text of terminal) {
      if (text.trim()) console.log((await say(text, { language: languageOf(text), areaId })).speech);
      process.stdout.write("> ");
    }
  };
  // The panel outlives the terminal's input, which a service manager closes at once.
  await Promise.race([stopped, converse().then(() => stopped)]);
  await scheduler.close();
}
