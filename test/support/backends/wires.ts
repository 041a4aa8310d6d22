import { createSocket } from "node:dgram";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** A stretch of network on loopback that can lose what goes one way. */
export interface Wire {
  port: number;
  loses?: "requests" | "answers";
  close(): void;
}

/** Like TCP, it delivers lost requests once it works again, unless their sender has reset the connection by then. */
export async function tcpWire(to: number): Promise<Wire> {
  const server = createServer((near) => {
    const far = connect(to, "127.0.0.1");
    const deliver = async (earlier, send) => {
      await earlier;
      while (wire.loses === "requests") await sleep(20);
      if (!far.destroyed) send();
    };
    let line = Promise.resolve();
    near.on("data", (bytes) => {
      line = deliver(line, () => far.write(bytes));
    });
    near.on("end", () => deliver(line, () => far.end())).on("error", () => far.destroy());
    far.on("data", (bytes) => wire.loses === "answers" || near.write(bytes));
    far.on("error", () => undefined).on("close", () => near.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const wire: Wire = { port: (server.address() as AddressInfo).port, close: () => server.close() };
  return wire;
}

const MIIO_HANDSHAKE_BYTES = 32;

/** It lets handshakes through, so that it is the request or its answer that is lost. */
export async function miioWire(to: number): Promise<Wire> {
  const near = createSocket("udp4");
  const passes = (packet, traffic) => packet.length === MIIO_HANDSHAKE_BYTES || wire.loses !== traffic;
  const waiting = new Set();
  near.on("message", (packet, sender) => {
    if (!passes(packet, "requests")) return;
    const far = createSocket("udp4").bind(0, "127.0.0.1");
    waiting.add(far);
    far.once("message", (answer) => {
      if (passes(answer, "answers")) near.send(answer, sender.port, sender.address);
      waiting.delete(far.close());
    });
    far.send(packet, to, "127.0.0.1");
  });
  await once(near.bind(0, "127.0.0.1"), "listening");
  const wire: Wire = {
    port: near.address().port,
    close() {
      for (const socket of [near, ...waiting]) socket.close();
    },
  };
  return wire;
}
