import { say } from "../../core/reply.ts";
import { answered, declareSkill } from "../../core/skill.ts";
import { placeSlot, type Slot } from "../../core/slots/slot.ts";
import { asSpoken, keyOf } from "../../core/text/normalise.ts";
import { localTime } from "../../core/time/calendar.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    /** `weekday` only where it is another day there. */
    time_elsewhere: { place: string; time: { hour: number; minute: number }; weekday?: number };
  }
}

/** A place that the language lists, or else any city that names a time zone. A room of that name comes first. */
const zoneSlot: Slot<{ readonly zone: string; readonly said: string }> = {
  read(words, turn) {
    if (placeSlot.read(words, turn)) return undefined;
    const key = keyOf(words);
    const zone =
      turn.language.phrasebook.choiceOf("zone", key) ??
      Intl.supportedValuesOf("timeZone").find((name) => keyOf(name.slice(name.lastIndexOf("/") + 1)) === key);
    return zone === undefined ? undefined : { zone, said: asSpoken(turn.text, words, turn.language.grammar) };
  },
};

/** The time somewhere else. */
export const worldClock = declareSkill({
  id: "world_clock",
  slots: { zone: zoneSlot },
  asks: {
    time({ slots: { zone } }, turn) {
      if (!zone) return undefined;
      const [time, here] = [localTime(turn.now, zone.zone), localTime(turn.now, turn.home.catalog.contents.timeZone)];
      const weekday = time.epochDay === here.epochDay ? undefined : time.weekday;
      return answered(say(turn, "time_elsewhere", { place: zone.said, time, weekday }));
    },
  },
});
