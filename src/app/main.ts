// The command line. A command's modules are loaded when it runs.
import { Argument, Command, Option } from "commander";
import { description, version } from "../../package.json";
import { EVIDENCE_OPTIONS, MODEL_OPTIONS, OPTION_NAMES, withOptions } from "./cli/read-options.ts";
import { addTraceCommands } from "./cli/trace-commands.ts";

const program = new Command("bridle").description(description).version(version).showHelpAfterError();

/** A command that runs on a home in memory. */
function sandboxed(name: string, summary: string): Command {
  return withOptions(program.command(name).description(summary), [...MODEL_OPTIONS, ...EVIDENCE_OPTIONS, "log_level"]);
}

function inChosenHome(command: Command): Command {
  return command
    .option("--home <file>", "a home in JSON or YAML, in place of the demo home")
    .option("--room <name>", "where the speaker is; in the demo home, the living room");
}

/** A command that works on an installed Bridle. */
function configured(command: Command, names = OPTION_NAMES): Command {
  return withOptions(command.option("--options <file>", "a YAML or JSON file of options"), names);
}

inChosenHome(
  withOptions(sandboxed("demo", "try Bridle on a home in memory, in the panel or the terminal"), ["port"]),
).action(async (flags) => (await import("./cli/demo.ts")).runDemo(flags));

inChosenHome(sandboxed("ask", "say one sentence to a home in memory"))
  .argument("<text...>", "the sentence")
  .option("--language <tag>", "en, zh or ko; by default, the one that it is written in")
  .option("--now <time>", "an ISO time that stands in for the clock")
  .option("--dry-run", "say what would happen")
  .option("--json", "print the whole response")
  .addOption(
    new Option("--audience <who>", "an agent also gets the reason code and a next step")
      .choices(["person", "agent"])
      .default("person"),
  )
  .action(async (words, flags) => (await import("./cli/ask.ts")).runAsk(words, flags));

sandboxed("pipe", "answer JSON lines on standard input, for test harnesses").action(async (flags) =>
  (await import("./cli/pipe.ts")).runPipe(flags),
);

configured(program.command("serve").description("run Bridle, with its panel and API")).action(async (flags) =>
  (await import("./cli/serve.ts")).runServe(flags),
);

configured(program.command("doctor").description("check the set-up, and say what to do about each fault"))
  .option("--json", "print the checks as JSON")
  .action(async (flags) => (await import("./cli/doctor.ts")).runDoctor(flags));

program
  .command("install-bridge")
  .description("install or update Bridle's integration in Home Assistant")
  .argument("<dir>", "Home Assistant's configuration folder")
  .action(async (dir) => (await import("./cli/install-bridge.ts")).runInstallBridge(dir));

configured(program.command("execution"), ["data_dir"])
  .description("show or set the execution switch of a Bridle that has no Home Assistant")
  .addArgument(new Argument("[state]").choices(["on", "off"]))
  .action(async (state, flags) => (await import("./cli/execution.ts")).runExecution(state, flags));

program
  .command("language")
  .description("tools for translators")
  .command("check")
  .description("say what is wrong or missing in a language's files, and run their examples")
  .argument("[language]", "a code such as de, or a folder; by default, every language")
  .option("--faults", "leave out what is only missing")
  .action(async (language, flags) => (await import("./cli/language.ts")).runLanguageCheck(language, flags));

addTraceCommands(program);

// A reader that has had enough, such as `head`, is no error.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : 1));
void program
  .parseAsync()
  .catch((error: Error) => {
    console.error(`bridle: ${error.message}`);
    process.exitCode = 1;
  })
  // An idle connection to a server must not keep a finished command alive.
  .then(() => process.stdout.write("", () => process.exit()));
