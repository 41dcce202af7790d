"""A puzzle's picture, and the table on which its story ends."""

from dataclasses import replace

from bot.answers import rows
from bot.answers.table_picture import table_row
from bot.pictures.model import Look, Row, Table, TableSide
from bot.puzzles.foul import ronned
from bot.text.phrasebook import Phrasebook
from rules.core.events import By
from rules.core.hand import Hand
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, seats
from rules.game.progress import last_hand
from rules.puzzles import Kind, Puzzle
from rules.puzzles.model import NeedQuestion
from rules.puzzles.need import deals_last
from rules.round.player import Discard
from rules.round.state import Round
from rules.rulings.furiten import rule_furiten
from rules.rulings.questions import (
    FinalQuestion,
    FuritenQuestion,
    KanQuestion,
    RiichiQuestion,
    TableQuestion,
    WaitsQuestion,
    WinQuestion,
)
from rules.rulings.table import rule_table


def table_of(puzzle: Puzzle) -> Round | None:
    """With no claim of the asker's on it, if the puzzle asks whether they may make one."""
    match puzzle.question:
        case TableQuestion() as question:
            return rule_table(question, puzzle.rules).table
        case FuritenQuestion() | WinQuestion(tile=None) as it:
            told = FuritenQuestion(it.hand, it.discards, it.events, it.seat, it.riichi)
            return rule_furiten(told, puzzle.rules).table
    return None


def picture(puzzle: Puzzle, table: Round | None, say: Phrasebook) -> list[Row]:
    match puzzle.question:
        case TableQuestion() as question if table:
            return _referees_view(question, table, say)
        case FuritenQuestion() | WinQuestion() as question if table:
            return _own_view(question, table, say)
        case WinQuestion() as question:
            return _win(question, say)
        case KanQuestion() as question:
            return [rows.hand_row(say, question.hand.hand, question.tile)]
        case WaitsQuestion() | RiichiQuestion() as question:
            pond = [Discard(tile) for tile in question.discards or ()]
            return [
                rows.hand_row(say, question.hand.hand),
                *([rows.discards_row(say, None, pond)] if pond else []),
            ]
        case NeedQuestion(final):
            return [_standings(final, puzzle.rules, say)]
    return []


def glance(puzzle: Puzzle, table: Round | None, say: Phrasebook) -> list[Row]:
    """The asker's own tiles, if the picture has them under a table."""
    match puzzle.question:
        case TableQuestion() as question:
            return _shown(question, say)
        case FuritenQuestion(seat=Seat() as seat) | WinQuestion(seat=Seat() as seat) if table:
            player, offer = table.players[seat], table.offer
            assert player.hand
            won_on = offer.tile if offer and puzzle.kind is not Kind.FURITEN else None
            hand = rows.hand_row(say, player.hand, player.drawn or won_on, label=say("puzzle.label.now"))
            return [hand, rows.discards_row(say, None, player.discards)] if player.discards else [hand]
    return []


def _shown(question: TableQuestion, say: Phrasebook) -> list[Row]:
    shown = (it.shown for it in question.events if it.shown)
    return [rows.hand_row(say, hand, ronned(question), label=say("puzzle.label.shown")) for hand in shown]


def _with_places(row: Row, *places: TableSide) -> Row:
    return replace(row, table=Table(places))


def _own_view(question: FuritenQuestion | WinQuestion, table: Round, say: Phrasebook) -> list[Row]:
    assert question.seat
    row, player = table_row(say, table, question.seat), table.players[question.seat]
    assert row.table and player.hand
    if question.riichi and question.discards:
        mine, *others = row.table.places
        turned = len(question.discards) - 2  # one discard has followed it, so ippatsu is over
        pond = tuple(replace(face, sideways=at == turned) for at, face in enumerate(mine.pond))
        row = _with_places(row, replace(mine, pond=pond), *others)
    return [row, rows.hand_row(say, Hand(player.hand.concealed), player.drawn, label=say("puzzle.label.now"))]


def _referees_view(question: TableQuestion, table: Round, say: Phrasebook) -> list[Row]:
    """Without the sticks, since whose are paid may be the answer."""
    row = table_row(say, table, question.seat)
    assert row.table
    places = (replace(place, stick=False) for place in row.table.places)
    return [_with_places(row, *places), *_shown(question, say)]


def _win(question: WinQuestion, say: Phrasebook) -> list[Row]:
    label = say(f"label.win_by.{question.by or By.RON}")
    found = [rows.hand_row(say, question.hand.hand, question.tile, Look.FOCUS, label)]
    if dora := question.dora:
        found.append(Row((rows.group(dora),), say("puzzle.alt.dora", tiles=dora), label=say("label.dora")))
    return found


def _standings(final: FinalQuestion, rules: Ruleset, say: Phrasebook) -> Row:
    assert final.me
    ranked, places = sorted(final.scores, reverse=True), []
    for turns in range(len(seats(rules.players))):
        player = final.me.after(rules.players, turns)
        score, seat = final.scores[player - 1], last_hand(rules).seat_of(player - 1, rules.players)
        place = say(f"final.place.{ranked.index(score) + 1}")
        name = say("puzzle.need.other" if turns else "puzzle.need.you", place=place)
        states = (say.format_field(score, ""), *[say("puzzle.need.dealer")] * deals_last(player, rules))
        places.append(TableSide(name, say(f"table_picture.wind.{seat}"), states, (), (), stick=False))
    alt = "\n".join(" · ".join((place.name, *place.states)) for place in places)
    return Row((), alt, table=Table(tuple(places)))
