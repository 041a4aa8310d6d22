import { josa, numberToHangul } from "es-hangul";

export type Particle = Parameters<typeof josa.pick>[1];

/** English endings by how Korean says them: 홀, 룸, 스트립. Any other ends in a vowel: 램프, 라이트. */
const LATIN_ENDINGS: readonly [RegExp, string][] = [
  [/le?$/i, "을"],
  [/(?:[mn]e?|ng|ook|(?<![aeiou])[aeiou](?:ck|[ckpt]))$/i, "은"],
];

/** Something that es-hangul can read and that ends in the same sound as the word. */
function soundOf(word: string): string {
  const spoken = word.normalize("NFKC").replace(/[^\p{L}\p{N}%]+$/u, "");
  const digits = /(?<=\.\d*)\d$|(?<![.\d])\d{1,15}$|\d$/.exec(spoken)?.[0];
  if (digits) return numberToHangul(Number(digits));
  if (/[가-힣]$/.test(spoken)) return spoken;
  const initials = /(?<![A-Za-z])[A-Z]{1,3}$/.exec(spoken)?.[0];
  return initials ?? LATIN_ENDINGS.find(([ending]) => ending.test(spoken))?.[1] ?? "으";
}

/** The word with the form of the particle that its last sound takes. */
export function attach(word: string, particle: Particle): string {
  const sound = soundOf(word);
  return word + josa(sound, particle).slice(sound.length);
}
