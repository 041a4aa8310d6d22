"""What the bridge's entities have in common."""

from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity

from .bridge import Bridge
from .const import DOMAIN, SIGNAL_CHANGED


class BridleEntity(Entity):
    """An entity of the Bridle device, which shows some part of the bridge."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, bridge: Bridge, entity_id: str) -> None:
        self.bridge = bridge
        # Suggested outright, so that the id is the same in every language.
        self.entity_id = entity_id
        self._attr_unique_id = entity_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, bridge.entry.entry_id)},
            name="Bridle",
            sw_version=bridge.version,
            entry_type=DeviceEntryType.SERVICE,
        )

    async def async_added_to_hass(self) -> None:
        """Follow the bridge."""
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_CHANGED, self.async_write_ha_state))
