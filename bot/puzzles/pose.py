"""A puzzle as a player sees it before answering. Nothing here looks at which choice is right."""

from dataclasses import dataclass, replace

from bot.answers import rows
from bot.answers.timeline import timeline
from bot.pictures.model import Face, Group, Look, Row, Sign
from bot.puzzles.labels import label
from bot.text.phrasebook import Phrasebook
from rules.core.events import CALL_ACTS, RIICHI_ACTS, Act, Events
from rules.core.ruleset import OPTIONS
from rules.core.tiles import NORTH_TILE, Seat
from rules.puzzles import Kind, Level, Puzzle, Topic
from rules.round.player import Discard
from rules.rulings.questions import (
    FuritenQuestion,
    KanQuestion,
    Question,
    RiichiQuestion,
    TableQuestion,
    WinQuestion,
)


@dataclass(frozen=True, slots=True)
class Posed:
    """`prompt` is Discord markdown, `rows` are the picture, and `labels` name the choices in order."""

    prompt: str
    rows: list[Row]
    labels: list[str]


def name_of(thing: Kind | Topic | Level, say: Phrasebook) -> str:
    return say(f"puzzle.{type(thing).__name__.lower()}.{thing}")


def trap_name(trap: str, say: Phrasebook) -> str:
    """Show it only after the answer, at which it hints."""
    return say(f"puzzle.trap.{trap}")


def pose(puzzle: Puzzle, say: Phrasebook) -> Posed:
    question = puzzle.question
    lines = [f"**{_asks(puzzle, say)}**", say("puzzle.gap").join(_facts(puzzle, say))]
    if isinstance(question, FuritenQuestion | WinQuestion | TableQuestion):
        lines += timeline(say, question.events or (), question.seat, {})
    shown = ("players",) * (puzzle.rules.players == 3) + puzzle.options
    if shown:
        rules = [say.rule(name, OPTIONS[name].of(puzzle.rules)) for name in shown]
        lines.append(say("puzzle.rules", rules=say("puzzle.between_rules").join(rules)))
    labels = [label(puzzle, choice, say) for choice in puzzle.choices]
    return Posed("\n".join(filter(None, lines)), _rows(question, say), labels)


def _asks(puzzle: Puzzle, say: Phrasebook) -> str:
    match puzzle.question:
        case KanQuestion(tile=None):
            return say("puzzle.kan.ask_future")
        case WinQuestion(events=[*_, last]):
            return say(
                f"puzzle.{puzzle.kind}.ask",
                tile=last.tile or NORTH_TILE,
                by=say(f"puzzle.by.{puzzle.question.by}"),
            )
    return say(f"puzzle.{puzzle.kind}.ask")


def _facts(puzzle: Puzzle, say: Phrasebook) -> list[str]:
    question = puzzle.question
    match question:
        case RiichiQuestion():
            return [
                say("puzzle.fact.points", points=question.points),
                say("puzzle.fact.wall", count=question.wall),
            ]
        case KanQuestion():
            source = [say(f"puzzle.fact.{question.from_}", tile=question.tile)] if question.tile else []
            return [_riichi_fact(question.riichi, say), *source, say("puzzle.fact.wall", count=question.wall)]
        case FuritenQuestion() | WinQuestion():
            return _own_facts(puzzle.kind, question, say)
        case TableQuestion():
            return [
                say("puzzle.fact.carried", count=question.sticks, honba=question.honba),
                say("puzzle.fact.valid"),
            ]
    return []


def _riichi_fact(riichi: bool | None, say: Phrasebook) -> str:
    return say("puzzle.fact.riichi" if riichi else "puzzle.fact.no_riichi")


def _own_facts(kind: Kind, question: FuritenQuestion | WinQuestion, say: Phrasebook) -> list[str]:
    if isinstance(question, WinQuestion) and kind is Kind.RON:
        seat = say("puzzle.fact.seat_and_round", seat=question.seat, round=say(f"round.{question.round}"))
    else:
        seat = say("puzzle.fact.seat", seat=question.seat)
    facts = [seat]
    if not any(event.act in RIICHI_ACTS and event.seat is question.seat for event in question.events or ()):
        facts.append(_riichi_fact(question.riichi, say))
    if kind is not Kind.BONUS:
        facts.append(say("puzzle.fact.none_passed"))
    return [*facts, say("puzzle.fact.before")]


def _rows(question: Question, say: Phrasebook) -> list[Row]:
    if isinstance(question, TableQuestion):
        return [_moves_row(question.events, say)]
    found = [
        rows.hand_row(say, question.hand.hand, question.tile if isinstance(question, KanQuestion) else None)
    ]
    if not isinstance(question, KanQuestion) and question.discards:
        discards = [Discard(tile) for tile in question.discards]
        if isinstance(question, FuritenQuestion | WinQuestion) and question.riichi:
            discards[-2].sideways = True  # one discard has followed it, so ippatsu is over
        found.append(rows.discards_row(say, None, discards))
    if isinstance(question, FuritenQuestion | WinQuestion) and question.events:
        last = Look.FOCUS if isinstance(question, WinQuestion) else Look.PLAIN
        found.append(_moves_row(question.events, say, last))
    return found


def _moves_row(events: Events, say: Phrasebook, last: Look = Look.PLAIN) -> Row:
    """Each tile that a player puts on the table, in order. The prompt says the same in words."""
    moves: list[tuple[Seat, Group]] = []
    winners: list[Seat] = []
    for event in events:
        act, tile = event.act, NORTH_TILE if event.act is Act.KITA else event.tile
        if event.seat and act in (Act.RON, Act.TSUMO):
            winners.append(event.seat)
        if not (event.seat and tile) or (act is Act.DRAW and event is not events[-1]):
            continue
        if act in CALL_ACTS:
            seat, (face,) = moves[-1]
            moves[-1] = seat, (replace(face, look=Look.FADED),)
        elif act is Act.CLOSED_KAN:
            moves.append((event.seat, (Face(None), Face(tile), Face(tile), Face(None))))
        else:
            pon = rows.group([tile.plain] * 3) if act is Act.ADDED_KAN else ()
            look = last if event is events[-1] else Look.PLAIN
            moves.append((event.seat, (*pon, Face(tile, look, sideways=act in RIICHI_ACTS or bool(pon)))))
    claims: list[Sign | Seat] = [Sign.ARROW, *winners] if winners else []
    return Row((*(part for move in moves for part in move), *claims), say("puzzle.alt.moves"))
