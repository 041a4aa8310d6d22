"""The second safety boundary: what is checked here holds even if the add-on is wrong."""

from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv

from .exposure import is_exposed, is_own, with_members
from .refusal import Refusal
from .targets import TARGET_KEYS


def may_control(user: User | None, entity_id: str | None = None) -> bool:
    """Tell whether the user may move the entity or, with none given, all of them.

    A satellite speaks as no user, and Home Assistant lets it control what is exposed.
    """
    if user is None:
        return True
    if not user.is_active:
        return False
    if entity_id is None:
        return user.permissions.access_all_entities(POLICY_CONTROL)
    return user.permissions.check_entity(entity_id, POLICY_CONTROL)


def check_call(hass: HomeAssistant, domain: str, service: str, entity_id: str, data: dict[str, Any]) -> None:
    """Refuse a call that could reach anything but the exposed entity that it names."""
    if not is_exposed(hass, entity_id):
        raise Refusal("not_exposed", f"{entity_id} is not exposed to Assist")
    if any(is_own(hass, member) for member in with_members(hass, [entity_id])):
        raise Refusal("not_exposed", f"{entity_id} holds one of Bridle's own entities")
    if not entity_id.startswith(f"{domain}."):
        raise Refusal("bad_call", f"{entity_id} is not in the domain {domain}")
    # Home Assistant skips an unavailable entity and reports success.
    if hass.states.is_state(entity_id, STATE_UNAVAILABLE):
        raise Refusal("unavailable", f"{entity_id} is unavailable")
    if TARGET_KEYS & data.keys():
        raise Refusal("bad_call", "A call's data cannot name further targets")
    for member in cv.ensure_list(data.get("group_members")):
        if not isinstance(member, str) or not is_exposed(hass, member):
            raise Refusal("not_exposed", f"{member} is not exposed to Assist")
    # Services such as scene.apply or script.<name> ignore the target, so exposure would not confine them.
    registered = hass.services.async_services_for_domain(domain).get(service)
    if registered is None or registered.schema is None or not cv.is_entity_service_schema(registered.schema):
        raise Refusal("bad_call", f"{domain}.{service} is not a service that acts on entities")
