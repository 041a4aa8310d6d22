import { declareDomain } from "./declare.ts";

export const buttons = ["button", "input_button"].map((id) =>
  declareDomain({ id, kinds: ["button"], verbs: { run: { service: "press", cumulative: true } } }),
);
