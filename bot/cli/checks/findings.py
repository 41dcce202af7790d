"""The outcome of one check, as one line."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Finding:
    """The text of one that has not passed says what to do."""

    subject: str
    text: str
    passed: bool = True

    def __str__(self) -> str:
        return f"{'ok  ' if self.passed else 'FAIL'}  {self.subject}: {' '.join(self.text.split())}"


def failed(subject: str, text: str) -> Finding:
    return Finding(subject, text, passed=False)
