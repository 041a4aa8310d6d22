"""A Matter Server with no radio. Every message is parsed and built by the real server's own models.

Usage: matter_peer.py PORT. It prints each command that a device receives as a line of JSON.
"""

import asyncio
import dataclasses
import json
import sys
from datetime import UTC, datetime

from aiohttp import web
from chip.clusters.ClusterObjects import ALL_ATTRIBUTES, ALL_CLUSTERS
from chip.clusters.Objects import ColorControl, DoorLock, LevelControl, OnOff, Thermostat, WindowCovering
from matter_server.common import errors, models
from matter_server.common.const import SCHEMA_VERSION
from matter_server.common.helpers.api import APICommandHandler, parse_arguments
from matter_server.common.helpers.json import json_dumps, json_loads
from matter_server.common.helpers.util import (
    create_attribute_path_from_attribute,
    dataclass_from_dict,
    parse_attribute_path,
    parse_value,
)

POWER = OnOff.Attributes.OnOff
LEVEL = LevelControl.Attributes.CurrentLevel
MIREDS = ColorControl.Attributes.ColorTemperatureMireds
LIFT = WindowCovering.Attributes.CurrentPositionLiftPercent100ths
BOLT = DoorLock.Attributes.LockState
LOCK_STATE = DoorLock.Enums.DlLockState
HEATING = Thermostat.Attributes.OccupiedHeatingSetpoint
REFUSING_NODE = 9
# These behave as they do behind the matter.js server, which has its own words and takes no time-out.
MATTER_JS_ERRORS = {
    10: "Failure (code 1)",
    11: "Failure (code 1; cluster code 2)",
    12: "Timeout (code 148)",
    13: "Peer is unresponsive",
}
SLOW_NODE, SILENT_LOCK = 14, 15
HIGHEST_HEATING = 2800
CONSTRAINT_ERROR = 0x87


def node(node_id, attributes, endpoint=1, available=True):
    paths = {create_attribute_path_from_attribute(endpoint, key): value for key, value in attributes.items()}
    return models.MatterNodeData(node_id, datetime.now(UTC), datetime.now(UTC), 6, available, attributes=paths)


THERMOSTAT = {
    Thermostat.Attributes.LocalTemperature: 1875,
    Thermostat.Attributes.SystemMode: Thermostat.Enums.SystemModeEnum.kHeat,
    Thermostat.Attributes.OccupiedCoolingSetpoint: 2600,
    HEATING: 2000,
}
NODES = {
    each.node_id: each
    for each in (
        node(1, {POWER: False, LEVEL: 254, MIREDS: 250}),
        node(2, {LIFT: 10000}),
        node(3, THERMOSTAT, endpoint=2),
        node(4, {BOLT: LOCK_STATE.kLocked, DoorLock.Attributes.FeatureMap: 0}),
        node(5, {BOLT: LOCK_STATE.kLocked, DoorLock.Attributes.FeatureMap: DoorLock.Bitmaps.Feature.kUnbolt}),
        node(6, {POWER: False}, available=False),
        *(node(each, {POWER: False}) for each in (REFUSING_NODE, SLOW_NODE, *MATTER_JS_ERRORS)),
        node(SILENT_LOCK, {BOLT: LOCK_STATE.kLocked, DoorLock.Attributes.FeatureMap: 0}),
    )
}

EFFECTS = {
    OnOff.Commands.On: lambda _: {POWER: True},
    OnOff.Commands.Off: lambda _: {POWER: False},
    LevelControl.Commands.MoveToLevelWithOnOff: lambda it: {POWER: True, LEVEL: it.level},
    ColorControl.Commands.MoveToColorTemperature: lambda it: {MIREDS: it.colorTemperatureMireds},
    WindowCovering.Commands.UpOrOpen: lambda _: {LIFT: 0},
    WindowCovering.Commands.DownOrClose: lambda _: {LIFT: 10000},
    WindowCovering.Commands.StopMotion: lambda _: {},
    WindowCovering.Commands.GoToLiftPercentage: lambda it: {LIFT: it.liftPercent100thsValue},
    DoorLock.Commands.LockDoor: lambda _: {BOLT: LOCK_STATE.kLocked},
    DoorLock.Commands.UnlockDoor: lambda _: {BOLT: LOCK_STATE.kUnlocked},
    DoorLock.Commands.UnboltDoor: lambda _: {BOLT: LOCK_STATE.kUnlocked},
}

listeners = set()


def tell(received):
    print(json.dumps(received), flush=True)


async def store(node_id, path, value):
    NODES[node_id].attributes[path] = value
    for listener in list(listeners):
        event = models.EventMessage(models.EventType.ATTRIBUTE_UPDATED, (node_id, path, value))
        await listener.send_str(json_dumps(event))


# These take the same arguments as the methods of the real server's device controller.
async def device_command(
    node_id: int,
    endpoint_id: int,
    cluster_id: int,
    command_name: str,
    payload: dict,
    timed_request_timeout_ms: int | None = None,
    interaction_timeout_ms: int | None = None,
):
    kind = getattr(ALL_CLUSTERS[cluster_id].Commands, command_name)
    command = dataclass_from_dict(kind, payload, strict=True, allow_sdk_types=True)
    if kind.must_use_timed_invoke and not timed_request_timeout_ms:
        raise errors.UnknownError("InteractionModelError: NeedsTimedInteraction (0xc6)")
    if node_id == REFUSING_NODE:
        raise errors.UnknownError("InteractionModelError: Failure (0x1)")
    if node_id in MATTER_JS_ERRORS:
        raise errors.UnknownError(MATTER_JS_ERRORS[node_id])
    if node_id in (SLOW_NODE, SILENT_LOCK):
        await asyncio.sleep(1)
    first = next(iter(dataclasses.asdict(command).values()), None)
    tell({kind.__qualname__.replace(".Commands", ""): first})
    for attribute, value in EFFECTS[kind](command).items():
        await store(node_id, create_attribute_path_from_attribute(endpoint_id, attribute), value)


async def write_attribute(node_id: int, attribute_path: str, value: int):
    endpoint, cluster, attribute_id = parse_attribute_path(attribute_path)
    attribute = ALL_ATTRIBUTES[cluster][attribute_id]
    parsed = parse_value(attribute_path, value, attribute.attribute_type.Type, allow_none=False, allow_sdk_types=True)
    refused = attribute is HEATING and parsed > HIGHEST_HEATING
    if not refused:
        tell({attribute.__name__: getattr(parsed, "name", parsed)})
        await store(node_id, attribute_path, value)
    path = {"EndpointId": endpoint, "ClusterId": cluster, "AttributeId": attribute_id}
    return [{"Path": path, "Status": CONSTRAINT_ERROR if refused else 0}]


async def read_attribute(node_id: int, attribute_path: list[str]):
    if node_id == SILENT_LOCK:
        await asyncio.sleep(1)
    return {path: value for path, value in NODES[node_id].attributes.items() if path in attribute_path}


async def start_listening():
    return list(NODES.values())


async def answer(message):
    handler = APICommandHandler.parse(message.command, globals()[models.APICommand(message.command).value])
    try:
        arguments = parse_arguments(handler.signature, handler.type_hints, message.args, strict=True)
        return models.SuccessResultMessage(message.message_id, await handler.target(**arguments))
    except errors.MatterError as error:
        return models.ErrorResultMessage(message.message_id, error.error_code, str(error))


async def serve(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.send_str(json_dumps(models.ServerInfoMessage(1, 1, SCHEMA_VERSION, 9, "peer", False, False, False)))

    async def reply(message):
        answered = await answer(message)
        if not socket.closed:
            await socket.send_str(json_dumps(answered))
            if message.command == models.APICommand.START_LISTENING:
                listeners.add(socket)

    try:
        async with asyncio.TaskGroup() as replies:
            async for frame in socket:
                message = dataclass_from_dict(models.CommandMessage, json_loads(frame.data), strict=True)
                replies.create_task(reply(message))
    finally:
        listeners.discard(socket)
    return socket


app = web.Application()
app.router.add_get("/ws", serve)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), print=lambda _: tell("ready"))
