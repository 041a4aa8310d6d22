import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { AddOn } from "../../test/support/addon.ts";
import { median, printTable, timed, verdict } from "./figures.ts";
import { sentencesFor } from "./homes.ts";
import type { Rig } from "./rig.ts";

const STARTS = 11;

/** From the subscription to Home Assistant's answer, as the Supervisor's proxy saw it. */
function waitedForHomeAssistant({ supervisor }: AddOn): number {
  const subscribing = supervisor.frames.findLastIndex(({ type }) => type === "bridle/subscribe");
  const { at, answeredAt } = supervisor.frames[subscribing];
  return answeredAt - at;
}

export async function measureStartUp(rig: Rig, { size }): Promise<void> {
  console.error("Start-up");
  const sentences = sentencesFor(await rig.setHome(size, "en"), "en");
  const [empty, whole, own] = [[], [], []];
  const restart = async (addOn: AddOn) => {
    const { container } = addOn;
    while (whole.length < STARTS) {
      const { text, kind } = sentences.next().value;
      if (kind === "miss") continue;
      await container.stop();
      await sleep(300);
      empty.push((await timed(() => spawnSync(process.execPath, ["--eval", ""])))[0]);

      const logged = addOn.log().length;
      const [ms, { type, speech }] = await timed(async () => {
        container.start();
        while (container.running && !addOn.log().includes("Connected to Home Assistant", logged)) await sleep(2);
        return rig.ha.owner.say(text);
      });
      if (type !== "action_done") throw new Error(`The first answer was: ${speech}`);
      whole.push(ms);
      own.push(ms - waitedForHomeAssistant(addOn));
    }
  };
  // As installed: with no policy file.
  await rig.withAddOn({}, restart, {});
  const ratio = median(own) / median(empty);
  printTable(`Start to first answer (${size} entities, ms, median of ${STARTS})`, [
    {
      "empty Node": median(empty),
      Bridle: median(whole),
      "less the wait for the home": median(own),
      "times an empty Node": ratio,
      "at most 4": verdict(ratio <= 4),
    },
  ]);
}
