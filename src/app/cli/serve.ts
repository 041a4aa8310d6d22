import { mkdirSync } from "node:fs";
import { lockFolder } from "../../adapters/storage/folder-lock.ts";
import { zoneOffset } from "../../adapters/zone-offset.ts";
import { useOffsets } from "../../core/time/calendar.ts";
import { createLog } from "../log.ts";
import { optionSecrets } from "../options.ts";
import { dataPath } from "../parts.ts";
import { startService } from "../serving/service.ts";
import { type Flags, readOptions } from "./read-options.ts";
import { stopSignal } from "./stop-signal.ts";

export async function runServe(flags: Flags): Promise<void> {
  const stopped = stopSignal();
  const options = await readOptions(flags);
  const secrets = optionSecrets(options);
  const log = createLog(options.log_level, secrets);
  // Node's own report would go around the logger, and so around the striking of secrets.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A background task failed"));
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Bridle has crashed");
    process.exit(1);
  });

  mkdirSync(dataPath(options), { recursive: true, mode: 0o700 });
  const unlocked = lockFolder(dataPath(options));
  for (const { detail } of unlocked) log.warn(detail);
  useOffsets(zoneOffset);
  const service = await startService(options, log, secrets, unlocked);
  await stopped;
  await service.close();
  log.info("Stopped");
}
