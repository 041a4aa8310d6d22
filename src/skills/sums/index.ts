import { say } from "../../core/reply.ts";
import { piece } from "../../core/replying/template.ts";
import { answered, declareSkill, type Handled, refused } from "../../core/skill.ts";
import { constantSlot } from "../../core/slots/slot.ts";
import type { Turn } from "../../core/turn.ts";
import { combine, sumSlot, worked } from "./expression.ts";
import { converted, type SaidUnit, unitSlot } from "./units.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    /** `about`: it was rounded. */
    arithmetic: { value: string; about: boolean; unit?: SaidUnit };
    sum_has_no_answer: Nothing;
    units_differ: { from: string; to: string };
  }
}

/** Beyond this a double no longer holds every whole number. */
const LARGEST = 1e15;

/** How many of the next smaller unit each has. */
const PARTS = new Map<string | undefined, number>(Object.entries({ foot: 12, stone: 14, pound: 16 }));

/** Arithmetic and conversions, worked out by code. */
export const sums = declareSkill({
  id: "sums",
  slots: {
    sum: sumSlot,
    left: sumSlot,
    right: sumSlot,
    sign: constantSlot<string>(),
    half: constantSlot(),
    from: unitSlot,
    to: unitSlot,
  },
  asks: {
    work_out: ({ slots: { sum, from } }, turn) => (sum && !sum.isPlain ? tell(sum.value, from, turn) : undefined),
    combine({ slots: { left, right, sign = "" } }, turn) {
      const value = combine(left?.value ?? Number.NaN, sign, right?.value ?? Number.NaN);
      return value === undefined ? undefined : tell(worked(value).value, undefined, turn);
    },
    convert({ slots: { sum = worked(1), right, half, from, to } }, turn) {
      const parts = PARTS.get(from?.name);
      if (!from || !to || sum.value === undefined || (right && !parts)) return undefined;
      const amount = sum.value + (half ? 0.5 : (right?.value ?? 0) / (parts ?? 1));
      const value = converted(amount, from.name, to.name, turn.languageTag);
      return value === undefined
        ? refused(say(turn, "units_differ", { from: from.said, to: to.said }))
        : tell(value, to, turn);
    },
  },
});

function tell(value: number | undefined, unit: SaidUnit | undefined, turn: Pick<Turn, "language">): Handled {
  if (value === undefined || Math.abs(value) > LARGEST) return refused(say(turn, "sum_has_no_answer"));
  const exact = Number(value.toPrecision(15));
  const short = Number(Math.abs(exact) < 1 ? exact.toPrecision(3) : exact.toFixed(2));
  const about = Math.abs(short - exact) > Math.abs(exact) * 1e-9;
  const written = String(short).replace(".", piece("decimal_mark", {}, turn.language) ?? ".");
  return answered(say(turn, "arithmetic", { value: written, about, unit }));
}
