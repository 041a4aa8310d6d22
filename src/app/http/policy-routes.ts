import { createHash } from "node:crypto";
import { Router } from "express";
import * as z from "zod/mini";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { POLICY_FILE, type PolicySource } from "../../adapters/policy/policy-source.ts";
import { describeFault, type PolicyFault, policyFrom } from "../../adapters/policy/read-policy.ts";
import { LEVELS, type Policy } from "../../core/policy/policy.ts";
import type { Turn } from "../../core/turn.ts";
import { ACTION_NAMES } from "../../domains/index.ts";
import { completionsIn } from "../policy-review/completions.ts";
import type { Review } from "../policy-review/review.ts";
import type { Gist, Replay } from "../replay/replay.ts";
import type { TraceSummary } from "../traces/trace.ts";
import type { TraceStore } from "../traces/trace-store.ts";
import { DeviceViewer } from "./device-view.ts";
import { parsed, shortText } from "./input.ts";
import type { HttpParts } from "./parts.ts";
import { Refusal } from "./refusal.ts";

const PREVIEWED_TRACES = 1000;
const MAX_EXAMPLES = 50;

export interface PolicyFile {
  readonly text: string;
  /** Sent back with a save, so that it cannot overwrite an edit that was made meanwhile. */
  readonly revision: string;
  readonly fault?: PolicyFault;
  /** `text` is not the file, but what could be made of it or the last good one. */
  readonly unreadable?: boolean;
}

export interface Draft extends PolicyFile {
  /** The rule that would still decide the action otherwise than was asked. */
  readonly overruledBy?: string;
}

/** The newest of the requests that have the same words and would change in the same way. */
interface Example extends Pick<TraceSummary, "id" | "at" | "text"> {
  readonly before: Gist;
  readonly after: Gist;
  times: number;
}

/** How past requests would go under a draft, against how they go under the policy in force. */
export interface PastRequests {
  readonly replayed: number;
  readonly changed: number;
  readonly examples: readonly Example[];
}

export type Preview = { readonly fault: PolicyFault } | (Review & PastRequests);

const ruleChange = z.strictObject({ entityId: shortText, action: z.enum(ACTION_NAMES), decision: z.enum(LEVELS) });
export type RuleChange = z.infer<typeof ruleChange>;

const proposal = z.strictObject({ text: z.string() });
const saving = z.strictObject({ text: z.string(), revision: z.optional(shortText) });

export function policyRoutes(parts: HttpParts): Router {
  const { policy } = parts.household;
  let previews = 0;
  return Router()
    .get("/policy", async (_request, response) => {
      await policy.reload();
      response.json(fileOf(policy));
    })
    .get("/policy/completions", (_request, response) => void response.json(completionsIn(parts.home.catalog)))
    .put("/policy", async ({ body }, response) => {
      const { text, revision } = parsed(saving, body);
      await policy.reload();
      if (revision !== undefined && revision !== fileOf(policy).revision) {
        throw new Refusal("conflict", `${POLICY_FILE} has changed since it was read. Nothing was saved.`);
      }
      const fault = await policy.save(text).catch(({ message }: Error) => {
        throw new Refusal("unavailable", `${POLICY_FILE} cannot be written: ${message}`);
      });
      if (fault) throw new Refusal("rejected", describeFault(POLICY_FILE, fault));
      response.json(fileOf(policy));
    })
    .post(
      "/policy/draft",
      async ({ body }, response) => void response.json(await draft(parsed(ruleChange, body), parts)),
    )
    .post("/policy/preview", async ({ body }, response) => {
      const { text } = parsed(proposal, body);
      const read = await policyFrom(text);
      if ("fault" in read) return void response.json(read satisfies Preview);
      // Someone who is typing asks again and again, so the newest preview stops any before it.
      const place = ++previews;
      const now = await parts.agent.turnFor({ text: "", language: "en", speaker: { conversationId: "panel" } });
      // A broken file denies everything, and whatever mends it would seem to loosen the whole home.
      const turn = { ...now, conditions: {}, policy: now.policy.owner === "broken" ? defaultPolicy : now.policy };
      const { review } = await import("../policy-review/review.ts");
      const reviewed = await review(text, read.policy, turn);
      const past = await replayUnder(read.policy, turn, parts.traces, () => place === previews && !response.closed);
      response.json({ ...reviewed, ...past } satisfies Preview);
    });
}

function fileOf({ text, fault, unreadable }: PolicySource): PolicyFile {
  const revision = createHash("sha256").update(text).digest("hex").slice(0, 16);
  return { text, revision, fault, unreadable: unreadable || undefined };
}

async function draft(change: RuleChange, { agent, home, household }: HttpParts): Promise<Draft> {
  const entity = home.catalog.entity(change.entityId);
  if (!entity) throw new Refusal("not_found", `Bridle cannot see ${change.entityId}.`);
  const file = fileOf(household.policy);
  // A broken file is handed back as it is, to be mended first.
  if (file.fault) return file;
  const text = (await import("./with-rule.ts")).withRule(file.text, change);
  const read = await policyFrom(text);
  if ("fault" in read) return { ...file, text, fault: read.fault };
  const actions = (await DeviceViewer.open(agent, read.policy)).actionsOf(entity);
  const overruling = actions.find(({ action, decision }) => action === change.action && decision !== change.decision);
  return { ...file, text, overruledBy: overruling?.rule };
}

async function replayUnder(
  policy: Policy,
  { policy: against, lessons }: Turn,
  traces: TraceStore,
  isWanted: () => boolean,
): Promise<PastRequests> {
  const { replayAll } = await import("../replay/replay.ts");
  const examples = new Map<string, Example>();
  const each = (replay: Replay): void => {
    if (!isWanted()) throw new Refusal("busy", "A newer preview has taken this one's place.");
    if (replay.status !== "different") return;
    const { trace, before, after } = replay;
    // A sentence that is said every day must not crowd out the one that was said once.
    const key = JSON.stringify([trace.text, before, after]);
    const known = examples.get(key);
    if (known) known.times++;
    else if (examples.size < MAX_EXAMPLES)
      examples.set(key, { id: trace.id, at: trace.at, text: trace.text, before, after, times: 1 });
  };
  const { counts } = await replayAll(traces, { policy, against, lessons, limit: PREVIEWED_TRACES, each });
  const replayed = counts.identical + counts.same_decision + counts.different;
  return { replayed, changed: counts.different, examples: [...examples.values()] };
}
