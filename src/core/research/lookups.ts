import type { LanguageCode } from "../language.ts";

export type SourceName = "documents" | "git" | "searxng" | "wikipedia" | "pages" | "rerank";

export interface Term {
  /** As it was asked. */
  readonly word: string;
  /** Folded spellings that count as this word: its own, then its synonyms. */
  readonly forms: readonly string[];
  /** Evidence must hold every `key` term and one of the `carried` ones. `loose` terms only help to rank it. */
  readonly role: "key" | "carried" | "loose";
}

export interface Query {
  readonly language: LanguageCode;
  readonly terms: readonly Term[];
  /** The kind of answer expected, by its name among the language's `kinds`. */
  readonly kind?: string;
}

/** One sentence, table row or setting, with what it stands under. */
export interface Passage {
  /** A path inside the source's folder, or an address. */
  readonly source: string;
  readonly title: string;
  readonly headings: readonly string[];
  readonly text: string;
  /** What introduces it: the sentence that says what its document is about, or the line over its list. */
  readonly introduction?: string;
  /** The sentences just before it in its paragraph, which may name its subject. */
  readonly earlier?: readonly string[];
  /** What follows it in its section. */
  readonly after?: string;
  /** How many passages of its source come before it. */
  readonly position: number;
  /** A secret's value is left out. */
  readonly setting?: { readonly name: string; readonly value?: string; readonly line: number };
}

/** The most telling sentences of a text, in their order. */
export interface Digest {
  readonly source: string;
  readonly title: string;
  readonly sentences: readonly string[];
  /** How many rounds of summarising it took. */
  readonly layers: number;
}

export interface Commit {
  readonly author: string;
  readonly at: number;
  readonly subject: string;
  readonly files: readonly string[];
  /** The file or setting that it is the last change to. */
  readonly to?: string;
}

export interface FileChange {
  readonly file: string;
  /** No `from` for what is new and no `to` for what is gone. Secrets are left out. */
  readonly settings: readonly { readonly name: string; readonly from?: string; readonly to?: string }[];
}

export type ChangeScope = "staged" | "unstaged" | "uncommitted";

/** `refused`: the address is not a public one. */
export type PageAnswer<Value> = { readonly refused: string } | { readonly read: Value };

export interface EvidenceLookups {
  /** What the owner has set up. */
  sources: { query: Record<string, never>; answer: readonly SourceName[] };
  documents: { query: Query; answer: readonly Passage[] };
  /** One digest for each document whose name fits the terms best. */
  document_digests: { query: Query; answer: readonly Digest[] };
  git_settings: { query: Query; answer: readonly Passage[] };
  /** The newest commit to `file`, or to the file or setting that the terms name, or whose message or author they name. */
  git_commit: { query: Query & { readonly oldest: boolean; readonly file?: string }; answer: Commit | null };
  /** Null where the terms name nothing in the repository. */
  git_changes: { query: Query & { readonly scope: ChangeScope }; answer: readonly FileChange[] | null };
  git_state: { query: Record<string, never>; answer: { readonly branch: string; readonly commits: number } };
  searxng: { query: Query; answer: readonly Passage[] };
  wikipedia: { query: Query; answer: readonly Passage[] };
  page: { query: Query & { readonly url: string }; answer: PageAnswer<readonly Passage[]> };
  page_digest: { query: { readonly url: string; readonly language: LanguageCode }; answer: PageAnswer<Digest> };
  /** A score for each text, in their order. */
  rerank: { query: { readonly question: string; readonly texts: readonly string[] }; answer: readonly number[] };
}
