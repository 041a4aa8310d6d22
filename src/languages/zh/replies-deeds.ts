import type { ListVerb, Verb } from "../../core/action.ts";
import type { Wish } from "../../core/candidate.ts";
import type { Deed } from "../../core/reply.ts";
import { spokenValue } from "../../core/replying/deeds.ts";
import { MAX_LISTED, MAX_NAMED } from "../../core/replying/wording.ts";
import { wording } from "./wording.ts";

/** The words before the devices, and after them. */
const VERBS: Record<Verb, readonly [before: string, after?: string]> = {
  turn_on: ["打开"],
  turn_off: ["关闭"],
  open: ["打开"],
  close: ["关上"],
  stop: ["停止"],
  lock: ["锁上"],
  unlock: ["解锁"],
  play: ["让", "继续播放"],
  pause: ["暂停"],
  next: ["把", "切到下一首"],
  previous: ["把", "切到上一首"],
  mute: ["把", "静音"],
  unmute: ["取消", "的静音"],
  start: ["启动"],
  dock: ["让", "返回充电"],
  run: ["执行"],
  disarm: ["撤防"],
};

const LIST_VERBS: Record<ListVerb, (items: string, list: string) => string> = {
  add_item: (items, list) => `把${items}加到${list}`,
  complete_item: (items, list) => `把${list}里的${items}标为完成`,
  remove_item: (items, list) => `从${list}删除${items}`,
};

export const namesOf = (names: readonly string[]): string => wording.list(names, MAX_NAMED);

function devicesOf({ names, kind, place }: Deed): string {
  return names.length > MAX_NAMED ? `${place ? `${place}的` : ""}${wording.count(names.length, kind)}` : namesOf(names);
}

function clauseOf(deed: Deed): string {
  const { action, unit } = deed;
  const devices = devicesOf(deed);
  switch (action.type) {
    case "set": {
      const what = `${devices}的${wording.quantity(action.quantity)}`;
      return deed.varied ? `调整${what}` : `把${what}调到${wording.amount(spokenValue(action), unit)}`;
    }
    case "set_range":
      return `把${devices}的温度设为${wording.amount(action.low)}到${wording.amount(action.high, unit)}`;
    case "choose": {
      const option = wording.option(action.option);
      if (action.choice === "color") return `把${devices}调成${option}`;
      if (action.choice === "fan_mode") return `把${devices}的风速设为${option}`;
      if (action.choice === "arm") return `把${devices}设为${option}布防`;
      const isMode = (action.choice === "mode" || action.choice === "preset") && !option.endsWith("模式");
      return `把${devices}切换到${option}${isMode ? "模式" : ""}`;
    }
    case "perform":
      return `操作${devices}`;
    case "intent":
      return action.custom ? `执行${devices}` : "把这个请求交给Home Assistant";
    case "add_item":
    case "complete_item":
    case "remove_item":
      return LIST_VERBS[action.type](wording.list(deed.items ?? [action.item], MAX_LISTED), devices);
    default: {
      if (action.type === "run" && deed.kind === "button") return `按下${devices}`;
      const [before, after = ""] = VERBS[action.type];
      return before + devices + after;
    }
  }
}

/** 打开台灯，关上窗帘 */
export const toDo = (deeds: readonly Deed[]): string => deeds.map(clauseOf).join("，");

/** Opening and closing take a while, so they are reported as under way. */
export function reported(deeds: readonly Deed[]): string {
  return deeds
    .map((deed) => (["open", "close"].includes(deed.action.type) ? "正在" : "已") + clauseOf(deed))
    .join("，");
}

/** What was asked of devices that cannot do it. */
export function wished(wish: Wish, names: readonly string[]): string {
  const devices = namesOf(names);
  switch (wish.type) {
    case "toggle":
      return `切换${devices}的开关`;
    case "arm":
      return `给${devices}布防`;
    case "set":
    case "step":
      return wish.quantity ? `调节${devices}的${wording.quantity(wish.quantity)}` : `这样调节${devices}`;
    case "set_range":
      return `给${devices}设置温度范围`;
    case "choose":
      return `把${devices}设为${wording.option(wish.option)}`;
    case "on_or_open":
      return wished({ type: "turn_on" }, names);
    case "off_or_close":
      return wished({ type: "turn_off" }, names);
    default:
      return clauseOf({ names, action: "item" in wish || "task" in wish ? wish : { type: wish.type } });
  }
}
