"""Devices need a config entry to belong to."""

from homeassistant.config_entries import ConfigFlow


class Flow(ConfigFlow, domain="test_home"):
    async def async_step_import(self, _data):
        return self.async_create_entry(title="Test home", data={})
