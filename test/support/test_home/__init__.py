"""What the demo integration lacks: any number of lights, players that search, and satellites that time and announce."""

from homeassistant.components.conversation import async_converse
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.config_entries import SOURCE_HASSIO, SOURCE_IMPORT
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.service_info.hassio import HassioServiceInfo

DOMAIN = "test_home"


async def async_setup(hass, config):
    async def discover(call):
        """Start a flow as Core does when the Supervisor passes on an add-on's announcement."""
        info = HassioServiceInfo(config={}, name=call.data["service"], slug=call.data["slug"], uuid=call.data["slug"])
        await hass.config_entries.flow.async_init(call.data["service"], context={"source": SOURCE_HASSIO}, data=info)

    async def hear(call):
        """Hand Bridle a sentence as a satellite's pipeline does: with the satellite's entity, and as no user."""
        text, satellite = call.data["text"], call.data["satellite_id"]
        await async_converse(hass, text, None, Context(), "en", "conversation.bridle", satellite_id=satellite)

    async def hear_half_a_pair(_call):
        """Core's own JSON reader turns such a sentence away, but speech-to-text can deliver one."""
        await async_converse(hass, "feed the \ud83d fish", None, Context(), "en", "conversation.bridle")

    hass.services.async_register(DOMAIN, "hear_half_a_pair", hear_half_a_pair)
    hass.services.async_register(DOMAIN, "discover", discover)
    hass.services.async_register(DOMAIN, "hear", hear)
    hass.data[DOMAIN] = config[DOMAIN]
    if not hass.config_entries.async_entries(DOMAIN):
        hass.async_create_task(hass.config_entries.flow.async_init(DOMAIN, context={"source": SOURCE_IMPORT}, data={}))
    return True


async def async_setup_entry(hass, entry):
    for satellite in hass.data[DOMAIN]["satellites"]:
        devices = dr.async_get(hass)
        device = devices.async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={(DOMAIN, satellite["name"])}, name=satellite["name"]
        )
        devices.async_update_device(device.id, area_id=ar.async_get(hass).async_get_or_create(satellite["area"]).id)

        def report(event, timer, device_id=device.id):
            hass.bus.async_fire("test_home_timer", {"event": event, "device_id": device_id, "name": timer.name})

        if not satellite.get("timerList"):
            async_register_timer_handler(hass, device.id, report)
    lists = ["timer_list"] if any(each.get("timerList") for each in hass.data[DOMAIN]["satellites"]) else []
    await hass.config_entries.async_forward_entry_setups(entry, ["assist_satellite", "light", "media_player", *lists])
    return True
