import { declareSkill } from "../../core/skill.ts";
import { constantSlot, textSlot } from "../../core/slots/slot.ts";
import { answering } from "../../core/states/finding.ts";
import { readLists, searchLists } from "./ask.ts";
import { add, addToo, clear, partAgain, takeOff } from "./change.ts";
import type { Parting } from "./items.ts";
import { listSlot, type Purpose } from "./which-list.ts";

/** To-do and shopping lists. */
export const lists = declareSkill({
  id: "lists",
  slots: {
    items: textSlot(),
    list: listSlot,
    reason: textSlot({ maxWords: 10 }),
    purpose: constantSlot<Purpose>(),
    implied: constantSlot<boolean>(),
    offer: constantSlot<boolean>(),
    parting: constantSlot<Parting>(),
  },
  does: {
    add,
    add_too: addToo,
    part_again: partAgain,
    complete: (frame, turn) => takeOff("complete_item", frame, turn),
    remove: (frame, turn) => takeOff("remove_item", frame, turn),
    clear,
  },
  asks: { read: answering(readLists), search: answering(searchLists) },
});
