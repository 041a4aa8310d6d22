import { MAX_NAMED } from "../../core/replying/wording.ts";
import type { FileChange } from "../../core/research/lookups.ts";
import type { ResearchReplies } from "../../core/research/words.ts";

const SCOPES = { staged: "已暂存", unstaged: "未暂存", uncommitted: "未提交" };

function settingChanged({ name, from, to }: FileChange["settings"][number]): string {
  if (to === undefined) return `删除了${name}`;
  return from === undefined ? `${name}设为${to}` : `${name}从${from}改为${to}`;
}

export const replies: ResearchReplies = {
  sources: {
    documents: "家里的文档",
    git: "配置仓库",
    searxng: "网上的资料",
    wikipedia: "维基百科",
    pages: "这个网页",
  },
  quote: (source, text) => `根据${source}：${text}`,
  summary: (source, text) => `${source}的要点：${text}`,
  setting: (file, name, value) => `在${file}里，${name}是${value}。`,
  commit({ author, subject, day, which, to, files }) {
    const what =
      which === "found" && !to ? "那次" : `${to ? `${to}的` : ""}${which === "first" ? "第一次" : "最近一次"}`;
    const touched = files?.length ? `改动了${list(files, MAX_NAMED + 2)}。` : "";
    return `${what}提交是“${subject}”，由${author}在${day.year}年${day.month}月${day.date}日提交。${touched}`;
  },
  changes(scope, files) {
    if (files.length === 0) return `没有${SCOPES[scope]}的改动。`;
    const names = list(
      files.map(({ file }) => file),
      MAX_NAMED + 2,
    );
    const settings = files.flatMap((file) => file.settings).map(settingChanged);
    return `${names}有${SCOPES[scope]}的改动。${settings.length > 0 ? `${list(settings, MAX_NAMED)}。` : ""}`;
  },
  branch: (name) => (name ? `仓库现在在${name}分支。` : "仓库现在不在任何分支上。"),
  commitCount: (count) => `仓库里有${count}次提交。`,
  noSupport: (sources) => `我查了${list(sources)}，没有找到答案。`,
  sourceFailed: (source) => `现在读不到${source}。`,
  restUnanswered: "其余的我答不上来。",
  secret: "这是机密信息，我不会读出来。",
  addressRefused: "我只能读公开的网页。",
};

function list(items: readonly string[], limit = items.length): string {
  if (items.length > limit) return `${items.slice(0, limit).join("、")}等${items.length}个`;
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join("、")}和${items.at(-1)}`;
}
