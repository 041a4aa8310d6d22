import { PRESSURES, type Pressure } from "../../core/read/model/lookups.ts";
import type { Thresholds } from "./profiles.ts";

/** Steps down at once, and back up only after a calm spell with room to spare, because each step reloads the model. */
export class PressureGauge {
  level: Pressure = "normal";
  /** What the model takes when loaded. Unloading frees this much, which must not count as recovery. */
  modelMb = 0;
  readonly #thresholds: Thresholds;
  #calmSince: number | undefined;

  constructor(thresholds: Thresholds) {
    this.#thresholds = thresholds;
  }

  sample(availableMb: number, now: number): Pressure {
    const { marginMb, calmMs } = this.#thresholds;
    const measured = this.#levelAt(availableMb);
    const recovered = this.#levelAt(availableMb - marginMb - (this.level === "critical" ? this.modelMb : 0));
    if (isWorse(measured, this.level)) this.level = measured;
    if (!isWorse(this.level, recovered)) {
      this.#calmSince = undefined;
      return this.level;
    }
    this.#calmSince ??= now;
    if (now - this.#calmSince >= calmMs) {
      this.level = recovered;
      this.#calmSince = undefined;
    }
    return this.level;
  }

  #levelAt(availableMb: number): Pressure {
    if (availableMb <= this.#thresholds.criticalMb) return "critical";
    return availableMb <= this.#thresholds.tightMb ? "tight" : "normal";
  }
}

function isWorse(level: Pressure, than: Pressure): boolean {
  return PRESSURES.indexOf(level) > PRESSURES.indexOf(than);
}
