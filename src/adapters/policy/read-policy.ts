import { open } from "node:fs/promises";
import type { Policy } from "../../core/policy/policy.ts";
import { defaultPolicy } from "./default-policy.ts";
import type { PolicyFault } from "./parse-policy.ts";

export type { PolicyFault } from "./parse-policy.ts";

export const MAX_POLICY_KIB = 64;
const MAX_BYTES = MAX_POLICY_KIB * 1024;
const TOO_LARGE = `the file is larger than ${MAX_POLICY_KIB} KiB`;

/** The defaults with the rules of this text over them. The YAML parser loads only now. */
export async function policyFrom(text: string): Promise<{ policy: Policy } | { fault: PolicyFault }> {
  if (Buffer.byteLength(text) > MAX_BYTES) return { fault: { cause: TOO_LARGE } };
  const { parsePolicy } = await import("./parse-policy.ts");
  try {
    const parsed = parsePolicy(text);
    return "fault" in parsed ? parsed : { policy: { ...defaultPolicy, owner: parsed.owner } };
  } catch (error) {
    // An alias that expands without end, or nesting deeper than the stack.
    return { fault: { cause: (error as Error).message } };
  }
}

export async function readPolicyText(path: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await readBytes(path));
  } catch (error) {
    throw error instanceof TypeError ? new Error("the file is not saved as UTF-8") : error;
  }
}

/** What can be made of a file that is not UTF-8, for its owner to mend. A letter that is lost shows as U+FFFD. */
export async function salvagePolicyText(path: string): Promise<string | undefined> {
  const bytes = await readBytes(path).catch(() => undefined);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes?.toString("hex", 0, 2) ?? ""];
  return bytes && new TextDecoder(encoding).decode(bytes);
}

async function readBytes(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    if ((await file.stat()).size > MAX_BYTES) throw new Error(TOO_LARGE);
    return await file.readFile();
  } finally {
    await file.close();
  }
}

/** For a command that is given a policy file. It rejects with the line and the cause. */
export async function loadPolicy(path: string): Promise<Policy> {
  const read = await readPolicyText(path).then(policyFrom, (error: Error) => ({ fault: { cause: error.message } }));
  if ("fault" in read) throw new Error(describeFault(path, read.fault));
  return read.policy;
}

export function describeFault(file: string, { line, cause }: PolicyFault): string {
  return `${file}${line === undefined ? "" : `, line ${line}`}: ${cause}`;
}
