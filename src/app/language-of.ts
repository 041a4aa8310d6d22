import { aboutLanguage, LANGUAGES } from "../languages/index.ts";
import { letterOf } from "../writing/scripts.ts";

const USUAL = "en";
const USUAL_SCRIPT = "Latin";

/**
 * The language of typed text that came with no tag: the user's own, unless the text is in another script. Device names are
 * often English, so one letter of any other script outweighs all the Latin ones.
 */
export function languageOf(text: string, setting = ""): string {
  const own = aboutLanguage(setting);
  const lettersOf = (script: string): number => text.match(new RegExp(letterOf(script), "gu"))?.length ?? 0;
  const others = LANGUAGES.filter(({ script }) => script !== USUAL_SCRIPT).map((about) => ({
    about,
    letters: lettersOf(about.script),
    liked: about === own ? 2 : about.partial ? 0 : 1,
  }));
  const [best] = others.filter(({ letters }) => letters > 0).sort((a, b) => b.letters - a.letters || b.liked - a.liked);
  if (best) return best.about === own ? setting : best.about.code;
  return own?.script === USUAL_SCRIPT ? setting : USUAL;
}

/** The first tag of an Accept-Language header, or of a locale such as de_CH.UTF-8. */
export function tagIn(setting: string | undefined): string | undefined {
  return /^[a-z]{2,3}(?:[-_][a-z\d]{1,8}){0,3}(?![a-z])/i.exec(setting?.trim() ?? "")?.[0].replaceAll("_", "-");
}

/** The terminal's language, if Bridle reads it without Home Assistant. */
export function terminalLanguage({ LC_ALL, LC_MESSAGES, LANG } = process.env): string | undefined {
  const tag = tagIn(LC_ALL || LC_MESSAGES || LANG);
  return tag && aboutLanguage(tag)?.partial === false ? tag : undefined;
}
