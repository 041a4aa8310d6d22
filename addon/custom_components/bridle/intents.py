"""The few of Home Assistant's intent handlers that Bridle may use.

Device intents are not among them: their handlers resolve targets afresh, and their "turn off" unlocks a lock.
"""

from typing import TYPE_CHECKING, Any

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import intent

from .const import ASSISTANT, DOMAIN
from .exposure import is_exposed
from .refusal import Refusal
from .request import locate
from .responses import error_speech, success_speech

if TYPE_CHECKING:
    from homeassistant.components.conversation.default_agent import LanguageIntents

MUSIC = "HassMediaSearchAndPlay"
READING = frozenset({intent.INTENT_GET_CURRENT_DATE, intent.INTENT_GET_CURRENT_TIME, intent.INTENT_TIMER_STATUS})
ACTING = frozenset(
    {
        intent.INTENT_START_TIMER,
        intent.INTENT_CANCEL_TIMER,
        intent.INTENT_CANCEL_ALL_TIMERS,
        intent.INTENT_INCREASE_TIMER,
        intent.INTENT_DECREASE_TIMER,
        intent.INTENT_PAUSE_TIMER,
        intent.INTENT_UNPAUSE_TIMER,
        intent.INTENT_BROADCAST,
        MUSIC,
    }
)
IMPLIED_DOMAINS = {MUSIC: "media_player", intent.INTENT_GET_TEMPERATURE: "climate", "HassGetWeather": "weather"}


def is_custom(name: str) -> bool:
    """Tell whether the household defined the intent."""
    return not name.startswith("Hass")


def has_handler(name: str) -> bool:
    """Tell whether the intent may reach its handler."""
    return name in READING or name in ACTING or is_custom(name)


def match_targets(hass: HomeAssistant, name: str, slots: dict[str, Any], area_id: str | None) -> list[State]:
    """Return the exposed entities that Home Assistant takes the slots to mean."""
    values = {key: slot["value"] for key, slot in slots.items()}
    constraints = intent.MatchTargetsConstraints(
        name=values.get("name"),
        area_name=values.get("area"),
        floor_name=values.get("floor"),
        domains=cv.ensure_list(IMPLIED_DOMAINS.get(name) or values.get("domain")),
        device_classes=cv.ensure_list(values.get("device_class")),
        features=MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA if name == MUSIC else None,
        single_target=name in (MUSIC, intent.INTENT_GET_TEMPERATURE),
        assistant=ASSISTANT,
    )
    if is_custom(name) or not constraints.has_constraints:
        return []
    found = intent.async_match_targets(hass, constraints, intent.MatchTargetsPreferences(area_id=area_id))
    return [state for state in found.states if is_exposed(hass, state.entity_id)] if found.is_match else []


def check_intent(hass: HomeAssistant, heard: ConversationInput, asked: dict[str, Any]) -> None:
    """Refuse an intent that could move a device that the gate has not seen."""
    name, slots = asked["name"], asked["slots"]
    if not has_handler(name):
        raise Refusal("bad_call", f"{name} may not reach its handler")
    if "conversation_command" in slots:
        raise Refusal("bad_call", "A timer's command would run later, without the gate")
    if name == MUSIC:
        players = [state.entity_id for state in match_targets(hass, name, slots, locate(hass, heard)[0])]
        if players != [asked.get("entity_id")]:
            raise Refusal("not_exposed", "The search would play on another player than the one approved")


async def handle_intent(
    hass: HomeAssistant, heard: ConversationInput, language: LanguageIntents, asked: dict[str, Any]
) -> dict[str, Any]:
    """Run a checked intent's handler, and return whether it succeeded and what it says."""
    area_id, device_id = locate(hass, heard)
    try:
        response = await intent.async_handle(
            hass,
            DOMAIN,
            asked["name"],
            asked["slots"] | ({"preferred_area_id": {"value": area_id}} if area_id else {}),
            context=heard.context,
            language=asked["language"],
            assistant=ASSISTANT,
            device_id=device_id,
            satellite_id=heard.satellite_id,
        )
    except intent.IntentError as error:
        key = getattr(error, "response_key", None) or "handle_error"
        return {"ok": False, "error": str(error), "speech": error_speech(hass, language, key)}
    speech = response.speech.get("plain", {}).get("speech") or success_speech(
        hass, language, asked["name"], asked.get("response"), asked["slots"], response
    )
    if response.response_type is intent.IntentResponseType.ERROR:
        return {"ok": False, "error": str(response.error_code), "speech": speech}
    return {"ok": True, "speech": speech}
