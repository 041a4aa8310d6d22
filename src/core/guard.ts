import { type Reply, say } from "./reply.ts";
import type { Turn } from "./turn.ts";

const MAX_UTTERANCE = 500;

/** JSON, templates, markup, service names and control characters: nobody says these aloud. */
const NOT_SPEECH =
  /\{\s*["{%]|<\/?[a-z][^<>]*>|<\||(?![\t\n\r])\p{Cc}|\b(?:lock|light|switch|cover|homeassistant|alarm_control_panel)\.(?:unlock|open\w*|turn_\w+|alarm_\w+)\b/iu;

/** The reason to turn a sentence away before anything reads it. */
export function guard(turn: Turn): Reply | undefined {
  const { text } = turn;
  // One compatibility character can stand for many letters.
  if (text.length > MAX_UTTERANCE || text.normalize("NFKC").length > MAX_UTTERANCE)
    return say(turn, "too_long", { limit: MAX_UTTERANCE });
  if (!/[\p{L}\p{N}]/u.test(text)) return say(turn, "empty_input");
  return NOT_SPEECH.test(text) ? say(turn, "not_speech") : undefined;
}
