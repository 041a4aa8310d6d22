"""Names and limits that the bridge's modules share."""

DOMAIN = "bridle"

# Raised whenever the add-on and the bridge would misread each other's messages.
PROTOCOL = 1

AGENT = "conversation.bridle"
ASSISTANT = "conversation"
CONF_ADDON = "addon"
CONF_EXECUTION = "execution"
EVENT_DECISION = "bridle_decision"
SIGNAL_CHANGED = "bridle_changed"

PRESSURE_LEVELS = ["normal", "tight", "critical"]
