import { type Reply, say } from "./reply.ts";
import { atomTexts, normalise } from "./text/normalise.ts";
import type { Turn } from "./turn.ts";

/** Either is about half a minute of speech. A Chinese or Korean character counts as a word. */
const LIMIT = { maxCharacters: 500, maxWords: 120 };

/** JSON, templates, markup, service names and control characters: nobody says these aloud. */
const NOT_SPEECH =
  /\{\s*["{%]|<\/?[a-z][^<>]*>|<\||(?![\t\n\r])\p{Cc}|\b(?:lock|light|switch|cover|homeassistant|alarm_control_panel)\.(?:unlock|open\w*|turn_\w+|alarm_\w+)\b/iu;

/** The reason to turn a sentence away before anything reads it. */
export function guard(turn: Turn): Reply | undefined {
  const { text } = turn;
  if (isTooLong(text)) return say(turn, "too_long", LIMIT);
  if (!/[\p{L}\p{N}]/u.test(text)) return say(turn, "empty_input");
  return NOT_SPEECH.test(text) ? say(turn, "not_speech") : undefined;
}

function isTooLong(text: string): boolean {
  if (text.length > LIMIT.maxCharacters) return true;
  // One compatibility character can stand for many letters.
  const { length } = text.normalize("NFKC");
  return (
    length > LIMIT.maxCharacters || (length > LIMIT.maxWords && atomTexts(normalise(text)).length > LIMIT.maxWords)
  );
}
