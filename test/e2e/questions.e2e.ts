import { afterAll, beforeAll, expect, test } from "vitest";
import { AddOn, builtBridge } from "../support/addon.ts";
import { BRIDLE_AGENT, HomeAssistant, until } from "../support/home-assistant.ts";

const LAMP = "light.desk_lamp";
const WEATHER = "weather.demo_weather_south";
const DAY_MS = 86_400_000;

let ha: HomeAssistant;
let addOn: AddOn;

const ask = async (text, options = {}) => (await ha.owner.say(text, options)).speech;
/** The recorder commits every few seconds. */
const eventually = (text, pattern) => until(text, async () => pattern.test(await ask(text)));

beforeAll(async () => {
  ha = await HomeAssistant.start({
    bridge: builtBridge(),
    lights: [{ name: "Desk lamp", area: "Study" }],
    configuration: {
      automation: [
        {
          alias: "Dusk",
          triggers: { trigger: "event", event_type: "dusk" },
          actions: { action: "light.turn_on", entity_id: LAMP },
        },
      ],
    },
  });
  await ha.addBridle();
  await ha.addIntegration("local_todo", { todo_list_name: "Errands" });
  await ha.addIntegration("local_calendar", { calendar_name: "Family" });
  await until("the calendar", () => ha.state("calendar.family"));
  await ha.expose(["todo.errands", "calendar.family", WEATHER]);
  addOn = await AddOn.start({ ha });
  await until("the add-on", async () => (await ha.state("binary_sensor.bridle_connected")).state === "on");
});

afterAll(async () => {
  await addOn?.stop();
  await ha?.stop();
});

test("a state is told, and the device can then be moved as 'it'", async () => {
  const { speech, conversationId, type } = await ha.owner.say("is the desk lamp on?");
  expect([type, speech]).toEqual(["query_answer", "No, the Desk lamp is off."]);
  await ask("turn it on", { conversationId });
  expect((await ha.state(LAMP)).state).toBe("on");
});

test("history names the person, or the automation, that made a change", async () => {
  await ha.owner.call("light.turn_off", LAMP);
  await ha.owner.rest("events/dusk", {});
  await eventually("who turned on the desk lamp?", /^The Desk lamp was turned on \w+ at .*, by the automation Dusk\.$/);
  expect(await ask("who turned the desk lamp off?")).toMatch(/was turned off .*, by Olivia\.$/);
  expect(await ask("what changed in the study in the last hour?")).toMatch(/^The Desk lamp was turned on/);
  expect(await ask("how many times was the desk lamp turned on in the last hour?")).toBe(
    "The Desk lamp was turned on 2 times.",
  );
});

test("a sensor's past comes from the recorder", async () => {
  const attributes = { friendly_name: "Cellar Temperature", device_class: "temperature", unit_of_measurement: "°C" };
  for (const state of ["11", "14", "12"]) await ha.owner.rest("states/sensor.cellar", { state, attributes });
  await ha.expose(["sensor.cellar"]);
  await eventually("what was the highest cellar temperature in the last hour?", /was at 14 degrees/);
});

test("the weather now, and the forecast", async () => {
  const { response } = await ha.owner.send("call_service", {
    domain: "weather",
    service: "get_forecasts",
    target: { entity_id: WEATHER },
    service_data: { type: "daily" },
    return_response: true,
  });
  expect(await ask("what's the weather like?")).toContain(
    `${(await ha.state(WEATHER)).attributes.temperature} degrees outside`,
  );
  const highs = response[WEATHER].forecast.map(({ temperature }) => temperature).join("|");
  expect(await ask("what's the forecast for tomorrow?")).toMatch(
    new RegExp(`^Tomorrow it will be .* a high of (${highs}) degrees`),
  );
});

test("a list is read without its completed items, in each language", async () => {
  for (const item of ["Stamps", "Dry cleaning"]) await ha.owner.call("todo.add_item", "todo.errands", { item });
  await ha.owner.call("todo.update_item", "todo.errands", { item: "Dry cleaning", status: "completed" });
  expect(await ask("what's on the errands list?")).toBe("The Errands list has Stamps.");
  const [zh, ko] = [await ha.addPipeline(BRIDLE_AGENT, "zh-CN"), await ha.addPipeline(BRIDLE_AGENT, "ko")];
  expect(await ask("Errands清单还剩几项", { pipeline: zh })).toBe("Errands里有1项。");
  expect(await ask("Errands 목록에 뭐 있어?", { pipeline: ko })).toContain("Stamps");
});

test("an event is found by its words and by its span, and only in an exposed calendar", async () => {
  const [start_date_time, end_date_time] = [2, 2.01].map((days) => new Date(Date.now() + days * DAY_MS).toISOString());
  const event = { summary: "Piano lesson", location: "Mill Road", start_date_time, end_date_time };
  await ha.owner.call("calendar.create_event", "calendar.family", event);
  expect(await ask("where is the piano lesson?")).toBe("Piano lesson is at Mill Road.");
  expect(await ask("how many events are there in the next 4 days?")).toBe("You have 1 event.");
});

test("an event is added, at a time or for a whole day", async () => {
  expect(await ask("add book club to the calendar in 6 days at 7 pm")).toMatch(
    /^Added Book club to the Family calendar/,
  );
  await ask("put the fair on the family calendar in 8 days");
  expect(await ask("when is book club?")).toMatch(/^Book club is on \w+ at 7 pm\.$/);
  expect(await ask("how many days until the fair?")).toMatch(/^The fair is on [^:]+\. 8 days to go\.$/);
});

test("the energy used comes from the statistics, and an automation tells when it last ran", async () => {
  const attributes = { friendly_name: "Grid Import", device_class: "energy", unit_of_measurement: "kWh" };
  await ha.owner.rest("states/sensor.grid", { state: "106", attributes });
  await ha.expose(["sensor.grid", "automation.dusk"]);
  const hour = Math.floor(Date.now() / 3_600_000);
  await ha.owner.send("recorder/import_statistics", {
    metadata: {
      statistic_id: "sensor.grid",
      source: "recorder",
      name: null,
      has_sum: true,
      mean_type: 0,
      unit_class: "energy",
      unit_of_measurement: "kWh",
    },
    stats: [
      [30, 100],
      [3, 102],
      [2, 106],
    ].map(([ago, sum]) => ({ start: new Date((hour - ago) * 3_600_000).toISOString(), sum })),
  });
  await eventually("how much energy did we use in the last 5 hours?", /^The Grid Import counted 6 kilowatt hours/);
  await eventually("when did the dusk automation last run?", /^Dusk last ran \w+ at/);
});

test("a refusal is explained from the trace", async () => {
  const { speech, conversationId } = await ha.owner.say("set the desk lamp to 150 percent");
  expect(await ask("why didn't you do that?", { conversationId })).toContain(speech);
});

test("a condition is tested on the present state", async () => {
  await ha.owner.call("light.turn_on", LAMP);
  await eventually("is the desk lamp on?", /^Yes/);
  expect(await ask("if the desk lamp is off, set it to 10 percent")).toMatch(/did nothing/);
  await ask("if the desk lamp is on, turn it off");
  expect((await ha.state(LAMP)).state).toBe("off");
});
