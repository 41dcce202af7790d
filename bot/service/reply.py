"""What every reply gives, whichever feature makes it."""

from typing import Protocol


class Reply(Protocol):
    @property
    def fields(self) -> dict[str, object]:
        """Its JSON form. A reply that asks back has an `error`."""

    @property
    def text(self) -> str: ...
