"""Keeps the add-on's copy of the home in step.

Changes are gathered and sent in batches. The bridge also sends the batch ahead of every request and every call's
result, on the same socket, so the add-on never decides on a home older than the sentence.
"""

from asyncio import TimerHandle
from collections.abc import Callable
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_STATE_CHANGED
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.helpers.service import async_get_cached_service_description

from .const import ASSISTANT
from .exposure import is_exposed, members, with_members

BATCH_SECONDS = 0.25
DEVICE_FIELDS = frozenset({"name", "name_by_user", "area_id", "parent_device_id", "manufacturer", "model"})
FIELD_KEYS = frozenset({"name", "required", "default", "selector"})

type Message = dict[str, Any]


class Mirror:
    """Sends the exposed part of the home once, and then what changes in it."""

    def __init__(self, hass: HomeAssistant, attributes: list[str], send: Callable[[Message], None]) -> None:
        self._hass = hass
        self._attributes = frozenset(attributes)
        self._send = send
        self._layout: Message | None = None
        self._layout_stale = True
        self._watched: frozenset[str] = frozenset()
        self._changed: dict[str, State] = {}
        self._timer: TimerHandle | None = None
        self._listeners = [
            hass.bus.async_listen(EVENT_STATE_CHANGED, self._on_state),
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._on_layout),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_entity),
            hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._on_device),
            hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._on_layout),
            hass.bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, self._on_layout),
            async_listen_entity_updates(hass, ASSISTANT, self._on_layout),
        ]

    def close(self) -> None:
        """Stop following the home."""
        for remove in self._listeners:
            remove()
        self._cancel_timer()

    @callback
    def flush(self) -> None:
        """Send whatever the add-on has not seen yet."""
        if self._layout_stale:
            self._flush_layout()
        if self._changed:
            self._send({"type": "states", "states": [self._reading(state) for state in self._changed.values()]})
            self._changed.clear()
        self._cancel_timer()

    def _flush_layout(self) -> None:
        hass = self._hass
        exposed = [entity_id for entity_id in hass.states.async_entity_ids() if is_exposed(hass, entity_id)]
        # A scene is as risky as its riskiest member, so members travel too, marked as not exposed.
        states = with_members(hass, exposed)
        layout = _describe_home(hass, states, frozenset(exposed))
        # Cleared only now, because asking about a new entity's exposure stores the default and fires an event.
        self._layout_stale = False
        # A member that does not exist yet is watched too, since its arrival may change its group's risk.
        self._watched = frozenset(states).union(*map(members, states.values()))
        if layout == self._layout:
            return
        self._layout = layout
        self._changed.clear()
        entities = [entity | self._reading(states[entity["entity_id"]]) for entity in layout["entities"]]
        self._send({"type": "home", "home": layout | {"entities": entities}})

    def _reading(self, state: State) -> Message:
        return {
            "entity_id": state.entity_id,
            "state": state.state,
            "attributes": self._attributes_in_use(state),
        }

    def _attributes_in_use(self, state: State) -> Message:
        used = {key: value for key, value in state.attributes.items() if key in self._attributes and value is not None}
        if listed := members(state):
            used["entity_id"] = listed
        return used

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if old is None or new is None:
            self._on_entity(event)
        elif new.entity_id in self._watched:
            if old.name != new.name or members(old) != members(new):
                self._on_layout()
            if old.state != new.state or self._attributes_in_use(old) != self._attributes_in_use(new):
                self._changed[new.entity_id] = new
                self._start_timer()

    @callback
    def _on_entity(self, event: Event[Any]) -> None:
        entity_id = event.data["entity_id"]
        if entity_id in self._watched or is_exposed(self._hass, entity_id):
            self._on_layout()

    @callback
    def _on_device(self, event: Event[Any]) -> None:
        if not DEVICE_FIELDS.isdisjoint(event.data.get("changes", ())):
            self._on_layout()

    @callback
    def _on_layout(self, _event: Event[Any] | None = None) -> None:
        self._layout_stale = True
        self._start_timer()

    def _start_timer(self) -> None:
        self._timer = self._timer or self._hass.loop.call_later(BATCH_SECONDS, self.flush)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


def _describe_home(hass: HomeAssistant, states: dict[str, State], exposed: frozenset[str]) -> Message:
    entities = [_describe_entity(hass, state, state.entity_id in exposed) for state in states.values()]
    device_ids = sorted({entity["device_id"] for entity in entities} - {None})
    return {
        "temperature_unit": hass.config.units.temperature_unit,
        "time_zone": hass.config.time_zone,
        "floors": [
            {"id": floor.floor_id, "name": floor.name, "aliases": sorted(floor.aliases)}
            for floor in fr.async_get(hass).async_list_floors()
        ],
        "areas": [
            {"id": area.id, "name": area.name, "aliases": sorted(area.aliases), "floor_id": area.floor_id}
            for area in ar.async_get(hass).async_list_areas()
        ],
        "devices": [_describe_device(device) for device in map(dr.async_get(hass).async_get, device_ids) if device],
        "entities": entities,
    }


def _describe_entity(hass: HomeAssistant, state: State, exposed: bool) -> Message:
    entry = er.async_get(hass).async_get(state.entity_id)
    return {
        "entity_id": state.entity_id,
        "name": state.name,
        "aliases": [name for name in intent.async_get_entity_aliases(hass, entry, state=state) if name != state.name],
        "area_id": er.async_get_effective_area_id(hass, entry) if entry else None,
        "device_id": entry.device_id if entry else None,
        "exposed": exposed,
    } | _present(entity_category=entry and entry.entity_category, fields=exposed and _fields(hass, entry))


def _describe_device(device: dr.DeviceEntry | dr.ChildDeviceEntry) -> Message:
    named = {"id": device.id, "name": device.name_by_user or device.name or ""}
    # A part of a larger device has no maker or model of its own.
    if not isinstance(device, dr.DeviceEntry):
        return named
    return named | _present(manufacturer=device.manufacturer, model=device.model)


def _fields(hass: HomeAssistant, entry: er.RegistryEntry | None) -> Message:
    """Return a script's inputs, as its own action describes them."""
    if entry is None or entry.platform != "script":
        return {}
    described = async_get_cached_service_description(hass, "script", entry.unique_id) or {}
    return {
        key: {part: value for part, value in field.items() if part in FIELD_KEYS}
        for key, field in described.get("fields", {}).items()
    }


def _present(**values: Any) -> Message:
    return {key: value for key, value in values.items() if value}
