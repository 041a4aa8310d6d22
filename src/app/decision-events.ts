import type { HomeAssistant } from "../adapters/home-assistant/home-assistant.ts";
import { isIntentId } from "../core/action.ts";
import type { TurnObserver } from "./exchange.ts";
import { summarise } from "./traces/trace.ts";

/** Fires `bridle_decision` after each turn. The recorder keeps events by its own rules, so none holds what was said. */
export function decisionEvents(homeAssistant: Pick<HomeAssistant, "fireEvent">): TurnObserver {
  return {
    finished(exchange) {
      const { id, outcome, code, source, rule, language, speaker } = summarise(exchange);
      homeAssistant.fireEvent({
        trace_id: id,
        outcome,
        code,
        source,
        rule: rule ?? null,
        language,
        entity_ids: [...new Set(exchange.steps.map(({ step }) => step.command.entityId))].filter(
          (id) => !isIntentId(id),
        ),
        user_id: speaker.userId ?? null,
        satellite_id: speaker.satelliteId ?? null,
        area_id: speaker.areaId ?? null,
      });
    },
  };
}
