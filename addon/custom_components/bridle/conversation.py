"""The conversation agent, which passes each sentence to the add-on and speaks its reply."""

from dataclasses import replace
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
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode, IntentResponseType

from .bridge import BridleEntry
from .entity import BridleEntity
from .notices import notice
from .refusal import Refusal
from .request import Reply

ERROR_CODES = {"refused": IntentResponseErrorCode.NO_INTENT_MATCH, "failed": IntentResponseErrorCode.FAILED_TO_HANDLE}


async def async_setup_entry(_hass: HomeAssistant, entry: BridleEntry, add: AddConfigEntryEntitiesCallback) -> None:
    """Add the entity."""
    add([Agent(entry.runtime_data, "conversation.bridle")])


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
                return notice("no_answer", heard.language)
            return notice("token_revoked" if self.bridge.token_revoked else "offline", heard.language)
        # If Assist gives up, the cancellation reaches this future and so ends the request.
        return await request.reply or notice("unknown" if request.acted else "no_answer", heard.language)

    def _language(self, language: str | None) -> str:
        return language if language and language != MATCH_ALL else self.hass.config.language
