import { hasRole } from "../../text/senses.ts";
import { isUnknown } from "../../text/tagger.ts";
import { isNaming, type Tagged } from "./tagging.ts";

/**
 * A question without the speaker's reason for asking: "it's draughty, which window is open?". The reason's rooms and
 * devices are kept. Its unknown words go only if they cannot be a name, so that the question is never widened.
 */
export function withoutRemarks(said: readonly Tagged[]): readonly Tagged[] {
  const purpose = said.findIndex(({ word }) => word?.purpose);
  const tokens = purpose < 0 ? said : said.filter(({ word }, at) => at <= purpose || (word?.period ?? word?.time));
  const parts: Tagged[][] = [[]];
  for (const token of tokens) {
    parts.at(-1)?.push(token);
    if (hasRole(token, "pause") || (token.word?.remarks && token.word.suffix)) parts.push([]);
  }
  const isRemark = (part: readonly Tagged[]): boolean =>
    part.some(({ word }) => word?.remarks) && !part.some(({ word }) => word?.form ?? word?.opens ?? word?.requests);
  const asked = parts.filter((part) => !isRemark(part)).flat();
  if (!asked.some(({ word }) => word?.form ?? word?.asks ?? word?.opens)) return tokens;

  const kept = parts.flatMap((part) => (isRemark(part) ? part.filter((token) => names(token, part)) : part));
  const hasSubject = kept.some(
    (token) => isNaming(token) || token.word?.topic || hasRole(token, "here") || token.word?.outside,
  );
  return hasSubject ? kept : tokens;
}

function names(token: Tagged, remark: readonly Tagged[]): boolean {
  if (!isUnknown(token))
    return (
      isNaming(token) ||
      hasRole(token, "here") ||
      Boolean(token.word?.outside ?? token.word?.period ?? token.word?.time)
    );
  return remark.some((other) => other.word?.kind || hasRole(other, "link", "at"));
}
