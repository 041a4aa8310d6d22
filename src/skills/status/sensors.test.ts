import { expect, test } from "vitest";
import { NOW, questionHome } from "../../../test/support/question-home.ts";
import { createSimulation } from "../../app/simulation.ts";

const HOUR = 3_600_000;
const entity = (entity_id, name, state, attributes = {}) => ({ entity_id, name, state, attributes });
const MINUTES = { device_class: "duration", unit_of_measurement: "min" };
const ENERGY = { device_class: "energy", unit_of_measurement: "kWh" };
const home = questionHome("en");
home.entities.push(
  entity("switch.dishwasher", "Dishwasher", "on"),
  entity("sensor.dishwasher", "Dishwasher Operation State", "finished"),
  entity("switch.dryer", "Dryer Plug", "on"),
  entity("sensor.dryer", "Dryer Status", "drying"),
  entity("sensor.dryer_total", "Dryer Programme Length", "120", MINUTES),
  entity("sensor.dryer_left", "Dryer Time Left", "34", MINUTES),
  entity("sensor.meter", "Grid Import", "9120", ENERGY),
  entity("sensor.solar", "Solar Yield", "410", ENERGY),
  entity("sensor.bins", "Waste Collection", "2027-05-14", { device_class: "date" }),
  entity("humidifier.cellar", "Meaco Dehumidifier", "off", { device_class: "dehumidifier" }),
  entity("binary_sensor.tank", "Dehumidifier Tank Full", "on", { device_class: "problem" }),
  entity("switch.kettle_plug", "Urn", "off"),
  entity("sensor.rain", "Rain Gauge", "4", { device_class: "precipitation", unit_of_measurement: "mm" }),
  entity("lock.side", "Side Door", "locked"),
  entity("binary_sensor.side", "Side Door Motion", "off", { device_class: "motion" }),
  entity("person.walt", "Walt", "home"),
  entity("light.walt", "Walt's Lamp", "off"),
  entity("script.feed", "Feed the Cat", "off", { last_triggered: "2027-05-11T18:00:00+02:00" }),
);

/** It rains at 3 and 4 this afternoon, and freezes from 3 tomorrow morning. */
const hours = Array.from({ length: 24 }, (_, index) => ({
  datetime: new Date(NOW - HOUR / 2 + index * HOUR).toISOString(),
  condition: index === 6 || index === 7 ? "rainy" : "cloudy",
  temperature: index < 18 ? 8 : -1,
}));
const lookups = {
  forecast: async ({ hourly }) => (hourly ? hours : []),
  usage: async ({ entityIds, start, end }) => Object.fromEntries(entityIds.map((id) => [id, (end - start) / HOUR / 2])),
};

test.each([
  ["is the dishwasher finished", "Yes, the Dishwasher Operation State is finished."],
  ["is the dishwasher on", "Yes, Dishwasher is on."],
  ["has the dryer finished", "No, the Dryer Status is drying. The Dryer Time Left is at 34 minutes."],
  ["how long is left on the dryer", "The Dryer Time Left is at 34 minutes."],
  ["is the washing machine done", "The Washer Power is at 1500 watts."],
  ["is the house secure", "No, the Kitchen Window is open."],
  ["is the front door secure", "Yes, the Front Door is closed. The Front Door Lock is locked."],
  ["did I lock the front door", "Yes, the Front Door Lock is locked."],
  ["when is bin day", "The Waste Collection is on Friday."],
  ["how windy is it", "The wind speed outside is 16 kilometres an hour."],
  ["when will it rain", "Today at 3 pm it will be rainy and 8 degrees."],
  ["will it rain at noon", "No, today at 12 pm it will be cloudy and 8 degrees."],
  [
    "will there be a frost tonight",
    "Yes, tomorrow at 3 am it will be cloudy, with a high of 8 degrees and a low of -1 degrees.",
  ],
  ["how much electricity did we use yesterday", "The Grid Import counted 12 kilowatt hours in that time."],
  ["how much energy did the solar panels produce last week", "The Solar Yield counted 84 kilowatt hours in that time."],
  ["when did I last feed the cat", "Feed the Cat last ran yesterday at 6 pm."],
  ["has the cat been fed today", "No, Feed the Cat last ran yesterday at 6 pm."],
  ["do I have anything about apples", "Yes, the Shopping List has Apples."],
  ["what's happening at Elm Clinic", "Dentist is today at 2:15 pm."],
  ["what's on the calendar between 2 and 4 today", "You have Dentist today at 2:15 pm."],
  ["how many days until June 1", "20 days to go. That's Tuesday, June 1, 2027."],
  ["when is Easter", "340 days to go. That's Sunday, April 16, 2028."],
  ["when is Thanksgiving", "197 days to go. That's Thursday, November 25, 2027."],
  ["when is Chinese New Year", "259 days to go. That's Wednesday, January 26, 2028."],
])("%s", async (text, speech) => {
  expect((await createSimulation(home, { lookups }).say(text, { language: "en", now: NOW })).speech).toBe(speech);
});

test.each([
  ["is the dehumidifier full", /^Yes, .*Tank Full/],
  ["is the urn full", /^I can't find any reading/],
  ["how much rain did we get", /Rain Gauge .* 4 /],
  ["how much rain did we get last week", /^I'm not set up/],
  ["is there anybody at the side door", /^No, .*Side Door Motion/],
  ["is anyone at the front door", /^I can't find any motion reading/],
  ["what does Walt have the thermostat set on", /set to \d+/],
])("%s is answered to the point, or not at all", async (text, speech) => {
  expect((await createSimulation(home, { lookups }).say(text, { language: "en", now: NOW })).speech).toMatch(speech);
});
