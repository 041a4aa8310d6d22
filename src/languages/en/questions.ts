import type { QuestionWords } from "../../core/read/questions/words.ts";
import { diaryPhrasing } from "./questions-diary.ts";
import { statePhrasing } from "./questions-states.ts";
import { wording } from "./wording.ts";

export const questions: Omit<QuestionWords, "words"> = {
  lists: { shopping: /shop|grocer|buy|supermarket/, chores: /chore|task|job|errand|\bto do\b|.todo/ },
  outdoors: /\b(?:out(?:side|doors?)|exterior|external|garden|patio|terrace|balcony|(?:back ?)?yard)\b/,
  appliances: /\b(?:fridge|refrigerator|freezer|oven|cpu|processor|water|tank|boiler|aquarium|device|internal)\b/,
  phrasing: { wording, ...statePhrasing, ...diaryPhrasing },
};
