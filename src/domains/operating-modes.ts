import type { Action } from "../core/action.ts";
import type { Effect } from "../core/domain.ts";
import type { Device } from "../core/home.ts";
import { hasFeature, optionsIn, textsIn } from "./attributes.ts";
import type { Ability, ChoiceAbility, Declaration } from "./declare.ts";

interface Modes {
  /** The attribute that lists them. */
  readonly list: string;
  readonly service: string;
  /** The service's field for the mode. */
  readonly field: string;
  readonly features: { readonly on: number; readonly off: number; readonly mode?: number };
}

/** Power and mode for a device whose state is its mode, with `off` as one of the modes. */
export function operatingModes({
  list,
  service,
  field,
  features,
}: Modes): Pick<Declaration, "returnTo" | "verbs"> & { mode: ChoiceAbility } {
  const modesOf = (device: Device): string[] =>
    features.mode === undefined || hasFeature(device, features.mode) ? textsIn(device, list) : [];
  const runningModes = (device: Device): string[] => modesOf(device).filter((mode) => mode !== "off");

  const onlyRunningMode = (device: Device): string | undefined => {
    const [mode, ...others] = runningModes(device);
    return others.length === 0 ? mode : undefined;
  };
  const offMode = (device: Device): string | undefined => modesOf(device).find((mode) => mode === "off");

  /** The device's own service, or the one mode that means the same. To switch on, the mode says more, so it comes first. */
  const switching = (verb: string, bit: number, modeFor: (device: Device) => string | undefined): Ability => {
    const byMode = (device: Device): boolean =>
      modeFor(device) !== undefined && (verb === "turn_on" || !hasFeature(device, bit));
    return {
      needs: (device) => hasFeature(device, bit) || modeFor(device) !== undefined,
      service: (_, device) => (byMode(device) ? service : hasFeature(device, bit) ? verb : undefined),
      data: (_, device) => (byMode(device) ? { [field]: modeFor(device) } : {}),
    };
  };

  // The device picks the mode that it wakes in, so any but `off` shows that it has.
  const woken = (_: unknown, device: Device): Effect => {
    const modes = runningModes(device);
    const state = modes.includes(device.state) ? device.state : modes[0];
    return { state, passing: modes.filter((mode) => mode !== state) };
  };

  return {
    returnTo: (before): Action => {
      if (before.state === "off") return { type: "turn_off" };
      return modesOf(before).length > 0
        ? { type: "choose", choice: "mode", option: before.state }
        : { type: "turn_on" };
    },
    verbs: {
      turn_on: { ...switching("turn_on", features.on, onlyRunningMode), effect: woken },
      turn_off: { ...switching("turn_off", features.off, offMode), effect: { state: "off" } },
    },
    mode: {
      needs: features.mode,
      service,
      options: (device) => optionsIn(device, list, device.state),
      data: (mode) => ({ [field]: mode }),
      effect: (state) => ({ state }),
    },
  };
}
