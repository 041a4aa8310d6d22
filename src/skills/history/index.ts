import { declareSkill } from "../../core/skill.ts";
import { answering } from "../../core/states/finding.ts";
import { readHistory } from "./changes.ts";
import { lastRun } from "./last-run.ts";
import { energyUsed } from "./usage.ts";
import { explainLast } from "./why.ts";

/** Answers from the recorder, the logbook and Bridle's own traces. */
export const history = declareSkill({
  id: "history",
  slots: {},
  asks: {
    read: answering(readHistory),
    last_run: answering(lastRun),
    usage: answering(energyUsed),
    why: answering(explainLast),
  },
});
