import type { ListVerb, Verb } from "../../core/action.ts";
import type { Wish } from "../../core/candidate.ts";
import type { Deed } from "../../core/reply.ts";
import { spokenValue } from "../../core/replying/deeds.ts";
import { MAX_LISTED, MAX_NAMED } from "../../core/replying/wording.ts";
import { attach } from "./particles.ts";
import { wording } from "./wording.ts";

/** The three stems that every ending here is added to: 켜(고), 켰(어요), 켤(까요). */
type Stems = readonly [plain: string, past: string, future: string];

type Clause = readonly [lead: string, stems: Stems];

const doing = (noun: string): Stems => [`${noun}하`, `${noun}했`, `${noun}할`];

const SET: Stems = ["맞추", "맞췄", "맞출"];
const CHANGE: Stems = ["바꾸", "바꿨", "바꿀"];
const PRESS: Stems = ["누르", "눌렀", "누를"];

const object = (noun: string): string => attach(noun, "을/를");
const into = (noun: string): string => attach(noun, "으로/로");

/** Each verb, and what stands before it where that is not just the devices as its object. */
const VERBS: Record<Verb, readonly [Stems, lead?: (devices: string) => string]> = {
  turn_on: [["켜", "켰", "켤"]],
  turn_off: [["끄", "껐", "끌"]],
  open: [["열", "열었", "열"]],
  close: [["닫", "닫았", "닫을"]],
  stop: [["멈추", "멈췄", "멈출"]],
  lock: [["잠그", "잠갔", "잠글"]],
  unlock: [doing("해제"), (devices) => `${devices} 잠금을`],
  play: [doing("재생")],
  pause: [doing("일시 정지")],
  next: [["넘기", "넘겼", "넘길"], (devices) => `${object(devices)} 다음 곡으로`],
  previous: [["돌리", "돌렸", "돌릴"], (devices) => `${object(devices)} 이전 곡으로`],
  mute: [doing("음소거")],
  unmute: [doing("해제"), (devices) => `${devices} 음소거를`],
  start: [doing("시작"), (devices) => `${devices} 작동을`],
  dock: [["보내", "보냈", "보낼"], (devices) => `${object(devices)} 충전대로`],
  run: [doing("실행")],
  disarm: [doing("해제"), (devices) => `${devices} 경비를`],
};

const LIST_VERBS: Record<ListVerb, readonly [particle: string, Stems]> = {
  add_item: ["에", doing("추가")],
  complete_item: ["에서", doing("완료 처리")],
  remove_item: ["에서", doing("삭제")],
};

export const namesOf = (names: readonly string[]): string => wording.list(names, MAX_NAMED);

function devicesOf({ names, kind, place }: Deed): string {
  return names.length > MAX_NAMED ? `${place ? `${place} ` : ""}${wording.count(names.length, kind)}` : namesOf(names);
}

function clauseOf(deed: Deed): Clause {
  const { action, unit } = deed;
  const devices = devicesOf(deed);
  switch (action.type) {
    case "set": {
      const what = `${devices} ${object(wording.quantity(action.quantity))}`;
      return deed.varied ? [what, doing("조절")] : [`${what} ${into(wording.amount(spokenValue(action), unit))}`, SET];
    }
    case "set_range":
      return [
        `${devices} 온도를 ${wording.amount(action.low, unit)}에서 ${wording.amount(action.high, unit)} 사이로`,
        SET,
      ];
    case "choose": {
      const option = wording.option(action.option);
      if (action.choice === "fan_mode") return [`${devices} 바람 세기를 ${into(option)}`, CHANGE];
      const isMode = ["mode", "preset", "arm"].includes(action.choice) && !option.endsWith("모드");
      return [`${object(devices)} ${into(isMode ? `${option} 모드` : option)}`, CHANGE];
    }
    case "perform":
      return [object(devices), doing("실행")];
    case "intent":
      return action.custom ? [object(devices), doing("실행")] : ["요청을 Home Assistant에", doing("전달")];
    case "add_item":
    case "complete_item":
    case "remove_item": {
      const [particle, stems] = LIST_VERBS[action.type];
      return [`${devices}${particle} ${object(wording.list(deed.items ?? [action.item], MAX_LISTED))}`, stems];
    }
    default: {
      const [stems, lead = object] = VERBS[action.type];
      return [lead(devices), action.type === "run" && deed.kind === "button" ? PRESS : stems];
    }
  }
}

/** The deeds joined by 고, ending in one stem of the last verb. */
function chained(deeds: readonly Deed[], stem: 0 | 1 | 2): string {
  const clauses = deeds.length > 0 ? deeds.map(clauseOf) : [["요청을", doing("처리")] as const];
  return clauses
    .map(([lead, stems], index) => `${lead} ${index < clauses.length - 1 ? `${stems[0]}고` : stems[stem]}`)
    .join(" ");
}

/** To be followed by 지 않았어요 or 기. */
export const plain = (deeds: readonly Deed[]): string => chained(deeds, 0);

/** To be followed by 어요 or 을 거예요. */
export const past = (deeds: readonly Deed[]): string => chained(deeds, 1);

/** To be followed by 까요, 게요 or 수 없어요. */
export const future = (deeds: readonly Deed[]): string => chained(deeds, 2);

/** What was asked of devices that cannot do it, to be followed by 수 없어요. */
export function wished(wish: Wish, names: readonly string[]): string {
  const devices = namesOf(names);
  const topic = attach(devices, "은/는");
  switch (wish.type) {
    case "toggle":
      return `${topic} 켜고 끌`;
    case "arm":
      return `${topic} 경비를 설정할`;
    case "set":
    case "step":
      return `${topic} ${wish.quantity ? object(wording.quantity(wish.quantity)) : "그렇게"} 조절할`;
    case "set_range":
      return `${topic} 온도 범위를 설정할`;
    case "choose":
      return `${topic} ${into(wording.option(wish.option))} 바꿀`;
    case "on_or_open":
      return wished({ type: "turn_on" }, names);
    case "off_or_close":
      return wished({ type: "turn_off" }, names);
    default:
      return future([{ names, action: "item" in wish || "task" in wish ? wish : { type: wish.type } }]);
  }
}
