import type { Answer } from "../../app/http/ask-routes.ts";
import type { Erasure } from "../../app/http/trace-routes.ts";
import { redact, secretsIn } from "../../app/traces/redact.ts";
import { DIALOGUE_MS } from "../../core/memory.ts";

const MAX_TURNS = 30;

export interface ChatTurn {
  readonly text: string;
  readonly answer: Answer;
  readonly at: number;
  /** Bridle remembers nothing from here back. */
  ended?: boolean;
}

/** Try's conversation and settings. They outlive the view, so that a look at another tab changes nothing. */
class Chat {
  turns: ChatTurn[] = [];
  room?: string;
  language = "";
  dryRun = true;
  #erasedAt?: number;

  /** The turn that the next sentence would follow on from. */
  get open(): ChatTurn | undefined {
    const last = this.turns.at(-1);
    if (last && Date.now() - last.at > DIALOGUE_MS) last.ended = true;
    return last?.ended ? undefined : last;
  }

  /** A PIN is struck out here as it is in the trace. */
  add(text: string, answer: Answer, at: number): void {
    const speech = redact(answer.speech, secretsIn(text));
    this.turns = [...this.turns, { text: redact(text, []), answer: { ...answer, speech }, at }].slice(-MAX_TURNS);
  }

  /** Bridle keeps a dry run's memory apart from a real one's. */
  setDryRun(dryRun: boolean): void {
    this.dryRun = dryRun;
    const { open } = this;
    if (open) open.ended = true;
  }

  /** Takes any event of the traces' stream, and says whether it emptied the chat. */
  hear({ erasedAt }: Partial<Erasure>): boolean {
    if (erasedAt === undefined || erasedAt === this.#erasedAt) return false;
    this.#erasedAt = erasedAt;
    this.turns = [];
    return true;
  }
}

export const chat = new Chat();
