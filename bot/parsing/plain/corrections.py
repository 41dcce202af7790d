"""What people take back as they type: "ron 8p, no wait, tsumo", or "35s, not 34s"."""

from collections import Counter
from itertools import pairwise, takewhile

from bot.parsing.plain.word import Word
from bot.parsing.tiles import Group
from rules.core.tiles import Seat

_FAMILIES = ("tiles", "NUMBER", "SEAT", "CLAIM", "riichi|in_riichi|dama", "ruleset")
_WINDS = {seat.tile: str(seat) for seat in Seat}
_FAR = 100


def put_right(words: list[Word]) -> list[Word]:
    """What follows a correction takes the place of the words that it most resembles."""
    while sorry := next((it for it in words if it.kind == "correction"), None):
        at = words.index(sorry)
        if any(it.fits("correction.instead") for it in words[at + 1 : at + 4]):  # ごめん46sじゃなくて45s
            words = [it for it in words if it is not sorry]
            continue
        last = max((at for at, it in enumerate(words[:at]) if it.fits("!break|pause")), default=0)
        before, after = words[: last + 1], words[at + 1 :]
        clause = [
            it for it in takewhile(lambda it: it.fits("!FULL_STOP"), after[:12]) if it.fits("!IDLE|unknown")
        ]
        said = [it for it in before if it.fits("!IDLE|unknown")]
        denied = _denied(clause, said, after)
        wrong = denied[-1] if denied else said[-1] if said and sorry.meaning == "instead" else None
        if wrong and not denied and any(_holds(it, wrong) for it in said[:-1]):  # …、3345pじゃなくて3346p
            before.remove(said.pop())
        repair = [it for it in clause if it not in denied]
        changed = _changes(said, repair, wrong)
        spent = [*denied, *repair[: len(changed)]] if changed else []
        words = [*(changed.get(it, it) for it in before), *(it for it in after if it not in spent)]
    return words


def _denied(clause: list[Word], said: list[Word], after: list[Word]) -> tuple[Word, ...]:
    """The words that name the slip: "not 34s", or the 66p of 啊不是66p是67p."""
    if clause[1:] and any(it.tiles and it.tiles == clause[0].tiles for it in said) and clause[1].tiles:
        between = after[after.index(clause[0]) : after.index(clause[1])]
        return (clause[0],) * any(it.kind == "be" for it in between)
    return next((pair for pair in pairwise(clause[:4]) if pair[0].fits("not") and pair[1].tiles), ())


def _changes(said: list[Word], repair: list[Word], wrong: Word | None) -> dict[Word, Word]:
    """The repair lines up with what was said, for as long as each word is like its partner."""
    if not (said and repair):
        return {}
    if wrong and wrong.tiles and repair[0].tiles:
        return {it: _with_tiles(it, wrong, repair[0]) for it in [it for it in said if _holds(it, wrong)][-1:]}
    first = min(reversed(range(len(said))), key=lambda at: _distance(said[at], repair[0]))
    pairs = takewhile(lambda pair: _distance(*pair) < _FAR, zip(said[first:], repair, strict=False))
    return {old: _in_place_of(old, new) for old, new in pairs}


def _distance(old: Word, new: Word) -> int:
    if old.tiles and new.tiles:
        return min(_apart(it, new) for it in [old, *_parts(old)])
    if old.kind == new.kind and (old.meaning == new.meaning or old.kind != "act"):
        return 0
    if (new.fits("count|amount") and old.fits("NUMBER")) or (old.fits("SEAT") and new.fits("tiles.one")):
        return 0 if new.fits("count|amount") or new.tiles[0] in _WINDS else _FAR
    return 1 if any(old.fits(it) and new.fits(it) for it in _FAMILIES) else _FAR


def _apart(old: Word, new: Word) -> int:
    one, other = old.tiles, new.tiles
    if abs(len(one) - len(other)) > min(1, len(one) - 1, len(other) - 1):
        return _FAR
    return 0 if len(one) == 1 else (Counter(other) - Counter(one)).total() + (one[0].suit != other[0].suit)


def _parts(word: Word) -> list[Word]:
    return [word.but(items=(it,)) for it in word.items if isinstance(it, Group)]


def _holds(word: Word, part: Word) -> bool:
    return bool(part.tiles) and any(Counter(part.tiles) <= Counter(it.tiles) for it in [word, *_parts(word)])


def _in_place_of(old: Word, new: Word) -> Word:
    if old.tiles:
        return _with_tiles(old, min([old, *_parts(old)], key=lambda it: _apart(it, new)), new)
    if new.tiles:  # A wind alone was read as a tile.
        return old.but(meaning=_WINDS[new.tiles[0]])
    return old.but(number=new.number) if new.fits("count|amount") else new.but(start=old.start, end=old.end)


def _with_tiles(word: Word, wrong: Word, right: Word) -> Word:
    if word.tiles == wrong.tiles and all(isinstance(it, Group) for it in word.items):
        return right.but(start=word.start, end=word.end)
    for at, group in enumerate(word.items):
        if isinstance(group, Group) and Counter(wrong.tiles) <= Counter(group.tiles):
            tiles = (*(Counter(group.tiles) - Counter(wrong.tiles)).elements(), *right.tiles)
            return word.but(items=(*word.items[:at], group._replace(tiles=tiles), *word.items[at + 1 :]))
    return word
