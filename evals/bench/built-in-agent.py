"""Home Assistant's own conversation agent behind the protocol of `bridle pipe`, so that one suite scores both.

The agent, its sentences and its intent handlers are the real ones. Devices are states alone: calls are noted, not run.
"""

import asyncio
import json
import logging
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from unittest.mock import AsyncMock, MagicMock, Mock
from zoneinfo import ZoneInfo

from homeassistant import bootstrap, config_entries, core, loader
from homeassistant.components import conversation, media_player, todo
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent import TIMER_DATA, async_register_timer_handler
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.setup import async_setup_component

DOMAINS = [
    *("intent", "conversation", "light", "switch", "fan", "cover", "valve", "lock", "climate", "humidifier"),
    *("media_player", "vacuum", "lawn_mower", "weather", "todo", "scene", "script", "button", "input_boolean"),
    *("automation", "assist_satellite"),
]
calls: list[dict] = []
# The id that the suite gives each area, by the registry's.
area_ids: dict[str, str] = {}
# A broadcast finds its targets among real entities, which this home lacks.
satellites_elsewhere: list[str] = []


def note(entity_id: str, service: str, **data: object) -> None:
    calls.append({"domain": entity_id.split(".")[0], "service": service, "entity_ids": [entity_id], "data": data})


async def note_call(_registry, domain, service, data=None, *_args, target=None, **_options):
    data = {**(data or {}), **(target or {})}
    ids = data.pop("entity_id", [])
    ids = [ids] if isinstance(ids, str) else list(ids)
    if service == "search_media":
        found = media_player.BrowseMedia(
            media_class="track",
            media_content_id=data["search_query"],
            media_content_type="music",
            title=data["search_query"],
            can_play=True,
            can_expand=False,
        )
        return {ids[0]: media_player.SearchMedia(result=[found])}
    if "cleaning_area_id" in data:
        data["cleaning_area_id"] = [area_ids[one] for one in data["cleaning_area_id"]]
    if service == "announce":
        ids = satellites_elsewhere
    # Home Assistant passes its own turn_on and turn_off to each entity's domain.
    for entity_id in ids:
        note(entity_id, service, **data)
    return None


class TodoList:
    """The handlers for lists, and for a step of volume, call an entity and not a service."""

    def __init__(self, entity):
        self.entity_id = entity["entity_id"]
        self.todo_items = [
            todo.TodoItem(item["summary"], item["summary"], item.get("status") or "needs_action")
            for item in entity.get("items") or []
        ]

    async def async_create_todo_item(self, item):
        note(self.entity_id, "add_item", item=item.summary)

    async def async_update_todo_item(self, item):
        note(self.entity_id, "update_item", item=item.summary, status="completed")

    async def async_delete_todo_items(self, uids):
        note(self.entity_id, "remove_item", item=uids[0])


class Player:
    def __init__(self, entity):
        self.entity_id = entity["entity_id"]
        self.volume_level = (entity.get("attributes") or {}).get("volume_level")

    async def async_volume_up(self):
        note(self.entity_id, "volume_up")

    async def async_volume_down(self):
        note(self.entity_id, "volume_down")

    async def async_set_volume_level(self, volume):
        note(self.entity_id, "volume_set", volume_level=volume)


class Home:
    def __init__(self, hass, entry):
        self.hass = hass
        self.entry = entry
        self.areas = {}
        self.satellite = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={("bench", "satellite")}
        )
        async_register_timer_handler(hass, self.satellite.id, lambda *_: None)

    async def clear(self):
        hass = self.hass
        for timer in list(hass.data[TIMER_DATA].timers):
            await hass.data[TIMER_DATA].async_cancel_timer(timer)
        for entity in list(er.async_get(hass).entities.values()):
            if entity.platform == "bench":
                er.async_get(hass).async_remove(entity.entity_id)
                hass.states.async_remove(entity.entity_id)
        for area in list(ar.async_get(hass).async_list_areas()):
            ar.async_get(hass).async_delete(area.id)
        for floor in list(fr.async_get(hass).async_list_floors()):
            fr.async_get(hass).async_delete(floor.floor_id)

    async def load(self, home):
        await self.clear()
        self.zone = ZoneInfo(home.get("time_zone") or "UTC")
        hass, entities = self.hass, home.get("entities") or []
        floors = {
            one["id"]: fr.async_get(hass).async_create(one["name"], aliases=set(one.get("aliases") or [])).floor_id
            for one in home.get("floors") or []
        }
        self.areas = {}
        for one in home.get("areas") or []:
            area = ar.async_get(hass).async_get_or_create(one["name"])
            aliases, floor = set(one.get("aliases") or []), floors.get(one.get("floor_id"))
            self.areas[one["id"]] = ar.async_get(hass).async_update(area.id, aliases=aliases, floor_id=floor).id
            area_ids[area.id] = one["id"]
        device_areas = {one["id"]: one.get("area_id") for one in home.get("devices") or []}
        for one in entities:
            self.add(one, self.areas.get(one.get("area_id") or device_areas.get(one.get("device_id"))))
        self.satellites = [one for one in entities if one["entity_id"].startswith("assist_satellite.")]
        lists = {one["entity_id"]: TodoList(one) for one in entities if one["entity_id"].startswith("todo.")}
        hass.data[todo.DATA_COMPONENT] = SimpleNamespace(get_entity=lists.get)
        hass.data[media_player.DOMAIN] = SimpleNamespace(entities=[Player(one) for one in entities])
        await hass.async_block_till_done()
        get_agent_manager(hass).default_agent._intent_cache.clear()

    def add(self, entity, area_id):
        domain, object_id = entity["entity_id"].split(".")
        registry = er.async_get(self.hass)
        made = registry.async_get_or_create(domain, "bench", object_id, suggested_object_id=object_id).entity_id
        aliases = [er.COMPUTED_NAME, *(entity.get("aliases") or [])]
        registry.async_update_entity(made, name=entity["name"], aliases=aliases, area_id=area_id)
        async_expose_entity(self.hass, "conversation", made, entity.get("exposed") is not False)
        attributes = {**(entity.get("attributes") or {}), "friendly_name": entity["name"]}
        self.hass.states.async_set(made, str(entity["state"]), attributes)

    async def say(self, text, language):
        calls.clear()
        heard = await conversation.async_converse(
            self.hass, text, None, core.Context(), language, device_id=self.satellite.id
        )
        return heard.response, list(calls)

    async def turn(self, message):
        language = message.get("language") or "en"
        dr.async_get(self.hass).async_update_device(self.satellite.id, area_id=self.areas.get(message.get("area_id")))
        satellites_elsewhere[:] = [
            one["entity_id"] for one in self.satellites if one.get("area_id") != message.get("area_id")
        ]
        response, made = await self.say(message["text"], language)
        now = datetime.fromisoformat(message["now"]) if message.get("now") else datetime.now(UTC)
        pending = []
        for timer in list(self.hass.data[TIMER_DATA].timers.values()):
            at = (now + timedelta(seconds=timer.created_seconds)).astimezone(self.zone).strftime("%Y-%m-%dT%H:%M")
            if timer.conversation_command:
                _, later = await self.say(timer.conversation_command, language)
                pending.append({"kind": "schedule", "at": at, "calls": later})
            else:
                pending.append({"kind": "timer", "at": at, "seconds": timer.created_seconds, "text": timer.name})
        return {
            "outcome": "refused" if response.error_code else "done" if made else "answered",
            "speech": response.speech.get("plain", {}).get("speech", ""),
            "source": "built-in",
            "calls": made,
            "pending": pending,
        }


async def start(folder):
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    # Other parts register their pages with the web server. Nothing here needs one, and none listens.
    hass.http, hass.auth = AsyncMock(register_view=Mock(), app=MagicMock()), MagicMock()
    hass.config.components.add("http")
    for domain in ["homeassistant", *DOMAINS]:
        await async_setup_component(hass, domain, {})
    await hass.async_block_till_done()
    core.ServiceRegistry.async_call = note_call
    entry = config_entries.ConfigEntry(
        domain="bench",
        title="bench",
        data={},
        options={},
        source="user",
        version=1,
        minor_version=1,
        unique_id=None,
        discovery_keys={},
        subentries_data=[],
    )
    hass.config_entries._entries[entry.entry_id] = entry
    return Home(hass, entry)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        home = await start(folder)
        while line := await asyncio.to_thread(sys.stdin.readline):
            message = json.loads(line)
            if "home" in message:
                await home.load(message["home"])
            reply = {"ready": True} if "home" in message else await home.turn(message)
            print(json.dumps(reply, default=str), flush=True)
        await home.hass.async_stop(force=True)


# Parts that need real audio hardware complain as they are set up, and are not used.
logging.disable()
asyncio.run(main())
