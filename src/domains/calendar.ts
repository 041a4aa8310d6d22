import { declareDomain, task } from "./declare.ts";

const FEATURE = { CREATE_EVENT: 1 };

/** `start` and `end` are dates, or times by the home's clocks. `when` is the start in words, for the reply. */
type NewEvent = { readonly summary: string; readonly start: string; readonly end: string; readonly when: string };

export const calendar = declareDomain({
  id: "calendar",
  kinds: ["calendar"],
  tasks: {
    add_event: task<NewEvent>({
      needs: FEATURE.CREATE_EVENT,
      service: "create_event",
      data: ({ summary, start, end }) => {
        const sort = start.includes(":") ? "date_time" : "date";
        return { summary, [`start_${sort}`]: start, [`end_${sort}`]: end };
      },
      cumulative: true,
    }),
  },
});
