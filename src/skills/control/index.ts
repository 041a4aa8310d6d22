import type { Wish } from "../../core/candidate.ts";
import { declareSkill } from "../../core/skill.ts";
import type { Slot } from "../../core/slots/slot.ts";

/** No pattern fills it: commands are read word by word, in any order. */
const wish: Slot<Wish> = { read: () => undefined };

/** Moves devices. */
export const control = declareSkill({
  id: "control",
  slots: { wish },
  does: {
    command: ({ targets, slots: { wish }, when }) =>
      wish && { candidates: targets.map((target) => ({ target, wish })), timing: when },
  },
});
