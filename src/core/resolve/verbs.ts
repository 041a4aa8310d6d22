import type { Verb } from "../action.ts";
import type { SpokenVerb } from "../candidate.ts";
import type { Capabilities, Kind } from "../domain.ts";
import type { Device } from "../home.ts";

/** A verb that may stand in for the one spoken, and the kinds of device on which it may; none means any. */
type Substitute = readonly [verb: Verb, ...kinds: Kind[]];

const ON: readonly Substitute[] = [["turn_on"], ["run"], ["start"], ["open", "valve"], ["play"]];
const OFF: readonly Substitute[] = [
  ["turn_off"],
  ["close", "valve"],
  ["stop", "vacuum", "media", "timer"],
  ["dock"],
  ["pause"],
  ["disarm"],
];

/** Nothing but "open" and "unlock" leads to `unlock`. `disarm` is listed so that the gate can say that it is denied. */
const MEANINGS: Partial<Record<SpokenVerb, readonly Substitute[]>> = {
  turn_on: ON,
  turn_off: OFF,
  on_or_open: [["turn_on"], ["open"], ["run"], ["start"], ["unlock"], ["play"]],
  off_or_close: [["turn_off"], ["close"], ...OFF.slice(2)],
  open: [["open"], ["unlock"], ["turn_on", "light", "fan", "media", "climate", "valve"], ["run", "button", "script"]],
  close: [["close"], ["turn_off", "light", "fan", "media", "climate", "valve"]],
  start: [["start"], ["play"], ["run"], ["turn_on"], ["open", "valve"]],
  stop: [
    ["pause", "media"],
    ["stop", "cover", "vacuum", "media", "timer"],
    ["close", "valve"],
    ["dock"],
    ["turn_off"],
    ["pause"],
  ],
  pause: [["pause"], ["stop", "cover", "vacuum", "media"]],
  play: [["play"], ["start"], ["run", "scene", "script"], ["turn_on", "media"]],
  run: [["run"], ["start"], ["turn_on"], ["open", "valve"]],
  lock: [["lock"], ["close", "valve"], ["turn_off", "valve"]],
};

const SWITCHED_ON = ["on", "open", "opening"];

/** The verb that a device has for the one spoken, and how far down the list of meanings it stands. */
export function verbFor(
  spoken: SpokenVerb,
  device: Device,
  { verbs }: Capabilities,
  kinds: readonly Kind[],
): { readonly verb: Verb; readonly distance: number } | undefined {
  const toggles: Substitute[] =
    SWITCHED_ON.includes(device.state) || device.state === "playing"
      ? [["turn_off"], ["close"]]
      : [["turn_on"], ["open"]];
  // A set that is off has nothing to play, so to start it is to switch it on.
  const meant = spoken === "start" && device.state === "off" && kinds.includes("media") ? "turn_on" : spoken;
  // To run an automation is not to enable it.
  if (spoken === "run" && kinds.includes("automation")) return undefined;
  const meanings = meant === "toggle" ? toggles : (MEANINGS[meant] ?? [[meant as Verb]]);
  const distance = meanings.findIndex(
    ([verb, ...only]) => verbs.includes(verb) && (only.length === 0 || only.some((kind) => kinds.includes(kind))),
  );
  const [verb, only] = meanings[distance] ?? [];
  // On and off are a valve's own verbs, so "the water" is as likely the main as the heater.
  return verb && { verb, distance: only === "valve" && spoken !== "lock" ? 0 : distance };
}
