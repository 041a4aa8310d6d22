import type { Lexicon } from "../../text/lexicon.ts";

/** A loose phrase that suggests a command, too weakly for the rules to act on it. */
export interface Cue {
  /** What it may mean, in words that the rules know, likeliest first. */
  readonly means: readonly string[];
  /** It describes the room and names no device, so it reaches beyond the speaker's room only where one is named. */
  readonly complaint?: boolean;
  /** It may as well be a mere remark, so the speaker is always asked. */
  readonly doubtful?: boolean;
}

export type Cues = Lexicon<Cue>;

export function hint(...means: string[]): Cue {
  return { means };
}

export function remedy(...means: string[]): Cue {
  return { means, complaint: true };
}

export function guess(...means: string[]): Cue {
  return { means, doubtful: true };
}
