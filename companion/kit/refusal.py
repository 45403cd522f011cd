"""The one way to say no."""

from typing import Literal

Code = Literal[
    "malformed",
    "unknown-token",
    "not-yours",
    "wrong-code",
    "not-found",
    "too-late",
    "name-taken",
    "too-large",
    "illegal",
    "too-many",
    "not-saved",
    "rules-fault",
]


class Refused(Exception):
    """Nothing was changed. The message is for a player: what happened, and what to do."""

    def __init__(self, message: str, code: Code = "illegal") -> None:
        super().__init__(message)
        self.message = message
        self.code: Code = code
