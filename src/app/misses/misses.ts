import { setImmediate } from "node:timers/promises";
import { keyOf } from "../../core/text/normalise.ts";
import { choiceKey } from "../../core/text/taught.ts";
import type { Trace } from "../traces/trace.ts";
import { isMiss } from "./is-miss.ts";

/** How soon after a miss the same speaker's next request counts as another try. */
const RETRY_MS = 60_000;
const MAX_WORDINGS = 4;

/** What a speaker got done right after a miss. */
export interface Retry {
  readonly text: string;
  readonly entityIds: readonly string[];
  /** It was an answer to Bridle's question, and no sentence of its own. */
  readonly isAnswer: boolean;
}

/** The requests that were misunderstood for one reason. */
export interface MissGroup {
  readonly newest: Trace;
  count: number;
  readonly wordings: Map<string, string>;
  readonly retries: Retry[];
}

/** The name that was said and not found, if that is how the request ended. */
export function missingIn({ code, stages }: Trace): string | undefined {
  const names = stages.map(({ detail }) => (detail as { missing?: string }).missing);
  return code === "not_found" ? names.findLast(Boolean) : undefined;
}

/** The devices of its "Which one?". */
export function offeredIn({ decision }: Trace): readonly string[] {
  const pending = decision?.remember?.pending;
  return pending?.type === "which" ? pending.entityIds : [];
}

/** A satellite that is in no room has to ask which one is meant, whatever it hears. */
export function roomlessSpeaker({ speaker, code }: Trace): string | undefined {
  return !speaker.areaId && (code === "which" || code === "which_room") ? speaker.deviceId : undefined;
}

export interface Misses {
  readonly read: number;
  /** The most frequent first. */
  readonly groups: readonly MissGroup[];
  /** By device id, the room that each satellite was last heard in. */
  readonly rooms: ReadonlyMap<string, string | undefined>;
}

/** Groups the misses among the first `limit` of `traces`, which come newest first. */
export async function missesIn(traces: AsyncIterable<Trace>, limit: number): Promise<Misses> {
  const groups = new Map<string, MissGroup>();
  const rooms = new Map<string, string | undefined>();
  const following = new Map<string, Retry & { at: number }>();
  let read = 0;
  for await (const trace of traces) {
    if (read === limit) break;
    if (++read % 50 === 0) await setImmediate();
    const { speaker, text, at, basis } = trace;
    if (!basis || trace.redacted || trace.source === "schedule") continue;
    if (speaker.deviceId && !rooms.has(speaker.deviceId)) rooms.set(speaker.deviceId, speaker.areaId);
    const who = speaker.deviceId ?? speaker.userId ?? speaker.conversationId;
    const retry = following.get(who);
    following.delete(who);
    const entityIds = trace.decision?.plan?.steps.map(({ command }) => command.entityId);
    if (entityIds) following.set(who, { text, at, entityIds, isAnswer: basis.record.dialogue.pending !== undefined });
    if (!isMiss(trace)) continue;

    const key = causeOf(trace);
    const group: MissGroup = groups.get(key) ?? { newest: trace, count: 0, wordings: new Map(), retries: [] };
    groups.set(key, group);
    group.count++;
    if (group.wordings.size < MAX_WORDINGS && !group.wordings.has(keyOf(text))) group.wordings.set(keyOf(text), text);
    if (retry && retry.at - at <= RETRY_MS) group.retries.push(retry);
  }
  return { read, groups: [...groups.values()].sort((one, other) => other.count - one.count), rooms };
}

/** Requests that one fix would mend together have the same. */
function causeOf(trace: Trace): string {
  const [missing, offered, speaker] = [missingIn(trace), offeredIn(trace), roomlessSpeaker(trace)];
  if (missing) return `name ${keyOf(missing)}`;
  if (speaker) return `speaker ${speaker}`;
  if (offered.length > 0) return `among ${choiceKey(offered)}`;
  return `words ${trace.code === "none_there" ? trace.speaker.areaId : ""} ${keyOf(trace.text)}`;
}
