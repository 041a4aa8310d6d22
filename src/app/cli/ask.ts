import type { AgentResponse } from "../exchange.ts";
import { languageOf, terminalLanguage } from "../language-of.ts";
import { nextStepOf } from "../next-step.ts";
import { validate } from "../read-data.ts";
import { chooseHome, isoTime, openSandbox } from "./sandbox.ts";

export type AskFlags = {
  home?: string;
  room?: string;
  language?: string;
  now?: string;
  json?: boolean;
  dryRun?: boolean;
  audience: "person" | "agent";
};

/** A person gets the sentence. A program also gets the stable code, and what it could do next. */
function present(response: AgentResponse, { json, audience }: AskFlags): string {
  const nextStep = nextStepOf(response);
  if (json) return JSON.stringify({ ...response, nextStep });
  if (audience === "person") return response.speech;
  const { outcome, code, speech } = response;
  const lines = [`outcome: ${outcome}`, `code: ${code}`, `speech: ${speech}`];
  return (nextStep ? [...lines, `next step: ${nextStep}`] : lines).join("\n");
}

export async function runAsk(words: string[], flags: AskFlags): Promise<void> {
  const text = words.join(" ");
  const now = flags.now === undefined ? undefined : validate(isoTime, flags.now, "--now");
  const { home, areaId } = await chooseHome(flags, now);
  const sandbox = await openSandbox(flags);
  await sandbox.model.settled();
  const utterance = {
    language: flags.language ?? languageOf(text, terminalLanguage()),
    areaId,
    now,
    dryRun: flags.dryRun,
  };
  console.log(present(await sandbox.simulate(home).say(text, utterance), flags));
}
