"""A house note as part of a message."""

import re

# Markup anywhere, and what would start a heading or a list. A colon makes links and emoji.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#@]|:(?=\S)|^[-+]|(?<=\d)\.(?=\s)")


def note_text(note: str) -> str:
    """One line that reads as it was typed, in which no mention, link or markup works."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(note.split()))
