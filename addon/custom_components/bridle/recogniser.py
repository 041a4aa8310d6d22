"""Home Assistant's own sentence recogniser, used to propose and never to execute."""

from dataclasses import replace
from typing import Any

from hassil.intents import Intent, Intents, SlotList, WildcardSlotList
from hassil.recognize import RecognizeResult, recognize
from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.components.conversation.default_agent import DefaultAgent, LanguageIntents
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import intent

from .intents import has_handler, is_custom, match_targets
from .responses import error_speech, success_speech

ERROR_KEYS = ("no_intent", "handle_error", "feature_not_supported", "duplicate_targets")
ANY_NAME: dict[str, SlotList] = {name: WildcardSlotList(name) for name in ("name", "area", "floor")}


def default_agent(hass: HomeAssistant) -> DefaultAgent:
    """Return the built-in agent, which the conversation integration sets up before this one loads."""
    agent = get_agent_manager(hass).default_agent
    assert agent is not None
    return agent


class Recogniser:
    """Reads sentences with the templates that the built-in agent would use."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._custom: dict[str | None, tuple[LanguageIntents, Intents]] = {}

    async def may_be_custom(self, heard: ConversationInput) -> bool:
        """Tell, at almost no cost, whether one of the household's own sentences could match."""
        language = await default_agent(self._hass).async_get_or_load_intents(heard.language)
        if language is None:
            return False
        # Reloading the sentences makes a new object, which is how a stale entry is told.
        cached = self._custom.get(language.language_variant)
        if cached is None or cached[0] is not language:
            cached = self._custom[language.language_variant] = (language, _custom_sentences(language.intents))
        custom = cached[1]
        return bool(custom.intents) and recognize(heard.text, custom, slot_lists=ANY_NAME) is not None

    async def recognise(self, heard: ConversationInput, area_id: str | None) -> dict[str, Any]:
        """Return the exact match, if any, and the sentences that the language has for a refusal."""
        agent = default_agent(self._hass)
        language = await agent.async_get_or_load_intents(heard.language)
        if language is None:
            return {"errors": {}}
        errors = {key: error_speech(self._hass, language, key) for key in ERROR_KEYS}
        results = await agent.async_recognize_intents(heard, strict_intents_only=True)
        matches = [self._describe(result, language, area_id) for result in results]
        if not matches:
            return {"errors": errors}
        best = next((match for match in matches if match["targets"]), matches[-1])
        return {"errors": errors, "match": best, "timers": len(self._hass.data[TIMER_DATA].timers)}

    def _describe(self, result: RecognizeResult, language: LanguageIntents, area_id: str | None) -> dict[str, Any]:
        name = result.intent.name
        slots = {key: {"value": slot.value, "text": slot.text or slot.value} for key, slot in result.entities.items()}
        targets = match_targets(self._hass, name, slots, area_id)
        preview = _preview(language, targets, slots)
        return {
            "intent": name,
            "slots": slots,
            "response": result.response,
            "custom_intent": is_custom(name),
            "custom_sentence": is_custom(name) or bool((result.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE)),
            "domain": result.context.get("domain"),
            "targets": [state.entity_id for state in targets],
            # A handler words its own reply, from what it finds when it runs.
            "speech": ""
            if has_handler(name)
            else success_speech(self._hass, language, name, result.response, slots, preview),
        }


def _preview(language: LanguageIntents, targets: list[State], slots: dict[str, Any]) -> intent.IntentResponse:
    """Sort the targets as a handler would, for a response template to speak of."""
    wanted = slots.get("state", {}).get("value")
    states = [wanted] if isinstance(wanted, str) else wanted
    response = intent.IntentResponse(language.intents.language)
    response.async_set_states(
        [target for target in targets if not states or target.state in states],
        [target for target in targets if states and target.state not in states],
    )
    return response


def _custom_sentences(intents: Intents) -> Intents:
    """Keep the household's sentences alone, without their conditions, so that they match at least what they would."""
    kept = {}
    for name, declared in intents.intents.items():
        data = [
            replace(block, requires_context={}, excludes_context={}, name_domains=None)
            for block in declared.data
            if is_custom(name) or (block.metadata or {}).get(METADATA_CUSTOM_SENTENCE)
        ]
        if data:
            kept[name] = Intent(name, data)
    return replace(intents, intents=kept)
