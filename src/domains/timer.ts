import { declareDomain, task } from "./declare.ts";

/** Home Assistant's timer helper, which automations watch. Kitchen timers are no entities. */
export const timer = declareDomain({
  id: "timer",
  kinds: ["timer"],
  standsBack: true,
  returnTo: { active: "start", paused: "pause", idle: "stop" },
  verbs: {
    start: { service: "start", effect: { state: "active" } },
    pause: { service: "pause", effect: { state: "paused" } },
    stop: { service: "cancel", effect: { state: "idle" } },
  },
  tasks: {
    start_for: task<{ length: number }>({
      service: "start",
      data: ({ length }) => ({ duration: Math.round(length / 1000) }),
      effect: { state: "active" },
      alsoCalled: ["start"],
    }),
  },
});
