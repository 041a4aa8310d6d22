import { once } from "node:events";
import * as z from "zod/mini";
import { homeFileSchema } from "../../adapters/home-file.ts";
import { domains } from "../../domains/index.ts";
import { pendingItems } from "../pending-view.ts";
import { MAX_DATA_MIB, validate } from "../read-data.ts";
import type { Simulation } from "../simulation.ts";
import { boundedLines } from "./lines.ts";
import type { Flags } from "./read-options.ts";
import { isoTime, openSandbox } from "./sandbox.ts";

const turnSchema = z.object({
  text: z.string(),
  language: z.nullish(z.string().check(z.maxLength(35))),
  area_id: z.nullish(z.string()),
  now: z.nullish(isoTime),
});

export async function runPipe(flags: Flags): Promise<void> {
  const sandbox = await openSandbox(flags);
  await sandbox.model.settled();
  let simulation: Simulation | undefined;

  async function answer(line: string | undefined): Promise<object> {
    if (line === undefined) throw new Error(`The line is longer than ${MAX_DATA_MIB} MiB`);
    const message = validate(z.looseObject({}), JSON.parse(line), "Line");
    if ("home" in message) {
      // A sentence meant for a home that was refused must not move the one before it.
      simulation = undefined;
      simulation = sandbox.simulate(validate(homeFileSchema, message.home, "Home"));
      return { ready: true };
    }
    const { text, language, area_id, now } = validate(turnSchema, message, "Turn");
    if (!simulation) throw new Error('No home is loaded. Send {"home": ...} first.');
    const response = await simulation.say(text, {
      language: language ?? undefined,
      areaId: area_id ?? undefined,
      now: now ?? undefined,
    });
    const { home, schedules } = simulation.agent.parts;
    return { ...response, pending: pendingItems(schedules.value, { home, domains }) };
  }

  for await (const line of boundedLines(process.stdin, MAX_DATA_MIB * 2 ** 20)) {
    if (line?.trim() === "") continue;
    const reply = await answer(line).catch((error: Error) => ({ error: error.message }));
    if (!process.stdout.write(`${JSON.stringify(reply)}\n`)) await once(process.stdout, "drain");
  }
}
