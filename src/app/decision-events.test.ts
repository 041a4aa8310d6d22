import { expect, test, vi } from "vitest";
import { decisionEvents } from "./decision-events.ts";

test("an event lists each entity of the plan once, and no intent as one", () => {
  const fireEvent = vi.fn();
  const steps = ["light.desk", "intent.HassStartTimer", "light.desk"].map((entityId) => ({
    step: { command: { entityId } },
  }));
  decisionEvents({ fireEvent }).finished({ request: { speaker: {} }, response: { outcome: "done" }, steps, ms: 0 });
  expect(fireEvent.mock.calls).toMatchObject([[{ entity_ids: ["light.desk"] }]]);
});
