import { appendFile, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Entry, Journal, Retention } from "./journal.ts";
import { SteadyClock } from "./steady-clock.ts";

/** Small enough to read whole. */
const SEGMENT_BYTES = 256 * 1024;
/** A segment is dropped whole, so it may take only this part of the allowed size and age. */
const SEGMENT_SHARE = 1 / 8;
const FILE_NAME = /^(\d+)\.(?:jsonl|([0-9a-f]+)\.json|part)$/;

/** `START.jsonl` is a segment of lines. `START.HASH.json` is a shared value, named after the last segment to use it. */
interface JournalFile {
  readonly path: string;
  readonly start: number;
  readonly hash?: string;
}

interface Segment {
  readonly start: number;
  bytes: number;
}

export class FileJournal implements Journal {
  readonly #folder: string;
  readonly #retention: Retention;
  /** Unset at the start and after a failed write, so that nothing is ever appended to a torn line. */
  #segment: Segment | undefined;
  /** Of the files that can no longer grow, by path. */
  #sizes = new Map<string, number>();
  #clock: SteadyClock | undefined;

  constructor(folder: string, retention: Retention) {
    this.#folder = folder;
    this.#retention = retention;
  }

  async append(entries: readonly Entry[]): Promise<void> {
    const segment = this.#segment && this.#hasRoom(this.#segment) ? this.#segment : await this.#begin();
    this.#segment = undefined;
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    // Listed afresh, because `bridle trace erase` may have emptied the folder.
    const files = await this.#files();
    for (const [hash, text] of new Map(entries.flatMap(({ shared }) => [...shared]))) {
      const stored = files.find((file) => file.hash === hash);
      if (stored?.start !== segment.start) await this.#share(segment, hash, text, stored?.path);
    }
    const text = entries.map(({ line }) => `${line}\n`).join("");
    await appendFile(join(this.#folder, `${segment.start}.jsonl`), text, { mode: 0o600 });
    segment.bytes += Buffer.byteLength(text);
    this.#segment = segment;
  }

  async *lines(): AsyncIterable<string> {
    for (const { path } of await this.#files()) {
      if (path.endsWith(".jsonl")) yield* (await readFile(path, "utf8").catch(ifMissing(""))).split("\n").reverse();
    }
  }

  async shared(hash: string): Promise<string | undefined> {
    // The writer may rename the file between the listing and the read; the second try finds it.
    return (await this.#readShared(hash)) ?? this.#readShared(hash);
  }

  async prune(): Promise<number | undefined> {
    const { maxAgeMs, maxBytes } = this.#retention;
    const files = await this.#files();
    let total = 0;
    let cutOff = maxAgeMs > 0 ? this.#steadyNow(files) - maxAgeMs : Infinity;
    const sizes = new Map<string, number>();
    // What a write to a full disk left behind.
    const stubs: JournalFile[] = [];
    for (const file of files) {
      const size = this.#sizes.get(file.path) ?? (await sizeOf(file));
      if (size === 0 || file.path.endsWith(".part")) stubs.push(file);
      else if (file.start !== this.#segment?.start) sizes.set(file.path, size);
      total += size;
      if (total > maxBytes) cutOff = Math.max(cutOff, file.start);
    }
    this.#sizes = sizes;
    if (this.#segment && this.#segment.start <= cutOff) this.#segment = undefined;
    await remove([...stubs, ...files.filter(({ start }) => start <= cutOff)]);
    const oldest = files.findLast(({ start }) => start > cutOff);
    return oldest && oldest.start + maxAgeMs;
  }

  async bytes(): Promise<number> {
    const sizes = await Promise.all((await this.#files()).map(sizeOf));
    return sizes.reduce((sum, size) => sum + size, 0);
  }

  async erase(): Promise<void> {
    this.#segment = undefined;
    await remove(await this.#files());
  }

  /** A clock by which everything has expired at the start may have jumped while nothing was running. */
  #steadyNow([newest]: readonly JournalFile[]): number {
    const isAllOld = newest && newest.start <= Date.now() - this.#retention.maxAgeMs;
    this.#clock ??= new SteadyClock(isAllOld ? newest.start : Date.now());
    return this.#clock.now();
  }

  #hasRoom({ start, bytes }: Segment): boolean {
    const { maxAgeMs, maxBytes } = this.#retention;
    return bytes < Math.min(SEGMENT_BYTES, maxBytes * SEGMENT_SHARE) && Date.now() - start < maxAgeMs * SEGMENT_SHARE;
  }

  async #begin(): Promise<Segment> {
    const [newest] = await this.#files();
    // A board with no clock of its own can start in the past. Segments stay in order all the same.
    return { start: Math.max(Date.now(), (newest?.start ?? 0) + 1), bytes: 0 };
  }

  async #share(segment: Segment, hash: string, text: () => string, stored: string | undefined): Promise<void> {
    const source = stored ?? join(this.#folder, `${segment.start}.part`);
    if (!stored) {
      const value = text();
      await writeFile(source, value, { mode: 0o600, flush: true });
      segment.bytes += value.length;
    }
    await rename(source, join(this.#folder, `${segment.start}.${hash}.json`));
  }

  async #readShared(hash: string): Promise<string | undefined> {
    const file = (await this.#files()).find((file) => file.hash === hash);
    return file && readFile(file.path, "utf8").catch(ifMissing(undefined));
  }

  /** Newest first. Files that the journal did not name are left alone. */
  async #files(): Promise<JournalFile[]> {
    const names = await readdir(this.#folder).catch(ifMissing([]));
    return names
      .flatMap((name) => {
        const match = FILE_NAME.exec(name);
        return match ? { path: join(this.#folder, name), start: Number(match[1]), hash: match[2] } : [];
      })
      .sort((a, b) => b.start - a.start);
  }
}

function sizeOf({ path }: JournalFile): Promise<number> {
  return stat(path).then(({ size }) => size, ifMissing(0));
}

async function remove(files: readonly JournalFile[]): Promise<void> {
  for (const { path } of files) await rm(path, { force: true });
}

function ifMissing<Value>(fallback: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === "ENOENT") return fallback;
    throw error;
  };
}
