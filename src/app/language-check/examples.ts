import * as z from "zod/mini";
import { DEMO_AREA, demoHome } from "../../adapters/simulated/demo-home.ts";
import type { Frame } from "../../core/read/frame.ts";
import type { Call, Exchange } from "../exchange.ts";
import { validate } from "../read-data.ts";
import { createSimulation } from "../simulation.ts";
import type { Entry, Finding } from "./folder.ts";

/** Noon on a Monday. */
const NOW = Date.parse("2030-03-04T12:00:00Z");
const GAP_MS = 3000;
const MAX_TURNS = 10;

const text = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const exampleSchema = z.strictObject({
  say: z.union([text, z.array(text).check(z.minLength(1), z.maxLength(MAX_TURNS))]),
  skill: z.optional(z.string()),
  reply: z.optional(text),
  calls: z.optional(z.array(z.string())),
});

type Example = z.infer<typeof exampleSchema>;

/** Says an example in the demo home, from its living room. */
export async function exampleFaults(entry: Entry, language: string): Promise<Finding[]> {
  let example: Example;
  try {
    example = validate(exampleSchema, entry.value, "This example cannot be read");
  } catch (error) {
    return [entry.says(`${(error as Error).message}.`)];
  }
  const turns = [example.say].flat();
  const exchanges: Exchange[] = [];
  const observers = [{ finished: (exchange: Exchange) => void exchanges.push(exchange) }];
  const { say } = createSimulation(demoHome(NOW), { observers });
  for (const [index, turn] of turns.entries())
    await say(turn, { language, areaId: DEMO_AREA, now: NOW - (turns.length - 1 - index) * GAP_MS });
  const last = exchanges.at(-1);
  const fault = last && faultOf(example, last);
  return fault ? [entry.says(`"${turns.join('", "')}" ${fault} Bridle said: ${last?.response.speech}`)] : [];
}

function faultOf({ skill, reply, calls }: Example, { response, run, error }: Exchange): string | undefined {
  if (error) return `ended in an error: ${error}.`;
  if ((skill ?? reply ?? calls) === undefined) return "is not tested: give it skill:, reply: or calls:.";
  const made = response.calls.flatMap(callTexts).sort().join(", ");
  const read = framesOf(run).map((frame) => `${frame.skill}.${frame.intent}`);
  if (skill === "none") {
    if (made || ["done", "scheduled", "confirm"].includes(response.outcome)) return "should change nothing.";
  } else if (skill !== undefined && !read.some((each) => each === skill || each.startsWith(`${skill}.`)))
    return `should be ${skill}, but was ${read.join(" and ") || "not taken for that"}.`;
  if (calls && made !== calls.toSorted().join(", "))
    return `should call ${calls.join(", ") || "nothing"}, but called ${made || "nothing"}.`;
  return reply !== undefined && reply !== response.speech ? `should be answered: ${reply}` : undefined;
}

/** A request that was refused or asked about is no topic, but its frames are in the trace. */
function framesOf(run: Exchange["run"]): readonly Frame[] {
  const noted = run?.stages.flatMap(({ detail }) => (detail as { frames?: Frame[] } | undefined)?.frames ?? []) ?? [];
  const topic = run?.decision.remember?.topic?.frame;
  return noted.length === 0 && topic ? [topic] : noted;
}

function callTexts({ service, entity_ids, data }: Call): string[] {
  const values = Object.entries(data).map(([key, value]) => `${key}=${value}`);
  return entity_ids.map((id) => [service, id, ...values].join(" "));
}
