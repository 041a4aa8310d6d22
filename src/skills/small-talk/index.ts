import type { Entity } from "../../core/home.ts";
import { fresh } from "../../core/memory.ts";
import { type Reply, say } from "../../core/reply.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { type Answer, declareSkill, refused } from "../../core/skill.ts";
import type { Turn } from "../../core/turn.ts";

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    greeting: Nothing;
    farewell: Nothing;
    good_night: Nothing;
    welcome: Nothing;
    doing_well: Nothing;
    introduction: Nothing;
    nothing_to_repeat: Nothing;
    /** The names of some things in this home, for examples. */
    help: { light?: string; thermostat?: string; lock?: string; player?: string; list?: string };
  }
}

const replyOf =
  (code: "greeting" | "farewell" | "good_night" | "welcome" | "doing_well" | "introduction") =>
  (_: unknown, turn: Turn): Answer =>
    aside(say(turn, code), turn);

/** Thanks, greetings, "say that again" and "what can you do". */
export const smallTalk = declareSkill({
  id: "small_talk",
  slots: {},
  asks: {
    hello: replyOf("greeting"),
    goodbye: replyOf("farewell"),
    good_night: replyOf("good_night"),
    thanks: replyOf("welcome"),
    how_are_you: replyOf("doing_well"),
    who_are_you: replyOf("introduction"),
    repeat(_, turn) {
      const { pending } = turn.dialogue;
      const said = fresh(turn.dialogue.said, turn.now);
      if (!said) return aside(say(turn, "nothing_to_repeat"), turn);
      const again = aside({ code: "repeated", speech: said.speech }, turn);
      if (!pending) return again;
      // Any other sentence ends a confirmation, so its question must not be heard as if it still stood.
      const wantsYes = pending.type === "confirm" || (pending.type === "frame" && !pending.slot);
      if (wantsYes) return refused(say(turn, "confirmation_expired"));
      return { ...again, outcome: "clarify", remember: { ...again.remember, pending } };
    },
    help(_, turn) {
      const example = (domain: string): string | undefined => {
        const all = turn.home.catalog.ofDomain(domain);
        const entity: Entity | undefined = all.find(({ areaId }) => areaId && areaId === turn.speaker.areaId) ?? all[0];
        return entity && spokenName(entity, turn.language);
      };
      const [light, thermostat, lock, player, list] = ["light", "climate", "lock", "media_player", "todo"].map(example);
      return aside(say(turn, "help", { light, thermostat, lock, player, list }), turn);
    },
  },
});

/** A reply that leaves the conversation's topic where it was. */
function aside(reply: Reply, { dialogue: { topic } }: Turn): Answer {
  return { outcome: "answered", reply, remember: { topic } };
}
