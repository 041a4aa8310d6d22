"""Home Assistant's own sentence recogniser, used to propose and never to execute."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from traceback import walk_tb
from typing import TYPE_CHECKING, Any

from homeassistant.components.conversation import ConversationInput
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import intent

from .handlers import describe_handler
from .intents import has_handler, is_custom, match_targets
from .optional import optional, report, withdraw
from .responses import error_speech, success_speech

if TYPE_CHECKING:
    from hassil.intents import Intents, SlotList
    from hassil.recognize import RecognizeResult
    from homeassistant.components.conversation.default_agent import DefaultAgent, LanguageIntents

ERROR_KEYS = ("no_intent", "handle_error", "feature_not_supported", "duplicate_targets")
# Home Assistant reads a whole language again at each try, which would slow every sentence.
RETRY_SECONDS = 10
PARSERS = ("hassil", "yaml")


class Recogniser:
    """Reads sentences with the templates that the built-in agent would use. Where it cannot, nothing matches."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._custom: dict[str | None, tuple[LanguageIntents, Intents]] = {}
        self._retry_at: dict[str, float] = {}
        # The languages whose custom sentences have a fault, with what had been loaded when it showed.
        self._faulty: dict[str, LanguageIntents | None] = {}

    async def sentences(self, tag: str) -> LanguageIntents | None:
        """Return a language's sentences and responses, the household's among them."""
        if self._hass.loop.time() < self._retry_at.get(tag, -inf):
            return None
        with self._guarded(tag, None):
            language = await self._agent().async_get_or_load_intents(tag)
            if self._faulty.get(tag, language) is not language:
                del self._faulty[tag]
                if not self._faulty:
                    withdraw(self._hass, "custom_sentences")
            return language
        self._retry_at[tag] = self._hass.loop.time() + RETRY_SECONDS
        return None

    async def may_be_custom(self, heard: ConversationInput) -> bool:
        """Tell, at almost no cost, whether one of the household's own sentences could match."""
        language = await self.sentences(heard.language)
        if language is None:
            return False
        with self._guarded(heard.language, language):
            from hassil.intents import WildcardSlotList
            from hassil.recognize import recognize

            # Reloading the sentences makes a new object, which is how a stale entry is told.
            cached = self._custom.get(language.language_variant)
            if cached is None or cached[0] is not language:
                cached = self._custom[language.language_variant] = (language, _custom_sentences(language.intents))
            any_name: dict[str, SlotList] = {name: WildcardSlotList(name) for name in ("name", "area", "floor")}
            return bool(cached[1].intents) and recognize(heard.text, cached[1], slot_lists=any_name) is not None
        return False

    async def recognise(self, heard: ConversationInput, area_id: str | None) -> dict[str, Any]:
        """Return the exact match, if any, and the sentences that the language has for a refusal."""
        language = await self.sentences(heard.language)
        if language is None:
            return {"errors": {}}
        with self._guarded(heard.language, language):
            errors = {key: error_speech(self._hass, language, key) for key in ERROR_KEYS}
            results = await self._agent().async_recognize_intents(heard, strict_intents_only=True)
            matches = [self._describe(result, language, area_id) for result in results]
            if not matches:
                return {"errors": errors}
            best = next((match for match in matches if match["targets"]), matches[-1])
            if handler := describe_handler(self._hass, best["intent"], best["slots"], area_id):
                best["handler"] = handler
            return {"errors": errors, "match": best} | self._timers()
        return {"errors": {}}

    @contextmanager
    def _guarded(self, tag: str, language: LanguageIntents | None) -> Iterator[None]:
        """Tell a fault in the household's files, which YAML or the template parser raises, from a change in Core."""
        try:
            yield
        except Exception as error:
            if not _is_in_their_files(error):
                report(self._hass, "recogniser", error)
                return
            self._faulty[tag] = language
            report(self._hass, "custom_sentences", error)

    def _agent(self) -> DefaultAgent:
        from homeassistant.components.conversation.agent_manager import get_agent_manager

        agent = get_agent_manager(self._hass).default_agent
        assert agent is not None
        return agent

    def _timers(self) -> dict[str, int]:
        with optional(self._hass, "timers"):
            from homeassistant.components.intent.const import TIMER_DATA

            return {"timers": len(self._hass.data[TIMER_DATA].timers)}
        return {}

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
            "custom_sentence": is_custom(name) or _is_theirs(result.intent_metadata),
            "domain": result.context.get("domain"),
            "targets": [state.entity_id for state in targets],
            # A handler words its own reply, from what it finds when it runs.
            "speech": ""
            if has_handler(name)
            else success_speech(self._hass, language, name, result.response, slots, preview),
        }


def _is_in_their_files(error: Exception) -> bool:
    """Tell whether the error arose while sentences were being loaded or parsed."""
    if isinstance(error, ImportError):
        return False
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    return any(
        frame.f_code.co_name == "_load_intents" or frame.f_globals.get("__package__") in PARSERS for frame in frames
    )


def _is_theirs(metadata: dict[str, Any] | None) -> bool:
    from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE

    return bool((metadata or {}).get(METADATA_CUSTOM_SENTENCE))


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
            if is_custom(name) or _is_theirs(block.metadata)
        ]
        if data:
            kept[name] = replace(declared, data=data)
    return replace(intents, intents=kept)
