import { asking } from "../../core/authorise.ts";
import type { Target } from "../../core/candidate.ts";
import { refusalOfPhrase } from "../../core/dialogue/new-phrase.ts";
import type { Lesson } from "../../core/memory.ts";
import { followedBy, type Reply, say } from "../../core/reply.ts";
import { spokenName } from "../../core/replying/deeds.ts";
import { type Answer, declareSkill, refused } from "../../core/skill.ts";
import { type Slot, textSlot } from "../../core/slots/slot.ts";
import { takeValues } from "../../core/slots/values.ts";
import { inFocus } from "../../core/text/focus.ts";
import { matching } from "../../core/text/matching.ts";
import { nameIndex } from "../../core/text/name-index.ts";
import { keyOf, normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { isUnknown, tag } from "../../core/text/tagger.ts";
import { taught } from "../../core/text/taught.ts";
import type { Turn } from "../../core/turn.ts";

type Setting = Pick<Extract<Lesson, { type: "preference" }>, "amount" | "quantity">;

/** One number with its unit, and perhaps what it measures: "70 percent brightness". */
const settingSlot: Slot<Setting> = {
  read(words, turn) {
    const [values, rest] = takeValues(
      tag(words, turn),
      nameIndex(turn, "controls"),
      turn.language.grammar.postpositions,
    );
    const [amount, another] = values.amounts;
    if (!amount?.unit || another || rest.some((token) => isUnknown(token) || hasRole(token, "question", "tag")))
      return undefined;
    return { amount: { value: amount.value, unit: amount.unit }, quantity: values.quantity };
  },
};

/** "Call the floor lamp Luna", "reading light means 70 percent", "forget Luna". Nothing is kept before a yes. */
export const teaching = declareSkill({
  id: "teaching",
  slots: { phrase: textSlot({ maxWords: 12, quoted: true }), setting: settingSlot },
  does: {
    alias({ targets, slots: { phrase } }, turn) {
      const [target, another] = targets;
      return target && phrase && !another ? offerAlias(phrase, target, turn) : undefined;
    },
    preference({ slots: { phrase, setting } }, turn) {
      if (!phrase || !setting) return undefined;
      const { amount } = setting;
      if (amount.unit === "percent" && (amount.value < 0 || amount.value > 100))
        return refused(say(turn, "cannot_teach"));
      const hints = tag(normalise(phrase), turn).map(
        ({ word }) => word?.quantity ?? (word?.kind === "light" ? "brightness" : undefined),
      );
      return offer({ type: "preference", phrase, amount, quantity: setting.quantity ?? hints.findLast(Boolean) }, turn);
    },
    forget({ slots: { phrase = "" } }, turn) {
      const lesson = turn.lessons.find((each) => each.type !== "phrase" && keyOf(each.phrase) === keyOf(phrase));
      return lesson && { outcome: "done", reply: say(turn, "forgotten", { phrase: lesson.phrase }), forget: [lesson] };
    },
  },
});

function offerAlias(phrase: string, target: Target, turn: Turn): Answer | undefined {
  const found = target.name || target.kind ? matching(target, turn) : target.recent ? inFocus(turn) : [];
  const here = found.filter(({ areaId }) => areaId === turn.speaker.areaId);
  const [entity, second] = found.length > 1 && here.length > 0 ? here : found;
  if (!entity) return undefined;
  if (second) return refused(say(turn, "cannot_teach"));
  return offer({ type: "alias", phrase, entityId: entity.id }, turn, spokenName(entity, turn.language));
}

function offer(lesson: Lesson, turn: Turn, name?: string): Answer {
  const unfit = refusalOfPhrase(lesson.phrase, turn);
  if (unfit) return refused(unfit);
  turn.note("memory", { offered: lesson });
  const question = say(turn, "confirm_lesson", { lesson, name });
  const old = oldMeaning(lesson, turn);
  const reply = old ? { ...followedBy(old, question), code: question.code } : question;
  return asking(reply, { commands: [], lesson }, turn) as Answer;
}

/** What a yes would replace. */
function oldMeaning({ phrase, ...meaning }: Lesson, turn: Turn): Reply | undefined {
  const lesson = taught(turn.lessons).get(keyOf(phrase));
  if (!lesson || JSON.stringify({ ...lesson, ...meaning }) === JSON.stringify(lesson)) return undefined;
  const entity = lesson.type === "alias" ? turn.home.catalog.entity(lesson.entityId) : undefined;
  return say(turn, "taught_before", { lesson, name: entity && spokenName(entity, turn.language) });
}
