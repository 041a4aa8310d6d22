import table from "../../../registry/profiles.json" with { type: "json" };
import type { ModelLimits, Pressure, ProfileName } from "../../core/read/model/lookups.ts";
import { totalMemoryMb } from "./system-memory.ts";

export type Thresholds = typeof table.thresholds;
export const THRESHOLDS: Thresholds = table.thresholds;

export function chooseProfile(profile: ProfileName | "auto" = "auto", totalMb = totalMemoryMb()): ProfileName {
  if (profile !== "auto") return profile;
  return totalMb < table.lowMemoryUnderMb ? "low_memory" : "normal";
}

export function limitsOf(name: string, profile: ProfileName, pressure: Pressure): ModelLimits {
  const { memoryInPrompt, ...limits } = table.profiles[profile];
  const ceiling = pressure === "normal" ? limits : table.underPressure;
  return {
    name,
    profile,
    pressure,
    ...limits,
    contextTokens: Math.min(limits.contextTokens, ceiling.contextTokens),
    outputTokens: Math.min(limits.outputTokens, ceiling.outputTokens),
    dialogueInPrompt: memoryInPrompt,
    lessonsInPrompt: memoryInPrompt && pressure === "normal",
  };
}
