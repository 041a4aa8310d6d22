import type { HomeLookups, PastRequest } from "../../core/states/lookups.ts";
import type { TraceSummary } from "./trace.ts";

/** "Why didn't you do that?" is about something recent. */
const PAST_REQUESTS = 200;

/** The asker's own last request: in this conversation, else as this user, else at this satellite. */
export async function pastRequest(
  asker: HomeLookups["past_request"]["query"],
  traces: { list(query: { limit: number }): Promise<TraceSummary[]> },
): Promise<PastRequest | null> {
  const recent = await traces.list({ limit: PAST_REQUESTS });
  const lastBy = (key: keyof typeof asker): TraceSummary | undefined =>
    recent.find(({ speaker }) => asker[key] && speaker[key] === asker[key] && speaker.userId === asker.userId);
  const past = lastBy("conversationId") ?? lastBy("userId") ?? lastBy("satelliteId");
  if (!past) return null;
  const { at, text, outcome, code, speech, rule } = past;
  return { at, text, outcome, code, speech, rule };
}
