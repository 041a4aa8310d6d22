import type { Level, Wish } from "../candidate.ts";
import type { Capabilities } from "../domain.ts";
import type { Device } from "../home.ts";
import { say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import { keyOfAtoms, labelOf, nameIndex } from "../text/name-index.ts";
import type { Turn } from "../turn.ts";
import type { Fitted } from "./amounts.ts";

/** Other names that integrations give to the same option. */
const ALSO_CALLED: Readonly<Record<string, readonly string[]>> = {
  auto: ["heat_cool", "automatic"],
  min: ["lowest", "quiet", "silent", "low"],
  low: ["lower", "quiet"],
  medium: ["mid", "middle", "med"],
  high: ["higher", "strong"],
  max: ["highest", "turbo", "strong", "high"],
  none: ["normal", "home"],
  normal: ["none"],
  rainbow: ["colorloop", "prism"],
  sleep: ["night"],
  night: ["sleep"],
  quiet: ["silent"],
  boost: ["turbo", "strong", "performance"],
};
const SPEED_ORDER: readonly Level[] = ["min", "low", "medium", "high", "max"];

/** The device's own option that words mean: by its name, by what the language says that its name means, or by a part of it. */
export function optionMeant(said: string, options: readonly string[], turn: Turn): string | undefined {
  const names = nameIndex(turn, "controls");
  const meaningsOf = (text: string): string[] =>
    names.spellings(text).flatMap((atoms) => {
      const key = keyOfAtoms(atoms);
      const word = turn.language.grammar.words.get(key);
      return [key, ...[word?.option ?? word?.level ?? []].flat().map((meaning) => meaning.replaceAll("_", ""))];
    });
  const parts = names.spellings(said).map(labelOf);
  const tests = [
    ...[said, ...(Object.hasOwn(ALSO_CALLED, said) ? (ALSO_CALLED[said] ?? []) : [])].map((wanted) => {
      const meanings = meaningsOf(wanted);
      return (option: string) => meaningsOf(option).some((meaning) => meanings.includes(meaning));
    }),
    (option: string) =>
      !option.includes("_") &&
      names.spellings(option).some((atoms) => parts.some((part) => labelOf(atoms).includes(part))),
  ];
  for (const test of tests) {
    const [found, another] = options.filter(test);
    if (found !== undefined) return another === undefined ? found : undefined;
  }
  return undefined;
}

export function chooseAction(
  wish: Extract<Wish, { type: "choose" }>,
  device: Device,
  { choices = {} }: Capabilities,
  turn: Turn,
): Fitted {
  const own = Object.keys(choices);
  // A select may have "Red" or "High" among its options.
  const searched = wish.choice
    ? own.filter(
        (choice) =>
          choice === wish.choice || choice === "option" || (choice === "preset" && wish.choice === "fan_mode"),
      )
    : own.filter((choice) => !choices[choice]?.onlyByName);
  for (const choice of searched) {
    const { options = [], standIns = {} } = choices[choice] ?? {};
    const standIn = Object.hasOwn(standIns, wish.option) ? standIns[wish.option] : undefined;
    const option = standIn ?? optionMeant(wish.option, options, turn);
    if (option !== undefined) return { type: "choose", choice, option };
  }
  const [choice] = searched;
  if (!choice || (choices[choice]?.onlyIfFound && !wish.choice)) return undefined;
  const options = choices[choice]?.options.filter((option) => option !== "off") ?? [];
  return say(turn, "no_such_option", { name: spokenName(device.entity, turn.language), choice, options });
}

/** One fan mode faster or slower. */
export function stepFanMode(direction: 1 | -1, device: Device, { choices }: Capabilities, turn: Turn): Fitted {
  if (!choices?.fan_mode) return undefined;
  const { options, current = "" } = choices.fan_mode;
  const ladder = [...new Set(SPEED_ORDER.flatMap((level) => optionMeant(level, options, turn) ?? []))];
  const at = ladder.indexOf(current);
  const option = at < 0 ? ladder.at(direction > 0 ? -1 : 0) : (ladder[at + direction] ?? current);
  return option === undefined
    ? say(turn, "no_current_value", { name: spokenName(device.entity, turn.language) })
    : { type: "choose", choice: "fan_mode", option };
}
