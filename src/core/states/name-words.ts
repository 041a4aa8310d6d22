import type { Speaking } from "../language.ts";
import { atomsOf, normalise } from "../text/normalise.ts";

/** What a word in an entity's name tells of it. A language lists the words as the parts `name_says.outdoors` and so on. */
export type Sign =
  "outdoors" | "appliance" | "remaining" | "status" | "charger" | "whole_home" | "today" | "month" | "yield";

export function nameSays(name: string, sign: Sign, { language }: Speaking): boolean {
  return language.phrasebook.findAll(`name_says.${sign}`, atomsOf(normalise(name))).length > 0;
}
