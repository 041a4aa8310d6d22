"""Tells the add-on what the household's own intents and scripts do, and Set-up what could not be read in them."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import intent

from .actions import Reading
from .const import ASSISTANT
from .exposure import is_exposed
from .intents import has_handler, is_custom
from .optional import faults, optional
from .reach import Message, describe_entity, read_script, with_ties
from .variables import Scope, known

# These only show, speak, play or write down the words that they are given.
MESSAGE_DOMAINS = frozenset(
    {"calendar", "logbook", "media_player", "music_assistant", "notify", "persistent_notification"}
    | {"script", "shopping_list", "system_log", "todo", "tts"}
)


def describe_handler(hass: HomeAssistant, name: str, slots: dict[str, Any], area_id: str | None) -> Message | None:
    """Describe what an `intent_script` would do with these slots. Return None for any other handler."""
    with optional(hass, "actions"):
        values = {key: slot["value"] for key, slot in slots.items()}
        if reading := _read_intent(hass, name, lambda: _variables(hass, values, area_id)):
            reached = with_ties(hass, (entity_id for call in reading.calls for entity_id in call["entity_ids"]))
            itself = {"entity_id": f"intent.{name}".replace(" ", "_"), "name": name, "calls": reading.calls}
            entities = [itself, *(describe_entity(hass, state, exposed=False) for state in reached.values())]
            home = {"entities": [entity | {"state": "unknown"} for entity in entities]}
            words = [value for value in values.values() if isinstance(value, str)]
            says = [each for said in reading.says for each in (words if said is None else [said])]
            return {"reach": _reach(reading), "says": says, "home": home}
    return None


def review(hass: HomeAssistant) -> Message:
    """List the exposed scripts and the intents that cannot be read in full, and the parts of the bridge that failed."""
    scripts = [state for state in hass.states.async_all("script") if is_exposed(hass, state.entity_id)]
    unread = {state.entity_id: sorted(read_script(hass, state.entity_id)[0].unread) for state in scripts}
    with optional(hass, "actions"):
        for name in (handler.intent_type for handler in intent.async_get(hass) if has_handler(handler.intent_type)):
            if reading := _read_intent(hass, name, dict):
                unread[f"intent.{name}"] = sorted(reading.unread)
            elif is_custom(name):
                unread[f"intent.{name}"] = ["program"]
    return {"unread": {name: causes for name, causes in unread.items() if causes}, "faults": dict(faults(hass))}


def _read_intent(hass: HomeAssistant, name: str, variables: Callable[[], Scope]) -> Reading | None:
    if "intent_script" not in hass.config.components:
        return None
    from homeassistant.components.intent_script.helpers import ScriptIntentHandler

    handler = next((each for each in intent.async_get(hass) if each.intent_type == name), None)
    if not isinstance(handler, ScriptIntentHandler):
        return None
    reading = Reading(hass)
    if script := handler.config.get("action"):
        reading.read_script(script, variables())
    return reading


def _variables(hass: HomeAssistant, values: dict[str, Any], area_id: str | None) -> Scope:
    """Return what the handler gives its actions: the slots, and the targets that they match."""
    constraints = intent.MatchTargetsConstraints(
        name=values.get("name"),
        area_name=values.get("area"),
        floor_name=values.get("floor"),
        domains=cv.ensure_list(values.get("domain")),
        device_classes=cv.ensure_list(values.get("device_class")),
        assistant=ASSISTANT,
    )
    given = values | ({"preferred_area_id": area_id} if area_id else {})
    if constraints.has_constraints:
        found = intent.async_match_targets(hass, constraints, intent.MatchTargetsPreferences(area_id=area_id))
        if found.is_match:
            given["targets"] = {
                "entities": [state.entity_id for state in found.states],
                "areas": [area.id for area in found.areas],
                "floors": [floor.floor_id for floor in found.floors],
            }
    return known(given)


def _reach(reading: Reading) -> str:
    acting = {service for service in reading.services if ".get_" not in service}
    if reading.unread:
        return "any"
    if not acting:
        return "speech"
    only_words = all(each.partition(".")[0] in MESSAGE_DOMAINS or each.endswith(".announce") for each in acting)
    return "messages" if only_words else "any"
