import type { Check } from "../ports.ts";
import { listDocuments } from "./document-folder.ts";
import { openGit } from "./git.ts";
import type { EvidenceSettings } from "./settings.ts";

/** Checks the sources in the house. Nothing is sent to a web service just to see whether it answers. */
export function checkEvidence({ documentsDir, gitDir }: EvidenceSettings): Promise<Check[]> {
  return Promise.all([...(documentsDir ? [checkDocuments(documentsDir)] : []), ...(gitDir ? [checkGit(gitDir)] : [])]);
}

async function checkDocuments(folder: string): Promise<Check> {
  const id = "documents";
  try {
    const { files, leftOut } = await listDocuments(folder);
    const detail = `Documents in ${folder}: ${files.length}.`;
    if (files.length === 0) return { id, status: "warning", detail, fix: "Put text, Markdown or PDF files there." };
    if (leftOut.length === 0) return { id, status: "ok", detail };
    const fix = "Split or move them; docs/sources.md gives the limits.";
    return { id, status: "warning", detail: `${detail} Left out: ${leftOut.slice(0, 5).join(", ")}.`, fix };
  } catch (error) {
    return {
      id,
      status: "fault",
      detail: (error as Error).message,
      fix: "Set documents_dir to a folder that Bridle can read.",
    };
  }
}

async function checkGit(folder: string): Promise<Check> {
  try {
    await (await openGit(folder))("rev-parse", "--show-toplevel");
    return { id: "git", status: "ok", detail: `${folder} is a git repository.` };
  } catch (error) {
    return {
      id: "git",
      status: "fault",
      detail: (error as Error).message,
      fix: "Set git_dir to a repository's working folder.",
    };
  }
}
