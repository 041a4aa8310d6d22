import { expect, test } from "vitest";
import { DEMO_AREA, demoHome } from "../../src/adapters/simulated/demo-home.ts";
import { languageOf } from "../../src/app/language-of.ts";
import { createSimulation } from "../../src/app/simulation.ts";

/** Noon on a Monday. */
const NOW = Date.parse("2030-03-04T12:00:00Z");

function callText({ service, entity_ids, data }) {
  const values = Object.entries(data).map(
    ([key, value]) => `${key}=${key === "variables" ? JSON.stringify(value) : value}`,
  );
  return entity_ids.map((id) => [service, id, ...values].join(" "));
}

/** What the last of some turns, parted by `>>`, came to: its calls and schedules, or else its outcome and code. */
export async function heard(turns, { areaId = DEMO_AREA, entities = [], gapMs = 3000 } = {}) {
  const home = demoHome(NOW);
  const { say, agent } = createSimulation({ ...home, entities: [...home.entities, ...entities] });
  const language = languageOf(turns);
  const sentences = turns.split(" >> ");
  const responses = [];
  for (const [index, text] of sentences.entries()) {
    const now = NOW - (sentences.length - 1 - index) * gapMs;
    responses.push(await say(text, { language, areaId: areaId ?? undefined, now }));
  }
  const { outcome, code, calls } = responses.at(-1);
  const later = agent.parts.schedules.value.flatMap(({ dueAt, commands }) =>
    commands.map(({ entityId, action }) => `+${Math.round((dueAt - NOW) / 60_000)}min ${action.type} ${entityId}`),
  );
  return [...calls.flatMap(callText).sort(), ...later].join("; ") || `${outcome} ${code}`;
}

/** One test for each line of `turns => expected`, in the demo home. `nothing` allows any reply that moves no device. */
export function hears(table, options) {
  const rows = table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" => "));
  test.each(rows)("%s", async (turns, expected) => {
    const result = await heard(turns, options);
    if (expected === "nothing") expect(result).toMatch(/^(refused|answered|clarify) /);
    else expect(result).toBe(expected);
  });
}
