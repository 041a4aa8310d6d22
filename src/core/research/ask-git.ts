import { type Flow, type Found, lookUp } from "../needs.ts";
import { type Reply, say } from "../reply.ts";
import { localTime } from "../time/calendar.ts";
import type { Turn } from "../turn.ts";
import { answered, type Inquiry, type SourceAnswer } from "./inquiry.ts";
import type { ChangeScope, Query } from "./lookups.ts";
import { keysOf, queryOf } from "./query.ts";
import { without } from "./route.ts";

/** "Unstaged" holds "staged" in every language, so it is tried first. */
const SCOPES: readonly ChangeScope[] = ["unstaged", "staged", "uncommitted"];
const FILE_NAME = /[\w./-]+\.(?:ya?ml|json|md|txt|conf|cfg|ini|toml|py|sh)\b/i;

/** The inquiry's subject, without the words that only say that it is about commits or differences. */
export function gitQuery({ sentence }: Inquiry, turn: Turn): Query {
  const { routing } = turn.language.research;
  const cues = [...SCOPES.map((scope) => routing.changes[scope]), routing.commitCount, routing.branch, routing.git];
  const rest = without(sentence, ...cues, routing.oldest, routing.gitFiller);
  return { ...queryOf(rest, turn.language), kind: undefined };
}

/** Answers about commits and differences, which code puts into words. Undefined where it has no answer. */
export function* askRepository(inquiry: Inquiry, turn: Turn): Flow<Found<SourceAnswer | undefined>> {
  const { routing } = turn.language.research;
  const { sentence } = inquiry;
  const query = gitQuery(inquiry, turn);
  const general = keysOf(query).length === 0;
  const tell = (reply: Reply | undefined, commit = false): Found<SourceAnswer | undefined> => {
    turn.note("evidence", { source: "git", found: reply !== undefined });
    return { ok: true, value: reply && { verdict: answered(reply.speech), commit } };
  };

  const scope = SCOPES.find((each) => routing.changes[each].test(sentence));
  if (scope) {
    const found = yield* lookUp("git_changes", { ...query, scope });
    if (!found.ok || !found.value) return found.ok ? tell(undefined) : found;
    const [files, settings] = [found.value.map(({ file }) => file), found.value.flatMap((each) => each.settings)];
    return tell(say(turn, "source_changes", { scope, files, settings: settings.length > 0 ? settings : undefined }));
  }
  const counting = routing.commitCount.test(sentence);
  if (counting || routing.branch.test(sentence)) {
    if (!general) return tell(undefined);
    const found = yield* lookUp("git_state", {});
    if (!found.ok) return found;
    if (counting) return tell(say(turn, "source_commit_count", { count: found.value.commits }));
    return tell(say(turn, "source_branch", { name: found.value.branch || undefined }));
  }
  if (!routing.history.test(sentence) || (general && inquiry.named !== "git")) return { ok: true, value: undefined };

  const oldest = routing.oldest.test(sentence);
  const found = yield* lookUp("git_commit", { ...query, oldest, file: FILE_NAME.exec(inquiry.text)?.[0] });
  if (!found.ok || !found.value) return found.ok ? tell(undefined) : found;
  const { at, files, ...commit } = found.value;
  const details = {
    ...commit,
    day: localTime(at, turn.home.catalog.contents.timeZone),
    files: routing.files.test(sentence) && files.length > 0 ? files : undefined,
  };
  return tell(say(turn, "source_commit", { ...details, which: oldest ? "first" : general ? "last" : "found" }), true);
}
