import { createCipheriv, createDecipheriv, createHash, randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import * as z from "zod/mini";
import type { Json } from "../../core/json.ts";
import { causeOf } from "./reconnector.ts";

// A miIO packet: magic (2 bytes), length (2), zero (4), device id (4), the device's clock (4), checksum (16), encrypted JSON.
const MAGIC = 0x2131;
const DEVICE_ID = 8;
const STAMP = 12;
const CHECKSUM = 16;
const BODY = 32;

const HELLO = Buffer.from("21310020".padEnd(BODY * 2, "f"), "hex");
const HELLO_EVERY_MS = 300;
const HELLOS = 4;
const LAST_ID = 9998;

export interface MiioAddress {
  readonly host: string;
  readonly port: number;
  readonly token: string;
}

export type MiioRequest = { readonly method: string; readonly params: Json };

const replySchema = z.object({
  id: z.number(),
  result: z.optional(z.unknown()),
  error: z.optional(z.object({ code: z.number() })),
});

type Reply = z.infer<typeof replySchema>;

/**
 * `sent`: the device answered the handshake, so the request went out and may have been acted on. `garbled`: it also
 * answered with the right token, in something that is not a reply.
 */
export type MiioOutcome = Reply | { readonly lost: string; readonly sent: boolean; readonly garbled?: boolean };

/** Some firmware doubles a comma, or pads a number with zeros. Strings are matched first, to be left as they are. */
const QUIRKS = /("(?:[^"\\]|\\.)*")|,(?=\s*[,}\]])|(?<=[:,[]\s*-?)0+(?=\d)/g;

const md5 = (...parts: Buffer[]): Buffer => createHash("md5").update(Buffer.concat(parts)).digest();

function keysOf(token: Buffer): [cipher: string, key: Buffer, iv: Buffer] {
  const key = md5(token);
  return ["aes-128-cbc", key, md5(key, token)];
}

function seal(message: object, hello: Buffer, token: Buffer): Buffer {
  const cipher = createCipheriv(...keysOf(token));
  const body = Buffer.concat([cipher.update(`${JSON.stringify(message)}\0`), cipher.final()]);
  const header = Buffer.alloc(CHECKSUM);
  header.writeUInt16BE(MAGIC, 0);
  header.writeUInt16BE(BODY + body.length, 2);
  hello.copy(header, DEVICE_ID, DEVICE_ID, STAMP);
  header.writeUInt32BE((hello.readUInt32BE(STAMP) + 1) >>> 0, STAMP);
  return Buffer.concat([header, md5(header, token, body), body]);
}

/** Undefined for a packet that was not made with this token. */
function open(packet: Buffer, token: Buffer): Reply | "garbled" | undefined {
  const body = packet.subarray(BODY);
  if (!md5(packet.subarray(0, CHECKSUM), token, body).equals(packet.subarray(CHECKSUM, BODY))) return undefined;
  try {
    const decipher = createDecipheriv(...keysOf(token));
    const text = Buffer.concat([decipher.update(body), decipher.final()]).toString();
    return replySchema.parse(JSON.parse(text.replace(/\0.*/s, "").replace(QUIRKS, "$1")));
  } catch {
    return "garbled";
  }
}

// A device ignores an id that it has just seen, perhaps from before a restart.
let lastId = randomInt(LAST_ID);

/**
 * Shakes hands, then sends the request exactly once. The handshake is never skipped: it gives the device's clock, and
 * when it fails, the request certainly has not gone out.
 */
export function exchange(
  { host, port, token }: MiioAddress,
  request: MiioRequest,
  signal: AbortSignal,
): Promise<MiioOutcome> {
  if (signal.aborted) return Promise.resolve({ lost: "timed out before it was sent", sent: false });
  lastId = (lastId % LAST_ID) + 1;
  const id = lastId;
  const secret = Buffer.from(token, "hex");
  const socket = createSocket("udp4");
  let sent = false;
  let ended = false;
  let greeting: NodeJS.Timeout | undefined;

  return new Promise((resolve) => {
    const end = (outcome: MiioOutcome): void => {
      if (ended) return;
      ended = true;
      clearTimeout(greeting);
      signal.removeEventListener("abort", giveUp);
      socket.close();
      resolve(outcome);
    };
    const giveUp = (): void =>
      end({ lost: sent ? "the device did not answer" : "the device did not answer the handshake", sent });
    const greet = (left: number): void => {
      if (left === 0) giveUp();
      if (ended) return;
      socket.send(HELLO);
      greeting = setTimeout(greet, HELLO_EVERY_MS, left - 1);
    };
    signal.addEventListener("abort", giveUp);
    socket.on("error", (error) => end({ lost: causeOf(error), sent }));
    socket.on("message", (packet) => {
      if (sent) {
        const reply = open(packet, secret);
        if (reply === "garbled") end({ lost: "the device's answer cannot be read", sent, garbled: true });
        else if (reply?.id === id) end(reply);
      } else if (packet.length === BODY && packet.readUInt16BE(0) === MAGIC) {
        clearTimeout(greeting);
        sent = true;
        socket.send(seal({ id, ...request }, packet, secret));
      }
    });
    socket.once("connect", () => greet(HELLOS)).connect(port, host);
  });
}
