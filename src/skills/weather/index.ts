import { isOfNow } from "../../core/read/questions/periods.ts";
import { declareSkill } from "../../core/skill.ts";
import { answering } from "../../core/states/finding.ts";
import { forecast } from "./forecast.ts";
import { isWeather, sunTimes, weatherNow } from "./now.ts";

/** The weather now and to come, and the sun. */
export const weather = declareSkill({
  id: "weather",
  slots: {},
  asks: {
    now: answering((question, turn) =>
      isOfNow(question) && isWeather(question, turn) ? weatherNow(question, turn) : undefined,
    ),
    forecast: answering(forecast),
    sun: answering(sunTimes),
  },
});
