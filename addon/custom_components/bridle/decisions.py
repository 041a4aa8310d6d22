"""The feed of the dashboard card."""

from collections import deque
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send

KEPT = 50
SIGNAL_FEED = "bridle_feed"


class Decisions:
    """The latest decisions, newest first. They hold what was said, so they stay in memory and out of the recorder."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.recent: deque[dict[str, Any]] = deque(maxlen=KEPT)
        self.warnings: list[str] | None = None

    def add(self, decision: dict[str, Any]) -> None:
        """Keep a decision and show it on every open card."""
        self.recent.appendleft(decision)
        async_dispatcher_send(self._hass, SIGNAL_FEED, {"decision": decision})

    def warn(self, warnings: list[str]) -> None:
        """Show on every open card why Bridle is not in charge."""
        if warnings != self.warnings:
            self.warnings = warnings
            async_dispatcher_send(self._hass, SIGNAL_FEED, {"recent": list(self.recent), "warnings": warnings})

    def erase(self) -> None:
        """Forget them, as when the owner erases the traces."""
        self.recent.clear()
        async_dispatcher_send(self._hass, SIGNAL_FEED, {"recent": []})
