import type { Replies } from "../../core/reply.ts";
import { amountSaid, MAX_LISTED, MAX_NAMED, runningOptions } from "../../core/replying/wording.ts";
import { namesOf, reported, toDo, wished } from "./replies-deeds.ts";
import { whichOf, wording } from "./wording.ts";

const DRY_RUN_CAUSES = {
  switch: "要真正执行，请在Home Assistant里打开Bridle的执行开关。",
  standalone_switch: "要真正执行，请运行命令bridle execution on。",
  policy: "安全策略规定这个操作只能试运行。",
  request: "",
};

const optionsOf = (options: readonly string[]): string =>
  wording.either(runningOptions(options).map(wording.option), MAX_LISTED);

export const replies: Replies = {
  done: ({ deeds }) => `${reported(deeds) || "好了"}。`,
  under_way: ({ deeds }) => `正在${toDo(deeds)}。`,
  jammed: ({ names }) => `${namesOf(names)}卡住了。`,
  not_reached: ({ deeds }) => `我试着${toDo(deeds)}，但设备没有显示成功，请检查一下。`,
  dry_run: ({ deeds, cause, when }) =>
    `现在是试运行，没有实际操作。我本来会${when ? `在${wording.moment(when)}` : ""}${toDo(deeds)}。${DRY_RUN_CAUSES[cause]}`,
  would_revert: ({ when }) => `我本来会在${wording.moment(when)}恢复原样。`,
  left_out: ({ names }) => `${namesOf(names)}我没有动，需要的话请单独说。`,
  unreachable: ({ names }) => `${namesOf(names)}现在无法连接，可能离线了。`,
  failed: ({ names }) => `${namesOf(names)}操作失败了。`,
  outcome_unknown: ({ names }) => `${namesOf(names)}没有回应，我不确定有没有成功。`,
  not_permitted: () => "你没有权限控制这个设备。",
  expired: () => "等得太久了，我没有执行。请再说一次。",
  offline: () => "现在连不上Home Assistant。",
  token_refused: () => "它拒绝了我的访问令牌，需要换一个新的。",
  home_too_large: () => "向语音助手公开的实体太多，我无法工作。Bridle面板里可以看到上限。",
  busy: () => "我正忙，请稍后再试。",
  internal_error: () => "我这边出错了，详情请看Bridle的日志。",
  storage_failed: () => "没能保存，可能是磁盘满了。",
  dry_run_memory: () => "这是试运行，所以没有保存或删除任何内容。",

  confirm: ({ deeds }) => `确定要${toDo(deeds)}吗？`,
  did_you_mean: ({ deeds }) => `你是想${toDo(deeds)}吗？`,
  which({ options }) {
    const places = new Set(options.map(({ place }) => place));
    const said = options.map(({ name, place }) =>
      place && places.size > 1 && !name.includes(place) ? `${place}的${name}` : name,
    );
    return `你说的是哪一个：${whichOf([...new Set(said)], MAX_NAMED + 1)}？`;
  },
  which_room: () => "是哪个房间的？",
  confirm_lesson({ lesson, name = "这个设备" }) {
    if (lesson.type === "phrase") return `要我记住“${lesson.phrase}”这个说法吗？`;
    const meaning = lesson.type === "alias" ? name : amountSaid(lesson.amount, wording, (level) => `${level}档`);
    return `要我记住“${lesson.phrase}”就是${meaning}吗？`;
  },

  cancelled: () => "好的，已取消。",
  nothing_pending: () => "现在没有需要确认的事。",
  confirmation_expired: () => "确认已经超时，我没有执行。请再说一次。",
  nothing_to_undo: () => "没有可以撤销的操作。",
  learned: () => "好的，我记住了。",
  forgotten: ({ phrase }) => `我已经忘掉“${phrase}”了。`,
  name_taken: ({ phrase }) => `“${phrase}”已经有别的意思了，请换一个名字。`,
  cannot_teach: () => "这个我学不会。我可以记住设备的别名，或者某个设置的叫法。",

  empty_input: () => "我没有听到内容。",
  too_long: ({ maxWords }) => `这句话太长了，请不要超过${maxWords}个字。`,
  not_speech: () => "这不像是一句口头指令，我没有执行。",
  not_understood: () => "抱歉，我没听懂。我可以控制家里的设备，也能回答家里的情况。",
  unplaced_words: ({ words }) => `我没听懂“${words}”，所以没有执行。`,
  no_target: () => "我不知道你指的是哪个设备，请带上名字再说一次。",
  negated: () => "好的，保持不变。",
  not_a_request: () => "这听起来不是指令，我什么都没有动。",
  needs_automation: () => "按条件触发或重复执行我做不到，可以在Home Assistant里创建自动化。",
  condition_not_met: () => "现在不满足这个条件，所以没有执行。",

  not_found: ({ name }) => `没有找到${name}。`,
  none_there: ({ kind, place }) => `${place ? `在${place}` : ""}没有找到${wording.kind(kind)}。`,
  unsupported: ({ names, wish }) => `没法${wished(wish, names)}，设备不支持。`,
  out_of_range: ({ name, quantity, min, max, unit }) =>
    `${name}的${wording.quantity(quantity)}只能在${wording.amount(min, unit)}到${wording.amount(max, unit)}之间。`,
  level_out_of_range: ({ name, levels }) => `${name}只有${levels}档。`,
  no_such_option: ({ name, choice, options }) =>
    `${name}没有这个${wording.choice(choice)}，可以选${optionsOf(options)}。`,
  needs_mode: ({ name, options }) => `${name}需要指定模式，可以让我把它调到${optionsOf(options)}。`,
  no_current_value: ({ name }) => `我不知道${name}现在的设置，请直接说一个数值。`,
  item_not_found: ({ item, name }) => `${name}里没有找到${item}。`,

  denied: ({ deeds }) => `安全策略不允许我${toDo(deeds) || "这样做"}。`,
  several_risky: () => "这里有好几个操作需要确认，我都没有执行。请一个一个说。",
  risky_guess: () => "我不确定有没有听对，这个设备不能靠猜。请说出它的准确名字和要做的事。",
  risky_other_language: () => "这个操作需要确认，而我只能用英语、中文或韩语确认。",
  policy_fixed: () => "安全策略不能通过语音修改。",
  policy_broken: () => "策略文件有错误，改好之前我不能执行。Bridle面板里可以看到错在哪里。",
  rate_limited: () => "指令太频繁了，请稍等一下。",
  too_many_devices: ({ limit }) => `设备太多了，一次最多控制${limit}个。`,
  conflict: ({ name }) => `对${name}的要求互相矛盾，所以我没有执行。`,

  scheduled: ({ deeds, when }) => `好的，我会在${wording.moment(when)}${toDo(deeds)}。`,
  will_revert: ({ when }) => `我会在${wording.moment(when)}恢复原样。`,
  cannot_schedule: () => "这个操作需要当场确认，不能定时执行。",
  cannot_revert: () => "这个操作之后没法自动恢复，所以我没有执行。",
  bad_time: () => "这个时间已经过了，或者太远了。",
  too_many_schedules: ({ limit }) => `定时任务最多只能有${limit}个，请先取消一个。`,
  schedules({ schedules }) {
    const said = schedules.slice(0, MAX_LISTED).map(({ deeds, when }) => wording.moment(when) + toDo(deeds));
    return `有${schedules.length}个定时任务${said.length < schedules.length ? "，其中" : "："}${said.join("；")}。`;
  },
  schedules_cancelled: ({ count }) => `已取消${count}个定时任务。`,
  no_schedules: () => "现在没有定时任务。",
  not_scheduled: () => "这个设备没有定时任务。",
  which_schedule: () => "有好几个定时任务。请说要取消哪个设备的，或者让我全部取消。",
  schedule_dropped: ({ deeds }) => `错过了定好的时间，所以没有${toDo(deeds)}。`,

  model_unavailable: () => "我没听懂，语言模型现在也用不了。请换个简单的说法。",
  model_failed: () => "我没弄明白你的意思，请换个简单的说法。",
};
