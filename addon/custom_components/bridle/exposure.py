"""Which entities Bridle may see and move."""

from collections.abc import Iterable

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er

from .const import ASSISTANT, DOMAIN

SWITCH_AS_X = "switch_as_x"


def is_own(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether the entity is one of the bridge's."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry is not None and entry.platform == DOMAIN


def is_exposed(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether the entity exists for Bridle. Its own never do, whatever their settings say."""
    return (
        hass.states.get(entity_id) is not None
        and not is_own(hass, entity_id)
        and async_should_expose(hass, ASSISTANT, entity_id)
    )


def members(state: State) -> list[str]:
    """List the entities that a group or a scene moves."""
    listed = state.attributes.get("entity_id") or state.attributes.get("group_entities")
    return list(listed) if isinstance(listed, list | tuple | set) else []


def source_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the switch behind an entity that "Show as" made."""
    entry = er.async_get(hass).async_get(entity_id)
    if entry is None or entry.platform != SWITCH_AS_X:
        return None
    options = entry.options.get(SWITCH_AS_X)
    return options.get("entity_id") if options else None


def with_members(hass: HomeAssistant, entity_ids: Iterable[str]) -> dict[str, State]:
    """Return the entities' states and those of their members, at any depth."""
    found: dict[str, State] = {}
    waiting = list(entity_ids)
    for entity_id in waiting:
        if entity_id not in found and (state := hass.states.get(entity_id)):
            found[entity_id] = state
            waiting.extend(members(state))
    return found
