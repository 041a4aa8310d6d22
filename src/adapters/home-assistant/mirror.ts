import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "../../core/json.ts";
import { catalogOf, exposedIn, type HomeFile, type HomeFileEntity } from "../home-file.ts";
import type { LiveHome } from "../live-home.ts";

/** What questions read, beyond the attributes that the domains declare. The bridge sends no others. */
export const ASKED_ATTRIBUTES = [
  "device_class",
  "supported_features",
  "unit_of_measurement",
  "battery_level",
  "user_id",
  "current_temperature",
  "current_humidity",
  "hvac_action",
  "media_title",
  "media_artist",
  "temperature",
  "temperature_unit",
  "apparent_temperature",
  "humidity",
  "pressure",
  "pressure_unit",
  "wind_speed",
  "wind_speed_unit",
  "precipitation_unit",
  "uv_index",
  "last_triggered",
  "next_rising",
  "next_setting",
];

export function replaceHome(home: LiveHome, file: HomeFile): void {
  home.declare("home_assistant", catalogOf(file));
  for (const entity of exposedIn(file)) applyReading(home, entity);
}

export function applyReadings(home: LiveHome, readings: readonly Reading[]): void {
  // The bridge also follows a group's unexposed members, whose states are not Bridle's to know.
  for (const reading of readings) if (home.catalog.entity(reading.entity_id)) applyReading(home, reading);
}

type Reading = Pick<HomeFileEntity, "entity_id" | "state" | "attributes">;

/** An unchanged state keeps its version, so that it makes no plan stale. */
function applyReading(home: LiveHome, { entity_id, state, attributes }: Reading): void {
  const known = home.stateOf(entity_id);
  if (known.state === state && isDeepStrictEqual(known.attributes, attributes)) return;
  home.setState(entity_id, { state, attributes: (attributes ?? {}) as JsonObject });
}
