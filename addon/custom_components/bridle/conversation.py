"""The conversation agent, which passes each sentence to the add-on and speaks its reply."""

from dataclasses import replace
from time import time
from typing import Literal

from homeassistant.components.conversation import (
    AssistantContent,
    ChatLog,
    ConversationEntity,
    ConversationEntityFeature,
    ConversationInput,
    ConversationResult,
)
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode, IntentResponseType

from .bridge import BridleEntry
from .const import AGENT
from .entity import BridleEntity
from .notices import notice
from .refusal import Refusal
from .request import Reply, locate

ERROR_CODES = {"refused": IntentResponseErrorCode.NO_INTENT_MATCH, "failed": IntentResponseErrorCode.FAILED_TO_HANDLE}


async def async_setup_entry(_hass: HomeAssistant, entry: BridleEntry, add: AddConfigEntryEntitiesCallback) -> None:
    """Add the entity."""
    add([Agent(entry.runtime_data, AGENT)])


class Agent(BridleEntity, ConversationEntity):
    """Stays available while the add-on is down, so that it can say so."""

    _attr_name = None
    _attr_supported_features = ConversationEntityFeature.CONTROL

    @property
    def supported_languages(self) -> Literal["*"]:
        """Accept every language: those that Bridle lacks go through Home Assistant's recogniser."""
        return MATCH_ALL

    async def async_prepare(self, language: str | None = None) -> None:
        """Load the language's sentences while the user is still speaking."""
        await self.bridge.recogniser.sentences(self._language(language))

    async def _async_handle_message(self, user_input: ConversationInput, chat_log: ChatLog) -> ConversationResult:
        language = self._language(user_input.language)
        reply = await self._ask(replace(user_input, conversation_id=chat_log.conversation_id, language=language))
        chat_log.async_add_assistant_content_without_tools(AssistantContent(user_input.agent_id, reply.speech))
        response = IntentResponse(language)
        response.async_set_speech(reply.speech)
        if reply.outcome in ERROR_CODES:
            response.async_set_error(ERROR_CODES[reply.outcome], reply.speech)
        elif reply.outcome not in ("done", "scheduled"):
            response.response_type = IntentResponseType.QUERY_ANSWER
        return ConversationResult(response, chat_log.conversation_id, reply.listen)

    async def _ask(self, heard: ConversationInput) -> Reply:
        try:
            request = await self.bridge.ask(heard)
        except Refusal as refusal:
            if refusal.code != "not_subscribed":
                return self._fail("no_answer", heard)
            return self._fail("token_revoked" if self.bridge.token_revoked else "offline", heard)
        # If Assist gives up, the cancellation reaches this future and so ends the request.
        reply = await request.reply
        if request.lapsed and self.bridge.subscriber:
            self.bridge.set_silent(True)
        return reply or self._fail("unknown" if request.acted else "no_answer", heard)

    def _fail(self, code: str, heard: ConversationInput) -> Reply:
        """Put the failure on the card without the sentence, which only the add-on can redact."""
        reply = notice(code, heard.language)
        area_id = locate(self.hass, heard)[0]
        area = ar.async_get(self.hass).async_get_area(area_id) if area_id else None
        failure = {"at": time() * 1000, "room": area and area.name, "source": "bridge", "code": code}
        self.bridge.decisions.add(failure | {"text": "", "speech": reply.speech, "outcome": reply.outcome})
        return reply

    def _language(self, language: str | None) -> str:
        return language if language and language != MATCH_ALL else self.hass.config.language
