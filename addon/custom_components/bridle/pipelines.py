"""Finds the Assist pipelines that use Bridle and those that go around it, and mends them when the owner asks."""

from collections.abc import Awaitable, Callable
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import entity_registry as er

from .const import AGENT, DOMAIN
from .exposure import is_own
from .optional import optional
from .refusal import Refusal


def describe_pipelines(hass: HomeAssistant) -> list[dict[str, Any]]:
    """List the pipelines whose agent is Bridle."""
    with optional(hass, "pipelines"):
        return [
            {"name": pipeline.name, "language": pipeline.language, "prefers_local": pipeline.prefer_local_intents}
            for pipeline in _pipelines(hass, own=True)
        ]
    return []


def describe_others(hass: HomeAssistant) -> dict[str, Any] | None:
    """Name the pipelines with another agent, and the preferred one if it is among them."""
    with optional(hass, "pipelines"):
        others, preferred = _pipelines(hass, own=False), _store(hass).async_get_preferred_item()
        return {
            "names": [pipeline.name for pipeline in others],
            "preferred": next((pipeline.name for pipeline in others if pipeline.id == preferred), None),
        }
    return None


def is_agent_disabled(hass: HomeAssistant) -> bool:
    """Tell whether the conversation entity has been disabled, by itself or with its device."""
    agent = _agent(hass)
    return agent is not None and agent.disabled


def watch_pipelines(hass: HomeAssistant, listener: Callable[[], None]) -> CALLBACK_TYPE:
    """Call back when a pipeline is added, changed or removed. Core does not tell when another becomes the preferred."""

    async def on_change(_changes: object) -> None:
        listener()

    with optional(hass, "pipelines"):
        remove: CALLBACK_TYPE = _store(hass).async_add_change_set_listener(on_change)
        return remove
    return lambda: None


async def stop_local(hass: HomeAssistant) -> None:
    """Turn "Prefer handling commands locally" off wherever Bridle is the agent."""
    from homeassistant.components.assist_pipeline import async_update_pipeline

    for pipeline in _pipelines(hass, own=True):
        if pipeline.prefer_local_intents:
            await async_update_pipeline(hass, pipeline, prefer_local_intents=False)


async def switch_assistant(hass: HomeAssistant) -> None:
    """Make Bridle the agent of the preferred assistant."""
    from homeassistant.components.assist_pipeline import async_get_pipeline, async_update_pipeline

    agent = _agent_id(hass)
    await async_update_pipeline(hass, async_get_pipeline(hass), conversation_engine=agent, prefer_local_intents=False)


async def create_assistant(hass: HomeAssistant) -> None:
    """Prefer an assistant of Bridle's. If there is none, make one with the present one's language and voice."""
    from homeassistant.components.assist_pipeline import async_get_pipeline

    present = async_get_pipeline(hass)
    own = sorted(_pipelines(hass, own=True), key=lambda each: (each.language != present.language, each != present))
    if not own:
        settings = {key: value for key, value in present.to_json().items() if key != "id"}
        changes = {"name": "Bridle", "conversation_engine": _agent_id(hass), "prefer_local_intents": False}
        own = [await _store(hass).async_create_item(settings | changes)]
    _store(hass).async_set_preferred_item(own[0].id)


async def enable_agent(hass: HomeAssistant) -> None:
    """Enable the conversation entity, without the half minute that Core would wait before loading it."""
    agent = _agent(hass)
    if agent is None or not agent.disabled:
        return
    if agent.disabled_by is er.RegistryEntryDisabler.DEVICE:
        raise Refusal("bad_call", "The Bridle device is disabled. Enable it under Settings > Devices & services")
    er.async_get(hass).async_update_entity(agent.entity_id, disabled_by=None)
    if agent.config_entry_id:
        hass.config_entries.async_schedule_reload(agent.config_entry_id)


FIXES: dict[str, Callable[[HomeAssistant], Awaitable[None]]] = {
    fix.__name__: fix for fix in (stop_local, switch_assistant, create_assistant, enable_agent)
}


def _agent(hass: HomeAssistant) -> er.RegistryEntry | None:
    registry = er.async_get(hass)
    entity_id = registry.async_get_entity_id("conversation", DOMAIN, AGENT)
    return registry.async_get(entity_id) if entity_id else None


def _agent_id(hass: HomeAssistant) -> str:
    agent = _agent(hass)
    if agent is None or agent.disabled:
        raise Refusal("bad_call", f"{AGENT} is disabled, so no assistant can use it")
    return agent.entity_id


def _pipelines(hass: HomeAssistant, *, own: bool) -> list[Any]:
    from homeassistant.components.assist_pipeline import async_get_pipelines

    return [pipeline for pipeline in async_get_pipelines(hass) if is_own(hass, pipeline.conversation_engine) == own]


def _store(hass: HomeAssistant) -> Any:
    from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE

    return hass.data[KEY_ASSIST_PIPELINE].pipeline_store
