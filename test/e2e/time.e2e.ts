import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { Served } from "../support/busy-home.ts";
import { HomeAssistant, until } from "../support/home-assistant.ts";

const PLAYER = "media_player.wireless";
const NEXT_ALARM = "sensor.bridle_next_alarm";

let ha: HomeAssistant;
let bridle: Served;
/** The kitchen's has a timer list, as ESPHome's do. The bedroom's has a timer handler, as Wyoming's do. */
const devices = { kitchen: "", bedroom: "" };
const events = [];

const tell = async (room, text) => (await ha.owner.say(text, { deviceId: devices[room] })).speech;
const seen = (data) => events.filter((event) => expect.objectContaining(data).asymmetricMatch(event));
const sees = (data, timeoutMs?) => until(JSON.stringify(data), () => seen(data)[0], timeoutMs);
const rung = (room, name) => ({ event: "finished", device_id: devices[room], name });
const notices = async () => (await ha.owner.send("persistent_notification/get")).map(({ message }) => message);
const stored = async () => (await bridle.api("schedules")).schedules;
const shifted = (to: string) => ({
  NODE_OPTIONS: `--require ${join(import.meta.dirname, "../support/shifted-clock.cjs")}`,
  SHIFT_CLOCK_MS: String(Date.parse(to) - Date.now()),
});

async function entityOf(room, domain) {
  const entities = await ha.owner.send("config/entity_registry/list");
  return entities.find((each) => each.device_id === devices[room] && each.entity_id.startsWith(domain)).entity_id;
}

async function listen() {
  for (const event_type of ["test_home_timer", "test_home_announcement"])
    await ha.owner.subscribe("subscribe_events", { event_type }, ({ data }) => events.push(data));
}

beforeAll(async () => {
  ha = await HomeAssistant.start({
    demo: false,
    lights: [{ name: "Bedside lamp", area: "Bedroom" }],
    players: ["Wireless"],
    satellites: [
      { name: "Kitchen satellite", area: "Kitchen", timerList: true },
      { name: "Bedroom satellite", area: "Bedroom" },
    ],
    configuration: {
      homeassistant: { name: "Home", time_zone: "Europe/London", country: "GB", language: "en" },
      tts: [{ platform: "demo" }],
    },
  });
  await ha.addBridle();
  devices.kitchen = await ha.deviceId("Kitchen satellite");
  devices.bedroom = await ha.deviceId("Bedroom satellite");
  await ha.owner.send("config/entity_registry/update", { entity_id: PLAYER, area_id: "bedroom" });
  await ha.expose([PLAYER]);
  await listen();
  bridle = await Served.start(
    ha,
    await ha.owner.send("auth/long_lived_access_token", { client_name: "Bridle", lifespan: 1 }),
  );
});

afterAll(async () => {
  await bridle?.stop();
  await ha?.stop();
});

beforeEach(async () => {
  for (const { id } of await stored()) await bridle.api(`schedules/${id}`, undefined, "DELETE");
  events.length = 0;
});

describe("timers, alarms and reminders", () => {
  test("a satellite shows a timer, follows its changes, and rings it", async () => {
    for (const [text, event] of [
      ["set a rice timer for 10 minutes", "created"],
      ["pause the rice timer", "paused"],
      ["resume the rice timer", "unpaused"],
      ["change the rice timer to 3 seconds", "finished"],
    ]) {
      await tell("kitchen", text);
      await sees({ event, device_id: devices.kitchen, name: "rice" });
    }
    await until("the timer to be ringing", async () => (await stored())[0]?.extra?.ringing.isDevicesOwn);
    expect(await tell("kitchen", "stop")).toBe("Timer stopped.");
    expect(seen(rung("kitchen", "rice"))).toHaveLength(1);
  });

  test("an alarm for another room rings there, is snoozed, and rings until it is stopped", async () => {
    await tell("kitchen", "set an alarm in the bedroom for 2 seconds");
    await sees(rung("bedroom", "Alarm"));
    expect(await tell("bedroom", "snooze for 2 seconds")).toBe("Snoozing for 2 seconds.");
    await until("the ring after the snooze", () => seen(rung("bedroom", "Alarm")).length === 2);
    await until("the next ring to be due", async () => (await stored())[0]?.dueAt < Date.now() + 31_000);
    expect(await tell("bedroom", "turn off the alarm")).toBe("Alarm stopped.");
    expect(await stored()).toEqual([]);
    expect(seen({ device_id: devices.kitchen })).toEqual([]);
  });

  test("a reminder is spoken, and its words are not carried out", async () => {
    await tell("bedroom", "remind me in 1 second to turn on the bedside lamp");
    await sees({
      entity_id: await entityOf("bedroom", "assist_satellite"),
      message: "Reminder: turn on the bedside lamp.",
    });
    expect((await ha.state("light.bedside_lamp")).state).toBe("off");
  });

  test("an alarm wakes with music, and is spoken by the room's player while its satellite is away", async () => {
    const plays = (title) =>
      until(title.source, async () => title.test((await ha.state(PLAYER)).attributes.media_title));
    await tell("bedroom", "wake me in 2 seconds with some jazz");
    await plays(/jazz/);

    const satellite = await ha.state(await entityOf("bedroom", "assist_satellite"));
    await tell("bedroom", "set an alarm for 3 seconds");
    await ha.owner.rest(`states/${satellite.entity_id}`, { ...satellite, state: "unavailable" });
    onTestFinished(() => ha.owner.rest(`states/${satellite.entity_id}`, satellite));
    await plays(/^media-source:\/\/tts\/.*alarm/);
  });

  test("with no device, a timer ends in a notification", async () => {
    expect(await tell("nowhere", "tea timer 1 second")).toContain("It will come as a notification.");
    await until("the notification", async () => (await notices()).includes("The tea timer is done."));
  });

  test("with execution off nothing is set, and what was set is not sounded", async () => {
    await tell("bedroom", "remind me in 4 seconds to stretch");
    await ha.setExecution(false);
    expect(await tell("bedroom", "wake me at 7")).toContain("Execution is switched off");
    await until("the notification", async () => (await notices()).some((text) => /not sounded.*stretch/.test(text)));
    await ha.setExecution(true);
    expect([events, await stored()]).toEqual([[], []]);
  });

  test("each fires once although Bridle is killed, and a timer rings while it is away", async () => {
    await tell("kitchen", "set an alarm for 6 seconds");
    await tell("kitchen", "remind me in 6 seconds to drain the pasta");
    await tell("bedroom", "egg timer 4 seconds");
    await sees({ event: "started", name: "egg" });
    await bridle.kill();
    await sees(rung("bedroom", "egg"));
    bridle = await bridle.again();
    await sees(rung("kitchen", "Alarm"));
    await sees({ entity_id: await entityOf("kitchen", "assist_satellite"), message: "Reminder: drain the pasta." });
    await until("all to have fired", async () => (await stored()).every(({ extra }) => extra?.ringing));
    expect(seen({ event: "finished" })).toHaveLength(2);
  });

  test("a timer is back on its satellite after Home Assistant restarts", async () => {
    await tell("kitchen", "stew timer 2 hours");
    await ha.restart();
    await listen();
    await until(
      "the timer",
      async () => (await ha.state(await entityOf("kitchen", "timer_list")))?.state === "1",
      60_000,
    );
  });

  test("what repeats keeps its time of day when the clocks go forward, and what is long overdue is only told", async () => {
    await bridle.kill();
    bridle = await bridle.again(shifted("2030-03-30T12:00:00Z"));
    await tell("bedroom", "wake me at 7 every day");
    await tell("kitchen", "remind me every day at 7 am to feed the cat");
    await tell("kitchen", "remind me at 9 pm to lock up");
    await tell("kitchen", "set a brine timer for 18 hours");
    await until("the sensor", async () => (await ha.state(NEXT_ALARM)).state === "2030-03-31T06:00:00+00:00");

    await bridle.kill();
    bridle = await bridle.again(shifted("2030-03-31T06:00:30Z"));
    await sees(rung("bedroom", "Alarm"));
    await sees({ entity_id: await entityOf("kitchen", "assist_satellite"), message: "Reminder: feed the cat." });
    await sees(rung("kitchen", "brine"));
    await until("the sensor", async () => (await ha.state(NEXT_ALARM)).state === "2030-04-01T06:00:00+00:00");
    expect(await notices()).toContain("I couldn't give this reminder at 9 pm on Saturday: lock up.");
    expect(seen({ message: "Reminder: lock up." })).toEqual([]);
  });
});

describe("schedules and routines", () => {
  const LAMP = "light.bedside_lamp";
  const percent = async () => Math.round(((await ha.state(LAMP)).attributes.brightness ?? 0) / 2.55);
  const reaches = (wanted) => until(`the lamp at ${wanted}%`, async () => (await percent()) === wanted);
  const agree = async (text) => {
    const options = { deviceId: devices.kitchen, conversationId: "schedules" };
    expect((await ha.owner.say(text, options)).speech).toContain("Shall I keep that?");
    await ha.owner.say("yes", options);
  };

  test("a repeat, an event and a routine fire after a kill and a change of the clocks", async () => {
    await bridle.kill();
    bridle = await bridle.again(shifted("2030-10-26T12:00:00Z"));
    await tell("bedroom", "turn on the bedside lamp");
    await agree("set the bedside lamp to 20 percent every day at 7 am");
    await agree("when I say pizza time set the bedside lamp to 60 percent");
    await tell("kitchen", "when the bedside lamp turns off, set it to 40 percent");

    await bridle.kill();
    bridle = await bridle.again(shifted("2030-10-27T07:00:10Z"));
    await reaches(20);
    await ha.owner.send("call_service", { domain: "light", service: "turn_off", target: { entity_id: LAMP } });
    await reaches(40);
    await tell("bedroom", "pizza time");
    await reaches(60);
    expect(await stored()).toMatchObject([{ dueAt: Date.parse("2030-10-28T07:00:00Z") }, { kind: "routine" }]);
  });
});
