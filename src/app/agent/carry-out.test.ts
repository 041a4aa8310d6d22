import { expect, test } from "vitest";
import { policyOf } from "../../../test/support/guarded-home.ts";
import { localAuthority } from "../../adapters/local-authority.ts";
import { createSimulation } from "../simulation.ts";

const HOME = { entities: [{ entity_id: "light.porch", name: "Porch Light", state: "off" }] };
const now = Date.parse("2030-01-15T12:00:00Z");
const rehearsing = policyOf("rules: [{ name: trial, domain: light, decision: dry_run }]");

const CAUSES = {
  request: [{}, true],
  switch: [{ authority: localAuthority(() => false) }, false],
  policy: [{ policy: () => rehearsing }, false],
};

test.each(Object.entries(CAUSES))("a dry run by %s says when, and promises nothing", async (_, [parts, dryRun]) => {
  const { say, agent } = createSimulation(HOME, parts);
  const speechOf = async (text) => (await say(text, { now, dryRun })).speech;
  expect(await speechOf("turn off the porch light at 11 pm")).toMatch(/I would turn off the Porch Light .*at 11 pm\./);
  expect(await speechOf("turn on the porch light for ten minutes")).toMatch(
    /I would turn on the Porch Light\..* I would change it back in 10 minutes\.$/,
  );
  expect(agent.parts.schedules.value).toEqual([]);
});

test.each([
  "is the porch light on",
  "how many lights are on",
  "if the porch light is on, turn it off",
  "is the shed open",
])("in an outage, '%s' is not answered from what was last known", async (text) => {
  const { say } = createSimulation(HOME, { authority: { ...localAuthority(), catchUp: async () => "offline" } });
  expect(await say(text)).toMatchObject({ outcome: "failed", code: "offline" });
});
