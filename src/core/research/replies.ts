import type { ChangeScope, FileChange } from "./lookups.ts";
import type { RefusalCode } from "./refusal-words.ts";

export type Source = "documents" | "git" | "searxng" | "wikipedia" | "pages";

declare module "../reply.ts" {
  interface ReplyDetails extends Record<RefusalCode | "partly_answered" | "secret" | "address_refused", Nothing> {
    source_name: { it: Source };
    source_quote: { source: string; text: string };
    source_summary: { source: string; text: string };
    source_setting: { file: string; name: string; value: string };
    source_commit: {
      author: string;
      subject: string;
      day: { year: number; month: number; date: number };
      which: "last" | "first" | "found";
      to?: string;
      files?: readonly string[];
    };
    source_changes: { scope: ChangeScope; files: readonly string[]; settings?: FileChange["settings"] };
    source_branch: { name?: string };
    source_commit_count: { count: number };
    no_support: { sources: readonly Source[] };
    source_failed: { source: Source };
  }
}
