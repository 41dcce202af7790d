"""Leaderboards in words, and as a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import StrEnum

from bot.storage.scores import Board, Standing
from bot.text.phrasebook import Phrasebook, code

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
COLUMNS = ("season", "place", "user_id", "name", "points", "correct", "answered")
FORMULA_STARTS = tuple("=+-@＝＋－＠")


class Span(StrEnum):
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"

    def board(self, server_id: int, season: int, day: date) -> Board:
        """The one that holds this day."""
        if self is Span.ALL:
            return Board(server_id)
        periods = {Span.WEEK: str(day - timedelta(day.weekday())), Span.MONTH: f"{day:%Y-%m}"}
        return Board(server_id, season, periods.get(self, ""))


def lines(standings: Iterable[Standing], say: Phrasebook) -> str:
    """Names, not mentions: a phone shows a mention that does not ping as an unknown user."""
    return "\n".join(
        say(
            "board.line",
            place=(it.points and MEDALS.get(it.place)) or f"**#{it.place}**",
            name=code(it.name),
            points=it.points,
            correct=it.correct,
            answered=it.answered,
        )
        for it in standings
    )


def spreadsheet(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV, marked as UTF-8 for Excel. A name never becomes a formula."""

    def cell(value: object) -> object:
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS) else value

    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS, *(map(cell, row) for row in rows)])
    return text.getvalue().encode("utf-8-sig")
