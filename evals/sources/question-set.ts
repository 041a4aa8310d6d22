import { readFileSync } from "node:fs";
import { LocalWeb } from "../../test/support/local-web.ts";
import { makeFolder, makeRepository, pdfOf } from "../../test/support/source-files.ts";

export interface Question {
  text: string;
  language: string;
  tool: string;
  /** A right answer holds one of these. Absent where the evidence holds no answer. */
  says?: string[];
}

export type Grade = "right" | "wrong" | "missed" | "abstained" | "answeredWithoutEvidence";

/** Lays a set's evidence out as real files, a real repository and a local search engine. */
export async function openSet(path: string) {
  const set = JSON.parse(readFileSync(path, "utf8"));
  const files = Object.entries<string>(set.documents).map(([name, text]) => [
    name,
    name.endsWith(".pdf") ? typeset(text) : text,
  ]);
  return {
    documentsDir: makeFolder(Object.fromEntries(files)),
    gitDir: makeRepository(set),
    web: await LocalWeb.start(set.web),
    questions: [...set.answerable, ...set.unanswerable] as Question[],
  };
}

/** Any answer at all to an unanswerable question counts against Bridle, even a true quotation. */
export function gradeOf({ outcome, speech }: { outcome: string; speech: string }, { says }: Question): Grade {
  if (outcome !== "answered") return says ? "missed" : "abstained";
  if (!says) return "answeredWithoutEvidence";
  return says.some((text) => speech.toLowerCase().includes(text.toLowerCase())) ? "right" : "wrong";
}

/** Wrapped as on a printed page, so that sentences run across lines. */
function typeset(text: string): Buffer {
  return pdfOf(text.split("\n").flatMap((line) => line.match(/\S.{0,89}(?= |$)/g) ?? []));
}
