"""How short of memory the add-on's machine is, and when the next alarm rings."""

from datetime import UTC, datetime

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .bridge import BridleEntry
from .const import PRESSURE_LEVELS
from .entity import BridleEntity
from .mirror import Message

SIGNAL_NEXT_ALARM = "bridle_next_alarm"


async def async_setup_entry(_hass: HomeAssistant, entry: BridleEntry, add: AddConfigEntryEntitiesCallback) -> None:
    """Add the entities."""
    bridge = entry.runtime_data
    add([MemoryPressure(bridge, "sensor.bridle_memory_pressure"), NextAlarm(bridge, "sensor.bridle_next_alarm")])


class MemoryPressure(BridleEntity, SensorEntity):
    """The level that the add-on last reported."""

    _attr_device_class = SensorDeviceClass.ENUM
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_options = PRESSURE_LEVELS
    _attr_translation_key = "memory_pressure"

    @property
    def available(self) -> bool:
        """Tell whether there is an add-on to report it."""
        return self.bridge.subscriber is not None

    @property
    def native_value(self) -> str | None:
        """Return the level."""
        return self.bridge.pressure


class NextAlarm(BridleEntity, SensorEntity):
    """The time of the next wake-up alarm, for a time trigger. Unknown while none is set."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP
    _attr_translation_key = "next_alarm"

    @property
    def available(self) -> bool:
        """Tell whether there is an add-on to ring it."""
        return self.bridge.subscriber is not None

    async def async_added_to_hass(self) -> None:
        """Follow the add-on's alarms."""
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_NEXT_ALARM, self._show))

    @callback
    def _show(self, alarm: Message | None) -> None:
        self._attr_native_value = datetime.fromtimestamp(alarm["at"] / 1000, UTC) if alarm else None
        self._attr_extra_state_attributes = (
            {"area_id": alarm.get("area_id"), "label": alarm.get("name")} if alarm else {}
        )
        self.async_write_ha_state()
