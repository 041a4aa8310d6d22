import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AddOn } from "../../test/support/addon.ts";
import { printTable, verdict } from "./figures.ts";

/** The last request's device is watched for up to ten seconds, and its trace is written within five more. */
const SETTLE_MS = 17_000;

function filesOf({ dataDir, configDir }: AddOn): string[] {
  return [dataDir, configDir].flatMap((folder) =>
    ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })].map(
      (path) => `${folder}/${path} ${statSync(join(folder, path)).ctimeMs}`,
    ),
  );
}

/** Watches an add-on that has just been used. */
export async function measureIdle(addOn: AddOn, seconds: number): Promise<void> {
  console.error("Idle");
  await sleep(SETTLE_MS);
  const [files, logged, since] = [filesOf(addOn), addOn.log().length, performance.now()];
  await sleep(seconds * 1000);
  const sent = addOn.supervisor.frames.filter(({ at }) => at > since);
  const pings = sent.filter(({ type }) => type === "ping").length;
  const written = filesOf(addOn).filter((file) => !files.includes(file));
  for (const file of written) console.error(`Written: ${file}`);
  const logBytes = addOn.log().length - logged;
  printTable(`Idle for ${seconds} seconds`, [
    {
      "requests to Home Assistant": sent.length - pings,
      "keep-alive pings": pings,
      "files written": written.length,
      "bytes logged": logBytes,
      target: verdict(sent.length === pings && written.length === 0 && logBytes === 0),
    },
  ]);
}
