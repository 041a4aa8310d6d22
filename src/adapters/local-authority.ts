import type { Authority } from "./ports.ts";

const WARRANT_MS = 30_000;

/** Issues warrants where there is no bridge. `execution` is the switch, looked at again for every call. */
export function localAuthority(execution: () => boolean = () => true): Authority {
  let issued = 0;
  return {
    open: async () => ({ id: String(++issued), expiresAt: Date.now() + WARRANT_MS, execution: execution() }),
    close: () => undefined,
    check: async ({ expiresAt }) => {
      if (!execution()) return { status: "refused", reason: "execution_off" };
      return Date.now() < expiresAt ? undefined : { status: "refused", reason: "expired" };
    },
  };
}
