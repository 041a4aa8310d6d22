import { expect, test } from "vitest";
import { conversation } from "../../../test/support/question-home.ts";

const COMMANDS = {
  en: (condition) => `turn on the kettle if ${condition}`,
  zh: (condition) => `如果${condition}就打开热水壶`,
  ko: (condition) => `${condition} 전기포트 켜줘`,
};

test.each([
  ["en", "the kitchen window is open", "done"],
  ["en", "the floor lamp isn't on", "condition_not_met"],
  ["en", "it's above 24 degrees in the study", "done"],
  ["en", "the study is above 25", "condition_not_met"],
  ["en", "the study is at least 25 degrees", "done"],
  ["en", "the bedroom is below 66 fahrenheit", "done"],
  ["en", "it's colder outside than in the bedroom", "done"],
  ["en", "any window is open", "done"],
  ["en", "all the windows are closed", "condition_not_met"],
  ["en", "nobody is home", "condition_not_met"],
  ["en", "it's not raining", "done"],
  ["en", "the front door or the kitchen window is open", "done"],
  ["en", "the kitchen window is open and the TV is on", "condition_not_met"],
  ["en", "it's off", "done"],
  ["en", "the window is open", "condition_unknown"],
  ["en", "the iron is off", "condition_unknown"],
  ["en", "the oven is on", "condition_unknown"],
  ["en", "the bedroom is cold", "condition_unknown"],
  ["en", "the kitchen is below 10 degrees", "no_data"],
  ["en", "the floor lamp is on in the attic", "not_found"],
  ["en", "the front door opens", "scheduled"],
  ["en", "Ana gets home", "scheduled"],
  ["en", "the floor lamp comes on", "scheduled"],
  ["en", "the temperature gets above 20", "scheduled"],
  ["en", "the floor lamp was on", "needs_automation"],
  ["en", "the floor lamp is on tomorrow", "needs_automation"],
  ["zh", "厨房窗户开着", "done"],
  ["zh", "电视没开", "done"],
  ["zh", "卧室温度不超过二十度", "done"],
  ["zh", "没人在家", "condition_not_met"],
  ["zh", "所有窗户都关着", "condition_not_met"],
  ["zh", "小美回来", "scheduled"],
  ["ko", "침실 온도가 19도보다 낮으면", "done"],
  ["ko", "주방 창문이 닫혀 있지 않으면", "done"],
  ["ko", "민수가 집에 없으면", "done"],
  ["ko", "집에 아무도 없으면", "condition_not_met"],
  ["ko", "서재 온도가 20도 이상 되면", "scheduled"],
])("%s: if %s, %s", async (language, condition, code) => {
  expect((await conversation(language, "living")(COMMANDS[language](condition))).code).toBe(code);
});
