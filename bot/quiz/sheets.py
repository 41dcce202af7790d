"""CSV in which text stays text, whichever separator a spreadsheet assumes."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Where a cell may begin: one that parts cells at semicolons or tabs ignores our quotes.
_START = r"(?:^|(?<=[;\t\n\r]))"
# A formula, or what would be turned into a date or lose digits.
_NOT_TEXT = r"""(?=['" \u3000]*[-=+@＝＋－＠]|'*(?:\d\d?(?:[-/:]\d{1,4}){1,2}|0\d+|\d{12,})$)"""
_UNGUARDED, _GUARD = re.compile(_START + _NOT_TEXT), re.compile(f"{_START}'{_NOT_TEXT}")


def write(rows: Iterable[Sequence[object]]) -> bytes:
    """Marked as UTF-8 for Excel."""
    text = io.StringIO()
    guarded = ([_UNGUARDED.sub("'", it) if isinstance(it, str) else it for it in row] for row in rows)
    csv.writer(text).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """Without the apostrophes that `write` adds."""
    return _GUARD.sub("", cell)
