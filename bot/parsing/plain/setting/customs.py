"""House rules said in the asker's own words. They cannot be read, so they are noticed and asked back."""

from collections.abc import Iterator, Sequence

from bot.parsing.lexicon import Token
from bot.parsing.plain.setting.line import Line
from bot.parsing.plain.words import has_role, is_pause, words_of
from rules.core.events import Act

_PARTICULAR = frozenset({"suit", "tile", "wind", "emoji", "seat", "wind_of", "asks", "why"})
_OF_THE_GAME = frozenset({"act", "extra", "unit", "vague", "term"})
_RULING = frozenset({"not", "modal", "term", "extra"})
_READ_ELSEWHERE = frozenset({"option", "change"})


def take_customs(line: Line) -> list[str]:
    """The words of each such rule, as in "at my club tanyao has to be closed". They tell nothing else."""
    spots = []
    introduced = False
    modals = sum(token.kind == "modal" for token in line.tokens)
    for first, end in _general_statements(line):
        if not (words := line.tokens[first:end]):
            introduced = False
            continue
        kinds = {word.kind for word in words}
        marked = "custom" in kinds or ("rules" in kinds and "ruleset" not in kinds)
        is_rule = _says_how(words) if marked or introduced else _allows_or_bans(words, modals)
        if is_rule and kinds.isdisjoint(_READ_ELSEWHERE):
            spots.append(line.spot(first, end - 1))
            for at in range(first, end):
                if line[at].kind not in ("ruleset", "players"):
                    line.blank(at, at)
        # In "at my club, no kans after riichi", the rule follows its mark.
        introduced = marked and not _things(words) and _ends_clause(line, end)
    for at, token in enumerate(line.tokens):
        if token.kind in ("custom", "term"):
            line.blank(at, at)
    return spots


def only_denies_tanyao(spot: str) -> bool:
    return all(word.kind in ("gap", "not", "and") or word.meaning == "tanyao" for word in words_of(spot))


def _says_how(words: Sequence[Token]) -> bool:
    """Whether a statement with the mark of a rule says anything about the game."""
    rules_on = any(word.kind in _RULING or word.meaning == "condition" for word in words)
    if _things(words):
        return rules_on or _has_unknown(words)
    return rules_on and words[-1].kind == "rules"


def _things(words: Sequence[Token]) -> int:
    """How many different things of the game the words name. "Called" and 打 ("play") name none."""
    named = {word.meaning for word in words if word.kind in _OF_THE_GAME and not has_role(word, "helper")}
    return len(named - {Act.DISCARD})


def _allows_or_bans(words: Sequence[Token], modals: int) -> bool:
    """A rule with no mark: "kans in riichi aren't allowed", where the "can I" is yet to come."""
    kinds = [word.kind for word in words]
    negative = any(word.kind == "not" or word.meaning in ("cannot", "could_not") for word in words)
    permits = _things(words) > 1 and 0 < kinds.count("modal") < modals
    return (negative and "term" in kinds) or (permits and (negative or _has_unknown(words)))


def _has_unknown(words: Sequence[Token]) -> bool:
    return any(word.meaning == "unknown" for word in words)


def _general_statements(line: Line) -> Iterator[tuple[int, int]]:
    """Where each stretch begins and ends that names no tile and no player, and asks nothing."""
    first, general = 0, True
    for at in range(len(line.tokens) + 1):
        word = line[at]
        if _ends_clause(line, at):
            yield first, at if general and "?" not in word.text else first
            first, general = at + (word.kind == "break"), True
        # "They" may be the club.
        if word.kind in _PARTICULAR and word.meaning != "same":
            yield first, _own_end(line, first, at) if general else first
            first, general = at + 1, False
        elif word.means("custom", "house") and not general:
            first, general = at, True


def _ends_clause(line: Line, at: int) -> bool:
    """An "if" or a "but" may be part of a rule."""
    word, before = line[at], line[at - 1]
    if word.kind == "break":
        return word.meaning != "then"
    return is_pause(before, word) and before.kind != "break"


def _own_end(line: Line, first: int, end: int) -> int:
    """In "at my club can I kan", the last words belong to what follows."""
    while end > first and line[end - 1].kind in ("modal", "act", "extra", "digits", "numeral"):
        end -= 1
    return end
