"""What the bridge says when the add-on says nothing."""

import json
from pathlib import Path

from .request import Reply

# Home Assistant imports an integration outside its event loop, so files may be read here.
NOTICES: dict[str, dict[str, str]] = {
    file.stem: json.loads(file.read_bytes()) for file in Path(__file__).with_name("spoken").glob("*.json")
}


def notice(key: str, language: str) -> Reply:
    """Return the notice in the request's language, else in English."""
    own = NOTICES.get(language.lower().replace("_", "-").partition("-")[0], {})
    return Reply(own.get(key, NOTICES["en"][key]), "failed", listen=False)
