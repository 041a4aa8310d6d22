"""Remembers the ids that entities have had, so that an owner's rule on an old id goes on holding."""

from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.storage import Store
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN

MAX_FORMER_IDS = 5

# By the entity's id in the registry, which never changes.
type Renames = dict[str, list[str]]

RENAMES: HassKey[Renames] = HassKey(f"{DOMAIN}_renames")


def renames_store(hass: HomeAssistant) -> Store[Renames]:
    """Return where they are kept."""
    return Store(hass, 1, f"{DOMAIN}.former_ids")


async def watch_renames(hass: HomeAssistant) -> CALLBACK_TYPE:
    """Record each change of an id, until the returned function is called."""
    store, registry = renames_store(hass), er.async_get(hass)
    stored = await store.async_load() or {}
    renames = hass.data[RENAMES] = {key: ids for key, ids in stored.items() if registry.async_get(key)}

    @callback
    def on_update(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        old = event.data.get("old_entity_id")
        if old and (entry := registry.async_get(event.data["entity_id"])):
            renames[entry.id] = [*renames.get(entry.id, ()), str(old)][-MAX_FORMER_IDS:]
            store.async_delay_save(lambda: renames)

    return hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, on_update)


def former_ids(hass: HomeAssistant, entry: er.RegistryEntry) -> list[str]:
    """List the entity's earlier ids, but for any that is in use again."""
    return [old for old in hass.data[RENAMES].get(entry.id, ()) if not er.async_get(hass).async_get(old)]
