"""Set-up is one confirmation, whether the user starts it or the add-on announces itself."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult
from homeassistant.helpers.service_info.hassio import HassioServiceInfo

from .const import CONF_ADDON, CONF_EXECUTION, DOMAIN


class BridleConfigFlow(ConfigFlow, domain=DOMAIN):
    """The add-on connects to Home Assistant, so there is no address to ask for."""

    VERSION = 1
    _slug: str | None = None

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Confirm, and start with execution off."""
        if user_input is None:
            self._set_confirm_only()
            return self.async_show_form(step_id="user")
        return self.async_create_entry(title="Bridle", data={CONF_EXECUTION: False, CONF_ADDON: self._slug})

    async def async_step_hassio(self, discovery_info: HassioServiceInfo) -> ConfigFlowResult:
        """Offer the set-up. With this id, uninstalling the add-on removes the entry."""
        await self.async_set_unique_id(discovery_info.uuid)
        self._abort_if_unique_id_configured()
        self._slug = discovery_info.slug
        return await self.async_step_user()
