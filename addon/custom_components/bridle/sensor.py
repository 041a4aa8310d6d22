"""How short of memory the add-on's machine is."""

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .bridge import BridleEntry
from .const import PRESSURE_LEVELS
from .entity import BridleEntity


async def async_setup_entry(_hass: HomeAssistant, entry: BridleEntry, add: AddConfigEntryEntitiesCallback) -> None:
    """Add the entity."""
    add([MemoryPressure(entry.runtime_data, "sensor.bridle_memory_pressure")])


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
