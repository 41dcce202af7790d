"""A wind in a sentence is the round, the asker's seat, another player or a tile."""

from bot.parsing.plain import verbs
from bot.parsing.plain.setting.line import Line
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import TILE_KINDS, has_role
from bot.parsing.tiles import NUMBERS
from rules.core.events import Act
from rules.core.tiles import Seat

_HAND_NUMBERS = ("1", "2", "3", "4")
_SEATS = {str(seat): seat for seat in Seat} | {str(seat.tile): seat for seat in Seat}
_MOST_LISTED = 8
_NO_MOVE = verbs.TOPICS | verbs.DORA | {Verb.POND, Verb.OFFERED}


def take_winds(line: Line) -> None:
    """Takes the round and the asker's seat, and gives the kind `seat` to winds that are players."""
    for at, token in enumerate(line.tokens):
        if token.text == "S" and line[at - 1].kind not in TILE_KINDS:
            _take_round(line, at, Seat.SOUTH)
        elif token.kind in ("wind", "seat") and (wind := _SEATS.get(token.meaning)):
            if token.kind == "wind" and _take_round(line, at, wind):
                continue
            if _is_own_seat(line, at):
                line.take("seat", wind, at, at)
            elif token.kind == "wind" and _is_player(line, at):
                line.tokens[at] = token._replace(kind="seat", meaning=str(wind))
            if line[at].kind == "seat" and _begins_list(line, at):
                line.tokens[at + 1] = line[at + 1]._replace(kind="and")


def _take_round(line: Line, at: int, wind: Seat) -> bool:
    """East round, 南場, East 3, 東1局, or the wind after "round wind"."""
    after, beyond, label = line[at + 1], line[at + 2], line.near(at, -1)
    numbered = after.kind in NUMBERS and after.meaning in _HAND_NUMBERS
    spelt_out = line[at].spaced and line[at].text.upper() in Seat.__members__
    alone = (spelt_out or line[at - 1].kind not in TILE_KINDS) and beyond.kind not in ("suit", "unit")
    if after.kind == "round" or (numbered and beyond.kind == "round"):
        line.take("round", wind, at, at + 1 + numbered)
    elif numbered and alone and (beyond.spaced or beyond.kind not in TILE_KINDS):
        line.take("round", wind, at, at + 1)
    elif line[label].means("wind_of", "round"):
        line.take("round", wind, label, at)
    else:
        return False
    return True


def _is_own_seat(line: Line, at: int) -> bool:
    token, after = line[at], line[at + 1]
    if token.kind == "seat" and has_role(after, "as_seat"):
        return True
    labelled = line[line.near(at, -1)].means("wind_of", "me") or line[at - 1].means("seat", "me")
    return labelled and not (
        token.kind == "wind" and after.kind in TILE_KINDS and (not after.spaced or after.kind == "wind")
    )


def _begins_list(line: Line, at: int) -> bool:
    """As in "east, west and north ron", where the comma does not end a clause."""
    together = line[_after_list(line, at)].meaning in (*verbs.WINS, Act.RIICHI, Act.NOTEN)
    is_source = line[at - 1].kind in ("from", "act") or has_role(line[at - 1], "agent")
    return _joins_players(line, at + 1) and together and not is_source


def _is_player(line: Line, at: int) -> bool:
    token, before, after = line[at], line[at - 1], line[at + 1]
    if not token.text.isascii():
        opens = before.kind == "break" and after.kind == "act" and line[at + 2].kind in NUMBERS
        return opens or (before.kind not in TILE_KINDS and has_role(after, "subject") and _acts(line, at))
    if token.text.upper() not in Seat.__members__ or token.meaning in (before.meaning, after.meaning):
        return False
    verb = line[line.near(at, -1)]
    if (
        has_role(after, "owner")
        or has_role(before, "agent", "auxiliary")
        or before.kind == "from"
        or verb.meaning == Verb.DEALS_IN
    ):
        return True
    is_object = verb.kind == "act" and verb.meaning in verbs.WITH_TILES and not has_role(before, "pronoun")
    return not is_object and _acts(line, at)


def _acts(line: Line, at: int) -> bool:
    """Whether a move follows this wind, or the list of players that it begins."""
    at = _after_list(line, at)
    word = line[at]
    if word.meaning == Verb.MELDED:
        return line[at + 1].kind == "act"
    return word.kind == "not" or (word.kind == "act" and word.meaning not in _NO_MOVE)


def _after_list(line: Line, at: int) -> int:
    for _ in range(_MOST_LISTED):
        at = line.near(at, 1)
        if not _joins_players(line, at):
            break
        at += line[at + 1].kind != "and"
    return at


def _joins_players(line: Line, at: int) -> bool:
    word = line[at]
    joins = word.kind == "and" or word.text.strip() in (",", "、") or has_role(word, "and")
    return joins and line[at + 1].kind in ("wind", "seat", "and")
