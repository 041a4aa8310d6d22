"""A timer list, as ESPHome gives its satellites, for each satellite that asks for one."""

from homeassistant.components.timer_list import InMemoryTimerListEntity
from homeassistant.core import callback

from . import DOMAIN


async def async_setup_entry(hass, _entry, add_entities):
    add_entities(Timers(each["name"]) for each in hass.data[DOMAIN]["satellites"] if each.get("timerList"))


class Timers(InMemoryTimerListEntity):
    _attr_has_entity_name = True
    _attr_name = "Timers"

    def __init__(self, name):
        super().__init__()
        self._attr_unique_id = name
        self._attr_device_info = {"identifiers": {(DOMAIN, name)}}

    async def async_added_to_hass(self):
        await super().async_added_to_hass()
        self.async_on_remove(self.async_subscribe_updates(self._report))

    @callback
    def _report(self, event):
        data = {"event": event.event_type, "device_id": self.device_entry.id, "name": event.item.name}
        self.hass.bus.async_fire("test_home_timer", data)
