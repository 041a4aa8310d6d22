import type { Action } from "../action.ts";
import type { SpokenVerb, Wish } from "../candidate.ts";
import type { Capabilities } from "../domain.ts";
import { type Device, deviceOf, type Entity } from "../home.ts";
import { type Reply, say } from "../reply.ts";
import { spokenName } from "../replying/deeds.ts";
import { kindsOf } from "../text/kinds.ts";
import type { Turn } from "../turn.ts";
import { type Fitted, quantityOf, rangeAction, setAction, stepAction } from "./amounts.ts";
import { chooseAction, stepFanMode } from "./options.ts";
import { taskAction } from "./tasks.ts";
import { verbFor } from "./verbs.ts";

/** What a wish comes to on one device: an action, or the reason why its value will not do. */
export interface Fit {
  readonly entity: Entity;
  readonly result: Action | Reply;
  /** 0 where the device does just what was said; more where another verb stands in for it. */
  readonly distance: number;
}

/** Further than any verb that stands in for another. */
const FAR = 10;

/** Turns spoken verbs, units and relative steps into one absolute action. Undefined: the device cannot do such a thing. */
export function fitOf(wish: Wish, entity: Entity, turn: Turn): Fit | undefined {
  const device = deviceOf(turn.home, entity);
  const domain = turn.domains.get(entity.domain);
  if (!domain) return undefined;
  const can = domain.capabilities(device);
  const further = domain.standsBack ? FAR : 0;
  const fitting = (result: Fitted, distance = 0): Fit | undefined =>
    result && { entity, result, distance: distance + further };
  switch (wish.type) {
    case "set":
      return fitting(valueAction(wish, device, can, turn));
    case "step": {
      const { option, quantity = "temperature" } = wish;
      const chosen =
        option && quantity === "temperature" && chooseAction({ type: "choose", option }, device, can, turn);
      return fitting(chosen && !("code" in chosen) ? chosen : valueAction(wish, device, can, turn));
    }
    case "set_range":
      return fitting(rangeAction(wish, device, can, turn));
    case "choose": {
      // A heater on a plug has one mode.
      const isHeater = wish.option === "heat" && !can.choices?.mode && kindsOf(entity, turn).includes("heater");
      if (isHeater) return fitting({ type: "turn_on" }, 1);
      const white = can.quantities?.color_temperature && WHITES[wish.option];
      const chosen = chooseAction(wish, device, can, turn);
      const asWhite = white && (!chosen || "code" in chosen);
      return fitting(
        asWhite
          ? valueAction({ type: "set", quantity: "color_temperature", amount: white }, device, can, turn)
          : chosen,
      );
    }
    case "perform":
      return fitting(taskAction(wish, device, can, turn));
    case "add_item":
    case "complete_item":
    case "remove_item":
      return fitting(can.verbs.includes(wish.type) ? wish : undefined);
    default: {
      const meant = verbFor(wish.type, device, can, kindsOf(entity, turn));
      if (meant) return fitting({ type: meant.verb }, meant.distance);
      const [task] = [...domain.tasks].find(([, { standsFor }]) => standsFor?.includes(wish.type)) ?? [];
      return fitting(
        task
          ? taskAction({ type: "perform", task, values: {} }, device, can, turn)
          : modeAction(wish.type, device, can, turn),
      );
    }
  }
}

/** Whether a device can do it, and has the value too. */
export function isDoable(wish: Wish, entity: Entity, turn: Turn): boolean {
  const result = fitOf(wish, entity, turn)?.result;
  return result !== undefined && !("code" in result);
}

const WHITES: Readonly<Record<string, "medium" | "high" | undefined>> = { white: "medium", cool: "high" };

function valueAction(
  wish: Extract<Wish, { type: "set" | "step" }>,
  device: Device,
  can: Capabilities,
  turn: Turn,
): Fitted {
  const moves = wish.type === "step" && !wish.amount && (wish.quantity ?? "position") === "position";
  // "Blinds up" means all the way. An awning that is up is closed.
  if (moves && can.verbs.includes("open"))
    return { type: wish.direction > 0 === (device.entity.deviceClass !== "awning") ? "open" : "close" };
  // "Put the TV on 4" is about a channel.
  const small = wish.type === "set" && typeof wish.amount === "object" && !wish.amount.unit && wish.amount.value < 10;
  if (small && !wish.quantity && kindsOf(device.entity, turn).includes("tv")) return undefined;
  const quantity = quantityOf(wish, can);
  const scale = quantity && can.quantities?.[quantity];
  if (quantity && !scale) return rangeAction(wish, device, can, turn);
  if (quantity && scale)
    return wish.type === "set"
      ? setAction(wish, quantity, device, scale, turn)
      : stepAction(wish, quantity, device, scale, turn);

  if (wish.quantity && wish.quantity !== "speed") return undefined;
  if (wish.type === "step")
    return typeof wish.amount === "object" && wish.amount.unit !== "level"
      ? undefined
      : stepFanMode(wish.direction, device, can, turn);
  const { amount } = wish;
  if (amount === "max" && can.verbs.includes("open")) return { type: "open" };
  if (typeof amount === "object" && amount.unit !== "level" && !can.choices?.option) return undefined;
  return chooseAction(
    { type: "choose", choice: "fan_mode", option: typeof amount === "string" ? amount : String(amount.value) },
    device,
    can,
    turn,
  );
}

/** A device with no plain "on" is switched on by choosing a mode, and only the speaker can choose among several. */
function modeAction(verb: SpokenVerb, device: Device, { choices }: Capabilities, turn: Turn): Fitted {
  const switchesOn = ["turn_on", "on_or_open", "start", "run"].includes(verb);
  const choice = choices?.arm && (switchesOn || verb === "arm") ? "arm" : "mode";
  const options = choices?.[choice]?.options.filter((option) => option !== "off") ?? [];
  const [only, another] = options;
  if (!(switchesOn || choice === "arm") || only === undefined) return undefined;
  const running = choice === "mode" && options.includes(device.state) ? device.state : undefined;
  if (running || another === undefined) return { type: "choose", choice, option: running ?? only };
  return say(turn, "needs_mode", { name: spokenName(device.entity, turn.language), options });
}
