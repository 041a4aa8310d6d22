import { declareDomain } from "./declare.ts";
import { opening } from "./opening.ts";

export const cover = declareDomain({
  ...opening("cover"),
  impliedBy: ["position"],
  classes: {
    awning: ["awning"],
    blind: ["blind"],
    shade: ["blind"],
    curtain: ["curtain"],
    shutter: ["shutter"],
    window: ["window"],
    door: ["door"],
    garage: ["garage", "door"],
    gate: ["gate"],
  },
});
