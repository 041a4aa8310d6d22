import { mkdir, readFile, rename, rm } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { type Adapter, Low } from "lowdb";
import * as z from "zod/mini";
import { $ZodError, toDotPath } from "zod/v4/core";
import type { Check, Log, Store } from "../ports.ts";
import { writeDurably } from "./durable-write.ts";
import { createStore } from "./store.ts";

const envelope = z.object({ version: z.number(), data: z.unknown() });

/** A lowdb adapter that syncs, validates both ways, and keeps a second copy. It never writes over what it cannot read. */
class DurableFile<Data> implements Adapter<Data> {
  readonly #path: string;
  readonly #backup: string;
  readonly #schema: z.ZodMiniType<Data>;
  readonly #version: number;
  readonly #log: Log | undefined;
  readonly #setAside: string[] = [];
  #blocked: string | undefined;
  #writeError: string | undefined;

  constructor(path: string, schema: z.ZodMiniType<Data>, version: number, log?: Log) {
    this.#path = path;
    this.#backup = `${path}.bak`;
    this.#schema = schema;
    this.#version = version;
    this.#log = log;
  }

  async read(): Promise<Data | null> {
    const found = await this.#readOne(this.#path);
    const backup = await this.#readOne(this.#backup);
    if (!found && backup) {
      this.#log?.warn({ file: this.#path }, "Restored a stored file from its backup");
      await this.write(backup.data).catch(() => undefined);
    }
    return (found ?? backup)?.data ?? null;
  }

  async write(data: Data): Promise<void> {
    try {
      if (this.#blocked) throw new Error(this.#blocked);
      const text = `${JSON.stringify({ version: this.#version, data: this.#schema.parse(data) })}\n`;
      await mkdir(dirname(this.#path), { recursive: true });
      await this.#writeMakingRoom(text);
      this.#writeError = undefined;
      // A backup that fell behind would bring back a schedule that has run, so none is better.
      await writeDurably(this.#backup, text).catch(() => rm(this.#backup, { force: true }).catch(() => undefined));
    } catch (error) {
      this.#writeError = (error as Error).message;
      throw error;
    }
  }

  check(): Check {
    const name = basename(this.#path);
    const id = `storage_${basename(name, ".json")}`;
    const error = this.#blocked ?? this.#writeError;
    if (error) {
      const fix = "Free some disk space, and check that the data folder can be written.";
      return { id, status: "fault", detail: `${name} cannot be written: ${error}`, fix };
    }
    if (this.#setAside.length === 0) return { id, status: "ok", detail: `${name} is in order` };
    const fix = "Look over what is still stored, then delete the file that was set aside.";
    return { id, status: "warning", detail: this.#setAside.join(" "), fix };
  }

  /** On a full disk the backup's blocks go to the file itself, so that a due schedule can still be struck off. */
  async #writeMakingRoom(text: string): Promise<void> {
    try {
      await writeDurably(this.#path, text);
    } catch (error) {
      if (!["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      await rm(this.#backup, { force: true });
      await writeDurably(this.#path, text);
    }
  }

  async #readOne(path: string): Promise<{ data: Data } | undefined> {
    try {
      const { version, data } = envelope.parse(JSON.parse(new TextDecoder().decode(await readFile(path))));
      if (version < 1 || version > this.#version)
        throw new Error(`its format is version ${version}, not ${this.#version}`);
      return { data: this.#schema.parse(data) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") await this.#putAside(path, causeOf(error));
      return undefined;
    }
  }

  async #putAside(path: string, cause: string): Promise<void> {
    const aside = `${path}.unreadable-${Date.now()}`;
    try {
      await rename(path, aside);
      this.#setAside.push(`${basename(path)} could not be read (${cause}) and was set aside as ${basename(aside)}.`);
      this.#log?.error({ file: path, aside, cause }, "Set aside a stored file that could not be read");
    } catch (error) {
      this.#blocked = `${basename(path)} can be neither read (${cause}) nor set aside`;
      this.#log?.error({ file: path, cause, err: error }, "A stored file can be neither read nor set aside");
    }
  }
}

function causeOf(error: unknown): string {
  if (error instanceof $ZodError) return `wrong shape at ${toDotPath(error.issues[0]?.path ?? []) || "the top"}`;
  return error instanceof SyntaxError ? "it is not JSON" : (error as Error).message;
}

export interface FileStore<Value> extends Store<Value> {
  check(): Check;
}

/**
 * Never rejects, and writes nothing until there is a change: a bad disk must not stop the lights from working. `schema`
 * reads every version up to `version`, which is the one that is written.
 */
export async function openFileStore<Value>(
  path: string,
  schema: z.ZodMiniType<Value>,
  empty: Value,
  log?: Log,
  version = 1,
): Promise<FileStore<Value>> {
  const file = new DurableFile(path, schema, version, log);
  const db = new Low(file, empty);
  await db.read();
  const store = createStore(db.data, (value) => {
    db.data = value;
    return db.write();
  });
  return Object.assign(store, { check: () => file.check() });
}
