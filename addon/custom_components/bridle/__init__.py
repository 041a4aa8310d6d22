"""The bridge between Assist and the Bridle add-on. It understands nothing, and checks every call again."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType
from homeassistant.loader import async_get_integration

from . import ringing_commands  # noqa: F401 (importing it declares its commands)
from .bridge import Bridge, BridleEntry
from .card import offer_card, serve_card, withdraw_card
from .commands import register_commands
from .const import DOMAIN
from .optional import faults, withdraw
from .renames import renames_store, watch_renames

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [Platform.BINARY_SENSOR, Platform.CONVERSATION, Platform.SENSOR, Platform.SWITCH]


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Register what cannot be taken back when an entry is unloaded."""
    register_commands(hass)
    await serve_card(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: BridleEntry) -> bool:
    """Start the bridge."""
    integration = await async_get_integration(hass, DOMAIN)
    entry.async_on_unload(lambda: withdraw(hass, *faults(hass)))
    entry.async_on_unload(await watch_renames(hass))
    entry.runtime_data = Bridge(hass, entry, str(integration.version))
    entry.async_on_unload(entry.runtime_data.close)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_on_unload(entry.runtime_data.troubles.watch())
    await offer_card(hass)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: BridleEntry) -> bool:
    """Stop the bridge."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, _entry: BridleEntry) -> None:
    """Leave nothing behind."""
    await withdraw_card(hass)
    await renames_store(hass).async_remove()
    withdraw(hass, *faults(hass))
