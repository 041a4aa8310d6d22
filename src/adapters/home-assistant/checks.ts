import type { Check } from "../ports.ts";
import { ASSISTANTS, checkAssistants } from "./assistant-check.ts";
import { checkFallback } from "./fallback.ts";
import { type BridgeStatus, bridgeStatus, PROTOCOL } from "./protocol.ts";
import { type Address, type HomeAssistantError, Session } from "./session.ts";

const REACHED: Check = { id: "home_assistant", status: "ok", detail: "Home Assistant answers." };
const UPDATE_BRIDGE = "Restart Home Assistant. If you installed the bridge yourself, run bridle install-bridge first.";
const MAX_LISTED = 50;
const UNREAD: Readonly<Record<string, string>> = {
  template: "a template chooses an action or its target",
  hand_over: "hands words to another agent",
  program: "runs a program",
  length: "has too many steps",
};

/** The set-up from Home Assistant to the execution switch, asked on a connection of its own, for `bridle doctor`. */
export async function checkHomeAssistant(address: Address, version: string, fallbackAgent?: string): Promise<Check[]> {
  let session: Session | undefined;
  try {
    const checks = await checkSetUp(version, async () => {
      session = await Session.open(address);
      return session.send({ type: "bridle/status" });
    });
    const open = session;
    if (!fallbackAgent || !open || !checks.some(({ id }) => id === "pipeline")) return checks;
    const ask = (fields: object): Promise<unknown> => open.send({ type: "bridle/fallback/check", ...fields });
    return [...checks, ...(await checkFallback(fallbackAgent, ask))];
  } finally {
    session?.close();
  }
}

export async function checkSetUp(version: string, askStatus: () => Promise<unknown>): Promise<Check[]> {
  let answer: unknown;
  try {
    answer = await askStatus();
  } catch (error) {
    return explain(error as HomeAssistantError);
  }
  const { data: status } = bridgeStatus.safeParse(answer);
  if (!status) {
    const detail = `Home Assistant is running a bridge that Bridle ${version} cannot read.`;
    return [REACHED, { id: "bridge", status: "fault", detail, fix: UPDATE_BRIDGE }];
  }
  return [
    REACHED,
    checkBridge(status, version),
    checkAssistants(status),
    checkExposure(status),
    checkExecution(status),
    ...checkActions(status),
    ...checkParts(status),
  ];
}

function explain({ code, message }: HomeAssistantError): Check[] {
  if (code === "unknown_command" || code === "not_set_up") {
    const fix =
      "Restart Home Assistant if the bridge was just installed, then add Bridle under Settings > Devices & services.";
    return [
      REACHED,
      { id: "bridge", status: "fault", cause: "not_set_up", detail: "The Bridle integration is not set up.", fix },
    ];
  }
  if (code === "bad_token" || code === "unauthorized") {
    const detail = code === "bad_token" ? `${message}.` : "The token is not an administrator's.";
    const fix = "Create a long-lived access token in an administrator's profile, under Security, and set ha_token.";
    return [{ id: "home_assistant", status: "fault", detail, fix }];
  }
  const fix = "Check that Home Assistant is running and, if you set ha_url, that it is the right address.";
  return [{ id: "home_assistant", status: "fault", detail: `${message}.`, fix }];
}

function checkBridge(bridge: BridgeStatus, version: string): Check {
  const id = "bridge";
  if (bridge.version !== version || bridge.protocol !== PROTOCOL) {
    const detail = `Home Assistant is running bridge ${bridge.version}, and this is Bridle ${version}.`;
    return { id, status: bridge.protocol === PROTOCOL ? "warning" : "fault", detail, fix: UPDATE_BRIDGE };
  }
  if (bridge.addon_version) return { id, status: "ok", detail: `Bridge ${version} is connected.` };
  const fix = "Start Bridle.";
  return { id, status: "warning", detail: "The bridge is set up, and no Bridle is connected to it.", fix };
}

function checkActions({ unread = {} }: BridgeStatus): Check[] {
  const all = Object.entries(unread).map(
    ([id, causes]) => `${id} (${causes.map((each) => UNREAD[each] ?? each).join(", ")})`,
  );
  if (all.length === 0) return [];
  const more = all.length > MAX_LISTED ? `, and ${all.length - MAX_LISTED} more` : "";
  const detail = `Bridle cannot tell all that these do: ${all.slice(0, MAX_LISTED).join("; ")}${more}.`;
  const fix = "If one of them can unlock, open or disarm something, give it a confirm or deny rule in policy.yaml.";
  return [{ id: "scripts", status: "warning", detail, fix }];
}

function checkParts({ faults = {} }: BridgeStatus): Check[] {
  const failed = Object.entries(faults).map(([part, cause]) => `${part.replace("_", " ")} (${cause})`);
  if (failed.length === 0) return [];
  const detail = `The bridge is running without: ${failed.join("; ")}.`;
  return [{ id: "repairs", status: "warning", detail, fix: "Settings > System > Repairs says what to do." }];
}

function checkExposure({ exposed_entities: count }: BridgeStatus): Check {
  if (count > 0) return { id: "exposure", status: "ok", detail: `Entities exposed to Assist: ${count}.` };
  const fix = `Under ${ASSISTANTS} > Expose, add the devices that Bridle may use.`;
  return { id: "exposure", status: "warning", detail: "No entity is exposed to Assist.", fix };
}

function checkExecution({ execution }: BridgeStatus): Check {
  if (execution) return { id: "execution", status: "ok", detail: "The execution switch is on." };
  const fix = "Turn on Execution under Settings > Devices & services > Bridle.";
  return {
    id: "execution",
    status: "warning",
    detail: "The execution switch is off, so every command is a dry run.",
    fix,
  };
}
