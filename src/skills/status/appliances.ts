import type { Device } from "../../core/home.ts";
import { isOfNow } from "../../core/read/questions/periods.ts";
import { namesDevice, type Question, type Test } from "../../core/read/questions/question.ts";
import { described } from "../../core/states/describe.ts";
import { isReadable, passes } from "../../core/states/facts.ts";
import { type Able, find, findTestable } from "../../core/states/find.ts";
import { about, type Finding, withVerdict } from "../../core/states/finding.ts";
import { senses } from "../../core/states/measures.ts";
import { nameSays } from "../../core/states/name-words.ts";
import { keyOf, normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import { tellReadings } from "./readings.ts";

/** The states of Home Assistant's appliance integrations. A language adds its own as `programme.running` and `.over`. */
const RUNNING = /^(run(ning)?|in_?use|active|on|busy|(pre_?)?(wash|rins|spin|dry|heat|clean|cook|print)(n?ing|e)?)$/i;
const OVER =
  /^(finish(ed)?|done|completed?|(program_)?end(ed)?|idle|inactive|ready|off|power_?off|stop(ped)?|standby)$/i;
/** Being on, these only give an appliance its power. */
const SUPPLIES = ["switch", "input_boolean"];

/** "Is the dishwasher finished?" is for its status, else its running sensor, else its power, and only then its plug. */
export function applianceState(question: Question, turn: Turn): Finding | undefined {
  const { tests, form, measures, subjects } = question;
  const [test, other] = tests;
  const aspect = test?.aspects[0];
  const isPlain = isOfNow(question) && !form && !other && measures.length === 0 && subjects.length < 2;
  if (!test || !isPlain || question.quantifier) return undefined;
  if (aspect === "charging") return chargerState(question, test, turn);
  if (aspect !== "running" && aspect !== "on") return undefined;
  const own = findTestable(question, test, turn);
  if ("reply" in own || !own.named) return undefined;
  const isSupply = aspect === "running" && own.devices.every(({ entity }) => SUPPLIES.includes(entity.domain));
  const isPart = own.devices.every(
    ({ entity }) => entity.domain === "binary_sensor" && entity.deviceClass !== "running",
  );
  const [status] = sensorsOf(question, (device) => isStatus(device, turn), turn);
  if (own.able && !own.loose && !isSupply && !(status && (isPart || own.devices.length > 1))) return undefined;

  const [sensor] = status ? [status] : sensorsOf(question, ({ entity }) => entity.deviceClass === "running", turn);
  if (!sensor) {
    const [left] = sensorsOf(question, (device) => countsDown(device, turn) && Number(device.state) >= 0, turn);
    const holds = Number(left?.state) > 0 === test.is;
    if (left) return withVerdict(about([left], described([left], undefined, turn)), holds, question, turn);
    const meters = sensorsOf(question, (device) => senses(device, "power"), turn);
    return meters.length > 0 ? about(meters, described(meters, undefined, turn)) : undefined;
  }
  const runs = status ? isRunning(status, turn) : passes(sensor, { aspects: ["running"], is: true });
  const left = runs ? sensorsOf(question, (device) => countsDown(device, turn) && isReadable(device), turn) : [];
  const finding = about([sensor, ...left], described([sensor, ...left], test, turn), own.devices);
  return withVerdict(finding, runs === undefined ? undefined : runs === test.is, question, turn);
}

/** "Is the car charging?", where only its charger can tell. */
function chargerState(question: Question, test: Test, turn: Turn): Finding | undefined {
  const own = findTestable(question, test, turn);
  if (!("reply" in own) && own.able) return undefined;
  const isCharger = ({ entity }: Device): boolean => nameSays(entity.name, "charger", turn);
  const on = { aspects: ["on"], is: test.is } as const;
  const [status] = sensorsOf(question, (device) => isCharger(device) && isStatus(device, turn), turn);
  if (status) return about([status], described([status], undefined, turn));
  const [charger] = sensorsOf(question, (device) => isCharger(device) && passes(device, on) !== undefined, turn);
  // A charger that is on may have no car on it.
  const holds =
    charger && (charger.state === "off" || charger.entity.domain === "binary_sensor") ? passes(charger, on) : undefined;
  return charger && withVerdict(about([charger], described([charger], on, turn)), holds, question, turn);
}

/** "How long until the dishwasher is done?" and "when is bin day?", where a sensor says. */
export function timeLeft(question: Question, turn: Turn): Finding | undefined {
  const { form, tense, tests, measures, order, points } = question;
  const isOfEnd = tests.every(({ aspects, is }) => (aspects[0] === "running" && !is) || (aspects[0] === "on" && tense));
  const isOfDay = question.period !== undefined && tests.length === 0 && measures.length === 0 && !isOfNow(question);
  if ((form !== "how_long" && form !== "when" && !isOfDay) || tense === "past" || order === "last" || !isOfEnd)
    return undefined;
  const ways: Able[] = [
    (device) => countsDown(device, turn),
    (device) => senses(device, "duration"),
    (device) => isStatus(device, turn) || device.entity.deviceClass === "running",
    ({ entity, state }) =>
      form !== "how_long" && tests.length === 0 && entity.domain === "sensor" && !Number.isFinite(Number(state)),
  ];
  const isOfSome = namesDevice(question) || points === "it";
  const sensors = ways
    .map((able) => (isOfSome ? sensorsOf(question, able, turn) : []))
    .find(({ length }) => length > 0);
  // In some languages, "how long is left?" is also "how much is left?".
  if (!sensors) return measures.length > 0 && !question.period ? tellReadings(question, turn) : undefined;
  const unsure = tense !== "future" && tests.length === 0 && !question.ending && !question.countdown;
  return { ...about(sensors, described(sensors, undefined, turn)), unsure };
}

function sensorsOf(question: Question, able: Able, turn: Turn): readonly Device[] {
  const found = find(question, able, turn);
  return "reply" in found || !found.able || !(found.named || namesDevice(question)) ? [] : found.devices;
}

function isStatus(device: Device, turn: Turn): boolean {
  const { domain, name } = device.entity;
  if (domain !== "sensor" || device.attributes.unit_of_measurement !== undefined) return false;
  return nameSays(name, "status", turn) || isRunning(device, turn) !== undefined;
}

function isRunning({ state }: Device, { language }: Turn): boolean | undefined {
  const said = language.phrasebook.choiceOf("programme", keyOf(normalise(state)));
  return said ? said === "running" : RUNNING.test(state) || (OVER.test(state) ? false : undefined);
}

function countsDown(device: Device, turn: Turn): boolean {
  const { entity, attributes } = device;
  const isTime = senses(device, "duration") || [undefined, "s"].includes(attributes.unit_of_measurement as string);
  return entity.domain === "sensor" && isTime && nameSays(entity.name, "remaining", turn);
}
