import { type Logger, pino } from "pino";

export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;

/** A password or token in an address, which an error's message may quote. */
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/"]+(?=@)/g;

/**
 * JSON lines on standard error. Secrets are struck from the finished line, so it does not matter which field, message or
 * stack holds one. `secrets` is read for each line: one that is learned later can be added to it.
 */
export function createLog(
  level: (typeof LOG_LEVELS)[number],
  secrets: Iterable<string> = [],
  write: (line: string) => void = (line) => process.stderr.write(line),
): Logger {
  const redact = (line: string): string => {
    let clean = line.replace(URL_CREDENTIALS, "[redacted]");
    for (const secret of secrets) clean = clean.replaceAll(JSON.stringify(secret).slice(1, -1), "[redacted]");
    return clean;
  };
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    { write: (line) => write(redact(line)) },
  );
}
