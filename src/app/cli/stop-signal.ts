/** The Supervisor kills an add-on ten seconds after asking it to stop. */
const GRACE_MS = 8000;

/** Resolves on SIGTERM or Ctrl-C. From then on the process ends within the grace period, whatever is still closing. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) {
      process.on(signal, () => {
        setTimeout(() => process.exit(1), GRACE_MS).unref();
        resolve();
      });
    }
  });
}
