import * as z from "zod/mini";
import type { Warrant } from "../ports.ts";
import type { Link } from "./link.ts";
import { handled } from "./protocol.ts";
import type { HomeAssistantError } from "./session.ts";

/** The bridge gives each way of being heard 25 seconds. */
const RING_MS = 80_000;

/** `ring` goes on until somebody stops it on the device. `chime` and `voice` fall silent, and `phone` is pushed once. */
const rung = z.object({ via: z.enum(["ring", "chime", "voice", "phone", "none"]) });
export type Via = z.infer<typeof rung>["via"];

/** A satellite, a phone, or whatever is in a room. */
export interface Outlet {
  readonly satellite_id?: string;
  readonly device_id?: string;
  readonly area_id?: string;
}

export interface Ring extends Outlet {
  readonly timer_id: string;
  readonly kind: string;
  readonly name: string;
  readonly message: string;
  readonly language: string;
  /** Where to say it if no satellite answers. */
  readonly player_id?: string;
}

export interface Shown {
  /** `left` is in seconds. */
  readonly timers: readonly (Outlet & { id: string; name?: string; language: string; left: number; paused: boolean })[];
  readonly alarm?: { at: number; name?: string; area_id?: string };
}

/** Shows timers on their devices and rings what is due, through the bridge. */
export class BridgeRinger {
  /** Home Assistant still runs a bridge from before these commands, as it does until it is restarted after an update. */
  isOutdated = false;
  readonly #link: Pick<Link, "send">;
  #shown: (() => Shown) | undefined;

  constructor(link: Pick<Link, "send">) {
    this.#link = link;
  }

  /** It is asked again after each new connection, since Home Assistant forgets its timers when it restarts. */
  show(shown: () => Shown): void {
    this.#shown = shown;
    this.#link.send("bridle/timers", shown()).then(
      () => {
        this.isOutdated = false;
      },
      (error) => {
        this.isOutdated ||= isUnknown(error);
      },
    );
  }

  reconnected(): void {
    if (this.#shown) this.show(this.#shown);
  }

  async ring(ring: Ring, warrant: Warrant): Promise<Via> {
    const fields = { ...ring, request_id: warrant.id };
    try {
      return rung.parse(await this.#link.send("bridle/ring", fields, AbortSignal.timeout(RING_MS))).via;
    } catch (error) {
      return isUnknown(error) ? this.#ringWithoutCommand(ring, warrant).catch(() => "none") : "none";
    }
  }

  /** An older bridge can start a timer of one second on the speaker's own device, and speak on an exposed satellite. */
  async #ringWithoutCommand(
    { kind, name, message, language, satellite_id, device_id }: Ring,
    { id }: Warrant,
  ): Promise<Via> {
    if (kind === "reminder" && satellite_id) {
      const call = { domain: "assist_satellite", service: "announce", entity_id: satellite_id, data: { message } };
      await this.#link.send("bridle/call", { ...call, request_id: id }, AbortSignal.timeout(RING_MS));
      return "voice";
    }
    if (kind === "reminder" || !(satellite_id ?? device_id)) return "none";
    const slots = { seconds: { value: 1, text: "1" }, name: { value: name, text: name } };
    const answer = await this.#link.send("bridle/intent", { request_id: id, name: "HassStartTimer", slots, language });
    // It cannot tell whether the device goes on ringing, and to ring again would undo a stop on the device.
    return handled.parse(answer).ok ? "ring" : "none";
  }
}

function isUnknown(error: unknown): boolean {
  return (error as HomeAssistantError).code === "unknown_command";
}
