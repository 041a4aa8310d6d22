"""A home that the benchmark can resize and rename, which notes each device call and how long hassil took."""

import asyncio
import time

import voluptuous as vol
from homeassistant.components import websocket_api
from homeassistant.components.conversation import ConversationInput, default_agent
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.sensor import SensorEntity
from homeassistant.components.switch import SwitchEntity
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

CONFIG_SCHEMA = cv.empty_config_schema("bench_home")

entities = []
calls = []
hassil_ms = {}


class Switchable:
    _attr_should_poll = False
    _attr_is_on = False

    async def async_turn_on(self, **data):
        self._attr_brightness = data.get("brightness", 255)
        self._switch(True)

    async def async_turn_off(self, **_data):
        self._switch(False)

    def _switch(self, on):
        calls.append({"id": self.entity_id, "on": on})
        self._attr_is_on = on
        self.async_write_ha_state()

    def stir(self):
        self._attr_is_on = not self._attr_is_on
        self.async_write_ha_state()


class Light(Switchable, LightEntity):
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = frozenset({ColorMode.BRIGHTNESS})


class Switch(Switchable, SwitchEntity):
    pass


class Sensor(SensorEntity):
    _attr_should_poll = False
    _attr_native_value = 20

    def stir(self):
        self._attr_native_value = round((self._attr_native_value + 0.7) % 40, 1)
        self.async_write_ha_state()


def create(wanted):
    entity = {"light": Light, "switch": Switch, "sensor": Sensor}[wanted["domain"]]()
    entity.entity_id = entity._attr_unique_id = wanted["id"]
    entity._attr_device_class = wanted.get("deviceClass")
    entity._attr_native_unit_of_measurement = wanted.get("unit")
    return entity


@websocket_api.websocket_command({"type": "bench_home/set", vol.Required("entities"): list})
@websocket_api.async_response
async def set_home(hass, connection, message):
    """Make the home exactly these entities. A larger home starts with a smaller one's."""
    registry, areas, wanted = er.async_get(hass), ar.async_get(hass), message["entities"]
    while len(entities) > len(wanted):
        registry.async_remove(entities.pop().entity_id)
    for one in wanted[len(entities) :]:
        entities.append(create(one))
        await hass.data[one["domain"]].async_add_entities(entities[-1:])
    rooms = {one["room"] for one in wanted}
    for area in [area for area in areas.async_list_areas() if area.name not in rooms]:
        areas.async_delete(area.id)
    for one in wanted:
        registry.async_update_entity(one["id"], name=one["name"], area_id=areas.async_get_or_create(one["room"]).id)
        async_expose_entity(hass, "conversation", one["id"], True)
    connection.send_result(message["id"])


@websocket_api.websocket_command({"type": "bench_home/stir", vol.Required("changes"): int})
@websocket_api.async_response
async def stir(_hass, connection, message):
    """Change the state of the next few entities in turn."""
    for _ in range(message["changes"]):
        stir.next = (getattr(stir, "next", 0) + 1) % len(entities)
        entities[stir.next].stir()
        await asyncio.sleep(0)
    connection.send_result(message["id"])


@websocket_api.websocket_command({"type": "bench_home/recognise", "texts": list, "language": str})
@websocket_api.async_response
async def recognise_all(hass, connection, message):
    """Have the built-in agent read sentences one after another, and give those that it matched. Nothing runs."""
    agent, matched = get_agent_manager(hass).default_agent, []
    agent._intent_cache.clear()
    for text in message["texts"]:
        heard = ConversationInput(text, Context(), None, None, None, message["language"], agent.entity_id)
        if await agent.async_recognize_intents(heard, strict_intents_only=True):
            matched.append(text)
    connection.send_result(message["id"], matched)


@websocket_api.websocket_command({"type": "bench_home/take"})
def take(_hass, connection, message):
    """Give the calls and hassil's times since the last take."""
    connection.send_result(message["id"], {"calls": list(calls), "hassilMs": dict(hassil_ms)})
    calls.clear()
    hassil_ms.clear()


async def async_setup(hass, _config):
    recognise = default_agent._recognize_strict

    def timed(user_input, *args, **keywords):
        # Only a sentence's first pass counts, over the exposed names: the fallbacks after a miss would flatter Bridle.
        start = time.perf_counter()
        results = recognise(user_input, *args, **keywords)
        hassil_ms.setdefault(user_input.text, (time.perf_counter() - start) * 1000)
        return results

    default_agent._recognize_strict = timed
    for command in (set_home, stir, recognise_all, take):
        websocket_api.async_register_command(hass, command)
    return True
