"""Lets a part that leans on Core's private code fail alone.

Such code is imported where it is used, inside `optional`, so that a rename in Core cannot keep the bridge from loading.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN

type Part = Literal["actions", "card", "custom_sentences", "pipelines", "recogniser", "timers"]

FAULTS: HassKey[dict[Part, str]] = HassKey(f"{DOMAIN}_faults")
MAX_ERROR_LENGTH = 400

_LOGGER = logging.getLogger(__name__)


@contextmanager
def optional(hass: HomeAssistant, part: Part) -> Iterator[None]:
    """Turn a failure of the block into a repair issue, and carry on after it."""
    try:
        yield
    except Exception as error:
        report(hass, part, error)


def report(hass: HomeAssistant, part: Part, error: Exception) -> None:
    """Raise the part's repair issue. The same fault is logged once."""
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:MAX_ERROR_LENGTH]
    if faults(hass).get(part) == cause:
        return
    faults(hass)[part] = cause
    _LOGGER.warning("Bridle carries on without its %s", part.replace("_", " "), exc_info=error)
    ir.async_create_issue(
        hass,
        DOMAIN,
        part,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=part,
        translation_placeholders={"error": cause},
    )


def withdraw(hass: HomeAssistant, *parts: Part) -> None:
    """Take back the parts' repair issues."""
    for part in parts:
        faults(hass).pop(part, None)
        ir.async_delete_issue(hass, DOMAIN, part)


def faults(hass: HomeAssistant) -> dict[Part, str]:
    """Return the cause of each part's failure."""
    return hass.data.setdefault(FAULTS, {})
