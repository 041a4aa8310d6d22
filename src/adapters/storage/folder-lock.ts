import { spawnSync } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import type { Check } from "../ports.ts";

/** macOS has no `flock` program, and takes the same lock as a flag of `open`. */
const O_EXLOCK = 0x20;

/**
 * Keeps every other Bridle out of a data folder until this process ends, and throws if another is there first.
 * The lock is the kernel's, on the folder itself: it needs no write, holds between containers, and cannot go stale.
 * Where the system has no such lock, it gives a warning for the checklist.
 */
export function lockFolder(folder: string): Check[] {
  try {
    if (process.platform === "darwin" ? lockByOpening(folder) : lockByProgram(folder)) return [];
  } catch (error) {
    const detail = `${folder} cannot be locked (${(error as Error).message}), so a second Bridle could start on it.`;
    const fix = "Install flock (util-linux), and keep the data folder on a local disk.";
    return [{ id: "data_lock", status: "warning", detail, fix }];
  }
  throw new Error(`Another Bridle is using the data folder ${folder}. Stop it, or give this one its own data_dir.`);
}

function lockByOpening(folder: string): boolean {
  try {
    openSync(folder, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") return false;
    throw error;
  }
}

/** Node has no flock(2). A lock belongs to the open file, so the one that the child takes outlives the child. */
function lockByProgram(folder: string): boolean {
  const held = openSync(folder, "r");
  const { status, stderr, error } = spawnSync("flock", ["-n", "3"], {
    stdio: ["ignore", "ignore", "pipe", held],
    env: { PATH: `${process.env.PATH}:/usr/bin:/bin` },
    encoding: "utf8",
  });
  if (status === 0) return true;
  closeSync(held);
  // BusyBox's flock ends with 1 for any failure, and is silent only about a lock that is taken.
  if (status === 1 && !stderr) return false;
  throw error ?? new Error(stderr.trim() || "flock failed");
}
