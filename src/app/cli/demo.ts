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
import { printable } from "./terminal.ts";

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
  const answer = async (text: string): Promise<string> =>
    (await say(text, { language: languageOf(text), areaId })).speech;
  // A service manager, or a shell's `&`, gives an input that is empty from the start. The panel outlives that.
  await Promise.race([stopped, converse(answer).then((wasUsed) => (wasUsed ? undefined : stopped))]);
  await scheduler.close();
}

/** Answers each line until the input ends. False if it was no terminal and held no sentence. */
async function converse(answer: (text: string) => Promise<string>): Promise<boolean> {
  const { stdin, stdout } = process;
  let wasUsed = Boolean(stdin.isTTY);
  const terminal = createInterface({ input: stdin, output: stdin.isTTY ? stdout : undefined });
  terminal.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  stdout.write("> ");
  for await (const text of terminal) {
    if (!stdin.isTTY) console.log(printable(text));
    if (text.trim()) {
      wasUsed = true;
      console.log(printable(await answer(text)));
    }
    stdout.write("> ");
  }
  console.log(wasUsed ? "" : "There is no input to read. The panel stays open until Bridle is stopped.");
  return wasUsed;
}
