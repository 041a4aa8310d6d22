import type { Reply } from "../reply.ts";
import type { Turn } from "../turn.ts";

/** Whether a test of present state holds; a reply if it cannot be told; undefined if it is no such test. */
export function testCondition(_text: string, _turn: Turn): boolean | Reply | undefined {
  return undefined;
}
