import { declareDomain, task } from "./declare.ts";

const FEATURE = { ANNOUNCE: 1 };

export const assistSatellite = declareDomain({
  id: "assist_satellite",
  kinds: ["satellite"],
  standsBack: true,
  tasks: {
    announce: task<{ message: string }>({
      needs: FEATURE.ANNOUNCE,
      service: "announce",
      data: ({ message }) => ({ message }),
      cumulative: true,
    }),
  },
});
