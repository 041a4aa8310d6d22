"""Works out a script's templates ahead of running it, as far as that can be done."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import Template


@dataclass(frozen=True)
class Value:
    """`sure` is false where it rests on what may change by the time of the run. A part that is not known is None."""

    value: Any = None
    sure: bool = False


# A variable is worked out only if a template that matters uses it.
type Scope = dict[str, Callable[[], Value]]


def known(values: Mapping[str, Any], *, sure: bool = True) -> Scope:
    """Return a scope of these values."""
    return {name: _constant(Value(value, sure)) for name, value in values.items()}


def deferred(hass: HomeAssistant, config: Any, scope: Scope) -> Callable[[], Value]:
    """Return a variable that is worked out in the scope as it stands now."""
    standing = dict(scope)
    return cache(lambda: render(hass, config, standing))


def render(hass: HomeAssistant, config: Any, scope: Scope) -> Value:
    """Fill in the templates in a piece of configuration. Nothing runs."""
    if isinstance(config, Template):
        return _render_template(hass, config, scope)
    if isinstance(config, list):
        items = [render(hass, item, scope) for item in config]
        return Value([item.value for item in items], all(item.sure for item in items))
    if isinstance(config, dict):
        parts = {key: render(hass, part, scope) for key, part in config.items()}
        return Value({key: part.value for key, part in parts.items()}, all(part.sure for part in parts.values()))
    return Value(config, sure=True)


def _render_template(hass: HomeAssistant, template: Template, scope: Scope) -> Value:
    used = {name: scope[name]() for name in set(re.findall(r"\w+", template.template)) & scope.keys()}
    if any(each.value is None and not each.sure for each in used.values()):
        return Value()
    # A copy, since a template that was once rendered strictly cannot be rendered in the usual way.
    info = Template(template.template, hass).async_render_to_info(
        {name: each.value for name, each in used.items()}, strict=True, log_fn=lambda _level, _message: None
    )
    if info.exception:
        return Value()
    changes = info.entities or info.domains or info.domains_lifecycle or info.all_states or info.all_states_lifecycle
    steady = not (changes or info.has_time or "random" in template.template)
    return Value(info.result(), steady and all(each.sure for each in used.values()))


def _constant(value: Value) -> Callable[[], Value]:
    return lambda: value
