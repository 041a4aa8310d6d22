import { distance } from "fastest-levenshtein";

/** Enough of English spelling to see that "sine" is "sign" and "ceeling" is "ceiling". */
function soundOf(word: string): string {
  return word
    .replace(/igh(t?)|ig(n)|i([a-z])e$/g, "I$1$2$3")
    .replace(/a[iy]r|are$|err/g, "Ar")
    .replace(/a[iy]|a([a-z])e$/g, "A$1")
    .replace(/oa|o([a-z])e$/g, "O$1")
    .replace(/ph/g, "f")
    .replace(/c(?=[eiy])/g, "s")
    .replace(/ck?/g, "k")
    .replace(/e[aie]/g, "E")
    .replace(/(.)\1/g, "$1");
}

/** The same sound, or a letter off in a word of five, or two in a word of eight. The first letter must be right. */
export function soundsLike(heard: string, meant: string): boolean {
  if (
    heard[0] === meant[0] &&
    heard.length >= 4 &&
    Math.abs(heard.length - meant.length) <= 2 &&
    soundOf(heard) === soundOf(meant)
  )
    return true;
  const allowed = Math.min(heard.length, meant.length) >= 8 ? 2 : Math.max(heard.length, meant.length) >= 5 ? 1 : 0;
  if (heard[0] !== meant[0] || Math.abs(heard.length - meant.length) > allowed || meant.includes("#")) return false;
  const swapped = allowed === 1 && [...heard].sort().join("") === [...meant].sort().join("");
  return distance(heard, meant) <= (swapped ? 2 : allowed);
}
