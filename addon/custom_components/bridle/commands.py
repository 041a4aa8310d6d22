"""The websocket commands. Each needs an administrator, and those that act need to come from the subscriber."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import probatio as vol
from homeassistant.components import websocket_api
from homeassistant.components.conversation import ConversationInput
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import Context, CoreState, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from .bridge import Bridge, Subscriber
from .const import CONF_ADDON, DOMAIN, EVENT_DECISION, PRESSURE_LEVELS, PROTOCOL
from .decisions import SIGNAL_FEED
from .exposure import is_exposed
from .fallback import ask_fallback, check_agent
from .guard import check_call, may_control
from .handlers import review
from .history import summarise_history
from .intents import READING, check_intent, handle_intent
from .mirror import Message, Mirror
from .pipelines import FIXES, describe_others, describe_pipelines, is_agent_disabled
from .refusal import Refusal
from .request import Reply, locate

type Handler = Callable[[Bridge, ActiveConnection, Message], Awaitable[Any]]

REQUEST: dict[Any, Any] = {vol.Required("request_id"): str}
SPEAKER: dict[Any, Any] = {
    vol.Optional(key): str for key in ("conversation_id", "user_id", "satellite_id", "device_id")
}

_commands: list[websocket_api.WebSocketCommandHandler] = []


def register_commands(hass: HomeAssistant) -> None:
    """Offer every command below."""
    for handler in _commands:
        websocket_api.async_register_command(hass, handler)


def command(name: str, fields: dict[Any, Any], *, subscriber: bool = True) -> Callable[[Handler], Handler]:
    """Declare `bridle/<name>`. What the handler returns is the result, and a Refusal is the error."""

    def declare(handler: Handler) -> Handler:
        @wraps(handler)
        async def respond(hass: HomeAssistant, connection: ActiveConnection, message: Message) -> None:
            try:
                bridge = _bridge(hass)
                if subscriber and (bridge.subscriber is None or bridge.subscriber.connection is not connection):
                    raise Refusal("not_subscribed", "Only the subscribed add-on may send this command")
                if subscriber:
                    bridge.set_silent(False)
                connection.send_result(message["id"], await handler(bridge, connection, message))
            except Refusal as refusal:
                connection.send_error(message["id"], refusal.code, str(refusal))

        schema = websocket_api.websocket_command({vol.Required("type"): f"{DOMAIN}/{name}", **fields})
        _commands.append(websocket_api.require_admin(schema(websocket_api.async_response(respond))))
        return handler

    return declare


def _bridge(hass: HomeAssistant) -> Bridge:
    entries = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise Refusal("not_set_up", "The Bridle integration is not set up")
    bridge: Bridge = entries[0].runtime_data
    return bridge


def _heard(bridge: Bridge, message: Message) -> ConversationInput:
    return ConversationInput(
        text=message.get("text", ""),
        context=Context(user_id=message.get("user_id")),
        conversation_id=message.get("conversation_id"),
        device_id=message.get("device_id"),
        satellite_id=message.get("satellite_id"),
        language=message.get("language", bridge.hass.config.language),
        agent_id=DOMAIN,
    )


@command(
    "subscribe",
    {
        vol.Required("protocol"): int,
        vol.Required("instance"): str,
        vol.Required("version"): str,
        vol.Required("attributes"): [str],
    },
    subscriber=False,
)
async def subscribe(bridge: Bridge, connection: ActiveConnection, message: Message) -> None:
    """Send the home, its changes and Assist's requests to this connection."""
    if message["protocol"] != PROTOCOL:
        raise Refusal("protocol_mismatch", f"The bridge ({bridge.version}) does not match the add-on")
    if bridge.hass.state is not CoreState.running:
        raise Refusal("starting", "Home Assistant has not finished starting")
    bridge.check_vacant(message["instance"])

    def send(event: Message) -> None:
        connection.send_event(message["id"], event)

    mirror = Mirror(bridge.hass, message["attributes"], send)
    subscriber = Subscriber(connection, message["instance"], message["version"], send, mirror)
    connection.subscriptions[message["id"]] = lambda: bridge.detach(subscriber)
    bridge.attach(subscriber)


@command("open", SPEAKER)
async def open_request(bridge: Bridge, _connection: ActiveConnection, message: Message) -> Message:
    """Open a request as the given user, for a due schedule, the panel or the API."""
    request = await bridge.open(_heard(bridge, message))
    bridge.flush()
    return {"request_id": request.id, "execution": bridge.execution}


@command("renew", REQUEST)
async def renew(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Keep a request open while the add-on works on it."""
    bridge.find(message["request_id"]).renew()


@command(
    "reply",
    {
        **REQUEST,
        vol.Inclusive("speech", "reply"): str,
        vol.Inclusive("outcome", "reply"): str,
        vol.Inclusive("listen", "reply"): bool,
    },
)
async def reply(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """End a request, with an answer if there is one to speak."""
    answer = Reply(message["speech"], message["outcome"], message["listen"]) if "speech" in message else None
    bridge.find(message["request_id"]).close(answer)


@command("permit", REQUEST)
async def permit(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Check the request, the switch and the speaker, for a device that Home Assistant does not know."""
    bridge.permit(bridge.find(message["request_id"]))


@command("may_control", {vol.Required("user_id"): str, vol.Required("entity_ids"): [str]})
async def user_may_control(bridge: Bridge, _connection: ActiveConnection, message: Message) -> bool:
    """Tell whether the user may move all of the entities or, with none given, anything. It grants nothing."""
    hass = bridge.hass
    user = await hass.auth.async_get_user(message["user_id"])
    if user is None:
        return False
    if not message["entity_ids"]:
        return may_control(user) or any(may_control(user, each) for each in hass.states.async_entity_ids())
    return all(may_control(user, each if is_exposed(hass, each) else None) for each in message["entity_ids"])


@command(
    "call",
    {
        **REQUEST,
        vol.Required("domain"): str,
        vol.Required("service"): str,
        vol.Required("entity_id"): cv.entity_id,
        vol.Required("data"): dict,
    },
)
async def call(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Call a service in the speaker's context, so that their permissions apply and the logbook names them."""
    hass, request = bridge.hass, bridge.find(message["request_id"])
    domain, service, entity_id, data = (message[key] for key in ("domain", "service", "entity_id", "data"))
    check_call(hass, domain, service, entity_id, data)
    for moved in (entity_id, *cv.ensure_list(data.get("group_members"))):
        bridge.permit(request, moved)
    await hass.services.async_call(
        domain, service, data, blocking=True, context=request.heard.context, target={"entity_id": entity_id}
    )
    bridge.flush()


@command("sync", {})
async def sync(bridge: Bridge, _connection: ActiveConnection, _message: Message) -> None:
    """Send every change so far ahead of this command's result."""
    bridge.flush()


@command(
    "history",
    {
        vol.Required("entity_id"): cv.entity_id,
        vol.Required("spans"): [{vol.Required("start"): vol.Coerce(float), vol.Required("end"): vol.Coerce(float)}],
    },
)
async def history(bridge: Bridge, _connection: ActiveConnection, message: Message) -> Message:
    """Sum up an exposed entity's recorded states. Times are milliseconds since 1970."""
    return await summarise_history(bridge.hass, message["entity_id"], message["spans"])


@command("recognise", {**SPEAKER, vol.Required("text"): str, vol.Required("language"): str})
async def recognise(bridge: Bridge, _connection: ActiveConnection, message: Message) -> Message:
    """Read a sentence with Home Assistant's templates. Nothing runs."""
    heard = _heard(bridge, message)
    return await bridge.recogniser.recognise(heard, locate(bridge.hass, heard)[0])


@command(
    "intent",
    {
        **REQUEST,
        vol.Required("name"): str,
        vol.Required("slots"): {str: {vol.Required("value"): object, vol.Required("text"): object}},
        vol.Required("language"): str,
        vol.Optional("response"): str,
        vol.Optional("entity_id"): str,
    },
)
async def run_intent(bridge: Bridge, _connection: ActiveConnection, message: Message) -> Message:
    """Run the handler of a timer, the time or date, a broadcast, a music search or a custom intent."""
    language = await bridge.recogniser.sentences(message["language"])
    if language is None:
        raise Refusal("bad_call", f"Home Assistant has no sentences in {message['language']}")
    request = bridge.find(message["request_id"])
    check_intent(bridge.hass, request.heard, message)
    if message["name"] not in READING:
        bridge.permit(request, message.get("entity_id"))
    return await handle_intent(bridge.hass, request.heard, language, message)


@command(
    "fallback", {**SPEAKER, vol.Required("agent_id"): str, vol.Required("text"): str, vol.Required("language"): str}
)
async def fallback(bridge: Bridge, _connection: ActiveConnection, message: Message) -> Message:
    """Hand a sentence to an agent that cannot control the home."""
    return {"speech": await ask_fallback(bridge.hass, message["agent_id"], _heard(bridge, message))}


@command("fallback/check", {vol.Required("agent_id"): str}, subscriber=False)
async def check_fallback(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Refuse as `fallback` would, without asking the agent anything."""
    check_agent(bridge.hass, message["agent_id"])


@command("fix", {vol.Required("fix"): vol.In(FIXES)}, subscriber=False)
async def fix(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Apply one of the fixes that Repairs offers. Each can only send more sentences through the gate."""
    await FIXES[message["fix"]](bridge.hass)
    bridge.troubles.review()


@command("pressure", {vol.Required("level"): vol.In(PRESSURE_LEVELS)})
async def pressure(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Set the memory pressure sensor."""
    bridge.set_pressure(message["level"])


@command("event", {vol.Required("data"): dict})
async def fire_event(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Tell automations of a decision."""
    bridge.hass.bus.async_fire(EVENT_DECISION, message["data"])


@command("decisions/add", {vol.Required("decision"): dict})
async def add_decision(bridge: Bridge, _connection: ActiveConnection, message: Message) -> None:
    """Show a decision on the card."""
    bridge.decisions.add(message["decision"])


@command("decisions/erase", {}, subscriber=False)
async def erase_decisions(bridge: Bridge, _connection: ActiveConnection, _message: Message) -> None:
    """Empty the card."""
    bridge.decisions.erase()


@command("decisions/subscribe", {}, subscriber=False)
async def subscribe_decisions(bridge: Bridge, connection: ActiveConnection, message: Message) -> None:
    """Send the recent decisions, newest first, and then each new one."""

    @callback
    def send(event: Message) -> None:
        connection.send_event(message["id"], event)

    connection.subscriptions[message["id"]] = async_dispatcher_connect(bridge.hass, SIGNAL_FEED, send)
    slug = bridge.entry.data.get(CONF_ADDON)
    send(
        {
            "recent": list(bridge.decisions.recent),
            "warnings": bridge.decisions.warnings,
            "panel": slug and f"/app/{slug}",
        }
    )


@command("status", {}, subscriber=False)
async def status(bridge: Bridge, _connection: ActiveConnection, _message: Message) -> Message:
    """Say how far the set-up has come."""
    hass = bridge.hass
    bridge.troubles.review()
    assistants = {"pipelines": describe_pipelines(hass), "others": describe_others(hass)}
    return bridge.status() | assistants | {"agent_disabled": is_agent_disabled(hass)} | review(hass)
