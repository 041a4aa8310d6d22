import { MAX_NAMED } from "../../core/replying/wording.ts";
import type { FileChange } from "../../core/research/lookups.ts";
import type { ResearchReplies } from "../../core/research/words.ts";
import { attach } from "./particles.ts";

const SCOPES = { staged: "스테이징된", unstaged: "스테이징되지 않은", uncommitted: "커밋되지 않은" };

function settingChanged({ name, from, to }: FileChange["settings"][number]): string {
  if (to === undefined) return `${name} 삭제`;
  return `${name} ${from === undefined ? "" : `${from}에서 `}${attach(to, "으로/로")} 변경`;
}

export const replies: ResearchReplies = {
  sources: { documents: "집 문서", git: "저장소", searxng: "웹", wikipedia: "위키백과", pages: "그 페이지" },
  quote: (source, text) => `${source}에 따르면, ${text}`,
  summary: (source, text) => `${source} 요약이에요. ${text}`,
  setting: (file, name, value) => `${file}에서 ${name} 값은 ${value}입니다.`,
  commit({ author, subject, day, which, to, files }) {
    const what = which === "found" && !to ? "그" : `${to ? `${to}의 ` : ""}${which === "first" ? "첫" : "마지막"}`;
    const touched = files?.length ? ` 바뀐 파일은 ${list(files, MAX_NAMED + 2)}입니다.` : "";
    return `${what} 커밋은 ${day.year}년 ${day.month}월 ${day.date}일에 ${author} 님이 한 “${subject}”입니다.${touched}`;
  },
  changes(scope, files) {
    if (files.length === 0) return `${SCOPES[scope]} 변경은 없어요.`;
    const names = list(
      files.map(({ file }) => file),
      MAX_NAMED + 2,
    );
    const settings = files.flatMap((file) => file.settings).map(settingChanged);
    return `${names}에 ${SCOPES[scope]} 변경이 있어요.${settings.length > 0 ? ` ${list(settings, MAX_NAMED)}입니다.` : ""}`;
  },
  branch: (name) => (name ? `저장소는 지금 ${name} 브랜치에 있어요.` : "저장소는 지금 어느 브랜치에도 있지 않아요."),
  commitCount: (count) => `저장소에 커밋이 ${count}개 있어요.`,
  noSupport: (sources) => `${list(sources)}에서 찾아봤지만 답을 찾지 못했어요.`,
  sourceFailed: (source) => `지금은 ${attach(source, "을/를")} 읽을 수 없어요.`,
  restUnanswered: "나머지는 답하지 못했어요.",
  secret: "비밀 정보라서 읽어 드릴 수 없어요.",
  addressRefused: "공개된 웹 페이지만 읽을 수 있어요.",
};

function list(items: readonly string[], limit = items.length): string {
  if (items.length > limit) return `${items.slice(0, limit).join(", ")} 외 ${items.length - limit}개`;
  return items.length === 2 ? `${attach(items[0] ?? "", "와/과")} ${items[1]}` : items.join(", ");
}
