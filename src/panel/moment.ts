/** The time alone for today, with the date for any other day. */
export function formatMoment(at: number, locale: string): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  const day = today ? {} : ({ month: "short", day: "numeric" } as const);
  return new Date(at).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}
