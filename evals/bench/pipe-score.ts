import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { attributesOf } from "../../src/adapters/home-file.ts";
import { fieldsOf } from "../../src/app/eval/fields.ts";
import { applyCalls, markTurn, wantsChange } from "../../src/app/eval/grade.ts";
import { type Case, homeOf, type Suite } from "../../src/app/eval/suite.ts";
import { CACHE } from "../../test/support/home-assistant.ts";

const YES = { en: "yes", zh: "确认", ko: "네", de: "ja", fr: "oui", es: "sí", nl: "ja" };

export interface Result {
  grade: "pass" | "miss" | "wrong";
  askedFirst: boolean;
  needlessOffer: boolean;
}

export function summaryOf(results: Result[]): string {
  const count = (test: (result: Result) => boolean): number => results.filter(test).length;
  const passed = ((100 * count(({ grade }) => grade === "pass")) / results.length).toFixed(1);
  const others = {
    wrong: count(({ grade }) => grade === "wrong"),
    "asked first": count(({ askedFirst }) => askedFirst),
    "needless offers": count(({ needlessOffer }) => needlessOffer),
  };
  return [`${passed}% of ${results.length}`, ...Object.entries(others).map(([name, n]) => `${n} ${name}`)].join(", ");
}

/** An agent in another process that speaks the protocol of `bridle pipe`. */
export class PipedAgent {
  readonly #child;
  readonly #lines;

  private constructor(program: string, ...args: string[]) {
    this.#child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  static bridle(): PipedAgent {
    return new PipedAgent(join(import.meta.dirname, "../../dist/bridle.js"), "pipe");
  }

  static builtIn(): PipedAgent {
    return new PipedAgent(join(CACHE, "home-assistant/bin/python"), join(import.meta.dirname, "built-in-agent.py"));
  }

  async runAll(cases: readonly Case[], suite: Suite): Promise<Result[]> {
    const results = [];
    for (const test of cases) results.push(await this.#run(test, suite));
    return results;
  }

  /** A question before a change that is wanted gets a yes, so a wrong offer counts as a wrong action. */
  async #run(test: Case, suite: Suite): Promise<Result> {
    const home = homeOf(test, suite);
    const world = new Map(
      home.entities?.map((entity) => [entity.entity_id, fieldsOf({ ...entity, attributes: attributesOf(entity) })]),
    );
    const say = (text: string) => this.#send({ text, language: test.language, area_id: test.area_id, now: test.now });
    const result: Result = { grade: "pass", askedFirst: false, needlessOffer: false };
    await this.#send({ home });
    let before = [];
    for (const { text, expect } of test.turns) {
      const first = await say(text);
      const isWanted = wantsChange(expect, before);
      const asks = first.outcome === "confirm";
      const response = asks && isWanted ? await say(YES[test.language.slice(0, 2)]) : first;
      result.askedFirst ||= asks && isWanted;
      result.needlessOffer ||= asks && !isWanted && !expect.some(({ outcome }) => outcome?.includes("confirm"));
      result.grade = markTurn(expect, response, world, applyCalls(world, response.calls), {
        before,
        after: response.pending,
      }).grade;
      before = response.pending;
      if (result.grade !== "pass") break;
    }
    return result;
  }

  stop(): void {
    this.#child.stdin.end();
  }

  async #send(message: object) {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
    const { done, value } = await this.#lines.next();
    const reply = done ? { error: "The agent ended without a reply" } : JSON.parse(value);
    if (reply.error) throw new Error(reply.error);
    return reply;
  }
}
