import { describe, expect, test } from "vitest";
import { hears } from "../../../../test/support/hearing.ts";
import { demoHome } from "../../../adapters/simulated/demo-home.ts";
import { createSimulation } from "../../../app/simulation.ts";

const light = (id, name) => ({ entity_id: `light.${id}`, name, area_id: "garden", state: "off" });
const entities = [
  light("pool", "Pool Light"),
  light("balcony", "Balcony Light"),
  light("marta", "Marta Light"),
  light("marla", "Marla Light"),
  { entity_id: "fan.vornado", name: "Vornado", state: "off", attributes: { supported_features: 48 } },
];

describe("one clear reading of a low-risk device runs", () => {
  hears(
    `
    turn on the ketchen light => turn_on light.kitchen
    turn on the kitchen life => turn_on light.kitchen
    turn on the desk lmap => turn_on light.desk_lamp
    turn on the belk any light => turn_on light.balcony
    turn on the poor light => turn_on light.pool
    chud off the desk lamp => turn_off light.desk_lamp
    at milk to my shopping list => add_item todo.shopping_list item=milk
    stark vacuuming => start vacuum.robot
    turn on the for nado => turn_on fan.vornado
    pours the tv => media_pause media_player.tv
    resume played back => media_play media_player.tv
    urn on the desk lamp => turn_on light.desk_lamp
    Nabu, turn on, the desk, lamp. Thanks for watching! => turn_on light.desk_lamp
    turn on the desk lamp turn on the desk lamp => turn_on light.desk_lamp
    打开初房的灯 => turn_on light.kitchen
    주방 조멍 켜줘 => turn_on light.kitchen
    `,
    { entities },
  );
});

describe("a weak match or a close second is offered", () => {
  hears(
    `
    turn on the peel light => confirm did_you_mean
    turn on the peel light >> yes => turn_on light.pool
    turn on the marna light => confirm did_you_mean
    `,
    { entities },
  );
});

describe("sound supplies no unlock, opening, number, on or off, and no yes", () => {
  hears(
    `
    unlog the front door => nothing
    unlock the frunt dor => nothing
    oben the garage door => nothing
    open the garidge door => nothing
    oben the curtains => nothing
    stark the sprinkler => nothing
    desk lamp aff => nothing
    set the desk lamp to fordy percent => nothing
    unlock the front door >> yez => nothing
    don't turn on the kitchen life => nothing
    she said turn on the kitchen life => nothing
    `,
    { entities },
  );
});

describe("a real word for something that the home lacks stays not found", () => {
  hears(
    `
    turn on the wall light => refused not_found
    turn on the pond light => refused not_found
    turn on the lava lamp => refused not_found
    turn off the biscuit => refused not_found
    pay the rent => nothing
    post the bedroom blinds => nothing
    turn on the tv and put it on sportsnet => nothing
    `,
    { entities },
  );
});

test("a question is mended as a command is", async () => {
  const { speech } = await createSimulation(demoHome(0)).say("is the ketchen light on", { language: "en" });
  expect(speech).toMatch(/Kitchen Light is (on|off)/);
});

test("a typed identifier is not taken for a device that it sounds like", async () => {
  const answer = await createSimulation(demoHome(0)).say("What is purge_keep_days set to?", { language: "en" });
  expect(answer.outcome).toBe("refused");
});

test("a yes teaches the mishearing for other sentences too, and the trace shows it", async () => {
  const home = demoHome(0);
  const notes = [];
  const observers = [{ finished: ({ run }) => notes.push(...run.stages.map(({ detail }) => detail?.misheard ?? [])) }];
  const { say, agent } = createSimulation({ ...home, entities: [...home.entities, ...entities] }, { observers });
  await say("turn on the peel light", { language: "en" });
  await say("yes", { language: "en" });
  expect(agent.parts.lessons.value).toEqual([{ type: "misheard", phrase: "peel", meant: "pool" }]);
  expect((await say("peel light off", { language: "en" })).calls).toMatchObject([{ entity_ids: ["light.pool"] }]);
  await agent.flushObservers();
  expect(notes.flat()).toContainEqual({ heard: "peel", meant: "pool" });
});
