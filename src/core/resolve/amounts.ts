import type { Action, Quantity } from "../action.ts";
import type { Amount, Level, Wish } from "../candidate.ts";
import type { Capabilities, Scale } from "../domain.ts";
import type { Device } from "../home.ts";
import { type Reply, say } from "../reply.ts";
import { spokenName, unitOf } from "../replying/deeds.ts";
import type { Turn } from "../turn.ts";
import { celsiusOf, fahrenheitOf } from "../units.ts";

type SetWish = Extract<Wish, { type: "set" }>;
type StepWish = Extract<Wish, { type: "step" }>;
export type Fitted = Action | Reply | undefined;

const SHARE: Record<Level, number> = { min: 0, low: 0.25, medium: 0.5, high: 0.8, max: 1 };
const WHITES: Record<Level, number> = { min: 1900, low: 2700, medium: 4000, high: 6000, max: 6500 };

/** The quantity of this device that a wish is about. A light's "temperature" is its colour temperature. */
export function quantityOf(
  wish: SetWish | StepWish,
  { quantities = {}, range, choices }: Capabilities,
): Quantity | undefined {
  const amount = typeof wish.amount === "object" ? wish.amount : undefined;
  const scales: Readonly<Record<string, Scale>> = { ...(range && { temperature: range }), ...quantities };
  const has = (quantity: Quantity): boolean => Object.hasOwn(scales, quantity);
  // No light has fifty levels, so "level 50" is a percentage.
  const unit = amount?.unit === "level" && amount.value > 10 ? undefined : amount?.unit;
  const fits = (quantity: Quantity): boolean =>
    has(quantity) && (!unit || scales[quantity]?.units.includes(unit) === true || isInTenths(quantity, amount));
  if (wish.quantity === "temperature" && has("color_temperature"))
    return !amount || amount.value >= 1000 ? "color_temperature" : undefined;
  if (wish.quantity) return [wish.quantity, "value" as const].find(fits);
  // "Put the AC on high" is about its fan, and "50 percent" is about nothing that it has.
  if (
    has("temperature") &&
    (amount?.unit === "percent" || (typeof wish.amount === "string" && wish.type === "set" && choices?.fan_mode))
  )
    return undefined;
  return Object.keys(scales).find((quantity) => !scales[quantity]?.onlyByName && fits(quantity));
}

/** "Dim to level two" is two of ten. */
function isInTenths(quantity: Quantity, amount: Amount | undefined): boolean {
  return quantity === "brightness" && amount?.unit === "level" && amount.value <= 10;
}

export function setAction(wish: SetWish, quantity: Quantity, device: Device, scale: Scale, turn: Turn): Fitted {
  const { amount } = wish;
  const name = spokenName(device.entity, turn.language);
  if (typeof amount === "string") {
    const warmest = wish.quantity === "temperature" && amount === "max" ? "min" : amount;
    const share = quantity === "speed" && amount === "high" ? 1 : SHARE[amount];
    const value = quantity === "color_temperature" ? WHITES[warmest] : scale.min + share * (scale.max - scale.min);
    return { type: "set", quantity, value: within(snapped(value, scale), lowestRunning(quantity, scale), scale.max) };
  }
  const levels = Math.round(scale.max / scale.step);
  // Nobody who says "fan on 2" means 2 percent.
  if (quantity === "speed" && (amount.unit === "level" || (!amount.unit && amount.value < 10 && levels <= 12))) {
    const exists = Number.isInteger(amount.value) && amount.value >= 0 && amount.value <= levels;
    return exists
      ? { type: "set", quantity, value: tidy(amount.value * scale.step) }
      : say(turn, "level_out_of_range", { name, levels });
  }
  if (quantity === "brightness" && amount.value === 0) return { type: "turn_off" };
  const value = inOwnUnit(amount, quantity, device);
  return (
    outOfRange(value, quantity, device, scale, turn) ?? {
      type: "set",
      quantity,
      value: quantity === "speed" ? value : within(snapped(value, scale), scale.min, scale.max),
    }
  );
}

export function stepAction(wish: StepWish, quantity: Quantity, device: Device, scale: Scale, turn: Turn): Fitted {
  // Nobody turns the heating up by 21 degrees: the "to" was not heard.
  const { amount } = wish;
  if (quantity === "temperature" && typeof amount === "object") {
    const isSetpoint = amount.value >= Math.max(scale.min, device.temperatureUnit === "°F" ? 50 : 16);
    if (isSetpoint) return setAction({ type: "set", amount }, quantity, device, scale, turn);
  }
  // Warmer light has fewer kelvin, and a dehumidifier that is turned up aims lower.
  const reversed =
    quantity === "color_temperature"
      ? wish.quantity === "temperature"
      : !wish.quantity && device.entity.deviceClass === "dehumidifier";
  const direction = reversed ? -wish.direction : wish.direction;
  const fromOff =
    quantity === "brightness" && direction > 0 ? 0 : quantity === "color_temperature" ? WHITES.medium : undefined;
  const current = scale.current ?? (device.state === "off" || quantity === "color_temperature" ? fromOff : undefined);
  if (current === undefined) return say(turn, "no_current_value", { name: spokenName(device.entity, turn.language) });
  const value = current + direction * stepSize(wish, quantity, device, scale);
  // A fan that is off and is wanted gentler starts on its lowest speed.
  const lowest = Math.min(current || (quantity === "speed" ? scale.max : scale.min), lowestRunning(quantity, scale));
  return {
    type: "set",
    quantity,
    value: within(quantity === "speed" ? tidy(value) : snapped(value, scale), lowest, scale.max),
  };
}

/** A thermostat with two setpoints takes a range, or moves both. */
export function rangeAction(wish: Wish, device: Device, { range }: Capabilities, turn: Turn): Fitted {
  if (!range) return undefined;
  if (wish.type === "set_range") {
    const ends = [wish.low, wish.high].map((amount) => inOwnUnit(amount, "temperature", device));
    const refusal = ends.map((value) => outOfRange(value, "temperature", device, range, turn)).find(Boolean);
    return (
      refusal ?? { type: "set_range", low: snapped(Math.min(...ends), range), high: snapped(Math.max(...ends), range) }
    );
  }
  if (wish.type !== "step" || range.low === undefined || range.high === undefined) return undefined;
  const shift = within(
    wish.direction * stepSize(wish, "temperature", device, range),
    range.min - range.low,
    range.max - range.high,
  );
  return { type: "set_range", low: snapped(range.low + shift, range), high: snapped(range.high + shift, range) };
}

function stepSize(
  { amount }: StepWish,
  quantity: Quantity,
  device: Device,
  { step, current, usualStep: usual }: Scale,
): number {
  if (amount === "half" && quantity !== "temperature") return quantity === "position" || !current ? 50 : current / 2;
  if (typeof amount === "object") {
    const size = Math.abs(inOwnUnit(amount, quantity, device) - inOwnUnit({ ...amount, value: 0 }, quantity, device));
    return amount.unit !== "level" ? size : size * Math.max(step, quantity === "volume" ? 5 : 0);
  }
  const size = amount === "lot" ? usual * 2 : amount === "little" && quantity !== "temperature" ? usual / 2 : usual;
  return Math.max(1, Math.round(size / step)) * step;
}

function inOwnUnit({ value, unit }: Amount, quantity: Quantity, { temperatureUnit }: Device): number {
  if (isInTenths(quantity, { value, unit })) return value * 10;
  if (quantity !== "temperature" || unit === temperatureUnit) return value;
  return unit === "°C" ? fahrenheitOf(value) : unit === "°F" ? celsiusOf(value) : value;
}

function outOfRange(
  value: number,
  quantity: Quantity,
  device: Device,
  { min, max }: Scale,
  turn: Turn,
): Reply | undefined {
  if (value >= min && value <= max) return undefined;
  return say(turn, "out_of_range", {
    name: spokenName(device.entity, turn.language),
    quantity,
    min,
    max,
    unit: unitOf(quantity, device.entity.id, turn.home) || undefined,
  });
}

/** Slowing a fan never stops it. */
function lowestRunning(quantity: Quantity, { min, step }: Scale): number {
  return quantity === "speed" ? tidy(step) : min;
}

function snapped(value: number, { step }: Scale): number {
  return tidy(Math.round(value / step) * step);
}

function within(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

function tidy(value: number): number {
  return Math.round(value * 1000) / 1000;
}
