import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { memoryOf } from "../../evals/bench/figures.ts";
import { BUSY_HOME_FILES, Served } from "../support/busy-home.ts";
import { HomeAssistant, until } from "../support/home-assistant.ts";

const [HOUR, DAY] = [3600, 86_400];
const TODAY = Math.floor(Date.now() / 1000 / DAY) * DAY;
const POWER = { friendly_name: "House Power", device_class: "power", unit_of_measurement: "W" };
const BOLT = "input_select.bolt";

let ha: HomeAssistant;
let bridle: Served;

const ask = async (text) => (await ha.owner.say(text)).speech;
const setBolt = (option) => ha.owner.call("input_select.select_option", BOLT, { option });

beforeAll(async () => {
  const bolt = (option) => ({ action: "input_select.select_option", entity_id: BOLT, data: { option } });
  ha = await HomeAssistant.start({
    files: BUSY_HOME_FILES,
    configuration: {
      busy_home: {},
      input_select: { bolt: { options: ["unlocked", "locking", "locked", "jammed"] } },
      // Like most real locks, it takes the call at once and reports later.
      template: [
        {
          lock: [
            { name: "Shed Door", state: `{{ states('${BOLT}') }}`, lock: bolt("locking"), unlock: bolt("unlocked") },
          ],
        },
      ],
    },
  });
  await ha.addBridle();
  await ha.owner.rest("states/sensor.house_power", { state: "310", attributes: POWER });
  await ha.owner.rest("states/switch.pond_pump", { state: "off", attributes: { friendly_name: "Pond Pump" } });
  await ha.expose(["lock.front_door", "lock.kitchen_door", "lock.poorly_installed_door", "lock.shed_door"]);
  await ha.expose(["sensor.house_power", "switch.pond_pump", "cover.garage_door"]);
  bridle = await Served.start(
    ha,
    await ha.owner.send("auth/long_lived_access_token", { client_name: "Bridle", lifespan: 1 }),
  );
});

afterAll(async () => {
  await bridle?.stop();
  await ha?.stop();
});

describe("a lock is called locked only once it says so", () => {
  const notices = async () => (await ha.owner.send("persistent_notification/get")).map(({ message }) => message);

  test("a jam is told, alone and among others", async () => {
    expect(await ha.owner.say("lock the poorly installed door")).toMatchObject({
      type: "error",
      speech: "The Poorly Installed Door is jammed.",
    });
    expect(await ask("lock all the locks")).toBe(
      "Locked the Front Door and the Kitchen Door. Locking the Shed Door. The Poorly Installed Door is jammed.",
    );
    await setBolt("locked");
  });

  test.each([
    ["jammed", "The Shed Door is jammed."],
    ["unlocked", "I tried to lock the Shed Door, but nothing shows that it worked. Please check."],
  ])("one that ends up %s after the reply raises a notification", async (state, notice) => {
    expect(await notices()).not.toContain(notice);
    await setBolt("unlocked");
    expect(await ask("lock the shed door")).toBe("Locking the Shed Door.");
    await setBolt(state);
    await until("the notification", async () => (await notices()).includes(notice));
  });
});

describe("a long history is answered whole", () => {
  const start = TODAY - 7 * DAY;

  beforeAll(async () => {
    // Every three seconds for six days, with the peak near the start, and on and off as often for most of a day.
    const watts = Array.from({ length: 172_800 }, (_, index) => String(index === 4020 ? 7350 : 200 + (index % 500)));
    const pump = Array.from({ length: 8640 * 3 }, (_, index) => (index % 2 ? "off" : "on"));
    await ha.owner.send("busy_home/record", { entity_id: "sensor.house_power", start, step: 3, states: watts });
    await ha.owner.send("busy_home/record", {
      entity_id: "switch.pond_pump",
      start: TODAY - DAY,
      step: 3,
      states: pump,
    });
  });

  async function expectWhole(): Promise<void> {
    expect(await ask("what was the highest house power in the last 8 days")).toMatch(/7,?350 watts .* at 3:21 am\.$/);
    expect(await ask("how many times was the pond pump turned on yesterday")).toMatch(/turned on 12,?960 times\.$/);
    expect(await ask("when was the pond pump first turned on yesterday")).toMatch(/yesterday at (12 am|midnight)\.$/);
    expect(await ask("when was the pond pump last turned on")).toMatch(/yesterday at 9:35 pm\.$/);
  }

  test("by the bridge", expectWhole);

  test("with a bridge that cannot sum it up", async () => {
    await ha.owner.send("busy_home/withdraw", { command: "bridle/history" });
    await expectWhole();
    expect(memoryOf(bridle.process.pid).peak).toBeLessThan(96);
  });

  test("from long-term statistics, where the rows are gone", async () => {
    const stats = Array.from({ length: 24 * 20 }, (_, hour) => ({
      start: new Date((start - 20 * DAY + hour * HOUR) * 1000).toISOString(),
      ...{ min: 150, mean: 400, max: hour === 14 ? 9100 : 900 },
    }));
    const metadata = {
      ...{ statistic_id: "sensor.house_power", source: "recorder", name: null },
      ...{ mean_type: 1, has_sum: false, unit_class: "power", unit_of_measurement: "W" },
    };
    await ha.owner.send("recorder/import_statistics", { metadata, stats });
    const question = "what was the highest house power in the last 28 days";
    await until("the statistics", async () => /9,?100 watts .* at 2 pm\.$/.test(await ask(question)));
  });
});

test("half a surrogate pair does not drop the connection", async () => {
  expect(await bridle.api("ask", { text: "is the front door locked \ud83d" })).toMatchObject({ outcome: "answered" });
  await bridle.api("ask", { text: "start a timer called \udc00" });
  expect(await ask("is the front door locked")).toBe("Yes, the Front Door is locked.");
  expect(bridle.log).not.toContain("was lost");
});

describe("nothing is told from an old copy of the home", () => {
  const question = { text: "is the front door locked" };

  test("while Home Assistant is frozen", async () => {
    process.kill(ha.pid, "SIGSTOP");
    const answer = await bridle.api("ask", question).finally(() => process.kill(ha.pid, "SIGCONT"));
    expect(answer).toMatchObject({ outcome: "failed", speech: "I can't reach Home Assistant right now." });
    await until("an answer", async () => (await bridle.api("ask", question)).outcome === "answered");
  });

  test("once the token is revoked, which both sides say", async () => {
    const { id } = (await ha.owner.send("auth/refresh_tokens")).find(({ client_name }) => client_name === "Bridle");
    await ha.owner.send("auth/delete_refresh_token", { refresh_token_id: id });
    await until("the refusal", () => bridle.log.includes("refused the token"));
    expect(await bridle.api("ask", question)).toMatchObject({
      code: "offline",
      speech: expect.stringContaining("refused my access token"),
    });
    expect(await ask(question.text)).toContain("token was revoked");
    expect(await bridle.api("ask", { text: "what time is it" })).toMatchObject({ outcome: "answered" });
  });
});

describe("a large home", () => {
  test("stays small in memory and on disk through renames", async () => {
    await bridle.stop();
    await ha.owner.send("busy_home/resize", { size: 2000 });
    bridle = await Served.start(ha);
    // Home Assistant is still recording the new entities, and gives a sentence only five seconds.
    await until("the first answer", async () => /^Yes/.test(await ask("is the front door locked")), 60_000);
    const written = [];
    for (let round = 0; round < 16; round++) {
      await ha.owner.send("busy_home/rename", { index: round, name: `Lantern ${round}` });
      expect(await ask(`is lantern ${round} on`)).toBe(`Yes, Lantern ${round} is on.`);
      if (round % 15 > 0) continue;
      await bridle.api("traces");
      written.push((await bridle.api("status")).traces.bytes);
    }
    expect(written[1] - written[0]).toBeLessThan(15 * 20_000);
    expect(memoryOf(bridle.process.pid).peak).toBeLessThan(96);
  });
});
