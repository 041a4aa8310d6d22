import { say } from "../core/reply.ts";
import { spokenName } from "../core/replying/deeds.ts";
import { placesNamed } from "../core/text/matching.ts";
import { attributeChoice } from "./abilities.ts";
import { declareDomain, task } from "./declare.ts";

declare module "../core/reply.ts" {
  interface ReplyDetails {
    name_the_room: Nothing;
  }
}

const FEATURE = { PAUSE: 4, STOP: 8, RETURN_HOME: 16, FAN_SPEED: 32, START: 8192, CLEAN_AREA: 16384 };

export const vacuum = declareDomain({
  id: "vacuum",
  kinds: ["vacuum"],
  attributes: ["fan_speed", "fan_speed_list"],
  impliedBy: ["dock", "clean_area"],
  returnTo: { cleaning: "start", paused: "pause", idle: "stop", docked: "dock", returning: "dock" },
  verbs: {
    start: { needs: FEATURE.START, service: "start", effect: { state: "cleaning" } },
    pause: { needs: FEATURE.PAUSE, service: "pause", effect: { state: "paused" } },
    stop: { needs: FEATURE.STOP, service: "stop", effect: { state: "idle", passing: ["returning", "docked"] } },
    dock: {
      needs: FEATURE.RETURN_HOME,
      service: "return_to_base",
      effect: { state: "docked", passing: ["returning"] },
    },
  },
  choices: { fan_mode: attributeChoice(FEATURE.FAN_SPEED, "set_fan_speed", "fan_speed", "fan_speed_list") },
  tasks: {
    clean_area: task<{ places?: readonly string[] }, { areaIds: readonly string[]; rooms: readonly string[] }>({
      needs: FEATURE.CLEAN_AREA,
      // With no room named, the speaker's is meant.
      settle({ places }, _, turn) {
        const found = places?.map((place) => placesNamed(place, turn));
        const ids = found?.flatMap((named) => named.flatMap(({ areaIds }) => areaIds)) ?? [turn.speaker.areaId];
        const areas = [...new Set(ids)].flatMap((id) => turn.home.catalog.area(id) ?? []);
        if (areas.length === 0 || found?.some((named) => named.length !== 1)) return say(turn, "name_the_room");
        return {
          values: { areaIds: areas.map(({ id }) => id), rooms: areas.map((area) => spokenName(area, turn.language)) },
        };
      },
      service: "clean_area",
      data: ({ areaIds }) => ({ cleaning_area_id: areaIds }),
      effect: { state: "cleaning" },
      alsoCalled: ["start"],
    }),
  },
});
