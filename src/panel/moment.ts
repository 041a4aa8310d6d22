/** The parts of Home Assistant's `hass` that say how its user wants times shown. */
export interface Profile {
  readonly locale?: { readonly time_format?: string; readonly time_zone?: string };
  readonly config?: { readonly time_zone?: string };
}

/** The time alone for today, with the date for any other day. Without a profile, in the browser's zone. */
export function formatMoment(at: number, locale: string, profile?: Profile): string {
  const timeZone = profile?.locale?.time_zone === "server" ? profile.config?.time_zone : undefined;
  const dayOf = (ms: number): string => new Date(ms).toLocaleDateString("en", { timeZone });
  const day = dayOf(at) === dayOf(Date.now()) ? {} : ({ month: "short", day: "numeric" } as const);
  const hourCycle = hourCycleOf(profile?.locale?.time_format);
  return new Date(at).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit", hourCycle, timeZone });
}

function hourCycleOf(format: string | undefined): Intl.DateTimeFormatOptions["hourCycle"] {
  if (format === "system") return new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions().hourCycle;
  return format === "12" ? "h12" : format === "24" ? "h23" : undefined;
}
