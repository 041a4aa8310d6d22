import { hasIdeographs, isSyllable, runsIn } from "../../writing/scripts.ts";
import { stemOf, withoutPossessives } from "../../writing/stems.ts";
import { normalise } from "../text/normalise.ts";

/** The spelling that questions and evidence are compared in: normalised, with Latin words cut to their stems. */
export function fold(text: string): string {
  return runsIn(normalise(withoutPossessives(text)))
    .map(stemOf)
    .join(" ");
}

/** Finds any of these folded forms in folded text. */
export function patternOf(forms: readonly string[]): RegExp {
  return new RegExp(forms.map(sourceOf).join("|"), "u");
}

function sourceOf(form: string): string {
  const letters = [...form.replaceAll(" ", "")].map((letter) => (letter === "." ? "\\." : letter));
  if (hasIdeographs(form)) return letters.join(" ?");
  // Compounds of syllables are spaced freely, and one syllable is a word only where a word starts.
  if (letters.some(isSyllable)) return letters.length > 1 ? letters.join(" ?") : `(?<![^ ])${form}`;
  return `(?<![^ ])${form.replaceAll(".", "\\.").replace(/(?<!\d) | (?!\d)/g, " ?")}(?![^ ])`;
}

/** The pieces that two texts about one thing share: stems, and pairs of characters where words are not spaced. */
export function unitsOf(text: string): string[] {
  return fold(text)
    .split(" ")
    .flatMap((token) => (isSyllable(token) ? [...token].slice(1).map((_, at) => token.slice(at, at + 2)) : token));
}
