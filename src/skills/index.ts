import type { Skills } from "../core/skill.ts";
import { control } from "./control/index.ts";
import { status } from "./status/index.ts";

export const skills: Skills = new Map(
  [
    // One a line, in the order of the alphabet.
    control,
    status,
  ].map((skill) => [skill.id, skill]),
);
