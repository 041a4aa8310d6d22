import { afterAll, beforeAll, expect, test } from "vitest";
import { Served } from "../support/busy-home.ts";
import { HomeAssistant, until } from "../support/home-assistant.ts";

const [JUKEBOX, BOOMBOX, HIDDEN] = ["jukebox", "boombox", "gramophone"].map((name) => `media_player.${name}`);

let ha: HomeAssistant;
let bridle: Served;
let satellites: string[];
const events = [];

const ask = async (text, options) => (await ha.owner.say(text, options)).speech;
const attributesOf = async (id) => (await ha.state(id)).attributes;
const fired = (type) => events.filter(({ event_type }) => event_type === type).map(({ data }) => data);

beforeAll(async () => {
  const portions = { name: "Portions", required: true, selector: { number: { min: 1, max: 5 } } };
  const sequence = [{ event: "cat_fed", event_data: { portions: "{{ portions }}" } }];
  ha = await HomeAssistant.start({
    players: ["Jukebox", "Boombox", "Gramophone"],
    satellites: [
      { name: "Galley Voice", area: "Galley" },
      { name: "Loft Voice", area: "Loft" },
    ],
    configuration: {
      script: { feed_cat: { alias: "Feed the Cat", fields: { portions }, sequence } },
      counter: { coffees: { name: "Coffee Count" } },
      timer: { screen: { name: "Screen Time" } },
      input_datetime: { wake: { name: "Wake Time", has_time: true } },
    },
  });
  await ha.addBridle();
  await ha.addIntegration("local_calendar", { calendar_name: "Family" });
  await until("the calendar", () => ha.state("calendar.family"));
  const ids = (await ha.owner.rest("states")).map(({ entity_id }) => entity_id);
  satellites = ids.filter((id) => id.startsWith("assist_satellite.")).sort();
  await ha.expose([JUKEBOX, BOOMBOX, ...satellites, "script.feed_cat", "calendar.family"]);
  await ha.expose(["counter.coffees", "timer.screen", "input_datetime.wake"]);
  await ha.expose([HIDDEN], false);
  for (const event_type of ["test_home_announcement", "cat_fed"])
    await ha.owner.subscribe("subscribe_events", { event_type }, (event) => events.push(event));
  const token = await ha.owner.send("auth/long_lived_access_token", { client_name: "Bridle", lifespan: 1 });
  bridle = await Served.start(ha, token);
});

afterAll(async () => {
  await bridle?.stop();
  await ha?.stop();
});

test("music is searched for through the player, and the reply says what was found", async () => {
  expect(await ask("play the album Blue Train on the jukebox")).toBe("Playing Blue Train on Jukebox.");
  expect(await ask("play nothing at all on the jukebox")).toBe("I couldn't find nothing at all on Jukebox.");
  expect((await attributesOf(JUKEBOX)).media_title).toBe("Blue Train");
});

test("exposed players are grouped and ungrouped, and no other", async () => {
  await ask("group the jukebox and the gramophone");
  expect((await attributesOf(JUKEBOX)).group_members ?? []).toEqual([]);
  await ask("group the jukebox and the boombox");
  expect((await attributesOf(JUKEBOX)).group_members).toEqual([JUKEBOX, BOOMBOX]);
  await ask("ungroup the jukebox");
  expect((await attributesOf(JUKEBOX)).group_members).toEqual([]);
});

test("an announcement reaches the room that was named, without the room's name", async () => {
  expect(await ask("announce in the loft that dinner is ready")).toBe("Announced it on the Loft Voice.");
  await until("the announcement", () => fired("test_home_announcement").length > 0);
  expect(fired("test_home_announcement")).toEqual([{ entity_id: satellites[1], message: "dinner is ready" }]);
});

test("a script is asked for its required field, and gets it", async () => {
  const { speech, conversationId } = await ha.owner.say("feed the cat");
  expect(speech).toMatch(/portions/);
  expect(await ask("two", { conversationId })).toBe("Ran Feed the Cat with portions 2.");
  await until("the script", () => fired("cat_fed").length > 0);
  expect(fired("cat_fed")).toEqual([{ portions: 2 }]);
});

test("an event is added to a calendar", async () => {
  await ask("add swimming to the family calendar tomorrow at 6 pm");
  const { attributes } = await until("the event", async () => {
    const calendar = await ha.state("calendar.family");
    return calendar.attributes.message && calendar;
  });
  expect(attributes).toMatchObject({
    message: expect.stringMatching(/^swimming$/i),
    start_time: expect.stringMatching(/ 18:00:00$/),
  });
});

test.each([
  ["add two to the coffee count", "counter.coffees", { state: "2" }],
  ["set the wake time to 6:45 am", "input_datetime.wake", { state: "06:45:00" }],
  ["set screen time for 20 minutes", "timer.screen", { state: "active", attributes: { duration: "0:20:00" } }],
  ["turn on oscillation on the living room fan", "fan.living_room_fan", { attributes: { oscillating: true } }],
  ["turn on swing on the hvac", "climate.hvac", { attributes: { swing_mode: "auto" } }],
  ["set the bed light to the rainbow effect", "light.bed_light", { attributes: { effect: "rainbow" } }],
  ["reverse the living room fan", "fan.living_room_fan", { attributes: { direction: "reverse" } }],
])("%s", async (text, id, state) => {
  const speech = await ask(text);
  expect(await ha.state(id), speech).toMatchObject(state);
});
