import type { Device } from "../core/home.ts";
import { declareDomain, task } from "./declare.ts";

interface Clock {
  readonly hour: number;
  readonly minute: number;
}

function shownBy({ state }: Device): Clock | undefined {
  const [, hour, minute] = /^(\d\d):(\d\d)/.exec(state) ?? [];
  return hour === undefined ? undefined : { hour: Number(hour), minute: Number(minute) };
}

const written = ({ hour, minute }: Clock): string =>
  [hour, minute, 0].map((part) => String(part).padStart(2, "0")).join(":");

/** Entities that hold a time of day. One that holds a date as well is left alone. */
export const times = Object.entries({ time: "set_value", input_datetime: "set_datetime" }).map(([id, service]) =>
  declareDomain({
    id,
    standsBack: true,
    attributes: ["has_date"],
    returnTo(before) {
      const clock = shownBy(before);
      return clock && { type: "perform", task: "set_time", values: { clock: { ...clock } } };
    },
    tasks: {
      set_time: task<{ clock: Clock & { eitherHalf?: boolean } }>({
        needs: ({ attributes }) => attributes.has_date !== true,
        // With no am or pm, the time stays as near as it can to what it was.
        settle({ clock: { hour, minute, eitherHalf } }, device) {
          const apart = Math.abs((hour % 12) - (shownBy(device)?.hour ?? hour % 12));
          const nearest = (hour % 12) + (Math.min(apart, 24 - apart) > 6 ? 12 : 0);
          return { values: { clock: { hour: eitherHalf ? nearest : hour, minute } } };
        },
        service,
        data: ({ clock }) => ({ time: written(clock) }),
        effect: ({ clock }) => ({ state: written(clock) }),
        alsoCalled: ["set"],
      }),
    },
  }),
);
