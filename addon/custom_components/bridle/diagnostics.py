"""What a bug report needs, without anything that was said."""

from typing import Any

from homeassistant.core import HomeAssistant

from .bridge import BridleEntry
from .pipelines import describe_pipelines


async def async_get_config_entry_diagnostics(hass: HomeAssistant, entry: BridleEntry) -> dict[str, Any]:
    """Return the bridge's state and how the latest requests ended."""
    bridge = entry.runtime_data
    decisions = [
        {key: decision.get(key) for key in ("at", "language", "outcome", "code", "source", "ms")}
        for decision in bridge.decisions.recent
    ]
    return bridge.status() | {"pipelines": describe_pipelines(hass), "decisions": decisions}
