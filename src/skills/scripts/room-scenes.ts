import type { Target } from "../../core/candidate.ts";
import type { Entity } from "../../core/home.ts";
import type { Slot } from "../../core/slots/slot.ts";
import { partlyNamed, placesNamed } from "../../core/text/matching.ts";
import { keyOf } from "../../core/text/normalise.ts";
import { tag } from "../../core/text/tagger.ts";
import type { Turn } from "../../core/turn.ts";

/** Words from a scene's name. A colour or a level is for the lights themselves, though a scene may be called that. */
export const sceneSlot: Slot<string> = {
  occurs: (_, { home }) => home.catalog.ofDomain("scene").length > 0,
  maxAtoms: 6,
  read(words, turn) {
    if (!partlyNamed(words, turn).some(({ domain }) => domain === "scene")) return undefined;
    const word = turn.language.grammar.words.get(keyOf(words));
    const isValue = word?.choice === "color" || word?.level || word?.verb || word?.value !== undefined;
    return isValue || tag(words, turn).some(({ number }) => number !== undefined) ? undefined : words;
  },
};

/** The scenes of that name in the room that a target is, or whose lights it is. Hue puts the room in the scene's name. */
export function scenesFor(words: string, { name, kind, place, except }: Target, turn: Turn): Entity[] {
  const room = place ?? (kind ? undefined : name);
  const lights = name && !place ? tag(name, turn).at(-1)?.word?.kind : undefined;
  const isRoom = (kind === undefined || kind === "light") && !except && (!name || name === room || lights === "light");
  if (!isRoom) return [];
  const named = name && lights ? name.slice(0, tag(name, turn).at(-1)?.from).trim() : room;
  const areaIds = named ? placesNamed(named, turn).flatMap((found) => found.areaIds) : [turn.speaker.areaId];
  const areas = areaIds.flatMap((id) => turn.home.catalog.area(id) ?? []);
  return turn.home.catalog.ofDomain("scene").filter((scene) =>
    areas.some((area) => {
      const keys = [scene.name, ...scene.aliases].map((each) => keyOf(each, turn.language.grammar));
      return (
        (scene.areaId === area.id && keys.includes(keyOf(words))) ||
        keys.includes(keyOf(`${area.name} ${words}`, turn.language.grammar))
      );
    }),
  );
}
