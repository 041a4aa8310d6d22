import { VERBS } from "../core/action.ts";
import type { Domain, Domains } from "../core/domain.ts";
import { alarmControlPanel } from "./alarm-control-panel.ts";
import { assistSatellite } from "./assist-satellite.ts";
import { automation } from "./automation.ts";
import { buttons } from "./button.ts";
import { calendar } from "./calendar.ts";
import { camera } from "./camera.ts";
import { climate } from "./climate.ts";
import { counter } from "./counter.ts";
import { cover } from "./cover.ts";
import { fan } from "./fan.ts";
import { humidifier } from "./humidifier.ts";
import { lawnMower } from "./lawn-mower.ts";
import { light } from "./light.ts";
import { lock } from "./lock.ts";
import { mediaPlayer } from "./media-player.ts";
import { numbers } from "./number.ts";
import { scene } from "./scene.ts";
import { script } from "./script.ts";
import { selects } from "./select.ts";
import { siren } from "./siren.ts";
import { switches } from "./switch.ts";
import { times } from "./time.ts";
import { timer } from "./timer.ts";
import { todo } from "./todo.ts";
import { vacuum } from "./vacuum.ts";
import { valve } from "./valve.ts";
import { waterHeater } from "./water-heater.ts";

export const domains: Domains = new Map(
  [
    alarmControlPanel,
    assistSatellite,
    automation,
    ...buttons,
    calendar,
    camera,
    climate,
    counter,
    cover,
    fan,
    humidifier,
    lawnMower,
    light,
    lock,
    mediaPlayer,
    ...numbers,
    scene,
    script,
    ...selects,
    siren,
    ...switches,
    ...times,
    timer,
    todo,
    vacuum,
    valve,
    waterHeater,
  ].map((domain) => [domain.id, domain]),
);

function declared(namesOf: (domain: Domain) => Iterable<string>): string[] {
  return [...new Set([...domains.values()].flatMap((domain) => [...namesOf(domain)]))];
}

export const QUANTITIES = declared(({ quantities }) => quantities);
export const CHOICES = declared(({ choices }) => choices);
export const TASKS = declared(({ tasks }) => tasks.keys());

/** What a policy rule's `action` may say. A quantity or a choice stands for setting it, and `set` for setting any. */
export const ACTION_NAMES = [
  ...VERBS,
  "set",
  ...QUANTITIES,
  ...CHOICES,
  ...TASKS,
  "add_item",
  "complete_item",
  "remove_item",
];
