"""Copies of the add-on's timers on the devices where they were set, which show and ring them.

Home Assistant has no public way to follow a voice timer by its id, so this reaches into its timer manager and its timer
lists. Whatever fails here leaves the timer to be announced instead.
"""

import logging
from asyncio import Lock, TimerHandle
from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.storage import Store
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .mirror import Message
from .outlets import Outlet, find_outlet

_LOGGER = logging.getLogger(__name__)

MANAGER = "intent.timer"
TIMER_LIST = "timer_list"
# A timer that could be started and not stopped would ring after it was cancelled.
CONTROLS = ("async_cancel_timer", "async_add_time", "async_pause_timer", "async_unpause_timer")
# The two sides count in whole seconds, and a message takes a moment.
SLACK_SECONDS = 1.5
REMEMBERED = 50


@dataclass
class Copy:
    """One timer on a device."""

    keeper: Any
    own_id: str
    outlet: Outlet
    name: str | None
    left: float
    since: float
    paused: bool = False
    end: TimerHandle | None = None

    def left_at(self, now: float) -> float:
        """Return the seconds that it has left."""
        return self.left if self.paused else self.left - (now - self.since)


class DeviceTimers:
    """Keeps the devices in step with the add-on. A copy runs on while the add-on is away, and rings on time."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._copies: dict[str, Copy] = {}
        self._lock = Lock()
        # On disk, so that an add-on which returns after a restart of Home Assistant does not ring them again.
        self._store = Store[list[str]](hass, 1, f"{DOMAIN}.rung_timers")
        self._rung: list[str] = []

    async def load(self) -> None:
        """Recall which timers have rung."""
        self._rung = await self._store.async_load() or []

    async def show(self, timers: list[Message], *, may_start: bool) -> None:
        """Make the devices hold these timers, and no other of Bridle's."""
        wanted = {timer["id"]: timer for timer in timers}
        async with self._lock:
            for timer_id in [*(self._copies.keys() - wanted.keys()), *wanted]:
                try:
                    await self._bring_in_step(timer_id, wanted.get(timer_id), may_start)
                except Exception as error:
                    self._forget(timer_id)
                    _LOGGER.warning("A timer could not be shown on its device: %r", error)

    async def has_rung(self, timer_id: str) -> bool:
        """Tell whether the device has rung the timer, or is about to."""
        async with self._lock:
            copy = self._copies.get(timer_id)
            return timer_id in self._rung or (copy is not None and self._is_heard(copy))

    async def ring(self, outlet: Outlet, name: str, language: str) -> bool:
        """Sound the device's own ring, with a timer of one second. Tell whether it has one."""
        try:
            return await self._start(outlet, 1, name, language) is not None
        except Exception as error:
            _LOGGER.warning("A device's own ring could not be started: %r", error)
            return False

    def rings_until_stopped(self, outlet: Outlet) -> bool:
        """Tell whether the device has a timer list, as ESPHome's do. Others chime a few times and fall silent."""
        return self._timer_list(outlet) is not None

    async def _bring_in_step(self, timer_id: str, timer: Message | None, may_start: bool) -> None:
        now = self._hass.loop.time()
        copy = self._copies.get(timer_id)
        # The add-on strikes a timer off just before it rings.
        if copy and not timer and not copy.paused and copy.left_at(now) <= SLACK_SECONDS:
            return
        if copy and (not timer or timer.get("name") != copy.name or copy.keeper is not self._keeper(copy.outlet)):
            self._forget(timer_id)
            if copy.keeper is self._keeper(copy.outlet):
                await copy.keeper.async_cancel_timer(copy.own_id)
            copy = None
        if not timer:
            return
        if not copy:
            if not may_start or timer_id in self._rung or (timer["left"] <= 0 and not timer["paused"]):
                return
            outlet = find_outlet(self._hass, timer)
            copy = await self._start(outlet, max(1, ceil(timer["left"])), timer.get("name"), timer["language"])
            if not copy:
                return
            self._copies[timer_id] = copy
        await self._adjust(timer_id, copy, timer["left"], timer["paused"])

    async def _adjust(self, timer_id: str, copy: Copy, left: float, paused: bool) -> None:
        now = self._hass.loop.time()
        copy.left, copy.since = copy.left_at(now), now
        if paused != copy.paused:
            await (copy.keeper.async_pause_timer if paused else copy.keeper.async_unpause_timer)(copy.own_id)
            copy.paused = paused
        if abs(left - copy.left) > SLACK_SECONDS:
            await copy.keeper.async_add_time(copy.own_id, timedelta(seconds=round(left - copy.left)))
            copy.left = left
        if copy.end:
            copy.end.cancel()
        copy.end = None if paused else self._hass.loop.call_later(copy.left, self._ended, timer_id)

    def _ended(self, timer_id: str) -> None:
        if self._is_heard(self._copies.pop(timer_id)):
            self._rung = [*self._rung, timer_id][-REMEMBERED:]
            self._store.async_delay_save(lambda: self._rung)

    def _forget(self, timer_id: str) -> None:
        if (copy := self._copies.pop(timer_id, None)) and copy.end:
            copy.end.cancel()

    def _is_heard(self, copy: Copy) -> bool:
        """A timer list that has been reloaded is another, and has lost its timers."""
        return copy.outlet.is_there(self._hass) and copy.keeper is self._keeper(copy.outlet)

    async def _start(self, outlet: Outlet, seconds: int, name: str | None, language: str) -> Copy | None:
        keeper = self._keeper(outlet)
        if keeper is None:
            return None
        if keeper is self._timer_list(outlet):
            own_id = await keeper.async_create_timer(name=name, duration=timedelta(seconds=seconds))
        else:
            hours, minutes = divmod(seconds // 60, 60)
            own_id = keeper.start_timer(outlet.device_id, hours, minutes, seconds % 60, language=language, name=name)
        return Copy(keeper, own_id, outlet, name, seconds, self._hass.loop.time())

    def _keeper(self, outlet: Outlet) -> Any:
        """Return what holds the device's timers: its timer list, else the timer manager, else nothing."""
        manager = self._hass.data.get(MANAGER)
        handled = outlet.device_id in getattr(manager, "handlers", ())
        keeper = self._timer_list(outlet) or (manager if handled else None)
        return keeper if all(hasattr(keeper, control) for control in CONTROLS) else None

    def _timer_list(self, outlet: Outlet) -> Any:
        find = getattr(self._hass.data.get(TIMER_LIST), "get_entity", None)
        if find is None or outlet.device_id is None:
            return None
        entries = er.async_entries_for_device(er.async_get(self._hass), outlet.device_id)
        return next(filter(None, (find(entry.entity_id) for entry in entries if entry.domain == TIMER_LIST)), None)


@singleton(HassKey[DeviceTimers](f"{DOMAIN}_device_timers"), async_=True)
async def device_timers(hass: HomeAssistant) -> DeviceTimers:
    """Return the one keeper of copies, which outlasts a reload of the bridge as the devices' timers do."""
    timers = DeviceTimers(hass)
    await timers.load()
    return timers
