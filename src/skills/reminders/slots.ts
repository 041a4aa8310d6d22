import type { Frame } from "../../core/read/frame.ts";
import type { Nothing } from "../../core/reply.ts";
import { holdsPhrase, SHARED_SLOTS } from "../../core/ringing/slots.ts";
import { isSureTime, timeIn } from "../../core/ringing/times.ts";
import type { Said } from "../../core/ringing/wording.ts";
import type { SlotValues } from "../../core/skill.ts";
import { eventSlot } from "../../core/slots/event.ts";
import { constantSlot, isPart, type Slot, textSlot } from "../../core/slots/slot.ts";
import { atomsOf, normalise } from "../../core/text/normalise.ts";
import { hasRole } from "../../core/text/senses.ts";
import { tag } from "../../core/text/tagger.ts";
import type { TimeSpec } from "../../core/time/time-spec.ts";
import type { Turn } from "../../core/turn.ts";

/** A time at the edge of a reminder's words, which "walk for an hour", "a cake for Sunday" and "bus 7" do not hold. */
const timeSlot: Slot<TimeSpec> = {
  ...SHARED_SLOTS.when,
  fits(words, turn) {
    if (!isSureTime(words, turn) || isLoose(atomsOf(words)[0]?.text, turn)) return false;
    const when = timeIn(words, turn);
    return when !== undefined && (when.durationMs ?? when.until ?? when.back) === undefined;
  },
};

const anyText = textSlot({ quoted: true });

const wordsSlot: Slot<string> = {
  ...anyText,
  read(words, turn) {
    const before = normalise(turn.text, turn.language.grammar).split(words)[0]?.trim().split(" ").at(-1) ?? "";
    const spoken = anyText.read(isPart("reminder_first_word", before, turn) ? `${before} ${words}` : words, turn);
    return spoken && withPlainVerb(spoken, turn);
  },
  fits(words, turn) {
    const isCutShort =
      !normalise(turn.text, turn.language.grammar).endsWith(words) && isLoose(atomsOf(words).at(-1)?.text, turn);
    return !isCutShort && anyText.fits?.(words, turn) === true;
  },
};

/** "De was op te hangen" as "de was ophangen": the word that bound its last verb into the sentence is dropped. */
function withPlainVerb(spoken: string, turn: Turn): string {
  const words = spoken.split(" ");
  if (!isPart("reminder_before_verb", normalise(words.at(-2) ?? ""), turn)) return spoken;
  const joint = isPart("reminder_verb_prefix", normalise(words.at(-3) ?? ""), turn) ? "" : " ";
  return [words.slice(0, -2).join(" "), words.at(-1)].join(joint).trim();
}

const fewWords = textSlot({ maxWords: 2 });

const whomSlot: Slot<string> = {
  ...fewWords,
  fits: (words, turn) =>
    fewWords.fits?.(words, turn) === true &&
    !holdsPhrase("reminder_speaker", words, turn) &&
    tag(words, turn).every((token) => token.number === undefined && (!token.word || hasRole(token, "noun"))),
};

function isLoose(word: string | undefined, turn: Turn): boolean {
  return holdsPhrase("reminder_binding", word ?? "", turn);
}

export const SLOTS = {
  ...SHARED_SLOTS,
  time: timeSlot,
  event: eventSlot,
  /** The interval by which it comes round. */
  every: SHARED_SLOTS.length,
  /** What is to be said. They are never read as a request. */
  words: wordsSlot,
  /** Who is to be reminded, where no room bears their name. */
  whom: whomSlot,
  /** How the words were bound into the sentence, where that belongs to them: "not to". */
  form: constantSlot<string>(),
};

export type ReminderFrame = Frame<SlotValues<typeof SLOTS>>;

type Reminders = { reminders: readonly Said[] };

declare module "../../core/reply.ts" {
  interface ReplyDetails {
    reminder_words: { words: string; form?: string; whom?: string };
    reminder_set: Said;
    reminder_when: Nothing;
    reminder_what_time: Nothing;
    reminder_needs_time: Nothing;
    reminder_what: Nothing;
    reminder_which: Reminders;
    no_reminders: Nothing;
    no_such_reminder: Nothing;
    reminders_listed: Reminders;
    reminders_cancelled: Reminders;
  }
}
