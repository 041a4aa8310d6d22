"""A sentence, or a due schedule, that the add-on may act on for a short while."""

from asyncio import Future
from dataclasses import dataclass

from homeassistant.auth.models import User
from homeassistant.components.conversation import ConversationInput
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util.ulid import ulid_now

# The add-on renews the lease while it works, so a frozen add-on is noticed quickly and a slow model is not cut short.
LEASE_SECONDS = 5
LIFETIME_SECONDS = 90


@dataclass(frozen=True)
class Reply:
    """What the add-on wants said."""

    speech: str
    outcome: str
    listen: bool


class Request:
    """Open until it is answered, its lease runs out or the add-on goes away. Calls are accepted only while it is."""

    def __init__(self, hass: HomeAssistant, heard: ConversationInput, user: User | None) -> None:
        self.id = ulid_now()
        self.heard = heard
        self.user = user
        self.area_id, self.device_id = locate(hass, heard)
        self.acted = False
        self.lapsed = False
        self.reply: Future[Reply | None] = hass.loop.create_future()
        self._loop = hass.loop
        self._limit = hass.loop.time() + LIFETIME_SECONDS
        self._lease = hass.loop.call_later(LEASE_SECONDS, self._lapse)

    @property
    def is_open(self) -> bool:
        """Tell whether calls may still run. The clock decides, since a busy event loop fires timers late."""
        return not self.reply.done() and self._loop.time() < self._lease.when()

    def renew(self) -> None:
        """Give the add-on more time."""
        self._lease.cancel()
        self._lease = self._loop.call_at(min(self._loop.time() + LEASE_SECONDS, self._limit), self._lapse)

    def close(self, reply: Reply | None = None) -> None:
        """End the request, with or without an answer."""
        self._lease.cancel()
        if not self.reply.done():
            self.reply.set_result(reply)

    def _lapse(self) -> None:
        self.lapsed = True
        self.close()


def locate(hass: HomeAssistant, heard: ConversationInput) -> tuple[str | None, str | None]:
    """Return the area and the device that the sentence was spoken to."""
    if heard.satellite_id and (satellite := er.async_get(hass).async_get(heard.satellite_id)):
        return er.async_get_effective_area_id(hass, satellite), satellite.device_id
    if heard.device_id and (device := dr.async_get(hass).async_get(heard.device_id)):
        return dr.async_get_effective_area_id(hass, device), device.id
    return None, heard.device_id
