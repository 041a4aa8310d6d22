import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { CACHE } from "./home-assistant.ts";

/** The folders that the images and the Supervisor's mounts use. Here they live under a temporary root. */
const ROOTED = /(?<![\w./-])\/(app|build|opt|data|config|homeassistant)(?![\w.-])/g;

export interface Image {
  /** Stands for `/` of the last stage. */
  root: string;
  workdir: string;
  env: Record<string, string>;
  command: string[];
}

export interface BuildOptions {
  /** The folder that holds the Dockerfile. */
  context: string;
  /** Folders that stand for the root of the images that `COPY --from` names. */
  images?: Record<string, string>;
  /** Folders that hold the programs of the base images. Node 24 is always there. */
  path?: string[];
}

/** Moves the image's absolute paths under `root`, or under `mounts` for the folders that it names. */
export function reroot(text: string, root: string, mounts: Record<string, string> = {}): string {
  return text.replace(ROOTED, (folder) => mounts[folder] ?? root + folder);
}

function digest(...parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

function contentOf(path: string): string {
  if (!statSync(path).isDirectory()) return digest(readFileSync(path));
  return digest(...readdirSync(path).flatMap((name) => [name, contentOf(join(path, name))]));
}

function ignoreRules(context: string): RegExp[] {
  const file = join(context, ".dockerignore");
  const patterns = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  const sourceOf = (glob: string) =>
    glob.replaceAll(".", "\\.").replace(/\*\*\/|\*/g, (star) => (star === "*" ? "[^/]*" : "(.*/)?"));
  return patterns.map((glob) => new RegExp(`^${sourceOf(glob)}$`));
}

/**
 * Carries out a Dockerfile's steps with no Docker engine: each stage is an empty folder that gets only what COPY names.
 * As in Docker, a step is skipped while it and all before it are unchanged, so a test run builds once. Base images are not
 * pulled, and `apt-get install` only checks that this machine has the packages.
 */
export function buildImage({ context, images = {}, path = [] }: BuildOptions): Image {
  const dockerfile = readFileSync(join(context, "Dockerfile"), "utf8");
  const home = join(CACHE, "images", digest(resolve(context)).slice(0, 12));
  const folder = join(home, digest(dockerfile).slice(0, 12));
  if (!existsSync(folder)) rmSync(home, { recursive: true, force: true });
  const ignored = ignoreRules(context);
  const stages = new Map(Object.entries(images));
  const PATH = [join(CACHE, "node/bin"), ...path, process.env.PATH].join(":");
  const args: Record<string, string> = {};
  let image: Image = { root: "", workdir: "/", env: {}, command: [] };
  let history = "";
  let index = 0;

  const expand = (text: string) => text.replace(/\$\{?(\w+)\}?/g, (all, name) => image.env[name] ?? args[name] ?? all);
  const assignments = (text: string) =>
    Object.fromEntries([...text.matchAll(/(\w+)=(?:"([^"]*)"|(\S*))/g)].map((m) => [m[1], expand(m[2] ?? m[3])]));
  const step = (inputs: string, carryOut: () => void) => {
    history = digest(history, inputs);
    const stamp = join(folder, `step-${index++}`);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === history) return;
    rmSync(stamp, { force: true });
    carryOut();
    writeFileSync(stamp, history);
  };

  const instructions: Record<string, (rest: string) => void> = {
    FROM(rest) {
      const name = rest.match(/ AS (\S+)/i)?.[1] ?? "final";
      image = { root: join(folder, name), workdir: "/", env: { PATH }, command: [] };
      stages.set(name, image.root);
      mkdirSync(image.root, { recursive: true });
    },
    ARG: (rest) => Object.assign(args, assignments(rest)),
    ENV: (rest) => Object.assign(image.env, assignments(rest)),
    CMD: (rest) => Object.assign(image, { command: JSON.parse(rest) }),
    WORKDIR(rest) {
      image.workdir = resolve(image.workdir, rest);
      mkdirSync(image.root + image.workdir, { recursive: true });
    },
    COPY(rest) {
      const from = rest.match(/--from=(\S+)/)?.[1];
      const words = expand(rest)
        .split(/\s+/)
        .filter((word) => !word.startsWith("--"));
      const to = words.pop();
      const base = from ? stages.get(from) : context;
      if (!base) throw new Error(`No stage or image is called ${from}`);
      const filter = (file: string) => Boolean(from) || !ignored.some((rule) => rule.test(relative(context, file)));
      for (const source of words.map((word) => join(base, word))) {
        const intoFolder = to.endsWith("/") && !statSync(source).isDirectory();
        const target = join(image.root, resolve(image.workdir, to), intoFolder ? basename(source) : "");
        step(from ?? contentOf(source), () => {
          if (target !== join(image.root, image.workdir)) rmSync(target, { recursive: true, force: true });
          mkdirSync(dirname(target), { recursive: true });
          cpSync(source, target, { recursive: true, verbatimSymlinks: true, filter });
        });
      }
    },
    RUN(rest) {
      const packages = rest
        .match(/apt-get install ([^&]*)/)?.[1]
        .split(/\s+/)
        .filter((word) => /^\w/.test(word));
      const script = packages ? `dpkg -s ${packages.join(" ")}` : reroot(rest, image.root);
      const env = Object.entries({ ...args, ...image.env }).map(([name, value]) => [name, reroot(value, image.root)]);
      const options = { cwd: image.root + image.workdir, env: { ...process.env, ...Object.fromEntries(env) } };
      step(rest, () =>
        execFileSync("sh", ["-ec", script], { ...options, stdio: "pipe", encoding: "utf8", maxBuffer: 2 ** 26 }),
      );
    },
  };

  for (const line of dockerfile
    .replace(/^\s*#.*\n/gm, "")
    .replaceAll("\\\n", " ")
    .split("\n")) {
    const [, name, rest] = line.trim().match(/^(\w+)\s+(.*)$/) ?? [];
    if (!name || name === "LABEL" || name === "EXPOSE") continue;
    if (!instructions[name]) throw new Error(`The Dockerfile instruction ${name} is not supported here`);
    instructions[name](rest);
  }
  return image;
}
