import { testCondition } from "../../core/answering/condition.ts";
import { say } from "../../core/reply.ts";
import { answered, declareSkill, refused } from "../../core/skill.ts";
import { textSlot } from "../../core/slots/slot.ts";

/** Answers from the devices' states. */
export const status = declareSkill({
  id: "status",
  slots: { test: textSlot() },
  asks: {
    holds({ slots: { test = "" } }, turn) {
      const holds = testCondition(test, turn);
      if (holds === undefined) return refused(say(turn, "needs_automation"));
      return holds === true || (holds ? refused(holds) : answered(say(turn, "condition_not_met")));
    },
  },
});
