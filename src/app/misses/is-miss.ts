const MISUNDERSTOOD = new Set([
  ...["not_understood", "unplaced_words", "not_a_request", "underspecified", "model_unavailable", "model_failed"],
  ...["not_found", "none_there", "no_target", "which", "which_room"],
  ...["did_you_mean", "did_you_mean_this", "risky_guess"],
]);

/** Whether a reply's code says that the words were not enough. A denial, say, was understood. */
export function isMiss({ code }: { readonly code: string }): boolean {
  return MISUNDERSTOOD.has(code);
}
