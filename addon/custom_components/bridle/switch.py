"""The execution switch: off is a dry run, and the emergency stop."""

from typing import Any

from homeassistant.components.homeassistant.exposed_entities import (
    KNOWN_ASSISTANTS,
    async_expose_entity,
    async_listen_entity_updates,
)
from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .bridge import BridleEntry
from .entity import BridleEntity


async def async_setup_entry(_hass: HomeAssistant, entry: BridleEntry, add: AddConfigEntryEntitiesCallback) -> None:
    """Add the entity."""
    add([Execution(entry.runtime_data, "switch.bridle_execution")])


class Execution(BridleEntity, SwitchEntity):
    """Lets Bridle's calls through. No voice agent can reach it."""

    _attr_entity_category = EntityCategory.CONFIG
    _attr_translation_key = "execution"

    @property
    def is_on(self) -> bool:
        """Tell whether calls may run."""
        return self.bridge.execution

    async def async_turn_on(self, **_kwargs: Any) -> None:
        """Let calls run."""
        self.bridge.set_execution(True)

    async def async_turn_off(self, **_kwargs: Any) -> None:
        """Stop every call."""
        self.bridge.set_execution(False)

    async def async_added_to_hass(self) -> None:
        """Undo any exposure of the switch, now and whenever it happens."""
        await super().async_added_to_hass()
        self._withhold()
        for assistant in KNOWN_ASSISTANTS:
            self.async_on_remove(async_listen_entity_updates(self.hass, assistant, self._withhold))

    def _withhold(self) -> None:
        # Setting the value that it already has tells no listener, so this ends.
        for assistant in KNOWN_ASSISTANTS:
            async_expose_entity(self.hass, assistant, self.entity_id, False)
