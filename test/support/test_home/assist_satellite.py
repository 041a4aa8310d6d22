"""An entity for each satellite, which fires `test_home_announcement` in place of speaking."""

from homeassistant.components.assist_satellite import AssistSatelliteEntity, AssistSatelliteEntityFeature

from . import DOMAIN


async def async_setup_entry(hass, _entry, add_entities):
    add_entities(Satellite(satellite["name"]) for satellite in hass.data[DOMAIN]["satellites"])


class Satellite(AssistSatelliteEntity):
    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    def __init__(self, name):
        self._attr_unique_id = name
        self._attr_device_info = {"identifiers": {(DOMAIN, name)}}

    async def async_internal_announce(self, message=None, **_media):
        """Stand in above `async_announce`, which would need a text-to-speech engine."""
        self.hass.bus.async_fire("test_home_announcement", {"entity_id": self.entity_id, "message": message})

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, _config):
        raise NotImplementedError

    def on_pipeline_event(self, _event):
        pass
