"""How the bridge says no."""


class Refusal(Exception):
    """A command that was not carried out, with the stable code that the add-on receives."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
