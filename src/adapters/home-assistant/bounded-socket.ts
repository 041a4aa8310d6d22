import { WebSocket } from "ws";

/** Parsed, a message takes several times its size. Larger ones are turned away unread. */
const MAX_BYTES = { result: 2 * 2 ** 20, event: 8 * 2 ** 20 };
/** A frame is held whole before it can be measured, so past this the connection is dropped. */
const MAX_FRAME_BYTES = 24 * 2 ** 20;
/** A home of about 4,000 entities. */
const LARGE_BYTES = 2 ** 20;

/** The type of the event that stands in for one that was too large. */
export const OVERSIZED = "oversized";

/** A socket that measures each of Home Assistant's messages before anything parses it. */
export class BoundedSocket extends WebSocket {
  readonly #makeRoom: (() => void) | undefined;

  constructor(url: string, makeRoom?: () => void) {
    super(url, { perMessageDeflate: false, maxPayload: MAX_FRAME_BYTES });
    this.#makeRoom = makeRoom;
  }

  override emit(name: string | symbol, ...details: unknown[]): boolean {
    const [frame] = details;
    if (name !== "message" || !Buffer.isBuffer(frame) || frame.length < LARGE_BYTES)
      return super.emit(name, ...details);
    const head = frame.toString("latin1", 0, 100);
    const type = /"type": ?"event"/.test(head) ? "event" : "result";
    if (frame.length > MAX_BYTES[type]) return super.emit(name, standInFor(type, head), false);
    if (type === "event") {
      this.#makeRoom?.();
      collectGarbage();
      queueMicrotask(collectGarbage);
    }
    return super.emit(name, ...details);
  }
}

function standInFor(type: keyof typeof MAX_BYTES, head: string): Buffer {
  const id = Number(/"id": ?(\d+)/.exec(head)?.[1]);
  const error = { code: "too_large", message: "Home Assistant's answer was too large to read" };
  const rest = type === "event" ? { event: { type: OVERSIZED } } : { success: false, error };
  return Buffer.from(JSON.stringify({ id, type, ...rest }));
}

let collect: (() => void) | undefined;

/** Left to itself, V8 holds the old name indexes, the parsed message and the new indexes all at once. */
function collectGarbage(): void {
  if (!collect) {
    process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
    collect = process.getBuiltinModule("node:vm").runInNewContext("gc");
  }
  collect?.();
}
