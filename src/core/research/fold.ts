import { stemmer } from "stemmer";
import { normalise } from "../text/normalise.ts";

const TOKEN = /\d+(?:[.:]\d+)*|\p{sc=Han}+|\p{sc=Hangul}+|[^\P{L}\p{sc=Han}\p{sc=Hangul}]+/gu;
const HAN = /\p{sc=Han}/u;
const HANGUL = /\p{sc=Hangul}/u;

/** The spelling that questions and evidence are compared in: normalised, with Latin words cut to their stems. */
export function fold(text: string): string {
  const tokens = normalise(text.replace(/['’]s\b/g, "")).match(TOKEN) ?? [];
  return tokens.map((token) => (token.charCodeAt(0) < 128 ? stemOf(token) : token)).join(" ");
}

/** "One" and "Ines" would otherwise be found in every "on" and "in". */
function stemOf(word: string): string {
  const stem = stemmer(word);
  return /^(?:in|on|an|at|to|of)$/.test(stem) ? word : stem;
}

/** Finds any of these folded forms in folded text. */
export function patternOf(forms: readonly string[]): RegExp {
  return new RegExp(forms.map(sourceOf).join("|"), "u");
}

function sourceOf(form: string): string {
  const letters = [...form.replaceAll(" ", "")].map((letter) => (letter === "." ? "\\." : letter));
  // Korean spaces its compounds freely, and one syllable is a word only where a word starts.
  if (HANGUL.test(form)) return letters.length > 1 ? letters.join(" ?") : `(?<![^ ])${form}`;
  if (HAN.test(form)) return letters.join(" ?");
  return `(?<![^ ])${form.replaceAll(".", "\\.").replace(/(?<!\d) | (?!\d)/g, " ?")}(?![^ ])`;
}

/** The pieces that two texts about one thing share: stems, and pairs of characters where words are not spaced. */
export function unitsOf(text: string): string[] {
  return fold(text)
    .split(" ")
    .flatMap((token) =>
      HAN.test(token) || HANGUL.test(token) ? [...token].slice(1).map((_, at) => token.slice(at, at + 2)) : token,
    );
}
