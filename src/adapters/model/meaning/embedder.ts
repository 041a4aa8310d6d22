import { join } from "node:path";
import type { MeaningLookups, Nearest } from "../../../core/read/meaning/lookups.ts";
import { LOAD_MS, Loader, type LoadState } from "../loader.ts";
import { causeOf, type ModelServer } from "../server.ts";
import type { ModelLog } from "../settings.ts";
import { BASE_LANGUAGE, examplesOf, loadMeanings, type MeaningsData } from "./examples.ts";
import { forgetSpellings, nearestBySpelling, nearestOn, Shelf } from "./nearest.ts";
import { readVectors, writeVectors } from "./vector-cache.ts";
import { cosine, toVector, type Vector } from "./vectors.ts";

/** Ollama reads the model's vocabulary again for every request, and a speaker's sentence may wait behind one batch. */
const BATCH = 24;
const MAX_REMEMBERED = 400;
const MAX_CHARACTERS = 400;
const MIN_FOR_CENTRE = 100;
/** A model whose vector for this has moved is another model under the same name. */
const PROBE = "turn on the light";
const SAME = 0.99;

export interface EmbedderParts {
  readonly server: Promise<ModelServer>;
  readonly model: string;
  readonly name: string;
  readonly log: ModelLog;
  readonly timeoutMs: number;
  /** Where the examples' vectors are kept between runs. */
  readonly folder?: string;
  /** A sentence waits until its language's examples are embedded, and is not compared by spelling meanwhile. */
  readonly patient?: boolean;
  onChange(): void;
  onLoaded(megabytes: number): void;
}

type Stocked = { readonly shelf: Shelf; readonly data: MeaningsData };

/** The embedding model, and the examples that it has placed. A language's are embedded when it is first spoken. */
export class Embedder {
  readonly loader: Loader;
  readonly #parts: EmbedderParts;
  readonly #stocking = new Map<string, Promise<void>>();
  readonly #stocked = new Map<string, Stocked>();
  /** Scenes, confirmed phrases, list items and passages come back again and again. */
  readonly #remembered = new Map<string, Vector>();
  readonly #closed = new AbortController();
  #probe: Vector | undefined;

  constructor(parts: EmbedderParts) {
    this.#parts = parts;
    this.loader = new Loader({ ...parts, warmUp: (_server, _tokens, signal) => this.#warmUp(signal) });
  }

  get status(): LoadState {
    return this.loader.status;
  }

  async nearest(query: MeaningLookups["nearest"]["query"]): Promise<Nearest> {
    const languages = [...new Set([query.language, BASE_LANGUAGE])];
    if (this.status.state === "ready") {
      const stocking = Promise.all(languages.map((language) => this.#stock(language)));
      if (this.#parts.patient) await stocking;
      const [own, ...others] = languages.map((language) => this.#stocked.get(language));
      const texts = [query.text, ...query.own.map(({ said }) => said)];
      const vectors = own && (await this.#vectorsOf(texts).catch(() => undefined));
      const shelves = others.flatMap((other) => other?.shelf ?? []);
      if (own && vectors) return { by: "meaning", ...nearestOn(query, vectors, [own.shelf, ...shelves], own.data) };
    }
    return nearestBySpelling(query);
  }

  async likeness({ question, texts }: MeaningLookups["likeness"]["query"]): Promise<number[]> {
    if (this.status.state !== "ready") throw new Error(this.status.state);
    const [asked, ...vectors] = await this.#vectorsOf([question, ...texts]);
    return vectors.map((vector) => Math.round(1000 * cosine(asked as Vector, vector)) / 1000);
  }

  close(): Promise<void> {
    this.#closed.abort();
    return this.loader.close();
  }

  async #warmUp(signal: AbortSignal): Promise<void> {
    const [probe] = await this.#embed([PROBE], signal);
    if (!this.#isOfThisModel(probe)) for (const kept of [this.#stocking, this.#stocked, this.#remembered]) kept.clear();
    this.#probe = probe;
  }

  #isOfThisModel(probe: Vector | undefined): boolean {
    return probe !== undefined && probe.length === this.#probe?.length && cosine(probe, this.#probe) >= SAME;
  }

  #stock(language: string): Promise<void> {
    const stocking =
      this.#stocking.get(language) ??
      this.#embedExamples(language).catch((error) => {
        this.#stocking.delete(language);
        if (this.status.state === "ready") this.loader.fail(causeOf(error));
      });
    this.#stocking.set(language, stocking);
    return stocking;
  }

  async #embedExamples(language: string): Promise<void> {
    const { folder, model, log, name } = this.#parts;
    const data = await loadMeanings(language);
    const examples = examplesOf(data);
    const path = folder && join(folder, `${language}.json`);
    const cached = await readVectors(path, model);
    if (!this.#isOfThisModel(cached.get(PROBE))) cached.clear();
    const vectors = new Map([[PROBE, this.#probe as Vector]]);
    const missing: string[] = [];
    for (const { said } of examples) {
      const vector = cached.get(said);
      if (vector && vector.length === this.#probe?.length) vectors.set(said, vector);
      else missing.push(said);
    }
    if (missing.length > 0) log.info(`${name} is reading ${missing.length} examples in ${language}.`);
    for (let at = 0; at < missing.length; at += BATCH) {
      // Another request would load it again.
      if (this.status.state !== "ready") throw new Error(this.status.state);
      const texts = missing.slice(at, at + BATCH);
      const found = await this.#embed(texts, AbortSignal.timeout(LOAD_MS));
      for (const [index, text] of texts.entries()) vectors.set(text, found[index] as Vector);
    }
    const placed = examples.map(({ said }) => vectors.get(said) as Vector);
    // The centre of a few examples is their topic and not their language.
    const base = examples.length < MIN_FOR_CENTRE && language !== BASE_LANGUAGE;
    if (base) await this.#stock(BASE_LANGUAGE);
    const centre = base ? this.#stocked.get(BASE_LANGUAGE)?.shelf.centre : undefined;
    this.#stocked.set(language, { shelf: new Shelf(examples, placed, centre), data });
    forgetSpellings(language);
    if (path && missing.length > 0)
      await writeVectors(path, model, vectors).catch((error) => log.warn(`${path} was not saved: ${causeOf(error)}`));
  }

  async #vectorsOf(texts: readonly string[]): Promise<Vector[]> {
    const signal = AbortSignal.timeout(this.#parts.timeoutMs);
    if (this.#remembered.size > MAX_REMEMBERED) this.#remembered.clear();
    const known = new Map(texts.map((text) => [text, this.#remembered.get(text)]));
    const missing = [...known.keys()].filter((text) => !known.get(text));
    try {
      for (let at = 0; at < missing.length; at += BATCH) {
        const batch = missing.slice(at, at + BATCH);
        for (const [index, vector] of (await this.#embed(batch, signal)).entries()) {
          known.set(batch[index] as string, vector);
          this.#remembered.set(batch[index] as string, vector);
        }
      }
    } catch (error) {
      // The loader tries again in the background, so no other speaker waits for a server that is away.
      if (this.status.state === "ready") this.loader.fail(causeOf(error));
      throw error;
    }
    return texts.map((text) => known.get(text) as Vector);
  }

  async #embed(texts: readonly string[], signal: AbortSignal): Promise<Vector[]> {
    const server = await this.#parts.server;
    const cut = texts.map((text) => text.slice(0, MAX_CHARACTERS));
    const rows = await server.embed(cut, AbortSignal.any([signal, this.#closed.signal]));
    const size = texts[0] === PROBE ? rows[0]?.length : this.#probe?.length;
    if (rows.length !== texts.length || rows.some((row) => row.length !== size))
      throw new Error("it does not give one vector of the same size for each sentence");
    return rows.map(toVector);
  }
}
