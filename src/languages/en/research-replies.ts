import { MAX_NAMED } from "../../core/replying/wording.ts";
import type { FileChange } from "../../core/research/lookups.ts";
import type { ResearchReplies } from "../../core/research/words.ts";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

function settingChanged({ name, from, to }: FileChange["settings"][number]): string {
  if (to === undefined) return `${name} is gone`;
  return from === undefined ? `${name} is now ${to}` : `${name} goes from ${from} to ${to}`;
}

export const replies: ResearchReplies = {
  sources: {
    documents: "your documents",
    git: "the repository",
    searxng: "the web",
    wikipedia: "Wikipedia",
    pages: "that page",
  },
  quote: (source, text) => `According to ${source}: ${text}`,
  summary: (source, text) => `In short, from ${source}: ${text}`,
  setting: (file, name, value) => `In ${file}, ${name} is ${value}.`,
  commit({ author, subject, day, which, to, files }) {
    const what =
      which === "found" && !to
        ? "That commit"
        : `The ${which === "first" ? "first" : "last"} commit${to ? ` to ${to}` : ""}`;
    const touched = files?.length ? ` It changed ${list(files, MAX_NAMED + 2)}.` : "";
    return `${what} was “${subject}”, by ${author} on ${day.date} ${MONTHS[day.month - 1]} ${day.year}.${touched}`;
  },
  changes(scope, files) {
    if (files.length === 0) return `There are no ${scope} changes.`;
    const names = list(
      files.map(({ file }) => file),
      MAX_NAMED + 2,
    );
    const settings = files.flatMap((file) => file.settings).map(settingChanged);
    const details =
      settings.length > 0 ? ` ${list(settings, MAX_NAMED).replace(/^./, (first) => first.toUpperCase())}.` : "";
    return `There are ${scope} changes in ${names}.${details}`;
  },
  branch: (name) => (name ? `The repository is on the ${name} branch.` : "The repository isn't on a branch."),
  commitCount: (count) => `The repository has ${count} commit${count === 1 ? "" : "s"}.`,
  noSupport: (sources) => `I checked ${list(sources)} and found nothing that answers that.`,
  sourceFailed: (source) => `I couldn't read ${source} just now.`,
  restUnanswered: "I couldn't answer the rest.",
  secret: "That's a secret, so I won't read it out.",
  addressRefused: "I can only read public web pages.",
};

function list(items: readonly string[], limit = items.length): string {
  const said = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return said.length < 2 ? said.join("") : `${said.slice(0, -1).join(", ")} and ${said.at(-1)}`;
}
