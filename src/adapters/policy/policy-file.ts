import { lstat, stat } from "node:fs/promises";
import { dirname } from "node:path";

const POLL_MS = 500;
/** An editor may empty a file before it fills it, and the empty file must never be in force. */
const QUIET_MS = 250;

/**
 * Calls back when the file has changed and come to rest, until the returned function is called. It looks the path up afresh
 * each time, since a watch by the system sees neither a link's target nor a folder that has taken the place of another.
 */
export async function watchPolicyFile(path: string, onChange: () => Promise<void>): Promise<() => void> {
  let read = await stampOf(path);
  let seen = read;
  let stopped = false;
  const look = async (): Promise<void> => {
    const stamp = await stampOf(path);
    if (stopped) return;
    if (stamp === seen && stamp !== read) {
      read = stamp;
      await onChange();
    }
    seen = stamp;
    setTimeout(look, seen === read ? POLL_MS : QUIET_MS).unref();
  };
  setTimeout(look, POLL_MS).unref();
  return () => {
    stopped = true;
  };
}

/** Whether a file that cannot be found is behind a broken link, or in a folder that is gone. */
export async function isOutOfReach(path: string): Promise<boolean> {
  const [link, folder] = await Promise.allSettled([lstat(path), stat(dirname(path))]);
  return link.status === "fulfilled" || folder.status === "rejected";
}

function stampOf(path: string): Promise<string> {
  return stat(path).then(
    ({ dev, ino, size, mtimeMs, ctimeMs }) => [dev, ino, size, mtimeMs, ctimeMs].join(),
    async ({ code }) => `${code} ${await isOutOfReach(path)}`,
  );
}
