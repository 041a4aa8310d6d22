const KEY = "bridle-unsaved-policy";

/** Typed text, and the revision of the file that it was made from. */
export interface Unsaved {
  readonly text: string;
  readonly revision: string;
}

/** It outlasts Back and a reload, for as long as this tab is open. */
export function unsaved(): Unsaved | undefined {
  return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
}

export function keepUnsaved(draft: Unsaved | undefined): void {
  if (draft) sessionStorage.setItem(KEY, JSON.stringify(draft));
  else sessionStorage.removeItem(KEY);
}
