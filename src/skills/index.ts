import type { Skills } from "../core/skill.ts";
import { alarms } from "./alarms/index.ts";
import { announcements } from "./announcements/index.ts";
import { calendar } from "./calendar/index.ts";
import { chance } from "./chance/index.ts";
import { clock } from "./clock/index.ts";
import { control } from "./control/index.ts";
import { features } from "./features/index.ts";
import { history } from "./history/index.ts";
import { lists } from "./lists/index.ts";
import { music } from "./music/index.ts";
import { reminders } from "./reminders/index.ts";
import { routines } from "./routines/index.ts";
import { schedules } from "./schedules/index.ts";
import { scripts } from "./scripts/index.ts";
import { smallTalk } from "./small-talk/index.ts";
import { status } from "./status/index.ts";
import { sums } from "./sums/index.ts";
import { teaching } from "./teaching/index.ts";
import { timers } from "./timers/index.ts";
import { weather } from "./weather/index.ts";
import { worldClock } from "./world-clock/index.ts";

export const skills: Skills = new Map(
  [
    // One a line, in the order of the alphabet.
    alarms,
    announcements,
    calendar,
    chance,
    clock,
    control,
    features,
    history,
    lists,
    music,
    reminders,
    scripts,
    routines,
    schedules,
    smallTalk,
    status,
    sums,
    teaching,
    timers,
    weather,
    worldClock,
  ].map((skill) => [skill.id, skill]),
);
