import { declareDomain } from "./declare.ts";

const FEATURE = { START_MOWING: 1, PAUSE: 2, DOCK: 4, STOP: 8 };

export const lawnMower = declareDomain({
  id: "lawn_mower",
  kinds: ["mower"],
  alsoImpliedBy: ["dock"],
  returnTo: { mowing: "start", paused: "pause", idle: "stop", docked: "dock", returning: "dock" },
  verbs: {
    start: { needs: FEATURE.START_MOWING, service: "start_mowing", effect: { state: "mowing" } },
    pause: { needs: FEATURE.PAUSE, service: "pause", effect: { state: "paused" } },
    stop: { needs: FEATURE.STOP, service: "stop", effect: { state: "idle" } },
    dock: { needs: FEATURE.DOCK, service: "dock", effect: { state: "docked", passing: ["returning"] } },
  },
});
