"""Reads what a script's or an intent's configured actions would do, on every branch. It decides nothing."""

import re
from math import isfinite
from typing import Any, Literal

from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.script import Script

from .targets import TARGET_KEYS, entities_in
from .variables import Scope, Value, deferred, known, render

type Unread = Literal["template", "hand_over", "program", "length"]

MAX_STEPS = 2000
PROGRAMS = frozenset({"shell_command", "rest_command", "python_script", "pyscript"})
# The keys of a call's data that an owner's range can bound.
SETTINGS = frozenset(
    {"brightness", "brightness_pct", "color_temp_kelvin", "humidity", "percentage", "position", "temperature"}
    | {"value", "volume_level"}
)
BRANCHES = ("sequence", "then", "else", "default", "choose", "parallel")
DEVICE_SERVICES = {"cover.set_position": "cover.set_cover_position", "valve.set_position": "valve.set_valve_position"}


class Reading:
    """The calls, the sentences handed to an agent, and the kinds of thing that could not be read."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._steps_left = MAX_STEPS
        self._within: list[Script] = []
        self.calls: list[dict[str, Any]] = []
        self.services: set[str] = set()
        # None stands for a sentence that could not be worked out.
        self.says: list[str | None] = []
        self.unread: set[Unread] = set()

    def read_script(self, script: Script, given: Scope) -> None:
        """Add what the script does with these variables."""
        if script in self._within:
            return
        scope = dict(given)
        for name, config in (script.variables.variables if script.variables else {}).items():
            scope.setdefault(name, deferred(self._hass, config, scope))
        self._within.append(script)
        self._read_steps(script.sequence, scope)
        self._within.pop()

    def read_entity(self, entity_id: str, given: Scope | None = None) -> None:
        """Add what a script or an automation does. With nothing given, its fields could hold anything."""
        component = self._hass.data.get(split_entity_id(entity_id)[0])
        entity = component and component.get_entity(entity_id)
        # One whose configuration is invalid is unavailable, and has no actions.
        if entity is None or self._hass.states.is_state(entity_id, "unavailable"):
            return
        if entity_id.startswith("automation."):
            self.read_script(entity.action_script, {})
        else:
            self.read_script(entity.script, dict.fromkeys(entity.fields, Value) if given is None else given)

    def _read_steps(self, steps: Any, scope: Scope) -> None:
        for step in steps:
            self._steps_left -= 1
            if self._steps_left < 0:
                self.unread.add("length")
                return
            if step.get("enabled") is not False:
                self._read_step(step, scope)

    def _read_step(self, step: dict[str, Any], scope: Scope) -> None:
        if "condition" in step:
            return
        for branch in BRANCHES:
            self._read_steps(step.get(branch, ()), scope)
        if "repeat" in step:
            self._read_loop(step["repeat"], scope)
        elif "variables" in step:
            for name, config in step["variables"].variables.items():
                # Which of two values holds depends on the branch that is taken.
                scope[name] = Value if name in scope else deferred(self._hass, config, scope)
        elif "event" in step:
            self.services.add("event")
        elif "scene" in step:
            self._add("scene.turn_on", [step["scene"]])
        elif "device_id" in step:
            service = f"{step['domain']}.{step.get('type')}"
            target = {"entity_id": step["entity_id"]} if "entity_id" in step else {"device_id": step["device_id"]}
            self._add(DEVICE_SERVICES.get(service, service), entities_in(self._hass, target, service), step)
        elif "action" in step or "service_template" in step:
            self._read_call(step, scope)

    def _read_loop(self, loop: dict[str, Any], scope: Scope) -> None:
        items = render(self._hass, loop.get("for_each"), scope)
        if not isinstance(items.value, list) or not items.value:
            self._read_steps(loop["sequence"], scope | {"repeat": Value})
            return
        for item in items.value:
            self._read_steps(loop["sequence"], scope | known({"repeat": {"item": item}}, sure=items.sure))

    def _read_call(self, step: dict[str, Any], scope: Scope) -> None:
        hass = self._hass
        named = render(hass, step.get("action") or step["service_template"], scope)
        service = str(named.value).lower() if named.sure else None
        data = self._fields(step.get("data", {}), scope) | self._fields(step.get("data_template", {}), scope)
        aims = data | self._fields(step.get("target", {}), scope)
        if "entity_id" in step:
            aims["entity_id"] = deferred(hass, step["entity_id"], scope)
        target = {key: aims[key]() for key in TARGET_KEYS if key in aims}
        entity_ids = entities_in(hass, {key: each.value for key, each in target.items()}, service)
        domain, _, name = (service or "").partition(".")
        if service is None or "" in aims or not all(each.sure for each in target.values()):
            self.unread.add("template")
            entity_ids += self._could_be(step, domain, unknown=not entity_ids)
        if "response_variable" in step:
            scope[step["response_variable"]] = Value

        if service == "conversation.process":
            self.unread.add("hand_over")
            text = data.get("text", Value)().value
            self.says.append(None if text is None else str(text))
        elif service in ("scene.apply", "scene.create"):
            listed = (data.get(key, Value)().value or () for key in ("entities", "snapshot_entities"))
            self._add(None, [each for some in listed for each in ([some] if isinstance(some, str) else some) if each])
        elif domain == "script" and (script := er.async_get(hass).async_get_entity_id(domain, domain, name)):
            self._add("script.turn_on", [script])
            self.read_entity(script, None if "" in data else data)
            return
        elif domain in PROGRAMS:
            self.unread.add("program")
        self._add(service, entity_ids, {key: data[key]().value for key in SETTINGS & data.keys() if data[key]().sure})
        self._read_started(service, entity_ids, data.get("variables", lambda: Value({}, sure=True))())

    def _read_started(self, service: str | None, entity_ids: list[str], variables: Value) -> None:
        given = known(variables.value, sure=variables.sure) if isinstance(variables.value, dict) else None
        for entity_id in entity_ids:
            starts = (".turn_on", ".toggle") if entity_id.startswith("script.") else (".trigger",)
            if entity_id.startswith(("script.", "automation.")) and (service is None or service.endswith(starts)):
                self.read_entity(entity_id, given)

    def _fields(self, config: Any, scope: Scope) -> Scope:
        """Return a call's data or target by key. The key "" shows that some keys are not known."""
        if isinstance(config, dict):
            return {key: deferred(self._hass, part, scope) for key, part in config.items()}
        whole = render(self._hass, config, scope)
        found = known(whole.value, sure=whole.sure) if isinstance(whole.value, dict) else {}
        return found if whole.sure else found | {"": Value}

    def _could_be(self, step: dict[str, Any], domain: str, *, unknown: bool) -> list[str]:
        """List the entities that the templates spell out, or else a stand-in: unlocking any lock is unlocking."""
        spelled = [
            each
            for each in re.findall(r"\b[a-z_]+\.\w+", repr(step))
            if self._hass.states.get(each) and each.startswith(f"{domain}.")
        ]
        return spelled or ([f"{domain}.unknown"] if domain and unknown else [])

    def _add(self, service: str | None, entity_ids: list[str], data: dict[str, Any] | None = None) -> None:
        self.services.add(service or "")
        values = {key: each for key, each in (data or {}).items() if key in SETTINGS and _is_number(each)}
        call = {"service": service, "entity_ids": sorted(set(entity_ids))} | ({"values": values} if values else {})
        if entity_ids and call not in self.calls:
            self.calls.append(call)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value)
