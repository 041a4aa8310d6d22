"""The websocket commands for timers, alarms and reminders."""

from typing import Any

import probatio as vol
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_send

from .bridge import Bridge
from .commands import REQUEST, command
from .device_timers import device_timers
from .mirror import Message
from .ringing import ring
from .sensor import SIGNAL_NEXT_ALARM

MAX_TIMERS = 100

TEXT = vol.All(str, vol.Length(max=1000))
OUTLET: dict[Any, Any] = {vol.Optional(key): str for key in ("satellite_id", "device_id", "area_id")}
TIMER = {
    **OUTLET,
    vol.Required("id"): str,
    vol.Optional("name"): TEXT,
    vol.Required("language"): str,
    vol.Required("left"): vol.Coerce(float),
    vol.Required("paused"): bool,
}
ALARM = {vol.Required("at"): vol.Coerce(float), vol.Optional("name"): TEXT, vol.Optional("area_id"): str}


@command("timers", {vol.Required("timers"): vol.All([TIMER], vol.Length(max=MAX_TIMERS)), vol.Optional("alarm"): ALARM})
async def show_timers(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Show the running timers on their devices, and the next alarm in its sensor."""
    async_dispatcher_send(bridge.hass, SIGNAL_NEXT_ALARM, message.get("alarm"))
    await (await device_timers(bridge.hass)).show(message["timers"], may_start=bridge.execution)


@command(
    "ring",
    {
        **REQUEST,
        **OUTLET,
        vol.Required("timer_id"): str,
        vol.Required("kind"): vol.In(["timer", "alarm", "reminder"]),
        vol.Required("name"): TEXT,
        vol.Required("message"): TEXT,
        vol.Required("language"): str,
        vol.Optional("player_id"): cv.entity_id,
    },
)
async def ring_once(bridge: Bridge, _connection: ActiveConnection, message: Message) -> Message:
    """Make a due timer, alarm or reminder heard, as the person who set it."""
    request = bridge.find(message["request_id"])
    bridge.permit(request)
    return {"via": await ring(bridge.hass, message, request.heard.context)}
