import type { Skills } from "../core/skill.ts";
import { chance } from "./chance/index.ts";
import { control } from "./control/index.ts";
import { lists } from "./lists/index.ts";
import { smallTalk } from "./small-talk/index.ts";
import { status } from "./status/index.ts";
import { sums } from "./sums/index.ts";
import { teaching } from "./teaching/index.ts";
import { worldClock } from "./world-clock/index.ts";

export const skills: Skills = new Map(
  [
    // One a line, in the order of the alphabet.
    chance,
    control,
    lists,
    smallTalk,
    status,
    sums,
    teaching,
    worldClock,
  ].map((skill) => [skill.id, skill]),
);
