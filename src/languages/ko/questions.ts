import type { QuestionWords } from "../../core/read/questions/words.ts";
import { diaryPhrasing } from "./questions-diary.ts";
import { statePhrasing } from "./questions-states.ts";
import { wording } from "./wording.ts";

export const questions: Omit<QuestionWords, "words"> = {
  lists: { shopping: /shop|장 ?보기|쇼핑|살 ?것|구매|마트/, chores: /할 ?일|집안일|투두|chore|task/ },
  outdoors: /실외|야외|외부|바깥|마당|정원|테라스|outdoor|outside/,
  appliances: /냉장|냉동|오븐|수온|온수|어항|cpu|기기/,
  phrasing: { wording, ...statePhrasing, ...diaryPhrasing },
};
