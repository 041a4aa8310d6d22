import { isExecutionOn, setExecution } from "../../adapters/backends/execution-switch.ts";
import { dataPath } from "../parts.ts";
import { surroundingsOf } from "../serving/surroundings.ts";
import { type Flags, readOptions } from "./read-options.ts";

export async function runExecution(state: "on" | "off" | undefined, flags: Flags): Promise<void> {
  const options = await readOptions(flags);
  // Saying "off" here while Home Assistant's switch stays on would be a false emergency stop.
  if (surroundingsOf(options).address) {
    throw new Error("With Home Assistant, the switch is Execution under Settings > Devices & services > Bridle.");
  }
  const folder = dataPath(options);
  if (state) await setExecution(folder, state === "on");
  console.log(`Execution is ${isExecutionOn(folder) ? "on" : "off"} for the Bridle that keeps its data in ${folder}.`);
}
