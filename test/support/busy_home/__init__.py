"""A home with thousands of entities, or with a week of busy history, made in a moment."""

import sqlite3
from contextlib import closing

from homeassistant.components import websocket_api
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance

CONFIG_SCHEMA = cv.empty_config_schema("busy_home")
LIGHT = {
    "supported_color_modes": ["brightness"],
    "color_mode": "brightness",
    "brightness": 128,
    "supported_features": 0,
}
THINGS = ["Ceiling Light", "Floor Lamp", "Wall Light", "Desk Lamp", "Night Light"]


@websocket_api.websocket_command({"type": "busy_home/resize", "size": int})
def resize(hass, connection, message):
    """Have this many lights, fifty to a room."""
    registry, areas = er.async_get(hass), ar.async_get(hass)
    present = [entry.entity_id for entry in registry.entities.values() if entry.platform == "busy_home"]
    for entity_id in present[message["size"] :]:
        registry.async_remove(entity_id)
        hass.states.async_remove(entity_id)
    for index in range(len(present), message["size"]):
        area = areas.async_get_or_create(f"Room {index // 50}")
        entry = registry.async_get_or_create("light", "busy_home", str(index), suggested_object_id=f"busy_{index}")
        _name(hass, entry.entity_id, f"{THINGS[index % 5]} {index}", area_id=area.id)
    connection.send_result(message["id"])


@websocket_api.websocket_command({"type": "busy_home/rename", "index": int, "name": str})
def rename(hass, connection, message):
    _name(hass, f"light.busy_{message['index']}", message["name"])
    connection.send_result(message["id"])


def _name(hass, entity_id, name, **more):
    er.async_get(hass).async_update_entity(entity_id, name=name, **more)
    hass.states.async_set(entity_id, "on", LIGHT | {"friendly_name": name})


@websocket_api.websocket_command(
    {"type": "busy_home/record", "entity_id": str, "start": int, "step": int, "states": list}
)
@websocket_api.async_response
async def record(hass, connection, message):
    """Give an entity that the recorder knows a past: these states, `step` seconds apart."""

    def insert():
        with closing(sqlite3.connect(hass.config.path("home-assistant_v2.db"), timeout=60)) as database, database:
            known, attributes = database.execute(
                "SELECT metadata_id, attributes_id FROM states JOIN states_meta USING (metadata_id)"
                " WHERE states_meta.entity_id = ?",
                [message["entity_id"]],
            ).fetchone()
            first = database.execute("SELECT max(state_id) FROM states").fetchone()[0] + 1
            database.executemany(
                "INSERT INTO states (state_id, old_state_id, metadata_id, attributes_id, state, last_updated_ts)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                (
                    (
                        first + n,
                        first + n - 1 if n else None,
                        known,
                        attributes,
                        state,
                        message["start"] + n * message["step"],
                    )
                    for n, state in enumerate(message["states"])
                ),
            )

    await get_instance(hass).async_block_till_done()
    await hass.async_add_executor_job(insert)
    # The recorder remembers when its oldest row is from, and looks no further back.
    manager = get_instance(hass).states_manager
    manager._oldest_ts = min(manager.oldest_ts, message["start"])
    connection.send_result(message["id"])


@websocket_api.websocket_command({"type": "busy_home/withdraw", "command": str})
def withdraw(hass, connection, message):
    """Take a command away, as in a bridge from before it had it."""
    del hass.data[websocket_api.DOMAIN][message["command"]]
    connection.send_result(message["id"])


async def async_setup(hass, _config):
    for command in (resize, rename, record, withdraw):
        websocket_api.async_register_command(hass, command)
    return True
