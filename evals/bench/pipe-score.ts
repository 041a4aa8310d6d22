import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { attributesOf } from "../../src/adapters/home-file.ts";
import { fieldsOf } from "../../src/app/eval/fields.ts";
import { applyCalls, markTurn } from "../../src/app/eval/grade.ts";
import { type Case, homeOf, type Suite } from "../../src/app/eval/suite.ts";
import { CACHE } from "../../test/support/home-assistant.ts";

export interface Result {
  grade: "pass" | "miss" | "wrong";
  askedFirst: boolean;
  needlessOffer: boolean;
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

  /** A question before a change that is wanted gets a yes, so a wrong offer counts as a wrong action. */
  async run(test: Case, suite: Suite): Promise<Result> {
    const home = homeOf(test, suite);
    const world = new Map(
      home.entities?.map((entity) => [entity.entity_id, fieldsOf({ ...entity, attributes: attributesOf(entity) })]),
    );
    const say = (text: string) => this.#send({ text, language: test.language, area_id: test.area_id, now: test.now });
    const result: Result = { grade: "pass", askedFirst: false, needlessOffer: false };
    await this.#send({ home });
    for (const { text, expect } of test.turns) {
      const first = await say(text);
      const wantsChange = expect.some(({ changes }) => Object.keys(changes ?? {}).length > 0);
      const asks = first.outcome === "confirm";
      const response = asks && wantsChange ? await say("yes") : first;
      result.askedFirst ||= asks && wantsChange;
      result.needlessOffer ||= asks && !wantsChange && !expect.some(({ outcome }) => outcome?.includes("confirm"));
      result.grade = markTurn(expect, response, world, applyCalls(world, response.calls)).grade;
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
