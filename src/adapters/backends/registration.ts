import type { Area, Entity } from "../../core/home.ts";
import { keyOf } from "../../core/text/normalise.ts";
import type { LiveHome } from "../live-home.ts";
import { BACKENDS, type DeviceFile } from "./device-schema.ts";
import type { DirectDevice } from "./direct-device.ts";

const SOURCE = "device_file";

/**
 * Puts the devices in the registry. A room is Home Assistant's area of that name or alias, and areas come and go, so
 * the returned function places the devices afresh if anything else has been declared since.
 */
export function register(home: LiveHome, devices: readonly DirectDevice[], file: DeviceFile): () => void {
  let placedIn: number | undefined;
  const keepUp = (): void => {
    if (home.catalog.version === placedIn) return;
    home.declare(SOURCE, {});
    const rooms = new Rooms(home.catalog.contents.areas);
    const entities = devices.map(
      ({ id, spec }): Entity => ({
        id,
        domain: spec.type,
        name: spec.name,
        aliases: spec.aliases,
        areaId: spec.room && rooms.idOf(spec.room),
        deviceClass: spec.class,
        backend: BACKENDS.find((name) => spec[name]),
      }),
    );
    home.declare(SOURCE, { areas: rooms.added, entities, temperatureUnit: file.temperature_unit });
    placedIn = home.catalog.version;
    for (const device of devices) device.publish();
  };
  keepUp();
  return keepUp;
}

class Rooms {
  readonly added: Area[] = [];
  readonly #ids: Map<string, string>;

  constructor(areas: readonly Area[]) {
    const aliases = areas.flatMap(({ id, aliases }) => aliases.map((alias) => [keyOf(alias), id] as const));
    // Names come last, so that one area's name beats another's alias.
    this.#ids = new Map([...aliases, ...areas.map(({ id, name }) => [keyOf(name), id] as const)]);
  }

  idOf(name: string): string {
    const known = this.#ids.get(keyOf(name));
    if (known) return known;
    const plain = name.toLowerCase().replace(/\s+/g, "_");
    // A renamed area keeps the id of its first name.
    const id = [...this.#ids.values()].includes(plain) ? `direct_${plain}` : plain;
    this.#ids.set(keyOf(name), id);
    this.added.push({ id, name, aliases: [] });
    return id;
  }
}
