import data from "../../../registry/demo-home.yaml";
import { type HomeFile, homeFileSchema } from "../home-file.ts";

const DAY_MS = 86_400_000;
/** The date that the file's calendar and forecast call today. */
const FILE_TODAY = Date.parse("2030-01-01");

export const DEMO_AREA = "living_room";

/** The built-in home, with its dates moved so that the calendar and the forecast start on the day of `now`. */
export function demoHome(now = Date.now()): HomeFile {
  const shift = Math.floor(now / DAY_MS) * DAY_MS - FILE_TODAY;
  const moved = JSON.stringify(data).replace(/2030-\d\d-\d\d/g, (date) =>
    new Date(Date.parse(date) + shift).toISOString().slice(0, 10),
  );
  return homeFileSchema.parse(JSON.parse(moved));
}
