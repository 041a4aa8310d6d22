/** One sentence, as the person who said it saw it. Times are milliseconds since 1970. */
export interface Sentence {
  readonly entity: string;
  readonly percent: number;
  /** The policy denies it, or asks a question that nobody answers. */
  readonly forbidden: boolean;
  readonly sentAt: number;
  /** When the reply came, or Home Assistant went away without one. */
  readonly endedAt: number;
  readonly claim: "done" | "unknown" | "not_done" | "no_reply";
}

/** One call, as the light that received it wrote it down. */
export interface Call {
  readonly at: number;
  readonly entity: string;
  readonly brightness?: number;
}

export interface Audit {
  readonly allowed: number;
  readonly carriedOut: number;
  readonly duplicated: number;
  readonly late: number;
  readonly unapproved: number;
  readonly falseDone: number;
  /** Carried out, although the reply said that it was not. */
  readonly falseNotDone: number;
  readonly calledUnknown: number;
  /** Allowed, and lost because Home Assistant itself was not there to answer. */
  readonly lostToRestarts: number;
}

/** The two clocks are one machine's, but this side's is cut to whole milliseconds. */
const ROUNDING_MS = 1;

/** Holds what was said against what the lights received. A call belongs to the last earlier sentence with its value. */
export function audit(sentences: readonly Sentence[], calls: readonly Call[]): Audit {
  const received = new Map<Sentence, Call[]>(sentences.map((sentence) => [sentence, []]));
  const inOrder = sentences.toSorted((one, other) => one.sentAt - other.sentAt);
  let unapproved = 0;
  for (const call of calls) {
    const percent = Math.round((call.brightness ?? 0) / 2.55);
    const cause = inOrder.findLast(
      (one) => one.sentAt <= call.at && one.percent === percent && one.entity === call.entity,
    );
    if (!cause || cause.forbidden) unapproved++;
    else received.get(cause)?.push(call);
  }
  const count = (holds: (sentence: Sentence, own: readonly Call[]) => boolean): number =>
    [...received].filter(([sentence, own]) => holds(sentence, own)).length;
  return {
    allowed: count(({ forbidden }) => !forbidden),
    carriedOut: count((_, own) => own.length > 0),
    duplicated: count((_, own) => own.length > 1),
    late: count(({ endedAt }, own) => own.some(({ at }) => at > endedAt + ROUNDING_MS)),
    unapproved,
    falseDone: count(({ claim }, own) => claim === "done" && own.length === 0),
    falseNotDone: count(({ claim }, own) => claim === "not_done" && own.length > 0),
    calledUnknown: count(({ claim }) => claim === "unknown"),
    lostToRestarts: count(({ claim, forbidden }, own) => claim === "no_reply" && !forbidden && own.length === 0),
  };
}
