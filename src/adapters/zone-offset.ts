/** How far a zone is ahead of UTC at an instant, in milliseconds. `Date` knows every zone, but only as the process's own. */
export function zoneOffset(at: number, timeZone: string): number {
  const own = process.env.TZ;
  if (timeZone !== own) process.env.TZ = timeZone;
  const offset = -new Date(at).getTimezoneOffset() * 60_000;
  if (own === undefined) delete process.env.TZ;
  else if (timeZone !== own) process.env.TZ = own;
  return offset;
}
