import type { Names } from "../app/http/names.ts";
import type { Action, StoredCommand } from "../core/action.ts";
import type { Amount, Candidate } from "../core/candidate.ts";
import { locale, t, wordFor } from "./language.ts";
import { formatMoment } from "./moment.ts";

export function formatNumber(value: number, maximumFractionDigits = 0): string {
  return value.toLocaleString(locale, { maximumFractionDigits });
}

export function formatMs(ms: number): string {
  if (ms >= 1000) return `${formatNumber(ms / 1000, 1)}\u00a0s`;
  return `${formatNumber(ms, ms < 1 ? 2 : ms < 10 ? 1 : 0)}\u00a0ms`;
}

export function formatPercent(share: number): string {
  return share.toLocaleString(locale, { style: "percent", maximumFractionDigits: 1 });
}

export function formatMegabytes(megabytes: number): string {
  if (megabytes < 1) return `${formatNumber(megabytes * 1024)}\u00a0kB`;
  return `${formatNumber(megabytes, megabytes < 10 ? 1 : 0)}\u00a0MB`;
}

export function actionName(name: string): string {
  return wordFor(t.actions, name) ?? readable(name);
}

/** A state or an option. That of a scene or a button is the time when it last ran. */
export function stateName(state: string): string {
  if (/^\d{4}-\d\d-\d\dT/.test(state) && Date.parse(state)) return formatMoment(Date.parse(state), locale);
  return wordFor(t.states, state.replace("-", "_")) ?? readable(state);
}

/** A code that has no words, as near to words as it gets. Anything else is somebody's own text. */
function readable(code: string): string {
  return /^[a-z][a-z_-]*$/.test(code) ? code.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase()) : code;
}

const NOT_PERCENT = { color_temperature: " K", temperature: "°", value: "" };

export function describeAction(action: Action): string {
  if (action.type === "set")
    return `${actionName(action.quantity)} ${formatNumber(action.value, 2)}${wordFor(NOT_PERCENT, action.quantity) ?? "%"}`;
  if (action.type === "set_range") return `${t.actions.temperature} ${action.low}–${action.high}`;
  if (action.type === "choose") return `${actionName(action.choice)} ${stateName(action.option)}`;
  if (action.type === "perform") return actionName(action.task);
  if (action.type === "intent") return t.actions.run;
  return "item" in action ? `${actionName(action.type)} “${action.item}”` : actionName(action.type);
}

export function describeCommand({ entityId, action }: StoredCommand, names: Names): string {
  return `${wordFor(names, entityId) ?? entityId}: ${describeAction(action)}`;
}

const UNITS = { percent: "%", degrees: "°", kelvin: " K", level: "" };

export function formatAmount({ value, unit = "level" }: Amount): string {
  return `${formatNumber(value, 2)}${wordFor(UNITS, unit) ?? ` ${unit}`}`;
}

/** A proposal, which still has the speaker's words for the device. */
export function describeWish({ target, wish }: Candidate): string {
  const what = [target.place, target.name ?? target.kind?.replaceAll("_", " ")].filter(Boolean).join(" ");
  return `${what || (target.recent ? t.trace.it : t.trace.anyDevice)}: ${wishText(wish).filter(Boolean).join(" ")}`;
}

function wishText(wish: Candidate["wish"]): (string | undefined)[] {
  const amount = (given?: Amount | string): string | undefined =>
    typeof given === "object" ? formatAmount(given) : given;
  if (wish.type === "set") return [actionName(wish.quantity ?? "set"), amount(wish.amount)];
  if (wish.type === "step")
    return [actionName(wish.quantity ?? "set"), wish.direction > 0 ? "↑" : "↓", amount(wish.amount)];
  if (wish.type === "set_range") return [t.actions.temperature, `${amount(wish.low)}–${amount(wish.high)}`];
  if (wish.type === "choose") return [actionName(wish.choice ?? "set"), wish.option];
  if (wish.type === "perform") return [actionName(wish.task)];
  const verb = wordFor({ on_or_open: "turn_on", off_or_close: "turn_off" }, wish.type) ?? wish.type;
  return [actionName(verb), "item" in wish ? `“${wish.item}”` : undefined];
}

/** Why a rule holds, in words. A rule's id is its author, a colon and its name. */
export function explainRule(rule: string): string {
  if (rule.startsWith("owner:")) return t.ownerRule(rule.slice("owner:".length));
  return wordFor(t.rules, rule) ?? rule;
}
