"""A server's own questions as a spreadsheet's CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from charset_normalizer import from_bytes

from bot.parsing.lexicon import meanings, squash
from bot.quiz import sheets
from bot.quiz.own import MOST_QUESTIONS, MOST_WRONG, read_question
from bot.storage.questions import OwnQuestion
from bot.text.phrasebook import Phrasebook
from config.vocabulary import vocabulary
from rules.core.errors import Ambiguous, InputError, TooLong, Unreadable

LARGEST_FILE = 2 * 1024**2
HEADER_ROWS, HEADER_LETTERS = 20, 10_000  # within which the titles must come
LONGEST_TITLE = 40
MOST_COLUMNS = 100
# What Excel saves in, where the bot's languages are spoken.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp932", "gb18030", "cp950"]
SPREADSHEET_ERRORS = {"#NAME?", "#VALUE!", "#REF!", "#ERROR!", "#DIV/0!"}


@dataclass(slots=True)
class Sheet:
    """`faults` go by the row's number in a spreadsheet. `left_out` are the titles of other columns."""

    questions: list[OwnQuestion] = field(default_factory=list)
    faults: dict[int, InputError] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def write_sheet(questions: Iterable[OwnQuestion], say: Phrasebook) -> bytes:
    question, right, wrong, *rest = (say(f"own.column.{it}") for it in vocabulary("quiz")["column"])
    header = [question, right, *(f"{wrong} {number}" for number in range(1, MOST_WRONG + 1)), *rest]
    rows = (
        [it.text, *it.choices, *[""] * (1 + MOST_WRONG - len(it.choices)), it.explanation, it.hand]
        for it in questions
    )
    return sheets.write([header, *rows])


@cache
def _titles() -> dict[str, str]:
    return meanings(vocabulary("quiz")["column"])


def _columns(row: list[str]) -> list[str | None]:
    titles = (squash(cell[:LONGEST_TITLE]).rstrip("0123456789") for cell in row[:MOST_COLUMNS])
    return [_titles().get(title) for title in titles]


def _rows(text: str, separator: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """`strict` refuses a quotation that is left open, which would swallow the rows after it."""
    lines, number = io.StringIO(text, newline=""), 0
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        for number, row in enumerate(reader, 1):
            yield number, row
    except csv.Error:
        raise Unreadable("own.broken", row=number + 1) from None


def read_sheet(data: bytes) -> Sheet:
    """Keep it off the loop."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1)
    # In a short file the library may rank a garbled Shift JIS above valid UTF-8.
    text = str(max(readings, key=lambda it: "utf_8" in it.could_be_from_charset, default=""))
    for separator in ",;\t":
        for number, header in islice(_rows(text[:HEADER_LETTERS], separator, strict=False), HEADER_ROWS):
            if {"question", "right", "wrong"} <= set(_columns(header)):
                return _read_rows(header, islice(_rows(text, separator, strict=True), number, None))
    raise Unreadable("own.no_header")


def _read_rows(header: list[str], rows: Iterator[tuple[int, list[str]]]) -> Sheet:
    columns = _columns(header)
    for title, column in zip(header, columns, strict=False):
        if column not in (None, "wrong") and columns.count(column) > 1:
            raise Ambiguous("own.column_twice", spot=title)
    sheet = Sheet(
        left_out=[it for it, column in zip(header, columns, strict=False) if it.strip() and not column]
    )
    for number, row in rows:
        if "".join(row).strip() and row != header:
            try:
                sheet.questions.append(_read_row(header, columns, row))
            except InputError as fault:
                sheet.faults[number] = fault
        if len(sheet.questions) + len(sheet.faults) > MOST_QUESTIONS:
            raise TooLong("own.full", most=MOST_QUESTIONS)
    if not sheet.questions and not sheet.faults:
        raise Unreadable("own.empty")
    return sheet


def _read_row(header: list[str], columns: list[str | None], row: list[str]) -> OwnQuestion:
    if beyond := "".join(row[len(header) :]).strip():
        raise Unreadable("own.beyond", spot=beyond)
    cells = [(name, sheets.unguarded(cell)) for name, cell in zip(columns, row, strict=False) if name]
    if spoilt := next((cell for _, cell in cells if cell in SPREADSHEET_ERRORS), None):
        raise Unreadable("own.spoilt", spot=spoilt)
    text, right, explanation, hand = (
        dict(cells).get(it, "") for it in ("question", "right", "explanation", "hand")
    )
    return read_question(text, right, [cell for name, cell in cells if name == "wrong"], explanation, hand)
