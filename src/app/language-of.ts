/** Typed text comes with no language, but the three are told apart by their scripts. */
export function languageOf(text: string): string {
  if (/\p{sc=Hangul}/u.test(text)) return "ko";
  return /\p{sc=Han}/u.test(text) ? "zh" : "en";
}
