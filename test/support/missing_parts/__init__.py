"""Hides modules of Core from the bridge alone, as a rename would. `missing_parts.hide` changes which."""

import builtins
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.helpers.typing import ConfigType


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Hide the configured modules from the start."""
    hidden = set(config["missing_parts"]["modules"])
    real_import = builtins.__import__

    def guarded_import(name: str, importer: Any = None, *rest: Any, **named: Any) -> Any:
        importer = named.pop("globals", importer)
        if name in hidden and (importer or {}).get("__package__") == "custom_components.bridle":
            raise ModuleNotFoundError(f"No module named '{name}'")
        return real_import(name, importer, *rest, **named)

    async def hide(call: ServiceCall) -> None:
        hidden.clear()
        hidden.update(call.data["modules"])

    builtins.__import__ = guarded_import
    hass.services.async_register("missing_parts", "hide", hide)
    return True
