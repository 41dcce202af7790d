"""Any stored puzzle in words, be it the engine's or a server's own. Keep these off the loop."""

from string import ascii_uppercase
from unicodedata import east_asian_width

from bot.answers.answer import Answer
from bot.answers.rows import hand_row
from bot.parsing.hands import read_hand
from bot.parsing.tiles import Scripts
from bot.pictures.model import Row
from bot.puzzles import Posed, channel_rules, name_of, pose, ruling_of, trap_name, why
from bot.quiz.dealing import OwnPuzzle, puzzle_of, ruled
from bot.storage.puzzles import OWN
from bot.text.notes import note_text
from bot.text.phrasebook import Phrasebook
from rules.puzzles import Topic

WIDEST_BUTTON = 34  # on a phone, in Latin letters


def width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def as_text(written: str) -> str:
    """An admin's lines, in which no markup works."""
    return "\n".join(map(note_text, written.splitlines()))


def in_bold(written: str) -> str:
    return "\n".join(f"**{line}**" for line in as_text(written).splitlines())


def subject_name(subject: str, say: Phrasebook) -> str:
    return say("quiz.topic.own") if subject == OWN else name_of(Topic(subject), say)


def tally(right: int, answered: int, say: Phrasebook) -> str:
    return say("quiz.tally" if answered else "quiz.no_answers", right=right, answered=answered)


def hand_rows(hand: str, say: Phrasebook) -> list[Row]:
    if not hand:
        return []
    held = read_hand(hand, Scripts())
    drawn = held.last if held.apart else None
    return [hand_row(say, held.hand.minus(drawn) if drawn else held.hand, drawn)]


def about(content: str, say: Phrasebook) -> str:
    if isinstance(puzzle_of(content), OwnPuzzle):
        return subject_name(OWN, say)
    puzzle, supposed = ruled(content)
    house = channel_rules(content, supposed)
    return say("quiz.about", topic=name_of(puzzle.topic, say), level=name_of(puzzle.level, say), rules=house)


def posed(content: str, say: Phrasebook) -> tuple[Posed, list[str]]:
    """With its choices as Markdown. An admin's choices that are too long for buttons get letters."""
    puzzle = puzzle_of(content)
    if not isinstance(puzzle, OwnPuzzle):
        made = pose(puzzle, say)
        return made, made.said
    lines, labels, said = [in_bold(puzzle.text)], puzzle.choices, [*map(note_text, puzzle.choices)]
    if max(map(width, labels)) > WIDEST_BUTTON:
        labels = [*ascii_uppercase[: len(labels)]]
        lines += (f"**{letter}** {choice}" for letter, choice in zip(labels, said, strict=True))
    return Posed("\n".join(lines), hand_rows(puzzle.hand, say), labels), said


def solution(content: str, say: Phrasebook) -> tuple[str, str]:
    """What kind of puzzle it was, and its answer."""
    puzzle = puzzle_of(content)
    kind = subject_name(OWN, say) if isinstance(puzzle, OwnPuzzle) else name_of(puzzle.kind, say)
    return kind, posed(content, say)[1][puzzle.right]


def ruling(content: str, say: Phrasebook) -> Answer:
    return ruling_of(*ruled(content), say)


def reason(content: str, say: Phrasebook) -> tuple[str, str]:
    """Why the answer is right, and the name of its trap."""
    puzzle = puzzle_of(content)
    if isinstance(puzzle, OwnPuzzle):
        return as_text(puzzle.explanation), ""
    return why(*ruled(content), say), trap_name(puzzle, say)
