import { declareSkill } from "../../core/skill.ts";
import { answering } from "../../core/states/finding.ts";
import { isAboutCalendar, mayNameEvent, readCalendars } from "./ask.ts";

/** The home's calendars. */
export const calendar = declareSkill({
  id: "calendar",
  slots: {},
  asks: {
    read: answering((question, turn) => (isAboutCalendar(question, turn) ? readCalendars(question, turn) : undefined)),
    search: answering((question, turn) => (mayNameEvent(question, turn) ? readCalendars(question, turn) : undefined)),
  },
});
