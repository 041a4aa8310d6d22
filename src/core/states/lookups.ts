export interface ListItem {
  readonly summary: string;
  readonly status: "needs_action" | "completed";
}

/** `start` and `end` are ISO times, or dates for an all-day event. */
export interface CalendarEvent {
  readonly summary: string;
  readonly start: string;
  readonly end: string;
  readonly location?: string;
  readonly description?: string;
}

/** One period of Home Assistant's `weather.get_forecasts`, under its names. */
export interface Forecast {
  readonly datetime: string;
  readonly condition?: string;
  readonly temperature?: number;
  readonly templow?: number;
  readonly precipitation?: number;
  readonly precipitation_probability?: number;
  readonly wind_speed?: number;
}

/** The latest changes of a longer span are kept, or on request the earliest. */
export const MAX_CHANGES = 500;

/** One change of state, from the recorder and the logbook. */
export interface Change {
  readonly entityId: string;
  readonly at: number;
  readonly state: string;
  readonly cause?: { readonly type: "user" | "automation" | "script" | "other"; readonly name: string };
}

export type Sample = Pick<Change, "at" | "state">;

/** Of all the numbers that a sensor read in a span. */
export type Extremes = Readonly<Record<"first" | "lowest" | "highest", Sample>>;

/** How often one state followed another, passing over unreadable ones. A span's first state has no `from`. */
export interface Transition {
  readonly from?: string;
  readonly to: string;
  readonly count: number;
}

export interface PastRequest {
  readonly at: number;
  readonly text: string;
  readonly outcome: string;
  readonly code: string;
  readonly speech: string;
  /** The policy rule that decided it. */
  readonly rule?: string;
}

/** Times are milliseconds since 1970. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface HomeLookups {
  list: { query: { readonly entityId: string }; answer: readonly ListItem[] };
  calendar: { query: Span & { readonly entityId: string }; answer: readonly CalendarEvent[] };
  /** By the hour if that is asked for and the entity has it. */
  forecast: { query: { readonly entityId: string; readonly hourly?: true }; answer: readonly Forecast[] };
  /** Oldest first. With no `entityIds`, every exposed entity but the sensors. */
  history: {
    query: Span & { readonly entityIds?: readonly string[]; readonly earliest?: true };
    answer: readonly Change[];
  };
  /** These three cover the whole span, however many changes it has. An entity with nothing on record may be absent. */
  extremes: { query: Span & { readonly entityIds: readonly string[] }; answer: Readonly<Record<string, Extremes>> };
  /** How much each meter went up by, in its own unit. */
  usage: { query: Span & { readonly entityIds: readonly string[] }; answer: Readonly<Record<string, number>> };
  transitions: {
    query: Span & { readonly entityIds: readonly string[] };
    answer: Readonly<Record<string, readonly Transition[]>>;
  };
  /** The last request in this conversation, else from this user or satellite. */
  past_request: {
    query: { readonly conversationId: string; readonly userId?: string; readonly satelliteId?: string };
    answer: PastRequest | null;
  };
}
