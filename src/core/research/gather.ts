import { inARow, plainMarks, withFullStop } from "../../writing/scripts.ts";
import { type Flow, type Found, lookUp } from "../needs.ts";
import { say } from "../reply.ts";
import { refusal, type Turn, type Verdict } from "../turn.ts";
import { askRepository } from "./ask-git.ts";
import { choose, shorten } from "./choose.ts";
import { declineAs } from "./decline.ts";
import { answered, type Inquiry, type SourceAnswer } from "./inquiry.ts";
import type { Digest, Passage } from "./lookups.ts";
import { keysOf } from "./query.ts";
import { holds } from "./rank.ts";
import type { Source } from "./replies.ts";
import type { Routing } from "./words.ts";

type Attempt = Flow<Found<SourceAnswer | undefined>>;

const SECRET_FILE = /secrets?(?:\.| dot | )ya?ml|secrets file|\.storage/i;
const OPTIONS = { documents: "documents_dir", git: "git_dir", web: "wikipedia or searxng_url", page: "read_web_pages" };
const NOTHING = { ok: true, value: undefined } as const;

/** Tries the sources that fit an inquiry, those in the house first. Undefined where none does and none was asked for. */
export function* gather(inquiry: Inquiry, turn: Turn): Flow<SourceAnswer | undefined> {
  const sources = sourcesFor(inquiry, turn.language.research.routing);
  if (sources.length === 0) {
    const wanted = inquiry.url ? "page" : (inquiry.named ?? (inquiry.summary ? "documents" : undefined));
    return wanted && toolOff(wanted, turn);
  }
  let failure: Verdict | undefined;
  for (const source of sources) {
    const found = yield* attempt(source, inquiry, turn);
    if (found.ok && found.value) return found.value;
    if (found.ok) continue;
    turn.note("evidence", { source, error: found.error });
    failure ??= {
      outcome: "failed",
      reply: { ...say(turn, "source_failed", { source }), nextStep: `Check ${source}: ${found.error}` },
    };
  }
  if (failure) return { verdict: failure };
  if (inquiry.named === "git" && !sources.includes("git")) return toolOff("git", turn);
  if (!inquiry.url && inquiry.named !== "git" && !hasSubject(inquiry))
    return { verdict: declineAs("underspecified", turn) };
  const nextStep = "Ask in the words that the source would use, or look somewhere else.";
  return { verdict: refusal({ ...say(turn, "no_support", { sources }), nextStep }) };
}

function toolOff(wanted: keyof typeof OPTIONS, turn: Turn): SourceAnswer {
  return { verdict: declineAs("tool_off", turn, `Ask the owner to set ${OPTIONS[wanted]}.`) };
}

function sourcesFor(inquiry: Inquiry, routing: Routing): Source[] {
  const on = (...wanted: Source[]): Source[] => wanted.filter((source) => inquiry.sources.includes(source));
  const web = on("wikipedia", "searxng");
  if (inquiry.url) return on("pages");
  if (inquiry.named === "web")
    return routing.wikipedia.test(inquiry.sentence) && on("wikipedia").length > 0 ? ["wikipedia"] : web;
  if (inquiry.named === "documents") return on("documents");
  // Manuals speak of settings too, but never in the repository's place.
  if (inquiry.named === "git") return on("git", "documents").slice(0, 1);
  return [...on("documents", "git"), ...(web.length > 0 && !inquiry.personal ? web : [])];
}

function hasSubject({ query }: Inquiry): boolean {
  return query.terms.some(({ role }) => role !== "loose");
}

function* attempt(source: Source, inquiry: Inquiry, turn: Turn): Attempt {
  if (source === "pages") return yield* readPage(inquiry, turn);
  if (source === "git") {
    const found = yield* askRepository(inquiry, turn);
    if (!found.ok || found.value) return found;
    if (SECRET_FILE.test(inquiry.text)) return { ok: true, value: { verdict: secret(turn) } };
  }
  if (source === "documents" && inquiry.summary) return yield* summariseDocument(inquiry, turn);
  if (!hasSubject(inquiry)) return NOTHING;
  const found = yield* lookUp(source === "git" ? "git_settings" : source, inquiry.query);
  return found.ok ? yield* quote(found.value, source, inquiry, turn) : found;
}

function* summariseDocument(inquiry: Inquiry, turn: Turn): Attempt {
  const found = yield* lookUp("document_digests", inquiry.query);
  if (!found.ok) return found;
  const [digest, other] = found.value;
  if (!digest) return NOTHING;
  return { ok: true, value: { verdict: other ? declineAs("underspecified", turn) : summary(digest, turn) } };
}

function* readPage(inquiry: Inquiry, turn: Turn): Attempt {
  const { url = "", query } = inquiry;
  const found =
    inquiry.summary || keysOf(query).length === 0
      ? yield* lookUp("page_digest", { url, language: query.language })
      : yield* lookUp("page", { ...query, url });
  if (!found.ok) return found;
  if ("refused" in found.value) {
    const nextStep = `Give a public http or https address: ${found.value.refused}`;
    return { ok: true, value: { verdict: refusal({ ...say(turn, "address_refused"), nextStep }) } };
  }
  const { read } = found.value;
  return "sentences" in read
    ? { ok: true, value: { verdict: summary(read, turn) } }
    : yield* quote(read, "pages", inquiry, turn);
}

function summary(digest: Digest, turn: Turn): Verdict {
  turn.note("evidence", { answeredFrom: digest.source, layers: digest.layers });
  const name = hostOf(digest.source) ?? digest.title;
  return answered(say(turn, "source_summary", { source: name, text: spoken(...digest.sentences) }).speech);
}

function* quote(passages: readonly Passage[], source: Source, inquiry: Inquiry, turn: Turn): Attempt {
  const { vocabulary } = turn.language.research;
  const passage = yield* choose(passages, inquiry, turn);
  if (!passage) return NOTHING;
  turn.note("evidence", { answeredFrom: passage.source, text: passage.text });
  if (passage.setting) {
    const { name, value } = passage.setting;
    const verdict =
      value === undefined
        ? secret(turn)
        : answered(say(turn, "source_setting", { file: passage.source, name, value }).speech);
    return { ok: true, value: { verdict, passage } };
  }
  // A sentence that says where something is not is usually followed by where it is.
  const denies = inquiry.query.kind === "place" && vocabulary.negation.test(passage.text);
  const runsOn =
    inquiry.summary ||
    denies ||
    vocabulary.kinds[inquiry.query.kind ?? ""]?.runsOn ||
    plainMarks(passage.text).endsWith(":");
  const text = runsOn ? spoken(passage.text, passage.after) : spoken(yield* shorten(passage.text, inquiry, turn));
  // A sentence that leans on its heading says little without it.
  const heading = passage.headings.at(-1);
  const leans =
    heading && keysOf(inquiry.query).some((term) => holds(heading, term) && !holds(`${passage.title} ${text}`, term));
  // And a page's "it" says little unless the question or the reply names the page's subject.
  const unnamed =
    hostOf(passage.source) &&
    vocabulary.refersBack.test(passage.text) &&
    !text.includes(passage.title) &&
    !keysOf(inquiry.query).some((term) => holds(passage.title, term));
  const topic = leans && !plainMarks(heading).endsWith("?") ? heading : unnamed && passage.title;
  const name =
    source === "wikipedia"
      ? say(turn, "source_name", { it: source }).speech
      : (hostOf(passage.source) ?? passage.title);
  const { speech } = say(turn, "source_quote", { source: name, text: topic ? `${topic}: ${text}` : text });
  return { ok: true, value: { verdict: answered(speech), passage } };
}

function secret(turn: Turn): Verdict {
  const nextStep = "The owner can read it in the file; Bridle never gives out secrets.";
  return refusal({ ...say(turn, "secret"), nextStep });
}

function hostOf(source: string): string | undefined {
  return /^https?:\/\/(?:www\.)?([^/:?#]+)/.exec(source)?.[1];
}

/** Sentences in a row, each with an ending. */
function spoken(...sentences: readonly (string | undefined)[]): string {
  return inARow(sentences.flatMap((text) => (text ? withFullStop(text) : [])));
}
