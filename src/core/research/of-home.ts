import { isAbout, type Question } from "../read/questions/question.ts";
import { sentencesOf } from "../read/questions/sentences.ts";
import type { Turn } from "../turn.ts";

/** It tells "when did the Suez Canal open" from "when did the hatch open". */
const PROPER_NAME = /\S \p{Lu}\p{Ll}/u;

/**
 * Whether a question that names nothing in this home may be about it all the same: "is the dryer running", in a home
 * whose dryer is not exposed. A doubt keeps it in the house, since "search the web" can still send it out.
 */
export function mayBeOfHome(text: string, sentence: string, turn: Turn): boolean {
  const { worldly, everyday } = turn.language.research.routing;
  if (worldly.test(sentence)) return false;
  if (everyday.test(sentence)) return true;
  const questions = [...sentencesOf(sentence, turn)].flatMap((reading) => reading.questions);
  return questions.some((question) => isHomely(question) || (asksOfState(question) && !PROPER_NAME.test(text)));
}

/** It has only words that questions about a home have, or it asks of a kind of device or of the home's diary. */
function isHomely(question: Question): boolean {
  const { strange, subjects, form, tests, setting, measures } = question;
  return (
    !strange ||
    setting === true ||
    subjects.some(({ kind }) => kind) ||
    (form === undefined && tests.length > 0) ||
    measures.includes("battery") ||
    isAbout(question, "calendar", "shopping", "chores", "rooms", "changes", "myself")
  );
}

function asksOfState({ tests, measures, scope }: Question): boolean {
  // Colours are in the names of many places.
  return tests.length > 0 || measures.some((measure) => measure !== "color") || scope !== undefined;
}
