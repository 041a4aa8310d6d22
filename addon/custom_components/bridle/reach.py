"""Describes entities to the add-on together with all that moves when they do, exposed or not."""

from collections.abc import Iterable
from typing import Any

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from .actions import Reading
from .exposure import members, source_of
from .optional import optional
from .renames import former_ids

type Message = dict[str, Any]

FIELD_KEYS = frozenset({"name", "required", "default", "selector"})


def with_ties(hass: HomeAssistant, entity_ids: Iterable[str]) -> dict[str, State]:
    """Return the states of the entities, of their members and source switches, and of whatever holds any of them."""
    found: dict[str, State] = {}
    waiting = list(entity_ids)
    for entity_id in waiting:
        if entity_id not in found and (state := hass.states.get(entity_id)):
            found[entity_id] = state
            waiting.extend(parts_of(hass, state))

    holders: dict[str, list[State]] = {}
    for state in hass.states.async_all():
        for part in parts_of(hass, state):
            # A scene or a sensor lists entities too, and is no whole that they are parts of.
            if state.domain == "group" or part.startswith(f"{state.domain}.") or source_of(hass, state.entity_id):
                holders.setdefault(part, []).append(state)
    waiting = list(found)
    for entity_id in waiting:
        for holder in holders.get(entity_id, ()):
            if holder.entity_id not in found:
                found[holder.entity_id] = holder
                waiting.append(holder.entity_id)
    return found


def parts_of(hass: HomeAssistant, state: State) -> list[str]:
    """List what an entity holds, or the switch that it shows."""
    source = source_of(hass, state.entity_id)
    return [source] if source else members(state)


def describe_entity(hass: HomeAssistant, state: State, *, exposed: bool) -> Message:
    """Return what changes slowly in an entity. Its class and members are among that, since its risk rests on them."""
    entry = er.async_get(hass).async_get(state.entity_id)
    return {
        "entity_id": state.entity_id,
        "name": state.name,
        "aliases": [name for name in intent.async_get_entity_aliases(hass, entry, state=state) if name != state.name],
        "area_id": er.async_get_effective_area_id(hass, entry) if entry else None,
        "device_id": entry.device_id if entry else None,
        "exposed": exposed,
        "attributes": present(device_class=state.attributes.get("device_class"), entity_id=members(state)),
    } | present(
        entity_category=entry and entry.entity_category,
        source=source_of(hass, state.entity_id),
        former_ids=entry and former_ids(hass, entry),
    )


def read_script(hass: HomeAssistant, entity_id: str) -> tuple[Reading, Message]:
    """Return what a script does, and its inputs."""
    reading, fields = Reading(hass), {}
    with optional(hass, "actions"):
        script = hass.data["script"].get_entity(entity_id) if "script" in hass.config.components else None
        fields = {
            key: {part: value for part, value in field.items() if part in FIELD_KEYS}
            for key, field in getattr(script, "fields", {}).items()
        }
        reading.read_entity(entity_id)
    return reading, fields


def present(**values: Any) -> Message:
    """Leave out what is empty, as it is in most entities."""
    return {key: value for key, value in values.items() if value}
