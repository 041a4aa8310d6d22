import type { QuestionWords } from "../../core/read/questions/words.ts";
import { diaryPhrasing } from "./questions-diary.ts";
import { statePhrasing } from "./questions-states.ts";
import { wording } from "./wording.ts";

export const questions: Omit<QuestionWords, "words"> = {
  lists: { shopping: /shop|购物|采购|买|超市/, chores: /待办|任务|家务|事项|chore|task/ },
  outdoors: /室外|户外|屋外|院子|花园|露台|outdoor|outside/,
  appliances: /冰箱|冷冻|冷藏|冰柜|烤箱|水温|热水|鱼缸|cpu|设备/,
  phrasing: { wording, ...statePhrasing, ...diaryPhrasing },
};
