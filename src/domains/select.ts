import { optionsIn } from "./attributes.ts";
import { declareDomain } from "./declare.ts";

export const selects = ["select", "input_select"].map((id) =>
  declareDomain({
    id,
    attributes: ["options"],
    returnTo: ({ state }) => ({ type: "choose", choice: "option", option: state }),
    choices: {
      option: {
        service: "select_option",
        options: (device) => optionsIn(device, "options", device.state),
        data: (option) => ({ option }),
        effect: (state) => ({ state }),
      },
    },
  }),
);
