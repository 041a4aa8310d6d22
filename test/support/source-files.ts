import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

type Files = Record<string, string | Uint8Array>;

export interface RepositoryPlan {
  commits: { author: string; date: string; message: string; files: Files }[];
  staged?: Files;
  unstaged?: Files;
}

const made: string[] = [];

export function makeFolder(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "bridle-sources-"));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function removeFolders(): void {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export function gitIn(folder: string, args: string[], env = {}): string {
  return execFileSync("git", ["-C", folder, ...args], { env: { PATH: process.env.PATH, ...env }, encoding: "utf8" });
}

export function makeRepository({ commits, staged = {}, unstaged = {} }: RepositoryPlan): string {
  const folder = makeFolder();
  gitIn(folder, ["init", "-q", "-b", "main"]);
  for (const { author, date, message, files } of commits) {
    writeFiles(folder, files);
    gitIn(folder, ["add", "-A"]);
    const identity = ["-c", `user.name=${author}`, "-c", "user.email=test@example.com"];
    gitIn(folder, [...identity, "commit", "-q", "-m", message], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
  }
  writeFiles(folder, staged);
  gitIn(folder, ["add", "-A"]);
  writeFiles(folder, unstaged);
  return folder;
}

/** A one-page PDF with these lines of Latin text. */
export function pdfOf(lines: string[]): Buffer {
  const content = `BT /F1 10 Tf 12 TL 40 800 Td ${lines.map((line) => `(${line.replace(/[\\()]/g, "\\$&")}) '`).join(" ")} ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
  ];
  let file = "%PDF-1.4\n";
  let table = "";
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer << /Size 6 /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(`${file}xref\n0 6\n0000000000 65535 f \n${table}${trailer}`, "latin1");
}
