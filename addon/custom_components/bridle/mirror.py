"""Keeps the add-on's copy of the home in step.

Changes are gathered and sent in batches. The bridge also sends the batch ahead of every request and every call's
result, on the same socket, so the add-on never decides on a home older than the sentence.
"""

from asyncio import TimerHandle
from collections.abc import Callable
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_listen_entity_updates
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_STATE_CHANGED, STATE_UNAVAILABLE
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr

from .const import ASSISTANT
from .exposure import is_exposed, members
from .reach import describe_entity, parts_of, present, read_script, with_ties

BATCH_SECONDS = 0.25
DEVICE_FIELDS = frozenset({"name", "name_by_user", "area_id", "parent_device_id", "manufacturer", "model", "labels"})
# A reload takes them through "unavailable", and may change what they do.
WITH_ACTIONS = ("script", "automation")

type Message = dict[str, Any]


class Mirror:
    """Sends the exposed part of the home once, and then what changes in it."""

    def __init__(self, hass: HomeAssistant, attributes: list[str], send: Callable[[Message], None]) -> None:
        self._hass = hass
        self._attributes = frozenset(attributes)
        self._send = send
        self._layout: Message | None = None
        self._layout_stale = True
        self._has_scripts = False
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
        exposed = dict.fromkeys(each for each in hass.states.async_entity_ids() if is_exposed(hass, each))
        scripts = {each: read_script(hass, each) for each in exposed if each.startswith("script.")}
        called = [each for reading, _ in scripts.values() for call in reading.calls for each in call["entity_ids"]]
        # An entity is as risky as anything that moves with it, so those travel too, marked as not exposed.
        states = with_ties(hass, [*exposed, *called])
        described = {each: describe_entity(hass, state, exposed=each in exposed) for each, state in states.items()}
        for entity_id, (reading, fields) in scripts.items():
            described[entity_id] |= present(calls=reading.calls, fields=fields)
        layout = _describe_home(hass, list(described.values()))
        self._has_scripts = bool(scripts)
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
            return
        reloaded = new.domain in WITH_ACTIONS and (old.state == STATE_UNAVAILABLE) != (new.state == STATE_UNAVAILABLE)
        if reloaded or members(old) != members(new):
            self._on_layout()
        if new.entity_id in self._watched:
            if old.name != new.name or old.attributes.get("device_class") != new.attributes.get("device_class"):
                self._on_layout()
            if old.state != new.state or self._attributes_in_use(old) != self._attributes_in_use(new):
                self._changed[new.entity_id] = new
                self._start_timer()

    @callback
    def _on_entity(self, event: Event[Any]) -> None:
        entity_id = event.data["entity_id"]
        state = self._hass.states.get(entity_id)
        # Any entity may have come into a room or under a label that a script aims at.
        matters = self._has_scripts or entity_id in self._watched or (state and parts_of(self._hass, state))
        if matters or is_exposed(self._hass, entity_id):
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


def _describe_home(hass: HomeAssistant, entities: list[Message]) -> Message:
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


def _describe_device(device: dr.DeviceEntry | dr.ChildDeviceEntry) -> Message:
    named = {"id": device.id, "name": device.name_by_user or device.name or ""}
    # A part of a larger device has no maker or model of its own.
    if not isinstance(device, dr.DeviceEntry):
        return named
    return named | present(manufacturer=device.manufacturer, model=device.model)
