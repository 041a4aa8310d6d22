import type { Options } from "../core/domain.ts";
import type { EntityState } from "../core/home.ts";

// Any attribute may be absent, null or of another type: integrations differ, and a device that is off reports less.

export function numberIn({ attributes }: EntityState, name: string): number | undefined {
  const value = attributes[name];
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

export function textsIn({ attributes }: EntityState, name: string): string[] {
  const value = attributes[name];
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

export function hasFeature(device: EntityState, bit: number): boolean {
  return ((numberIn(device, "supported_features") ?? 0) & bit) !== 0;
}

/** An attribute that runs from 0 to `full`, in whole percent. */
export function percentIn(device: EntityState, name: string, full: number): number | undefined {
  const value = numberIn(device, name);
  return value === undefined ? undefined : Math.round((value / full) * 100);
}

export function optionsIn(device: EntityState, list: string, current: unknown): Options {
  const options = textsIn(device, list);
  return { options, current: options.find((option) => option === current) };
}
