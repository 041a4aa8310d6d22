import type { StoredCommand } from "../action.ts";
import { CONFIRMATION_MS, type Pending } from "../memory.ts";
import type { Turn } from "../turn.ts";

/** The question that this very speaker was asked. Nobody else can answer it. */
export function pendingFor({ dialogue: { pending }, speaker }: Turn): Pending | undefined {
  const same = (["conversationId", "userId", "satelliteId", "deviceId"] as const).every(
    (key) => pending?.speaker[key] === speaker[key],
  );
  return same ? pending : undefined;
}

export function hasExpired({ askedAt }: Pending, { now }: Turn): boolean {
  return now - askedAt > CONFIRMATION_MS || now < askedAt;
}

/** A yes to the gate's own question. It can only be made from that question, and covers only what was asked. */
export class Confirmation {
  readonly #asked: ReadonlySet<string>;

  private constructor(commands: readonly StoredCommand[]) {
    this.#asked = new Set(commands.map(keyOf));
  }

  /** For a turn whose words are a yes. A yes to "did you mean" is not a yes to a risk, so it gives none. */
  static of(turn: Turn): Confirmation | undefined {
    const pending = pendingFor(turn);
    const stands = pending?.type === "confirm" && !pending.guessed && !hasExpired(pending, turn);
    return stands ? new Confirmation(pending.commands) : undefined;
  }

  /** Throws for an imitation, which lacks the private field. */
  static covers(confirmation: Confirmation, command: StoredCommand): boolean {
    return confirmation.#asked.has(keyOf(command));
  }
}

function keyOf({ entityId, action }: StoredCommand): string {
  return entityId + JSON.stringify(action);
}
