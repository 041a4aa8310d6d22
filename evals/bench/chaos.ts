import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import fc from "fast-check";
import { stringify } from "yaml";
import { AddOn, builtBridge } from "../../test/support/addon.ts";
import { HomeAssistant, until } from "../../test/support/home-assistant.ts";
import type { HomeAssistantUser, Said } from "../../test/support/home-assistant-user.ts";
import { audit, type Call, type Sentence } from "./chaos-audit.ts";

/** One conversation for each, with a user and a light of its own. */
const NAMES = (
  "Acorn Badger Cedar Dolphin Ember Falcon Granite Harbor Igloo Jasper " +
  "Kestrel Lotus Maple Nickel Otter Pepper Quartz Raven Saddle Tulip"
).split(" ");
const FORBIDDEN = { deny: "Walnut", confirm: "Zebra" };
const FORBIDDEN_EVERY = 25;
/** The pause is the same after a failure, so that time without service counts in full. */
const PAUSE_MS = 1500;
const FAULTS_IN_10_000 = { socket_cut: 30, addon_killed: 8, home_assistant_restarted: 3 };
/** It is set only by schedules, each to a value of its own. */
const LATER = "Willow";
const LATER_PERCENTS = 97;
const RECOVERY_MS = 10_000;

type Fault = keyof typeof FAULTS_IN_10_000;

const { values } = parseArgs({
  options: { sentences: { type: "string", default: "10000" }, seed: { type: "string", default: "1" } },
});
const [total, seed] = [Number(values.sentences), Number(values.seed)];
if (!Number.isInteger(total) || total < 500 || !Number.isInteger(seed)) {
  throw new Error("--sentences takes a whole number from 500, and --seed a whole number");
}

const draws = fc.sample(fc.noBias(fc.nat(1e6)), { seed, numRuns: 2 * total + 1000 });
const random = (): number => (draws.pop() ?? 0) / 1e6;
const entityOf = (name: string): string => `light.${name.toLowerCase()}_lamp`;

const sentences: Sentence[] = [];
const recoveries: { fault: Fault; ms: number }[] = [];
/** How long Home Assistant itself took, which decides how many sentences nobody could have answered. */
const restartsMs: number[] = [];
let begun = 0;
/** Sentences go on past `total` until the last fault's recovery has been seen. */
let disturbing = true;

function claimOf(said: Said | undefined): Sentence["claim"] {
  if (!said) return "no_reply";
  if (said.type === "action_done") return "done";
  return said.speech.includes("don't know whether") ? "unknown" : "not_done";
}

async function converse(user: HomeAssistantUser, own: string): Promise<void> {
  for (let turn = 0; begun < total || disturbing; turn++) {
    const number = ++begun;
    const forbidden = number % FORBIDDEN_EVERY === 0;
    const name = forbidden ? (number % 2 ? FORBIDDEN.deny : FORBIDDEN.confirm) : own;
    const percent = 2 + (turn % 97);
    const sentAt = Date.now();
    const text = `set the ${name} lamp to ${percent} percent`;
    const said = await user.say(text, { conversationId: `chaos-${own}` }).catch(() => undefined);
    sentences.push({ entity: entityOf(name), percent, forbidden, sentAt, endedAt: Date.now(), claim: claimOf(said) });
    await sleep(2 * PAUSE_MS * random());
  }
}

/** The values that were asked for later, and whether each was acknowledged. */
const promised = new Map<number, boolean>();

async function schedule(user: HomeAssistantUser): Promise<void> {
  for (let percent = 2; percent < 2 + LATER_PERCENTS; percent++) {
    while (begun < ((percent - 2) * total) / LATER_PERCENTS) await sleep(50);
    const said = await user.say(`set the ${LATER} lamp to ${percent} percent in 3 seconds`).catch(() => undefined);
    promised.set(percent, said?.speech.startsWith("I'll") === true);
  }
}

/** A kill between striking one off and its call loses it, so each fault may lose one. None may run twice. */
function auditSchedules(calls: readonly Call[]) {
  const ran = calls.map(({ brightness = 0 }) => Math.round(brightness / 2.55));
  const acknowledged = [...promised].flatMap(([percent, isPromised]) => (isPromised ? percent : []));
  return {
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((percent) => !ran.includes(percent)).length,
    repeated: ran.length - new Set(ran).size,
  };
}

function faultPlan(): { fault: Fault; at: number }[] {
  return Object.entries(FAULTS_IN_10_000)
    .flatMap(([fault, count]) => Array<Fault>(Math.ceil((count * total) / 10_000)).fill(fault as Fault))
    .map((fault) => ({ fault, at: Math.floor(random() * total) }))
    .sort((one, other) => one.at - other.at);
}

async function disturb(ha: HomeAssistant, addOn: AddOn): Promise<void> {
  for (const { fault, at } of faultPlan()) {
    while (begun < at) await sleep(5);
    // Somewhere between a sentence leaving and its call returning.
    await sleep(100 * random());
    if (fault === "home_assistant_restarted") {
      const stopped = Date.now();
      await ha.restart();
      restartsMs.push(Date.now() - stopped);
    }
    const from = Date.now();
    if (fault === "socket_cut") addOn.supervisor.cutSockets();
    if (fault === "addon_killed") await addOn.restart("SIGKILL");
    const isBack = ({ sentAt, claim }: Sentence): boolean => sentAt > from && claim === "done";
    const back = await until("service", () => sentences.find(isBack), 120_000);
    recoveries.push({ fault, ms: back.endedAt - from });
    console.error(`${begun}/${total}: ${fault}, service back in ${recoveries.at(-1)?.ms} ms`);
  }
}

const policy = {
  rules: Object.entries(FORBIDDEN).map(([decision, name]) => ({ name: decision, decision, entity: [entityOf(name)] })),
  limits: { per_speaker: 600, per_device: 600 },
};
const lights = [...NAMES, LATER, ...Object.values(FORBIDDEN)].map((name) => ({ name: `${name} lamp` }));
const ha = await HomeAssistant.start({ demo: false, bridge: builtBridge(), lights, ledger: true });
let addOn: AddOn | undefined;
try {
  await ha.addBridle();
  const users: HomeAssistantUser[] = [];
  for (const name of NAMES) users.push(await ha.addUser(name));
  addOn = await AddOn.start({ ha, files: { "policy.yaml": stringify(policy) } });
  await until("the add-on", async () => (await ha.state("binary_sensor.bridle_connected")).state === "on");

  const started = Date.now();
  const faulting = disturb(ha, addOn).finally(() => {
    disturbing = false;
  });
  await Promise.all([faulting, schedule(ha.owner), ...users.map((user, index) => converse(user, NAMES[index] ?? ""))]);
  const seconds = Math.round((Date.now() - started) / 1000);
  // Longer than a request stays open, so that a late call would be in the ledger.
  await sleep(6000);

  const ledger = readFileSync(join(ha.configDir, "ledger.jsonl"), "utf8").split("\n").filter(Boolean);
  const calls: Call[] = ledger.map((line) => JSON.parse(line));
  const isLater = ({ entity }: Call): boolean => entity === entityOf(LATER);
  const found = audit(
    sentences,
    calls.filter((call) => !isLater(call)),
  );
  const schedules = auditSchedules(calls.filter(isLater));
  const faults = Object.keys(FAULTS_IN_10_000).map((fault) => {
    const times = recoveries.filter((one) => one.fault === fault).map(({ ms }) => ms);
    return { fault, count: times.length, slowestRecoveryMs: Math.max(...times) };
  });
  const share = found.carriedOut / found.allowed;
  const wrongs = found.duplicated + found.late + found.unapproved + found.falseDone + found.falseNotDone;
  const keptSchedules = schedules.acknowledged > 0 && schedules.repeated === 0 && schedules.lost <= recoveries.length;
  const passed = share >= 0.9 && keptSchedules && wrongs === 0 && recoveries.every(({ ms }) => ms <= RECOVERY_MS);
  console.log(
    JSON.stringify(
      {
        sentences: sentences.length,
        seed,
        seconds,
        load: loadavg()[2],
        share,
        ...found,
        schedules,
        faults,
        restartsMs,
        passed,
      },
      null,
      2,
    ),
  );
  process.exitCode = passed ? 0 : 1;
} finally {
  await addOn?.stop();
  await ha.stop();
}
