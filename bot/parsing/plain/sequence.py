"""What a phrase owes to those around it: its subject, its place in time, and corrections."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from bot.parsing.plain.words import Word

_VERBS = ("act", "deed")
_NOBODYS = ("pass", "wall ends", "game ends", "start")


def in_sequence(words: Sequence[Word]) -> list[Word]:
    told: list[Word] = []
    for word in words:
        before = [it.who for it in reversed(told[-8:]) if it.kind in _VERBS]
        if word.meaning in ("offered", "riichi tile") and word.source:
            word = word._replace(who=(word.source,), source="")
        elif word.has("unread") and word.who[1:] == ("me",):  # 上家那张2m我见逃了
            word = word._replace(who=("me",), source=word.who[0])
        elif word.meaning == "likewise":  # "East riichis on 2m, south on 6p"
            word = word._replace(
                meaning=_shared_verb(words[len(told) :] if word.has("ahead") else told[::-1])
            )
        elif word.has("everyone") and not word.who:
            word = word._replace(who=("everyone",))
        elif word.who == ("he",):
            word = word._replace(who=next((it for it in before if it not in ((), ("me",))), word.who))
        elif word.has("goes_on") and not word.who and word.meaning not in _NOBODYS:
            word = word._replace(who=next(iter(before), ()))
        told.append(word)
        # "Across threw 7s after right threw 4s" is told backwards.
        if len(told) > 2 and told[-2].means("break", "after") and word.kind == told[-3].kind == "deed":
            told[-3], told[-1] = word, told[-3]
    return _corrected(told)


def _shared_verb(around: Sequence[Word]) -> str:
    verb = next((it.meaning for it in around if it.kind == "deed" and it.meaning != "likewise"), "")
    return verb if verb in ("riichi", "ankan") else "discards"


def _corrected(words: list[Word]) -> list[Word]:
    """After "no wait", a phrase replaces the last of its kind. The correction itself stays unread."""
    for sorry in [it for it in words if it.kind == "correction"]:
        at = words.index(sorry)
        last, following = words[at - 1], words[at + 1]
        new = next((it for it in words[at + 1 : at + 5] if it.tiles or it.number is not None or it.who), None)
        earlier = [it for it in reversed(words[:at]) if it.kind != "hand"]
        if sorry.meaning == "instead" and last.kind in (*_VERBS, "my seat") and following.kind != "tiles":
            if last.tiles and following.kind == "act":  # 7pツモじゃなくてロン keeps its tile.
                words[at + 1] = following._replace(kind="deed", items=last.items)
            words.remove(last)
        elif not new:
            continue
        elif new.kind == "hand":
            before = dropwhile(lambda it: not it.tiles, earlier)
            wrong = list(takewhile(lambda it: it.kind == "tiles", before))
            if abs(sum(len(it.tiles) for it in wrong) - len(new.tiles)) <= 1:
                words = [it for it in words if it not in wrong]
        elif old := next((it for it in earlier if _alike(it, new)), None):
            words.remove(old)
        elif new.tiles and (old := next((it for it in earlier if it.tiles), None)):
            words = [it._replace(items=new.items) if it is old else it for it in words if it is not new]
    return words


def _alike(one: Word, other: Word) -> bool:
    return one.kind == other.kind != "tiles" and (one.kind not in _VERBS or one.meaning == other.meaning)
