import { readdirSync, readFileSync } from "node:fs";

/** Nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export const median = (values: number[]) => percentile(values, 50);

export async function timed<Result>(work: () => Result | Promise<Result>): Promise<[ms: number, result: Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export const spread = (values: number[]) => `${figure(median(values))} / ${figure(percentile(values, 95))}`;
export const verdict = (met: boolean) => (met ? "met" : "MISSED");

/** Every stage of a turn before the executor. */
export function decidingTime(stages: readonly { stage: string; ms: number }[]): number {
  return stages.reduce((sum, { stage, ms }) => (stage === "executor" ? sum : sum + ms), 0);
}

export function timesFaster(bridle: number[], hassil: number[], language: string): { ratios: string; target: string } {
  const ratios = [50, 95].map((percent) => percentile(hassil, percent) / percentile(bridle, percent));
  // hassil has few Korean templates to try.
  const times = language === "ko" ? 4 : 10;
  return { ratios: ratios.map(figure).join(" / "), target: `${times} times: ${verdict(Math.min(...ratios) >= times)}` };
}

export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const line = (cells: unknown[]) => `| ${cells.join(" | ")} |`;
  const heads = Object.keys(rows[0] ?? {});
  const body = rows.map((row) =>
    line(Object.values(row).map((cell) => (typeof cell === "number" ? figure(cell) : cell))),
  );
  console.log([`\n### ${title}\n`, line(heads), line(heads.map(() => "---")), ...body].join("\n"));
}

/** In MiB: resident now, the kernel's record of its peak, and the part that no file backs. */
export function memoryOf(pid: number): { resident: number; peak: number; anonymous: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const field = (name: string) => Number(status.match(new RegExp(`${name}:\\s+(\\d+)`))[1]) / 1024;
  return { resident: field("VmRSS"), peak: field("VmHWM"), anonymous: field("RssAnon") };
}

/** The resident memory of a process and all its descendants. */
export function residentWithChildren(pid: number): number {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  return children.reduce((sum, child) => sum + residentWithChildren(Number(child)), memoryOf(pid).resident);
}
