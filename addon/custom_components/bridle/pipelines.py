"""Finds the Assist pipelines that use Bridle, and warns of any that goes around it."""

from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .exposure import is_own
from .optional import optional

ISSUE = "prefer_local_intents"


def describe_pipelines(hass: HomeAssistant) -> list[dict[str, Any]]:
    """List the pipelines whose agent is Bridle."""
    with optional(hass, "pipelines"):
        from homeassistant.components.assist_pipeline import async_get_pipelines

        return [
            {"name": pipeline.name, "language": pipeline.language, "prefers_local": pipeline.prefer_local_intents}
            for pipeline in async_get_pipelines(hass)
            if is_own(hass, pipeline.conversation_engine)
        ]
    return []


def watch_pipelines(hass: HomeAssistant) -> CALLBACK_TYPE:
    """Keep the repair issue true to the pipelines' settings, until the returned function is called."""

    async def on_change(_changes: object) -> None:
        _review(hass)

    def stop() -> None:
        for remove in listeners:
            remove()
        ir.async_delete_issue(hass, DOMAIN, ISSUE)

    listeners = []
    with optional(hass, "pipelines"):
        from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE

        listeners.append(hass.data[KEY_ASSIST_PIPELINE].pipeline_store.async_add_change_set_listener(on_change))
    _review(hass)
    return stop


def _review(hass: HomeAssistant) -> None:
    names = [pipeline["name"] for pipeline in describe_pipelines(hass) if pipeline["prefers_local"]]
    if not names:
        ir.async_delete_issue(hass, DOMAIN, ISSUE)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        ISSUE,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=ISSUE,
        translation_placeholders={"pipelines": ", ".join(names)},
    )
