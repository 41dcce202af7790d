"""A puzzle as a player sees it before answering. Nothing here looks at which choice is right."""

from dataclasses import dataclass, field
from zlib import crc32

from bot.answers.table_picture import move_numbers
from bot.answers.timeline import describe
from bot.pictures.model import Row
from bot.puzzles.labels import label
from bot.puzzles.mistake import WORDING
from bot.puzzles.scene import glance, picture, table_of
from bot.text.phrasebook import Phrasebook
from rules.core.events import CALL_ACTS, DISCARD_ACTS, Act, Event
from rules.core.ruleset import OPTIONS
from rules.core.tiles import NORTH_TILE, Seat
from rules.puzzles import Kind, Level, Puzzle, Topic
from rules.puzzles.model import MistakeQuestion, NeedQuestion
from rules.puzzles.need import deals_last
from rules.round.state import Round
from rules.rulings.questions import (
    FuritenQuestion,
    KanQuestion,
    RiichiQuestion,
    TableQuestion,
    WaitsQuestion,
    WinQuestion,
)
from rules.rulings.win import rule_win
from rules.scoring.yaku import Name

_IN_THE_PICTURE = (Act.DISCARD, Act.DRAW, Act.START, Act.SHOW, Act.IN_RIICHI)
_ENDINGS = (Act.TSUMO, Act.WALL_ENDS, Act.GAME_ENDS)


@dataclass(frozen=True, slots=True)
class Posed:
    """`prompt` is Discord markdown, `rows` are the picture if there is one, and `labels` name the choices.

    `said` are the choices as they read away from the prompt, where a letter would mean nothing.
    `glance` stands in for `rows` under a verdict, where they would push it off a phone's screen.
    """

    prompt: str
    rows: list[Row]
    labels: list[str]
    said: list[str] = field(default_factory=list)
    glance: list[Row] = field(default_factory=list)


def name_of(thing: Kind | Topic | Level, say: Phrasebook) -> str:
    return say(f"puzzle.{type(thing).__name__.lower()}.{thing}")


def trap_name(puzzle: Puzzle, say: Phrasebook) -> str:
    """Show it only after the answer, at which it hints. Kinds that share a trap's name may word it apart."""
    own = f"puzzle.{puzzle.kind}.trap.{puzzle.trap}"
    return say(own if own in say.sentences else f"puzzle.trap.{puzzle.trap}")


def pose(puzzle: Puzzle, say: Phrasebook) -> Posed:
    question, table = puzzle.question, table_of(puzzle)
    sentences = _facts(puzzle, say)
    if table:
        me = getattr(question, "seat", None)
        sentences += _moves(table, me, say) if me else _riichi_and_ending(table, say)
    lines = [f"**{_asks(puzzle, say)}**", say("puzzle.gap").join(sentences)]
    labels = said = [label(puzzle, choice, say) for choice in puzzle.choices]
    if isinstance(question, MistakeQuestion):
        said = [say(WORDING + name) for name in question.cases]
        lines += [f"**{letter}** {text}" for letter, text in zip(labels, said, strict=True)]
    shown = ("players",) * (puzzle.rules.players == 3) + puzzle.options
    rules = say("puzzle.between_rules").join(say.rule(it, OPTIONS[it].of(puzzle.rules)) for it in shown)
    small_print = [*_small_print(puzzle, say), *([say("puzzle.rules", rules=rules)] if rules else [])]
    lines.append("-# " + say("puzzle.gap").join(small_print) if small_print else "")
    prompt = "\n".join(filter(None, lines))
    return Posed(prompt, picture(puzzle, table, say), labels, said, glance(puzzle, table, say))


def _asks(puzzle: Puzzle, say: Phrasebook) -> str:
    """One of several wordings, and always the same for the same puzzle."""
    key, values = "ask", dict[str, object]()
    match puzzle.question:
        case KanQuestion(tile=tile):
            key, values = "ask" if tile else "ask_future", {"tile": tile}
        case WinQuestion(tile=None, events=[*_, last], by=by):
            values = {"tile": last.tile or NORTH_TILE, "by": say(f"puzzle.by.{by}"), "seat": last.seat}
        case WinQuestion(yaku=[*names]):
            values = {"yaku": [Name(name) for name in names]}
        case NeedQuestion(way=way):
            key = f"ask_{way}"
        case MistakeQuestion(penalty=penalty):
            key = f"ask_{penalty}"
    key = f"puzzle.{puzzle.kind}.{key}"
    wordings = [it for it in (key, f"{key}_2", f"{key}_3") if it in say.sentences]
    return say(wordings[crc32(repr(puzzle.question).encode()) % len(wordings)], **values)


def _facts(puzzle: Puzzle, say: Phrasebook) -> list[str]:
    question = puzzle.question
    match question:
        case RiichiQuestion():
            return [
                say("puzzle.fact.points", points=question.points),
                _wall(question.wall, say),
            ]
        case KanQuestion():
            source = [say(f"puzzle.fact.{question.from_}", tile=question.tile)] if question.tile else []
            riichi = say("puzzle.fact.riichi" if question.riichi else "puzzle.fact.no_riichi")
            return [riichi, *source, _wall(question.wall, say)]
        case WaitsQuestion() if puzzle.kind is Kind.DISCARD:
            return [say("puzzle.fact.count_only")]
        case WinQuestion() if question.tile:
            return _win_facts(puzzle, question, say)
        case WinQuestion() if puzzle.kind is Kind.RON:
            return [_seat_fact(question, say), *_in_riichi(question.riichi, say)]
        case FuritenQuestion():
            return _in_riichi(question.riichi, say)
        case WinQuestion(events=[Event(Act.START), *_]):
            return [say("puzzle.fact.from_the_deal")]
        case TableQuestion(seat=None):
            return [
                say("puzzle.fact.carried", count=question.sticks)
                if question.sticks
                else say("puzzle.fact.no_sticks")
            ]
        case TableQuestion():
            return [_seat_fact(question, say), *_in_riichi(question.events[0].act is Act.IN_RIICHI, say)]
        case NeedQuestion(final):
            role = "deals" if deals_last(final.me, puzzle.rules) else "second"
            gap = max(final.scores) - final.scores[(final.me or Seat.EAST) - 1]
            counters = say("puzzle.fact.counters", sticks=final.sticks, honba=final.honba)
            return [say(f"puzzle.fact.{role}", gap=gap), *[counters] * bool(final.sticks or final.honba)]
    return []


def _small_print(puzzle: Puzzle, say: Phrasebook) -> list[str]:
    """What the picture leaves out."""
    match puzzle.question:
        case WaitsQuestion() if puzzle.kind is Kind.DISCARD:
            return [say("puzzle.fact.useful")]
        case TableQuestion(seat=None):
            return [say("puzzle.fact.valid")]
        case TableQuestion():
            return [say("puzzle.fact.noticed")]
        case FuritenQuestion() | WinQuestion() if puzzle.topic is Topic.FURITEN:
            return [say("puzzle.fact.earlier")]
        case WinQuestion(riichi=True) if puzzle.kind is Kind.POINTS and puzzle.level is not Level.EASY:
            return [say("puzzle.fact.no_luck")]
    return []


def _wall(left: int | None, say: Phrasebook) -> str:
    return say("puzzle.fact.wall" if left else "puzzle.fact.no_wall", count=left)


def _in_riichi(riichi: bool | None, say: Phrasebook) -> list[str]:
    return [say("puzzle.fact.riichi")] if riichi else []


def _seat_fact(question: WinQuestion | TableQuestion, say: Phrasebook) -> str:
    key = "dealer_and_round" if question.seat is Seat.EAST else "seat_and_round"
    return say(f"puzzle.fact.{key}", seat=question.seat, round=say(f"round.{question.round}"))


def _win_facts(puzzle: Puzzle, question: WinQuestion, say: Phrasebook) -> list[str]:
    """The yaku are told where the puzzle is about what comes after counting them."""
    discarder = question.events[0].seat if question.events else None
    facts = [
        _seat_fact(question, say),
        *_in_riichi(question.riichi, say),
        say(f"puzzle.fact.{'ron_from' if discarder else question.by}", tile=question.tile, seat=discarder),
    ]
    if puzzle.kind is Kind.PAYMENT or (puzzle.kind, puzzle.level) == (Kind.POINTS, Level.EASY):
        score = rule_win(question, puzzle.rules).claim.score
        assert score
        items = [say("value.han_item", name=Name(name), number=han) for name, han in score.yaku.items()]
        yakuman = say("puzzle.fact.yakuman", yaku=map(Name, score.yaku))
        facts.append(yakuman if score.yakuman else say("puzzle.fact.yaku", han=score.han, yaku=items))
    facts += [say("puzzle.fact.honba", count=question.honba)] if question.honba else []
    return facts + ([say("puzzle.fact.fed", seat=question.liable)] if question.liable else [])


def _riichi_and_ending(table: Round, say: Phrasebook) -> list[str]:
    """All that decides where the sticks go. The other moves are left to the picture."""
    history, numbers = table.history, move_numbers(table)
    steps = [at for at, event in enumerate(history) if event.act is Act.RIICHI]
    declared = [say("puzzle.fact.numbered", seat=history[at].seat, number=numbers[at]) for at in steps]
    told = [say("puzzle.fact.riichi_by", seats=declared)] if declared else []
    for at, event in enumerate(history):
        if event.act in _ENDINGS or (event.act in CALL_ACTS and at - 1 in steps):
            told.append(say("puzzle.move.plain", move=describe(say, history, at, None)))
    if claims := [event.seat for event in history if event.act is Act.RON]:
        last = next(event for event in reversed(history) if event.act in DISCARD_ACTS)
        told.append(say("puzzle.fact.ron_by", seats=claims, seat=last.seat, tile=last.tile))
    elif not any(event.act in _ENDINGS for event in history):
        told.append(say("puzzle.fact.passed"))
    return told


def _moves(table: Round, me: Seat, say: Phrasebook) -> list[str]:
    """Only the moves that are more than a plain turn, each with its number in the picture."""
    history, numbers, told = table.history, move_numbers(table), []
    for at, event in enumerate(history):
        drawn = history[at - 1].tile if at and history[at - 1].act is Act.DRAW else None
        if event.act is Act.DISCARD and event.seat is me and drawn not in (None, event.tile):
            text = say("puzzle.move.changed", drawn=drawn, tile=event.tile)
        elif event.act in _IN_THE_PICTURE:
            continue
        else:
            text = describe(say, history, at, me)
        told.append(
            say(
                "puzzle.move.numbered" if at in numbers else "puzzle.move.plain",
                move=text,
                number=numbers.get(at),
            )
        )
    return told
