"""Asks the owner's fallback agent, provided that it cannot control the home."""

from asyncio import timeout

from homeassistant.components.conversation import (
    ConversationEntity,
    ConversationEntityFeature,
    ConversationInput,
    async_converse,
    async_get_agent,
)
from homeassistant.const import CONF_LLM_HASS_API
from homeassistant.core import HomeAssistant
from homeassistant.helpers.intent import IntentResponseType

from .refusal import Refusal

TIMEOUT_SECONDS = 30
MAX_CHARACTERS = 2000
PROMPT = (
    "Your answer is spoken aloud, so keep it short and plain. You can neither see nor control this home, and you "
    "cannot set timers, keep lists or send messages. Never say that you did or will. If asked to, say that you cannot."
)


def check_agent(hass: HomeAssistant, agent_id: str) -> None:
    """Refuse an agent that is not there, or that declares or is given any way to act."""
    agent = async_get_agent(hass, agent_id) if agent_id.startswith("conversation.") else None
    if not isinstance(agent, ConversationEntity) or not agent.available:
        raise Refusal("no_agent", f"{agent_id} is not an available conversation agent")
    if (agent.supported_features or 0) & ConversationEntityFeature.CONTROL or _has_tools(agent):
        raise Refusal("agent_controls", f"{agent_id} can control the home")


async def ask_fallback(hass: HomeAssistant, agent_id: str, heard: ConversationInput) -> str:
    """Return the agent's answer. Nothing is awaited between the check and the hand-over."""
    check_agent(hass, agent_id)
    # In Bridle's own conversation it could read every earlier sentence, the commands and refusals among them.
    conversation_id = heard.conversation_id and f"bridle-fallback-{heard.conversation_id}"
    try:
        async with timeout(TIMEOUT_SECONDS):
            result = await async_converse(
                hass, heard.text, conversation_id, heard.context, heard.language, agent_id, extra_system_prompt=PROMPT
            )
    except TimeoutError:
        raise Refusal("agent_failed", f"{agent_id} did not answer in {TIMEOUT_SECONDS} seconds") from None
    said = str(result.response.speech.get("plain", {}).get("speech") or "")
    speech = said.strip()[:MAX_CHARACTERS].encode(errors="replace").decode()
    if result.response.response_type is IntentResponseType.ERROR or not speech:
        raise Refusal("agent_failed", f"{agent_id} gave no answer: {speech}")
    return speech


def _has_tools(agent: ConversationEntity) -> bool:
    """Read its settings too, since an agent declares its features only when it is loaded, and some never do."""
    entry = agent.platform.config_entry
    if entry is None:
        return False
    subentry = entry.subentries.get(agent.registry_entry.config_subentry_id or "") if agent.registry_entry else None
    return any(each.get(CONF_LLM_HASS_API) for each in (entry.data, entry.options, subentry.data if subentry else {}))
