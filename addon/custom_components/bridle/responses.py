"""Speaks through Home Assistant's own response templates, which exist in every language that it knows."""

from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers.intent import IntentResponse
from homeassistant.helpers.template import Template, TemplateState

if TYPE_CHECKING:
    from homeassistant.components.conversation.default_agent import LanguageIntents


def error_speech(hass: HomeAssistant, language: LanguageIntents, key: str, **variables: Any) -> str:
    """Return one of the language's error sentences, or its general one."""
    errors = language.error_responses
    return _render(hass, errors.get(key), variables) or _render(hass, errors.get("handle_error"), {})


def success_speech(
    hass: HomeAssistant,
    language: LanguageIntents,
    intent: str,
    key: str | None,
    slots: dict[str, Any],
    response: IntentResponse,
) -> str:
    """Return the sentence that the matched template names as its response."""
    matched = [TemplateState(hass, state) for state in response.matched_states]
    unmatched = [TemplateState(hass, state) for state in response.unmatched_states]
    spoken = {name: slot["text"] for name, slot in slots.items()}
    variables = {
        "slots": spoken | response.speech_slots,
        "state": next(iter(matched + unmatched), None),
        "query": {"matched": matched, "unmatched": unmatched},
    }
    return _render(hass, language.intent_responses.get(intent, {}).get(key or ""), variables)


def _render(hass: HomeAssistant, source: str | None, variables: dict[str, Any]) -> str:
    try:
        return " ".join(Template(source or "", hass).async_render(variables, parse_result=False).split())
    except TemplateError:
        return ""
