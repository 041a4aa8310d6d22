import { type Flow, lookUp } from "../../core/needs.ts";
import { say } from "../../core/reply.ts";
import { answered, declareSkill, refused } from "../../core/skill.ts";
import { numberSlot, textSlot } from "../../core/slots/slot.ts";

declare module "../../core/needs.ts" {
  interface Lookups {
    /** Whole numbers from 0 to just below `below`. A lookup, so that a replay throws the same. */
    random: { query: { readonly count: number; readonly below: number }; answer: readonly number[] };
  }
}

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    coin: { heads: boolean };
    dice: { throws: readonly string[]; total: number };
    random_number: { value: number };
    chance_limit: { dice: number; highest: number };
  }
}

const LIMIT = { dice: 12, highest: 1_000_000 };

/** A coin, dice and a number out of a hat. */
export const chance = declareSkill({
  id: "chance",
  slots: { count: numberSlot, low: numberSlot, high: numberSlot, reason: textSlot({ maxWords: 12 }) },
  asks: {
    *coin(_, turn) {
      const thrown = yield* draw(1, 0, 1);
      return thrown && answered(say(turn, "coin", { heads: thrown[0] === 0 }));
    },
    *dice({ slots: { count = 1, high = 6 } }, turn) {
      const thrown = yield* draw(count, 1, high);
      if (!thrown) return refused(say(turn, "chance_limit", LIMIT));
      return answered(say(turn, "dice", { throws: thrown.map(String), total: thrown.reduce((sum, one) => sum + one) }));
    },
    *number({ slots: { low = 1, high = 10 } }, turn) {
      const [value] = (yield* draw(1, Math.min(low, high), Math.max(low, high))) ?? [];
      return value === undefined
        ? refused(say(turn, "chance_limit", LIMIT))
        : answered(say(turn, "random_number", { value }));
    },
  },
});

function* draw(count: number, low: number, high: number): Flow<number[] | undefined> {
  const isWhole = [count, low, high].every(Number.isInteger);
  if (!isWhole || count < 1 || count > LIMIT.dice || high < low || Math.max(-low, high) > LIMIT.highest)
    return undefined;
  const found = yield* lookUp("random", { count, below: high - low + 1 });
  return found.ok ? found.value.map((each) => low + each) : undefined;
}
