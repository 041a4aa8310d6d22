/** The defaults and the owner's rules, validated, as JSON. */
export type Policy = object;

/** What the gate needs to know beyond the commands: recent use for rate limits, and whether anything is degraded. */
export type Conditions = object;
