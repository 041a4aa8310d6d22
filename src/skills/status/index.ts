import { followedBy, say } from "../../core/reply.ts";
import { answered, declareSkill, refused } from "../../core/skill.ts";
import { textSlot } from "../../core/slots/slot.ts";
import { testState } from "../../core/states/condition.ts";
import { answering } from "../../core/states/finding.ts";
import { applianceState, timeLeft } from "./appliances.ts";
import { presentState } from "./present.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    condition_unknown: Nothing;
  }
}

/** Answers from the devices' states. */
export const status = declareSkill({
  id: "status",
  slots: { test: textSlot() },
  asks: {
    read: answering(presentState),
    appliance: answering(applianceState),
    time_left: answering(timeLeft),
    holds({ slots: { test = "" } }, turn) {
      const tested = testState(test, turn);
      if (!tested) return refused(say(turn, "needs_automation"));
      const unknown = say(turn, "condition_unknown");
      if ("code" in tested) return refused(followedBy(tested, unknown));
      const { holds, entityIds, reply } = tested;
      turn.note("evidence", { source: "states", entityIds, text: test, holds });
      if (holds === undefined) return refused({ ...followedBy(reply, unknown), code: unknown.code });
      return holds || answered(say(turn, "condition_not_met"));
    },
  },
});
