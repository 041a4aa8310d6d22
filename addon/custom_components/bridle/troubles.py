"""Says when Bridle is not in charge: on the card at once, and in Repairs."""

from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.core import CALLBACK_TYPE, CoreState, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval

from .const import DOMAIN, SIGNAL_CHANGED
from .pipelines import describe_others, describe_pipelines, is_agent_disabled, watch_pipelines

if TYPE_CHECKING:
    from .bridge import Bridge

# Long enough for Bridle to restart. It counts only while Home Assistant is running.
GRACE_SECONDS = 30
REVIEW_INTERVAL = timedelta(seconds=5)

ABSENT = ("not_connected", "token_revoked", "not_answering")
FIXABLE = ("agent_disabled", "other_agent", "prefer_local_intents")


class Troubles:
    """Keeps the card's warnings and the repair issues true."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._hass = bridge.hass
        self._raised: dict[str, dict[str, str]] = {}
        self._present_at = bridge.hass.loop.time()
        self._absent = True

    def watch(self) -> CALLBACK_TYPE:
        """Review them at every change, until the returned function is called."""
        listeners = [
            watch_pipelines(self._hass, self.review),
            async_dispatcher_connect(self._hass, SIGNAL_CHANGED, self.review),
            async_track_time_interval(self._hass, self.review, REVIEW_INTERVAL, cancel_on_shutdown=True),
        ]

        def stop() -> None:
            for remove in listeners:
                remove()
            self._raise({})
            self._bridge.decisions.warn(["not_loaded"])

        self.review()
        return stop

    @callback
    def review(self, _now: object = None) -> None:
        """Look again."""
        found, now = self._find(), self._hass.loop.time()
        was_absent, self._absent = self._absent, any(name in ABSENT for name in found)
        if not (was_absent and self._absent and self._hass.state is CoreState.running):
            self._present_at = now
        self._bridge.decisions.warn(list(found))
        in_grace = now - self._present_at < GRACE_SECONDS
        self._raise({name: words for name, words in found.items() if not (in_grace and name in ABSENT)})

    def _find(self) -> dict[str, dict[str, str]]:
        bridge, hass = self._bridge, self._hass
        found: dict[str, dict[str, str]] = {}
        if bridge.subscriber is None:
            found["token_revoked" if bridge.token_revoked else "not_connected"] = {}
        elif bridge.silent:
            found["not_answering"] = {}
        if is_agent_disabled(hass):
            found["agent_disabled"] = {}
        elif preferred := (describe_others(hass) or {}).get("preferred"):
            found["other_agent"] = {"pipeline": preferred}
        if names := [pipeline["name"] for pipeline in describe_pipelines(hass) if pipeline["prefers_local"]]:
            found["prefer_local_intents"] = {"pipelines": ", ".join(names)}
        return found

    def _raise(self, issues: dict[str, dict[str, str]]) -> None:
        for name in self._raised.keys() - issues.keys():
            ir.async_delete_issue(self._hass, DOMAIN, name)
        # Raising an issue that stands changes nothing, and brings back one whose fix left the cause in place.
        for name, words in issues.items():
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                name,
                is_fixable=name in FIXABLE,
                severity=ir.IssueSeverity.ERROR if name in ABSENT else ir.IssueSeverity.WARNING,
                translation_key=name,
                translation_placeholders=words,
            )
        self._raised = issues
