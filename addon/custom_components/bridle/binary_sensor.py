"""Whether the add-on is connected."""

from homeassistant.components.binary_sensor import BinarySensorDeviceClass, BinarySensorEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .bridge import BridleEntry
from .entity import BridleEntity


async def async_setup_entry(_hass: HomeAssistant, entry: BridleEntry, add: AddConfigEntryEntitiesCallback) -> None:
    """Add the entity."""
    add([Connected(entry.runtime_data, "binary_sensor.bridle_connected")])


class Connected(BridleEntity, BinarySensorEntity):
    """On while an add-on is subscribed."""

    _attr_device_class = BinarySensorDeviceClass.CONNECTIVITY
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_translation_key = "connected"

    @property
    def is_on(self) -> bool:
        """Tell whether an add-on is subscribed."""
        return self.bridge.subscriber is not None
