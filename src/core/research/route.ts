import { ADDRESS } from "../../writing/scripts.ts";
import { withoutPossessives } from "../../writing/stems.ts";
import { WORLDLY } from "../read/questions/tagging.ts";
import { normalise } from "../text/normalise.ts";
import type { Turn } from "../turn.ts";
import type { Inquiry } from "./inquiry.ts";
import type { SourceName } from "./lookups.ts";
import { mayBeOfHome } from "./of-home.ts";
import { everyMatch } from "./patterns.ts";
import { queryOf } from "./query.ts";

const BARE_ADDRESS = /\b(?:[a-z\d-]+\.)+(?:com|org|net|io|gov|edu|info|uk|cn|kr)\b(?:\/[!#-;=?-~]*)?/i;
/** A YAML file's name, or a key as YAML writes it. */
const OF_CONFIGURATION = /\w\.ya?ml\b|\b[a-z]+_[a-z_]+\b(?!\.)|\.storage\b/i;

export function inquiryOf(text: string, sources: readonly SourceName[], turn: Turn): Inquiry {
  const { routing } = turn.language.research;
  const summary = routing.summary.test(normalise(text));
  const address = ADDRESS.exec(text)?.[0] ?? (summary ? BARE_ADDRESS.exec(text)?.[0] : undefined);
  const said = address ? text.replace(address, " ") : text;
  const sentence = normalise(withoutPossessives(said));
  const inGit = routing.git.test(sentence) || OF_CONFIGURATION.test(said);
  const named = routing.web.test(sentence)
    ? "web"
    : routing.documents.test(sentence)
      ? "documents"
      : inGit
        ? "git"
        : undefined;
  const cues = [routing.summary, ...(named ? [routing[named]] : [])];
  let query: Inquiry["query"] | undefined;
  return {
    text,
    sentence,
    // Splitting some scripts into words pages in megabytes, which only a source is worth.
    get query() {
      query ??= queryOf(without(sentence, ...cues), turn.language);
      return query;
    },
    url: address && urlOf(address),
    named,
    summary,
    get personal() {
      return routing.personal.test(sentence) || namesTheHome(sentence, turn) || mayBeOfHome(said, sentence, turn);
    },
    sources,
  };
}

export function without(sentence: string, ...patterns: readonly RegExp[]): string {
  return patterns.reduce((rest, pattern) => rest.replace(everyMatch(pattern), " "), sentence);
}

function urlOf(address: string): string {
  const bare = address.replace(address.includes("(") ? /[.,;:?!']+$/ : /[.,;:?!')]+$/, "");
  return bare.includes("://") ? bare : `https://${bare}`;
}

export function namesTheHome(sentence: string, { home: { catalog } }: Turn): boolean {
  const padded = ` ${sentence.replace(/[,?]/g, " ")} `;
  const entities = catalog.contents.entities.filter(({ domain }) => !WORLDLY.includes(domain));
  return [...catalog.contents.areas, ...entities]
    .flatMap(({ name, aliases }) => [name, ...aliases].map((name) => normalise(name)))
    .some((name) => name.length > 1 && padded.includes(/^[ -~]+$/.test(name) ? ` ${name} ` : name));
}
