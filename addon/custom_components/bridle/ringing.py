"""Makes a due timer, alarm or reminder heard: on its satellite, else on the room's player, else on the phone."""

import logging
from asyncio import timeout
from collections.abc import Awaitable
from typing import Any

from homeassistant.components import assist_pipeline, tts
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er

from .device_timers import device_timers
from .guard import check_call
from .mirror import Message
from .outlets import Outlet, find_outlet

_LOGGER = logging.getLogger(__name__)

ATTEMPT_SECONDS = 25


async def ring(hass: HomeAssistant, asked: Message, context: Context) -> str:
    """Return how it was heard: `ring` goes on until it is stopped, `chime`, `voice` and `phone` do not, `none`."""
    timers, outlet, message = await device_timers(hass), find_outlet(hass, asked), asked["message"]
    on_satellite = "ring" if timers.rings_until_stopped(outlet) else "chime"
    by_timer = on_satellite if outlet.satellite_id else "phone"
    if await timers.has_rung(asked["timer_id"]):
        return by_timer
    if outlet.is_there(hass):
        if asked["kind"] != "reminder" and await timers.ring(outlet, asked["name"], asked["language"]):
            return by_timer
        if outlet.satellite_id and await _succeeds(_announce(hass, outlet.satellite_id, message, context)):
            return "voice"
        if (phone := _notifier(hass, outlet)) and await _succeeds(_push(hass, phone, message, context)):
            return "phone"
    if (player := asked.get("player_id")) and await _succeeds(_play(hass, player, message, context)):
        return "voice"
    return "none"


async def _succeeds(attempt: Awaitable[None]) -> bool:
    try:
        async with timeout(ATTEMPT_SECONDS):
            await attempt
    except Exception as error:
        _LOGGER.warning("A timer, alarm or reminder was not heard, and the next way is tried: %r", error)
        return False
    return True


async def _call(hass: HomeAssistant, action: str, entity_id: str, data: dict[str, Any], context: Context) -> None:
    domain, service = action.split(".")
    await hass.services.async_call(domain, service, data, True, context, target={"entity_id": entity_id})


async def _announce(hass: HomeAssistant, satellite_id: str, message: str, context: Context) -> None:
    await _call(hass, "assist_satellite.announce", satellite_id, {"message": message}, context)


async def _push(hass: HomeAssistant, notifier_id: str, message: str, context: Context) -> None:
    await _call(hass, "notify.send_message", notifier_id, {"message": message}, context)


async def _play(hass: HomeAssistant, player_id: str, message: str, context: Context) -> None:
    """Speak in the voice of the preferred assistant."""
    check_call(hass, "media_player", "play_media", player_id, {})
    pipeline = assist_pipeline.async_get_pipeline(hass)
    speech = tts.generate_media_source_id(hass, message, pipeline.tts_engine, pipeline.tts_language)
    data = {"media_content_id": speech, "media_content_type": "music", "announce": True}
    await _call(hass, "media_player.play_media", player_id, data, context)


def _notifier(hass: HomeAssistant, outlet: Outlet) -> str | None:
    entries = er.async_entries_for_device(er.async_get(hass), outlet.device_id) if outlet.device_id else []
    return next((entry.entity_id for entry in entries if entry.domain == "notify"), None)
