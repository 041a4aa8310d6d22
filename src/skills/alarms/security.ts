import { holdsPhrase } from "../../core/ringing/slots.ts";
import { partlyNamed } from "../../core/text/matching.ts";
import { normalise } from "../../core/text/normalise.ts";
import type { Turn } from "../../core/turn.ts";
import type { AlarmFrame } from "./slots.ts";

const DOMAINS = ["alarm_control_panel", "siren"];

/** Whether its name makes it another kind of alarm: "the house alarm", "the smoke alarm". */
export function isOtherKind({ slots: { name, shared } }: AlarmFrame, turn: Turn): boolean {
  if (!shared || name === undefined) return false;
  const said = normalise(name);
  return (
    holdsPhrase("alarm_other_kind", said, turn) ||
    partlyNamed(said, turn).some(({ domain }) => DOMAINS.includes(domain))
  );
}

/** Whether "the alarm", with nothing more said, could be this home's burglar alarm. */
export function maySecure({ slots }: AlarmFrame, { home }: Turn): boolean {
  return slots.shared === true && !slots.waking && DOMAINS.some((domain) => home.catalog.ofDomain(domain).length > 0);
}

/** "Activate the alarm at ten" must never end in a wake-up alarm and a house that is not armed. */
export function soundsLikeArming(frame: AlarmFrame, turn: Turn): boolean {
  return maySecure(frame, turn) && holdsPhrase("alarm_arming", normalise(turn.text, turn.language.grammar), turn);
}

/** While the burglar alarm sounds or counts down, it is "the alarm". */
export function isSounding({ home }: Turn): boolean {
  const states = DOMAINS.flatMap((domain) => home.catalog.ofDomain(domain)).map(({ id }) => home.stateOf(id).state);
  return states.some((state) => ["triggered", "pending", "on"].includes(state));
}
