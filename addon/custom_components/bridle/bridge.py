"""The link between Assist and the one add-on that is subscribed."""

from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send

from .const import CONF_EXECUTION, PROTOCOL, SIGNAL_CHANGED
from .decisions import Decisions
from .exposure import is_exposed
from .guard import may_control
from .mirror import Message, Mirror
from .recogniser import Recogniser
from .refusal import Refusal
from .request import Request
from .troubles import Troubles

MAX_OPEN_REQUESTS = 200

type BridleEntry = ConfigEntry[Bridge]


@dataclass(frozen=True)
class Subscriber:
    """The add-on's end of the socket."""

    connection: ActiveConnection
    instance: str
    version: str
    send: Callable[[Message], None]
    mirror: Mirror


class Bridge:
    """Holds the subscriber, its open requests and the execution switch."""

    def __init__(self, hass: HomeAssistant, entry: BridleEntry, version: str) -> None:
        self.hass = hass
        self.entry = entry
        self.version = version
        self.subscriber: Subscriber | None = None
        self.pressure: str | None = None
        # The add-on is connected, but let a request lapse and has sent nothing since.
        self.silent = False
        self._token_id: str | None = None
        self.requests: dict[str, Request] = {}
        self.decisions = Decisions(hass)
        self.recogniser = Recogniser(hass)
        self.troubles = Troubles(self)

    @property
    def execution(self) -> bool:
        """Tell whether calls may run."""
        return bool(self.entry.data.get(CONF_EXECUTION))

    @property
    def token_revoked(self) -> bool:
        """Tell whether the token that the add-on last connected with has been deleted."""
        return self._token_id is not None and self.hass.auth.async_get_refresh_token(self._token_id) is None

    def set_execution(self, on: bool) -> None:
        """Set the switch. It is kept in the entry, because a restored state can be 15 minutes old after a crash."""
        self.hass.config_entries.async_update_entry(self.entry, data={**self.entry.data, CONF_EXECUTION: on})
        async_dispatcher_send(self.hass, SIGNAL_CHANGED)

    def set_pressure(self, level: str) -> None:
        """Show the add-on's memory pressure."""
        self.pressure = level
        async_dispatcher_send(self.hass, SIGNAL_CHANGED)

    def set_silent(self, silent: bool) -> None:
        """Note that the add-on has stopped answering, or has been heard from."""
        if silent != self.silent:
            self.silent = silent
            self.troubles.review()

    def status(self) -> Message:
        """Return the bridge's part of the checklist and the diagnostics. It holds nothing personal."""
        exposed = sum(is_exposed(self.hass, entity_id) for entity_id in self.hass.states.async_entity_ids())
        return {
            "version": self.version,
            "protocol": PROTOCOL,
            "addon_version": self.subscriber.version if self.subscriber else None,
            "execution": self.execution,
            "memory_pressure": self.pressure,
            "open_requests": len(self.requests),
            "exposed_entities": exposed,
        }

    def check_vacant(self, instance: str) -> None:
        """Refuse a second add-on. The same one may return before its dead socket has been noticed."""
        if self.subscriber and self.subscriber.instance != instance:
            raise Refusal("already_subscribed", "Another Bridle is connected to this Home Assistant")

    def attach(self, subscriber: Subscriber) -> None:
        """Start serving an add-on."""
        self.detach(self.subscriber)
        self.subscriber = subscriber
        self._token_id = subscriber.connection.refresh_token_id
        subscriber.mirror.flush()
        async_dispatcher_send(self.hass, SIGNAL_CHANGED)

    def detach(self, subscriber: Subscriber | None) -> None:
        """Stop serving an add-on, and end its requests so that nothing of theirs runs later."""
        if subscriber is None or subscriber is not self.subscriber:
            return
        self.subscriber = None
        self.pressure = None
        self.silent = False
        subscriber.mirror.close()
        for request in list(self.requests.values()):
            request.close()
        async_dispatcher_send(self.hass, SIGNAL_CHANGED)

    def close(self) -> None:
        """Tell the add-on to subscribe again, to whatever bridge comes next."""
        if self.subscriber:
            self.subscriber.send({"type": "closed"})
        self.detach(self.subscriber)

    async def open(self, heard: ConversationInput) -> Request:
        """Open a request on behalf of the user in the sentence's context."""
        user_id = heard.context.user_id
        user = await self.hass.auth.async_get_user(user_id) if user_id else None
        if user_id and user is None:
            raise Refusal("unauthorized", "That user no longer exists")
        if self.subscriber is None:
            raise Refusal("not_subscribed", "The add-on is not connected")
        if len(self.requests) >= MAX_OPEN_REQUESTS:
            raise Refusal("busy", f"More than {MAX_OPEN_REQUESTS} requests are open")
        request = Request(self.hass, heard, user)
        self.requests[request.id] = request
        request.reply.add_done_callback(lambda _: self.requests.pop(request.id))
        return request

    async def ask(self, heard: ConversationInput) -> Request:
        """Open a request for a sentence from Assist, and send it to the add-on."""
        custom = await self.recogniser.may_be_custom(heard)
        request = await self.open(heard)
        assert self.subscriber is not None
        self.subscriber.mirror.flush()
        self.subscriber.send(self._describe(request) | {"may_be_custom": custom})
        return request

    def _describe(self, request: Request) -> Message:
        return {
            "type": "request",
            "request_id": request.id,
            # Half a surrogate pair cannot be written as JSON.
            "text": request.heard.text.encode(errors="replace").decode(),
            "language": request.heard.language,
            "conversation_id": request.heard.conversation_id,
            "user_id": request.heard.context.user_id,
            "satellite_id": request.heard.satellite_id,
            "device_id": request.device_id,
            "area_id": request.area_id,
            "execution": self.execution,
        }

    def flush(self) -> None:
        """Bring the add-on's copy of the home up to date."""
        if self.subscriber:
            self.subscriber.mirror.flush()

    def find(self, request_id: str) -> Request:
        """Return a request that is still open."""
        request = self.requests.get(request_id)
        if request is None or not request.is_open:
            raise Refusal("expired", "The request has expired")
        return request

    def permit(self, request: Request, entity_id: str | None = None) -> None:
        """Refuse to act unless the switch is on and the speaker may control the entity."""
        if not self.execution:
            raise Refusal("execution_off", "Bridle's execution switch is off")
        if not may_control(request.user, entity_id):
            raise Refusal("unauthorized", "The speaker may not control devices")
        request.acted = True
