import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";

const TIMEOUT_MS = 8000;
const MAX_OUTPUT_BYTES = 8 * 2 ** 20;

/** Runs one reading command. Nothing that was said reaches it: a path is only ever one that git itself listed. */
export type Git = (...args: string[]) => Promise<string>;

/** A repository's own configuration can name programs for git to run, so each such setting is overridden. */
export async function openGit(folder: string): Promise<Git> {
  const settings: [string, string][] = [
    ["safe.directory", resolve(folder)],
    ["core.fsmonitor", "false"],
    ["log.showSignature", "false"],
    ["diff.autoRefreshIndex", "false"],
    ["protocol.allow", "never"],
  ];
  const git: Git = async (...args) => {
    const overrides = settings.flatMap(([key, value], at) => [
      [`GIT_CONFIG_KEY_${at}`, key],
      [`GIT_CONFIG_VALUE_${at}`, value],
    ]);
    const env = { PATH: process.env.PATH, GIT_CONFIG_COUNT: String(settings.length), ...Object.fromEntries(overrides) };
    const flags = ["-C", folder, "--no-pager", "--no-optional-locks", "--literal-pathspecs"];
    const options = { env, timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
    const { stdout } = await promisify(execFile)("git", [...flags, ...args], options).catch((error) => {
      throw new Error(`git ${args[0]}: ${error.stderr?.split("\n")[0] || error.message}`);
    });
    return stdout;
  };
  const keys = fields(await git("config", "--list", "--name-only", "-z"));
  for (const key of keys.filter((each) => each.startsWith("filter."))) settings.push([key, ""]);
  return git;
}

/** The parts of output that was asked for with `-z`. */
export function fields(output: string): string[] {
  return output.split("\0").filter(Boolean);
}
