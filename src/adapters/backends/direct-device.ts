import type { ServiceCall } from "../../core/domain.ts";
import type { EntityState, TemperatureUnit } from "../../core/home.ts";
import type { LiveHome } from "../live-home.ts";
import { type DeviceSpec, entityIdOf } from "./device-schema.ts";
import type { Property, Values } from "./device-types.ts";
import { stateOf, writesFor } from "./translation.ts";

/** One device of the file, and what its backend last heard of it. It keeps the registry in step. */
export class DirectDevice<Spec extends DeviceSpec = DeviceSpec> {
  readonly id: string;
  readonly spec: Spec;
  readonly #home: LiveHome;
  #readings: Values = {};
  #reachable = false;

  constructor(spec: Spec, home: LiveHome) {
    this.id = entityIdOf(spec);
    this.spec = spec;
    this.#home = home;
  }

  get readings(): Values {
    return this.#readings;
  }

  get reachable(): boolean {
    return this.#reachable;
  }

  get state(): EntityState {
    return stateOf(this.spec, this.#reachable ? this.#readings : undefined, this.#unit);
  }

  get #unit(): TemperatureUnit {
    return this.#home.catalog.contents.temperatureUnit;
  }

  /** Undefined for a call that this device has no property for. */
  writesFor(call: ServiceCall): Values | undefined {
    return writesFor(this.spec, call, this.#unit);
  }

  /** A property given as undefined is no longer known. One that is left out stays. */
  report(readings: Partial<Record<Property, Values[Property] | undefined>>, reachable = this.#reachable): void {
    this.#readings = { ...this.#readings, ...readings };
    this.#reachable = reachable;
    this.publish();
  }

  /** What was known is forgotten: a lock may be opened while nobody can hear it. */
  lose(): void {
    this.#readings = {};
    this.report({}, false);
  }

  /** A report that changes nothing must not make a plan stale. */
  publish(): void {
    const { state, attributes } = this.#home.stateOf(this.id);
    const now = this.state;
    if (JSON.stringify({ state, attributes }) !== JSON.stringify(now)) this.#home.setState(this.id, now);
  }
}
