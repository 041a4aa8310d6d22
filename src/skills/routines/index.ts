import { commandSlot, innerRequest, orderSlot } from "../../core/read/inner-request.ts";
import { whyTaken } from "../../core/read/routine-phrase.ts";
import { routineSlot } from "../../core/read/routines.ts";
import { type Deed, say } from "../../core/reply.ts";
import { inReach } from "../../core/scheduling/schedule.ts";
import { described } from "../../core/scheduling/schedules.ts";
import { answered, askFirst, askFor, declareSkill, refused } from "../../core/skill.ts";
import { constantSlot, textSlot } from "../../core/slots/slot.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    routine_needs_phrase: object;
    routine_needs_command: { phrase: string };
    routine_phrase_taken: { phrase: string };
    routine_unfit: object;
    routines: { phrases: readonly string[] };
    no_routines: object;
    no_such_routine: object;
    routine_does: { phrase: string; deeds: readonly Deed[] };
    routines_delete: { count: number };
    routines_deleted: { phrases: readonly string[] };
  }
}

/** A phrase of the household's own that runs commands. */
export const routines = declareSkill({
  id: "routines",
  slots: {
    phrase: textSlot({ maxWords: 6, quoted: true }),
    command: commandSlot,
    order: orderSlot,
    routine: routineSlot,
    all: constantSlot(),
  },
  does: {
    *make(frame, turn) {
      const { phrase, order, command = order } = frame.slots;
      if (!phrase) return askFor("phrase", frame, say(turn, "routine_needs_phrase", {}), turn);
      const taken = yield* whyTaken(phrase, turn);
      if (!command)
        return taken ? refused(taken) : askFor("command", frame, say(turn, "routine_needs_command", { phrase }), turn);
      const request = yield* innerRequest(command, turn);
      if (!request || "barred" in request) return request;
      if (taken) return refused(taken);
      if (request.timing?.days) return refused(say(turn, "routine_unfit", {}));
      return { ...request, timing: { ...request.timing, phrase } };
    },
    delete(frame, turn) {
      const { routine, all } = frame.slots;
      const chosen = inReach("routine", turn).filter(({ id }) => all || id === routine);
      if (chosen.length === 0) return refused(say(turn, all ? "no_routines" : "no_such_routine", {}));
      if (all && !frame.agreed) return askFirst(frame, say(turn, "routines_delete", { count: chosen.length }), turn);
      const reply = say(turn, "routines_deleted", { phrases: chosen.map(({ label = "" }) => label) });
      return { outcome: "done", reply, cancel: chosen.map(({ id }) => id) };
    },
  },
  asks: {
    list(_, turn) {
      const phrases = inReach("routine", turn).map(({ label = "" }) => label);
      return answered(phrases.length > 0 ? say(turn, "routines", { phrases }) : say(turn, "no_routines", {}));
    },
    describe({ slots }, turn) {
      const routine = turn.schedules.find(({ id }) => id === slots.routine);
      return (
        routine && answered(say(turn, "routine_does", { ...described(routine, turn), phrase: routine.label ?? "" }))
      );
    },
  },
});
