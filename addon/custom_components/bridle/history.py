"""Reduces an entity's recorded states to a few figures. A meter has 200,000 in a week, too many to send."""

from collections import Counter
from collections.abc import Iterator
from math import isfinite
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util.dt import utc_from_timestamp

from .exposure import is_exposed
from .refusal import Refusal

PAGE_ROWS = 5000
MAX_TRANSITIONS = 200

type Span = dict[str, float]


async def summarise_history(hass: HomeAssistant, entity_id: str, spans: list[Span]) -> dict[str, Any]:
    """Return the first, lowest and highest number in the spans, and how often each state followed each other."""
    if not is_exposed(hass, entity_id):
        raise Refusal("not_exposed", f"{entity_id} is not exposed to Assist")
    if "recorder" not in hass.config.components:
        raise Refusal("no_recorder", "Home Assistant keeps no history")
    try:
        return await get_instance(hass).async_add_executor_job(_summarise, hass, entity_id, spans)
    except ImportError as error:
        # The add-on then reads the rows itself, as it does with a bridge that lacks this command.
        raise Refusal("unknown_command", "This Home Assistant's recorder cannot be read from here") from error


def _summarise(hass: HomeAssistant, entity_id: str, spans: list[Span]) -> dict[str, Any]:
    notable: dict[str, tuple[float, State]] = {}
    counted: Counter[tuple[str | None, str]] = Counter()
    last = None
    for row in (row for span in spans for row in _rows(hass, entity_id, span)):
        if row.state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
            continue
        if row.state != last and len(counted) <= MAX_TRANSITIONS:
            counted[last, row.state] += 1
        last = row.state
        if (value := _number(row.state)) is None:
            continue
        notable.setdefault("first", (value, row))
        if value < notable.setdefault("lowest", (value, row))[0]:
            notable["lowest"] = (value, row)
        if value > notable.setdefault("highest", (value, row))[0]:
            notable["highest"] = (value, row)
    summary: dict[str, Any] = {
        key: {"at": round(row.last_updated.timestamp() * 1000), "state": row.state} for key, (_, row) in notable.items()
    }
    if len(counted) <= MAX_TRANSITIONS:
        summary["transitions"] = [
            {"to": to, "count": count} | ({} if before is None else {"from": before})
            for (before, to), count in counted.items()
        ]
    return summary


def _rows(hass: HomeAssistant, entity_id: str, span: Span) -> Iterator[State]:
    """Yield the changes of state a page at a time, so that Home Assistant does not hold them all either."""
    # Imported here, since the recorder is optional and brings its database library with it.
    from homeassistant.components.recorder.history import state_changes_during_period

    after, end = utc_from_timestamp((span["start"] - 1) / 1000), utc_from_timestamp(span["end"] / 1000)
    while True:
        page = state_changes_during_period(
            hass, after, end, entity_id, no_attributes=True, limit=PAGE_ROWS, include_start_time_state=False
        ).get(entity_id, [])
        yield from page
        if len(page) < PAGE_ROWS or page[-1].last_updated <= after:
            return
        after = page[-1].last_updated


def _number(state: str) -> float | None:
    try:
        value = float(state)
    except ValueError:
        return None
    return value if isfinite(value) else None
