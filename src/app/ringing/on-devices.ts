import type { BridgeRinger, Outlet, Shown } from "../../adapters/home-assistant/ringer.ts";
import type { Store } from "../../adapters/ports.ts";
import type { Home } from "../../core/home.ts";
import { areaOf, ringingOf } from "../../core/ringing/ringing.ts";
import { ringsOf } from "../../core/ringing/rings.ts";
import { leftOf } from "../../core/ringing/wording.ts";
import type { Schedule } from "../../core/scheduling/schedule.ts";

/** Keeps the devices' timers and the next-alarm sensor in step with the store. */
export function showOnDevices(store: Store<readonly Schedule[]>, home: Home, ringer: Pick<BridgeRinger, "show">): void {
  const show = (): void => ringer.show(() => shownOf(store.value, { now: Date.now(), home }));
  store.watch(show);
  show();
}

function shownOf(schedules: readonly Schedule[], present: { now: number; home: Home }): Shown {
  const waiting = schedules.filter((each) => !ringingOf(each));
  const timers = waiting
    .filter(({ kind }) => kind === "timer")
    .map((timer) => ({
      ...outletOf(timer),
      id: timer.id,
      name: timer.label,
      language: timer.language,
      left: leftOf(timer, present.now) / 1000,
      paused: timer.leftMs !== undefined,
    }));
  const [alarm] = waiting
    .filter(({ kind }) => kind === "alarm")
    .map((each) => ({ at: ringsOf(each, present).next().value ?? Infinity, name: each.label, area_id: areaOf(each) }))
    .filter(({ at }) => at < Infinity)
    .sort((one, other) => one.at - other.at);
  return { timers, alarm };
}

export function outletOf({ ringsAt, speaker }: Pick<Schedule, "ringsAt" | "speaker">): Outlet {
  if (ringsAt) return { satellite_id: ringsAt.satelliteId, area_id: ringsAt.areaId };
  return { satellite_id: speaker.satelliteId, device_id: speaker.deviceId, area_id: speaker.areaId };
}
