// Prometheus's text format, written here because prom-client would take 5 MiB of a budget that has 9 to spare.

export const PROMETHEUS_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8";

type Labels = Readonly<Record<string, string>>;

/** One metric and its series. Labels come from closed sets, never from a user's words, so the series are bounded. */
export class Family {
  readonly #name: string;
  readonly #header: string;
  readonly #series = new Map<string, number>();

  constructor(type: "counter" | "gauge" | "histogram", name: string, help: string) {
    this.#name = name;
    this.#header = `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n`;
  }

  add(labels: Labels, amount = 1, suffix = ""): this {
    const pairs = Object.entries(labels).map(([label, value]) => `${label}=${JSON.stringify(value)}`);
    const series = `${this.#name}${suffix}${pairs.length > 0 ? `{${pairs.join(",")}}` : ""}`;
    this.#series.set(series, (this.#series.get(series) ?? 0) + amount);
    return this;
  }

  observe(labels: Labels, value: number, bounds: readonly number[]): void {
    for (const bound of bounds) this.add({ ...labels, le: String(bound) }, Number(value <= bound), "_bucket");
    this.add({ ...labels, le: "+Inf" }, 1, "_bucket");
    this.add(labels, value, "_sum");
    this.add(labels, 1, "_count");
  }

  toString(): string {
    return this.#header + [...this.#series].map(([series, value]) => `${series} ${value}\n`).join("");
  }
}
