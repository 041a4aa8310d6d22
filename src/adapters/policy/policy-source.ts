import { copyFile, mkdir, realpath } from "node:fs/promises";
import { dirname } from "node:path";
import { bulkhead } from "cockatiel";
import * as z from "zod/mini";
import type { Catalog } from "../../core/home.ts";
import type { Policy } from "../../core/policy/policy.ts";
import type { Check, Log, Store } from "../ports.ts";
import { writeDurably } from "../storage/durable-write.ts";
import { createStore } from "../storage/store.ts";
import { defaultPolicy } from "./default-policy.ts";
import { isOutOfReach, watchPolicyFile } from "./policy-file.ts";
import { warningsAbout, warningsAboutName } from "./policy-warnings.ts";
import { describeFault, type PolicyFault, policyFrom, readPolicyText, salvagePolicyText } from "./read-policy.ts";

export const POLICY_FILE = "policy.yaml";

const LOST = "its folder, or the file that it links to, is gone";

/** The text of the last file that was valid. */
export const lastGoodShape = z.object({ text: z.optional(z.string()) });
export type LastGood = z.infer<typeof lastGoodShape>;

export interface PolicySettings {
  /** Absent: the policy is kept in memory. */
  readonly path?: string;
  readonly lastGood?: Store<LastGood>;
  readonly log?: Log;
  /** Told of each new fault in the file, in words. */
  readonly onFault?: (description: string) => void;
}

/** The policy in force, kept in step with the owner's file. */
export class PolicySource {
  readonly #settings: PolicySettings;
  readonly #lastGood: Store<LastGood>;
  readonly #oneAtATime = bulkhead(1, Infinity);
  #policy: Policy = defaultPolicy;
  #goodText: string | undefined;
  #text = "";
  #fault: PolicyFault | undefined;
  #unreadable = false;
  #stopWatching: (() => void) | undefined;

  constructor(settings: PolicySettings = {}) {
    this.#settings = settings;
    this.#lastGood = settings.lastGood ?? createStore<LastGood>({});
  }

  /** Never rejects: a fault in the file is reported, and the last good policy or none takes its place. */
  static async open(settings: PolicySettings): Promise<PolicySource> {
    const source = new PolicySource(settings);
    const { path, log } = settings;
    if (path) {
      await mkdir(dirname(path), { recursive: true }).catch((err) =>
        log?.warn({ err }, "Cannot make the policy's folder"),
      );
      source.#stopWatching = await watchPolicyFile(path, () => source.reload());
    }
    await source.reload();
    return source;
  }

  readonly current = (): Policy => this.#policy;

  /** The file as it stands, valid or not. If it is `unreadable`, what can be made of it, or else the last good one. */
  get text(): string {
    return this.#text;
  }

  get fault(): PolicyFault | undefined {
    return this.#fault;
  }

  get unreadable(): boolean {
    return this.#unreadable;
  }

  /** Puts a valid text in force and in the file. For any other it gives the fault, and changes nothing. */
  save(text: string): Promise<PolicyFault | undefined> {
    return this.#oneAtATime.execute(async () => {
      const read = await policyFrom(text);
      if ("fault" in read) return read.fault;
      const { path } = this.#settings;
      if (path && this.#unreadable) await keepCopy(path);
      // Writing to a link's own path would cut it off from the file that the owner edits.
      if (path) await writeDurably(await realpath(path).catch(() => path), text, 0o644);
      await this.#adopt(read.policy, text);
      return undefined;
    });
  }

  reload(): Promise<void> {
    const { path } = this.#settings;
    return this.#oneAtATime.execute(async () => {
      if (!path) return;
      let text: string;
      try {
        text = await readPolicyText(path);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (code !== "ENOENT") return this.#rejectUnread(path, message);
        // Deleting the file lifts its rules. Losing the way to it, as in the middle of a restore, does not.
        const isLost = this.#lastGood.value.text !== undefined && (await isOutOfReach(path));
        return isLost ? this.#rejectUnread(path, LOST) : this.#adopt(defaultPolicy, undefined);
      }
      if (text === this.#goodText && !this.#fault) return;
      this.#text = text;
      this.#unreadable = false;
      const read = await policyFrom(text);
      return "fault" in read ? this.#reject(read.fault) : this.#adopt(read.policy, text);
    });
  }

  check(catalog: Catalog): Check {
    const { owner } = this.#policy;
    const { path } = this.#settings;
    const fix = `Correct ${POLICY_FILE}. It is read again when you save it.`;
    if (this.#fault || owner === "broken") return { id: "policy", status: "fault", detail: this.#describeFault(), fix };
    const warnings = warningsAbout(owner.rules, catalog);
    if (path) warnings.push(...warningsAboutName(path));
    if (warnings.length > 0) return { id: "policy", status: "warning", detail: warnings.join(" "), fix };
    return {
      id: "policy",
      status: "ok",
      detail: `The defaults are in force, with ${owner.rules.length} of your rules`,
    };
  }

  /** Resolves once a change that is under way has been stored. */
  close(): Promise<void> {
    this.#stopWatching?.();
    return this.#oneAtATime.execute(() => undefined);
  }

  async #adopt(policy: Policy, text: string | undefined): Promise<void> {
    const { log } = this.#settings;
    if (text !== this.#goodText || this.#fault) log?.info({ file: this.#settings.path }, "Read the owner's policy");
    this.#policy = policy;
    this.#goodText = text;
    this.#text = text ?? "";
    this.#fault = undefined;
    this.#unreadable = false;
    await this.#lastGood
      .update((kept) => (kept.text === text ? kept : { text }))
      .catch((error) => log?.error({ err: error }, "Could not keep a copy of the last good policy"));
  }

  async #rejectUnread(path: string, cause: string): Promise<void> {
    this.#text = (await salvagePolicyText(path)) ?? this.#goodText ?? this.#lastGood.value.text ?? "";
    this.#unreadable = true;
    return this.#reject({ cause });
  }

  async #reject(fault: PolicyFault): Promise<void> {
    if (this.#goodText === undefined) {
      const { text } = this.#lastGood.value;
      const read = text === undefined ? undefined : await policyFrom(text);
      this.#policy = read && "policy" in read ? read.policy : { ...defaultPolicy, owner: "broken" };
    }
    const isNew = fault.line !== this.#fault?.line || fault.cause !== this.#fault?.cause;
    this.#fault = fault;
    if (!isNew) return;
    this.#settings.log?.error({ file: this.#settings.path, ...fault }, this.#describeFault());
    this.#settings.onFault?.(this.#describeFault());
  }

  #describeFault(): string {
    const inForce = this.#policy.owner === "broken" ? "Every command is denied" : "The last good policy stays in force";
    return `${describeFault(POLICY_FILE, this.#fault ?? { cause: "unreadable" })}. ${inForce} until this is corrected.`;
  }
}

/** Nobody has seen all of a file that could not be read, so it is never written over without this. */
async function keepCopy(path: string): Promise<void> {
  const stamp = new Date().toISOString().replace(/\W/g, "");
  await copyFile(path, `${path}.unreadable-${stamp}`).catch((error) => {
    if (error.code !== "ENOENT") throw error;
  });
}
