"""Leaderboards in words, and as a spreadsheet."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import StrEnum

from bot.quiz import sheets
from bot.storage.scores import Board, Standing
from bot.text.phrasebook import Phrasebook, code

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
COLUMNS = ("season", "place", "user_id", "name", "points", "correct", "answered")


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
    """An id is written as a mention, since a spreadsheet keeps only 15 digits of a number."""
    return sheets.write(
        [COLUMNS, *((season, place, f"<@{id_}>", *rest) for season, place, id_, *rest in rows)]
    )
