import type { Command } from "commander";
import { MODEL_OPTIONS, withOptions } from "./read-options.ts";

/** `trace`, `replay` and `eval`. Their code loads when one of them runs. */
export function addTraceCommands(program: Command): void {
  const stored = (command: Command): Command =>
    withOptions(command.option("--options <file>", "a YAML or JSON file of options"), ["data_dir"]);
  const filtered = (command: Command): Command =>
    stored(command)
      .option("--search <words>", "words in the sentence, the reply, the room, the code or the rule")
      .option("--outcome <outcome>", "only those that ended so, such as refused");
  const ID = "a trace's id, the start of it, or `last`";

  const trace = program.command("trace").description("see why Bridle did what it did");
  filtered(trace.command("list").description("list requests, newest first"))
    .option("--limit <count>", "how many (default: 50)")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("./trace.ts")).runTraceList(flags));
  stored(trace.command("show").description("show one request, stage by stage"))
    .argument("<id>", ID)
    .option("--json", "print JSON")
    .action(async (id, flags) => (await import("./trace.ts")).runTraceShow(id, flags));
  filtered(trace.command("export").description("print one trace, or all, as JSON lines"))
    .argument("[id]", ID)
    .option("--case", "print the trace as an eval case, with its home")
    .action(async (id, flags) => (await import("./trace.ts")).runTraceExport(id, flags));
  stored(trace.command("erase").description("delete every trace")).action(async (flags) =>
    (await import("./trace.ts")).runTraceErase(flags),
  );

  withOptions(stored(program.command("replay")), ["config_dir", ...MODEL_OPTIONS])
    .description("decide recorded requests again, without executing, and show what differs")
    .argument("[id]", ID)
    .option("--all", "every trace that is kept")
    .option("--policy [file]", "use today's policy, or this file, in place of the recorded one")
    .option("--json", "print JSON lines")
    .action(async (id, flags) => (await import("./replay.ts")).runReplay(id, flags));

  withOptions(program.command("eval").description("run case suites on homes in memory, and score them"), MODEL_OPTIONS)
    .argument("[file...]", "suites; by default, the release gate's")
    .option("--gate", "exit with 1 unless every threshold is met")
    .option("--json", "print the report as JSON")
    .option("--record", "write the answers of --model into the suites")
    .action(async (files, flags) => (await import("./eval.ts")).runEvalCommand(files, flags));
}
