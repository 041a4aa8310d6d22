"""The one-click fixes in Settings > System > Repairs."""

from typing import Any

import probatio as vol
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .pipelines import FIXES
from .refusal import Refusal

CONFIRMED = {"agent_disabled": "enable_agent", "prefer_local_intents": "stop_local"}


class Fix(RepairsFlow):
    """One screen, which says what will change."""

    async def async_step_init(self, _user_input: object = None) -> RepairsFlowResult:
        """Offer the fix, or the two ways to put Bridle in charge."""
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        words = issue.translation_placeholders if issue else None
        if self.issue_id in CONFIRMED:
            return self.async_show_form(step_id="confirm", data_schema=vol.Schema({}), description_placeholders=words)
        options = ["switch_assistant", "create_assistant"]
        return self.async_show_menu(step_id="init", menu_options=options, description_placeholders=words)

    async def async_step_confirm(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Apply the issue's only fix. A form that is only fetched again has no input."""
        return await (self.async_step_init() if user_input is None else self._apply(CONFIRMED[self.issue_id]))

    async def async_step_switch_assistant(self, _user_input: object = None) -> RepairsFlowResult:
        """Give the preferred assistant to Bridle."""
        return await self._apply("switch_assistant")

    async def async_step_create_assistant(self, _user_input: object = None) -> RepairsFlowResult:
        """Prefer an assistant of Bridle's own."""
        return await self._apply("create_assistant")

    async def _apply(self, fix: str) -> RepairsFlowResult:
        try:
            await FIXES[fix](self.hass)
        except Refusal as refusal:
            return self.async_abort(reason="failed", description_placeholders={"error": str(refusal)})
        return self.async_create_entry(data={})


async def async_create_fix_flow(_hass: HomeAssistant, _issue_id: str, _data: object) -> RepairsFlow:
    """Return the flow of any fixable issue."""
    return Fix()
