"""The four ways in which input can be wrong."""

from typing import ClassVar


class InputError(ValueError):
    """Bad input. `key` names the catalogue's sentence for it, and `details` fill that sentence."""

    code: ClassVar[str]

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


class Unreadable(InputError):
    """The text is in no form that we know."""

    code = "unreadable"


class Ambiguous(InputError):
    """The text has two meanings."""

    code = "ambiguous"


class Impossible(InputError):
    """The text is clear, but no table could look like that."""

    code = "impossible"


class TooLong(InputError):
    """The input is past a stated limit."""

    code = "too_long"
