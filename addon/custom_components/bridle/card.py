"""Serves the dashboard card and adds it to the dashboards' resources."""

from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant

from .optional import optional

if TYPE_CHECKING:
    from homeassistant.components.lovelace.resources import ResourceStorageCollection

CARD_FILE = Path(__file__).parent / "frontend" / "bridle-trace-card.js"
CARD_URL = "/bridle/bridle-trace-card.js"


async def serve_card(hass: HomeAssistant) -> None:
    """Serve the card's script. A path cannot be served twice, so this runs once a start."""
    with optional(hass, "card"):
        from homeassistant.components.http import StaticPathConfig

        await hass.http.async_register_static_paths([StaticPathConfig(CARD_URL, str(CARD_FILE))])


async def offer_card(hass: HomeAssistant) -> None:
    """Have dashboards load the card, under an address that changes with its contents."""
    digest = await hass.async_add_executor_job(_digest)
    if digest is None or "lovelace" not in hass.config.components:
        return
    url = f"{CARD_URL}?v={digest}"
    with optional(hass, "card"):
        resources = _stored_resources(hass)
        if resources is None:
            from homeassistant.components.frontend import add_extra_js_url

            add_extra_js_url(hass, url)
        elif list((await _registered(resources)).values()) != [url]:
            await withdraw_card(hass)
            await resources.async_create_item({"res_type": "module", "url": url})


async def withdraw_card(hass: HomeAssistant) -> None:
    """Take the card out of the dashboards' resources."""
    with optional(hass, "card"):
        if "lovelace" in hass.config.components and (resources := _stored_resources(hass)) is not None:
            for resource_id in await _registered(resources):
                await resources.async_delete_item(resource_id)


def _stored_resources(hass: HomeAssistant) -> ResourceStorageCollection | None:
    """Return None where the resources are written in YAML."""
    from homeassistant.components.lovelace.const import LOVELACE_DATA
    from homeassistant.components.lovelace.resources import ResourceStorageCollection

    resources = hass.data[LOVELACE_DATA].resources
    return resources if isinstance(resources, ResourceStorageCollection) else None


async def _registered(resources: ResourceStorageCollection) -> dict[str, str]:
    # The collection reads its file only when first asked for something.
    await resources.async_get_info()
    return {item["id"]: item["url"] for item in resources.async_items() if item["url"].startswith(CARD_URL)}


def _digest() -> str | None:
    """Return None in a bridge that was copied from source, since the build makes the card."""
    return sha256(CARD_FILE.read_bytes()).hexdigest()[:12] if CARD_FILE.exists() else None
