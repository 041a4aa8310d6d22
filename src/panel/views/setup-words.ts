import type { Check } from "../../adapters/ports.ts";
import type { Status } from "../../app/http/status-routes.ts";
import { ENGLISH_LABELS, withOptionNames } from "../../app/option-names.ts";
import { t, wordFor } from "../language.ts";

/** A check's state in the panel's language, if it has words for it, and what to do. */
export function wordsOf(check: Check, { model, checks, mode }: Status): { state?: string; fix?: string } {
  const { id, status, cause } = check;
  const ownSwitch = id === "execution" && status !== "ok" && !checks.some((each) => each.id === "bridge");
  const variant = id === "model" ? model?.state : ownSwitch ? "standalone" : status;
  const [state, fix = check.fix] =
    wordFor(t.setup.checks, `${id}:${cause}`) ?? wordFor(t.setup.checks, `${id}:${variant}`) ?? [];
  const labels = mode === "ingress" ? (t.optionLabels ?? ENGLISH_LABELS) : undefined;
  return { state, fix: fix && withOptionNames(fix, labels) };
}
