import { existsSync, readFileSync } from "node:fs";
import { freemem, totalmem } from "node:os";

const MB = 2 ** 20;
const CGROUP_STATS = ["/sys/fs/cgroup/memory.stat", "/sys/fs/cgroup/memory/memory.stat"];

export function totalMemoryMb(): number {
  return Math.round(Math.min(totalmem(), process.constrainedMemory() || Infinity) / MB);
}

/** The host's available memory, or the cgroup's where that is tighter. */
export function availableMemoryMb(): number {
  return Math.round(Math.min(freemem(), process.availableMemory() + reclaimableCache()) / MB);
}

/** A cgroup counts idle page cache as used, so without this a limited container would look full for good. */
function reclaimableCache(): number {
  const path = CGROUP_STATS.find(existsSync);
  return path ? Number(/^inactive_file (\d+)/m.exec(readFileSync(path, "utf8"))?.[1] ?? 0) : 0;
}
