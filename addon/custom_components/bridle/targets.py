"""Finds the entities that a configured call aims at."""

from typing import Any

from homeassistant.core import HomeAssistant, split_entity_id, valid_entity_id
from homeassistant.helpers import entity_registry as er

from .exposure import with_members

TARGET_KEYS = frozenset({"entity_id", "device_id", "area_id", "floor_id", "label_id"})


def entities_in(hass: HomeAssistant, target: dict[str, Any], service: str | None) -> list[str]:
    """List those that the service would act on. With no service, it could be any."""
    from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

    registry = er.async_get(hass)
    ids = {key: _words(listed) for key, listed in target.items()}
    domain = (service or "").partition(".")[0]
    named = ids.get("entity_id", [])
    if "all" in named:
        return hass.states.async_entity_ids(domain)
    # The editor writes a device's entity by its id in the registry.
    resolved = (er.async_resolve_entity_id(registry, each.lower()) for each in named)
    ids["entity_id"] = [each for each in resolved if each and valid_entity_id(each)]
    selected = async_extract_referenced_entity_ids(hass, TargetSelection(ids), expand_group=False)
    # A group of mixed entities is opened, as Home Assistant opens it.
    groups = {each for each in selected.referenced if each.startswith("group.")}
    within = {*selected.indirectly_referenced, *with_members(hass, groups)}
    return [*selected.referenced - groups, *(each for each in within if _is_served(hass, registry, each, service))]


def _is_served(hass: HomeAssistant, registry: er.EntityRegistry, entity_id: str, service: str | None) -> bool:
    """Tell whether the service reaches an entity that merely lies in its target: `light.turn_on` moves no lock."""
    if service is None:
        return True
    domain, _, name = service.partition(".")
    own = split_entity_id(entity_id)[0]
    if domain == "homeassistant":
        return hass.services.has_service(own, name)
    entry = registry.async_get(entity_id)
    return domain == own or (entry is not None and entry.platform == domain)


def _words(listed: Any) -> list[str]:
    """List the ids in a target's value, which may be nested or written with commas."""
    if isinstance(listed, str):
        return [word.strip() for word in listed.split(",")]
    return [word for each in listed for word in _words(each)] if isinstance(listed, list | tuple | set) else []
