import pinyin from "tiny-pinyin";

/** At most one entry for each character that there is. */
const sounds = new Map<string, string>();

/** Without the tone, and without the zh/z and -ng/-n distinctions that many speakers do not make. */
function soundOf(character: string): string {
  const sound =
    sounds.get(character) ??
    pinyin
      .convertToPinyin(character, "", true)
      .replace(/^([zcs])h/, "$1")
      .replace(/([ei])ng$/, "$1n");
  sounds.set(character, sound);
  return sound;
}

/** Homophones, in at most two characters. A numeral is never one: 四楼 is not 十楼. */
export function soundsLike(heard: string, meant: string): boolean {
  if (heard.length !== meant.length) return false;
  let slips = 0;
  for (let at = 0; at < meant.length; at++) {
    const [one, other] = [heard.charAt(at), meant.charAt(at)];
    if (
      one !== other &&
      (++slips > 2 || soundOf(one) !== soundOf(other) || /[\d一二三四五六七八九十]/.test(one + other))
    )
      return false;
  }
  return slips > 0;
}
