import { declareSkill } from "../../core/skill.ts";
import { constantSlot } from "../../core/slots/slot.ts";
import { answering } from "../../core/states/finding.ts";
import { addEvent } from "./add.ts";
import { isAboutCalendar, mayNameEvent, readCalendars } from "./ask.ts";
import { calendarSlot, eventSlot } from "./slots.ts";

/** The home's calendars. */
export const calendar = declareSkill({
  id: "calendar",
  slots: { event: eventSlot, title: eventSlot, calendar: calendarSlot, implied: constantSlot<boolean>() },
  does: { add: addEvent },
  asks: {
    read: answering((question, turn) => (isAboutCalendar(question, turn) ? readCalendars(question, turn) : undefined)),
    search: answering((question, turn) => (mayNameEvent(question, turn) ? readCalendars(question, turn) : undefined)),
  },
});
