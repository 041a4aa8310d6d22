/** Letters that speech-to-text confuses, as the jamo that a syllable decomposes into. */
const CONFUSED = ["ᅢᅦ", "ᅤᅨᅦ", "ᅫᅬᅰ", "ᅥᅩ", "ᅳᅮ", "ᅳᅥ", "ᅴᅵ", "ᄀᄁᄏ", "ᄃᄄᄐ", "ᄇᄈᄑ", "ᄉᄊ", "ᄌᄍᄎ", "ᆫᆼᆷ", "ᆨᆸ"];

/** Each final consonant that is carried over to a following vowel, and what it is as an initial. */
const [FINALS, INITIALS] = ["ᆨᆫᆮᆯᆷᆸᆺᆽᆾ", "ᄀᄂᄃᄅᄆᄇᄉᄌᄎ"];

/** The two are said alike, or but for one letter that sounds like the other. */
export function soundsLike(heard: string, meant: string): boolean {
  if (heard.length !== meant.length) return false;
  let at = 0;
  while (at < meant.length && heard[at] === meant[at]) at++;
  if (at === meant.length || heard.slice(at + 2) !== meant.slice(at + 2)) return false;
  if (pronounced(heard.slice(at, at + 2)) === pronounced(meant.slice(at, at + 2))) return true;
  return heard[at + 1] === meant[at + 1] && areConfused(heard.charAt(at), meant.charAt(at));
}

/** 걸이 is said as 거리, and 린넨 as 리넨. */
function pronounced(syllables: string): string {
  return syllables
    .normalize("NFD")
    .replace(/([ᆨ-ᇂ])ᄋ/, (both, final) => INITIALS[FINALS.indexOf(final)] ?? both)
    .replace(/ᆫᄂ|ᆷᄆ/, (double) => double.charAt(1));
}

function areConfused(heard: string, meant: string): boolean {
  const [one, other] = [heard.normalize("NFD"), meant.normalize("NFD")];
  const differing = [...one].flatMap((letter, index) =>
    letter === other[index] ? [] : [[letter, other.charAt(index)] as const],
  );
  const [pair] = differing;
  return (
    one.length === other.length &&
    differing.length === 1 &&
    CONFUSED.some((group) => pair?.every((letter) => group.includes(letter)))
  );
}
