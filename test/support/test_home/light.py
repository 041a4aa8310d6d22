"""Dimmable lights that can note each call in a file, which outlives a killed Home Assistant."""

import asyncio
import json
import os
import time

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from . import DOMAIN


async def async_setup_entry(hass, _entry, add_entities):
    home = hass.data[DOMAIN]
    ledger = None
    if home["ledger"]:
        ledger = os.open(hass.config.path("ledger.jsonl"), os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    add_entities(Light(number, light, ledger) for number, light in enumerate(home["lights"]))


class Light(LightEntity):
    _attr_should_poll = False
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_is_on = False
    _attr_brightness = 255

    def __init__(self, number, light, ledger):
        self._attr_unique_id = str(number)
        self._attr_name = light["name"]
        self._attr_supported_color_modes = {ColorMode.BRIGHTNESS}
        self._area = light.get("area")
        self._ledger = ledger

    async def async_added_to_hass(self):
        if self._area and self.registry_entry.area_id is None:
            area = ar.async_get(self.hass).async_get_or_create(self._area)
            er.async_get(self.hass).async_update_entity(self.entity_id, area_id=area.id)

    async def async_turn_on(self, **data):
        self._attr_brightness = data.get("brightness", self._attr_brightness)
        await self._switch(True, data)

    async def async_turn_off(self, **data):
        await self._switch(False, data)

    async def _switch(self, on, data):
        if self._ledger is not None:
            line = {"at": time.time() * 1000, "entity": self.entity_id, "on": on, "context": self._context.id, **data}
            os.write(self._ledger, f"{json.dumps(line)}\n".encode())
            # As long as a real bulb takes, so that a fault can strike while the call is under way.
            await asyncio.sleep(0.1)
        self._attr_is_on = on
        self.async_write_ha_state()
