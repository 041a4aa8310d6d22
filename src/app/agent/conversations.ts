import { DIALOGUE_MS, type Dialogue } from "../../core/memory.ts";
import type { AgentRequest } from "../exchange.ts";
import type { Rehearsed } from "./rehearsal.ts";

export const MAX_CONVERSATIONS = 200;
export const MAX_QUEUED = 8;
export const MAX_IN_FLIGHT = 128;

interface Remembered {
  readonly owner: string;
  readonly at: number;
  readonly dialogue: Dialogue;
  readonly rehearsed?: Rehearsed;
}

/** Keeps each conversation's requests in order, and its short memory from everybody else. */
export class Conversations {
  readonly #queues = new Map<string, { waiting: number; last: Promise<unknown> }>();
  readonly #memories = new Map<string, Remembered>();
  readonly #answers = new Map<string, Dialogue["answers"]>();
  #inFlight = 0;

  /** Runs `work` after the conversation's earlier requests. Undefined where too many are waiting already. */
  inOrder<Result>(conversationId: string, work: () => Promise<Result>): Promise<Result> | undefined {
    const queue = this.#queues.get(conversationId);
    if (this.#inFlight >= MAX_IN_FLIGHT || (queue?.waiting ?? 0) >= MAX_QUEUED) return undefined;
    const result = queue ? queue.last.then(work) : work();
    const joined = queue ?? { waiting: 0, last: result };
    const leave = (): void => {
      this.#inFlight--;
      if (--joined.waiting === 0) this.#queues.delete(conversationId);
    };
    this.#inFlight++;
    joined.waiting++;
    joined.last = result.then(leave, leave);
    this.#queues.set(conversationId, joined);
    return result;
  }

  /** Hands over the dialogue, and keeps it without its question: whatever this sentence is, the question is spent. */
  take(request: AgentRequest, now: number): Dialogue {
    const [dialogue, answers] = [this.#takeOwn(request, now), this.#answers.get(ownerOf(request))];
    return answers?.length ? { ...dialogue, answers } : dialogue;
  }

  #takeOwn(request: AgentRequest, now: number): Dialogue {
    const { conversationId } = request.speaker;
    const remembered = this.#memories.get(conversationId);
    if (!remembered) return {};
    if (remembered.owner !== ownerOf(request) || now - remembered.at > DIALOGUE_MS) {
      this.#memories.delete(conversationId);
      return {};
    }
    const { pending, ...rest } = remembered.dialogue;
    if (pending) this.#memories.set(conversationId, { ...remembered, dialogue: rest });
    return remembered.dialogue;
  }

  /** Ask after `take`, which drops another speaker's memory and one that has lapsed. */
  rehearsed({ speaker }: AgentRequest): Rehearsed | undefined {
    return this.#memories.get(speaker.conversationId)?.rehearsed;
  }

  remember(
    request: AgentRequest,
    now: number,
    { answers, ...changes }: Dialogue,
    rehearsed = this.rehearsed(request),
  ): void {
    if (answers) this.#answers.set(ownerOf(request), answers);
    const [oldest = ""] = this.#answers.keys();
    if (this.#answers.size > MAX_CONVERSATIONS) this.#answers.delete(oldest);
    const { conversationId } = request.speaker;
    const dialogue = { ...this.#memories.get(conversationId)?.dialogue, ...changes };
    this.#memories.delete(conversationId);
    this.#memories.set(conversationId, { owner: ownerOf(request), at: now, dialogue, rehearsed });
    for (const [id, { at }] of this.#memories) {
      if (this.#memories.size <= MAX_CONVERSATIONS && now - at <= DIALOGUE_MS) break;
      this.#memories.delete(id);
    }
  }
}

/** A dry run counts as another speaker, so that a real yes cannot answer a question that was only rehearsed. */
function ownerOf({ speaker, dryRun }: AgentRequest): string {
  return JSON.stringify([speaker.userId, speaker.satelliteId, speaker.deviceId, dryRun === true]);
}
