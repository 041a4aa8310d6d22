"""Where a timer, an alarm or a reminder is to be heard."""

from dataclasses import dataclass

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .mirror import Message


@dataclass(frozen=True)
class Outlet:
    """A satellite, a phone, which has only a device, or a browser, which has neither."""

    satellite_id: str | None
    device_id: str | None

    def is_there(self, hass: HomeAssistant) -> bool:
        """Tell whether it can be reached, as far as Home Assistant knows."""
        if self.satellite_id is None:
            return self.device_id is not None
        state = hass.states.get(self.satellite_id)
        return state is not None and state.state != STATE_UNAVAILABLE


def find_outlet(hass: HomeAssistant, asked: Message) -> Outlet:
    """Return the satellite or device that is named, or else a satellite in the area."""
    registry = er.async_get(hass)
    satellite_id, device_id, area_id = (asked.get(key) for key in ("satellite_id", "device_id", "area_id"))

    def fits(entry: er.RegistryEntry) -> bool:
        if satellite_id:
            return bool(entry.entity_id == satellite_id)
        if device_id:
            return bool(entry.device_id == device_id)
        return area_id is not None and er.async_get_effective_area_id(hass, entry) == area_id

    entries = (registry.async_get(entity_id) for entity_id in sorted(hass.states.async_entity_ids("assist_satellite")))
    outlets = [Outlet(entry.entity_id, entry.device_id) for entry in entries if entry and fits(entry)]
    return min(outlets, key=lambda outlet: not outlet.is_there(hass), default=Outlet(satellite_id, device_id))
