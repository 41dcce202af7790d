"""Answers that no fixed sentence can give, since they hang on the yaku or the tiles that were named.

Each has a heading that repeats the question as it was understood.
"""

import re
from collections.abc import Sequence

from bot.answers.rows import group
from bot.handbook.entry import Article, answer_of, article
from bot.handbook.figures import is_played, yaku_name
from bot.handbook.ideas import MAHJONG, Word, words
from bot.handbook.mentions import Mention, tiles_named_in
from bot.handbook.search import find
from bot.pictures.model import Look, Row, Sign
from bot.text.phrasebook import Phrasebook
from config.handbook import Entry, entries
from config.messages import Language
from config.presets import GENERAL, HouseRules
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile, Tiles, distinct, kinds_in_play
from rules.scoring.points import YAKUMAN_HAN
from rules.scoring.yaku import HAN, han_of

_AS_YAKU = {"yakuhai": "haku", "tsumo": "menzen_tsumo"}
_SUJI_STEP = 3
_SAFE, _THROWN = frozenset({"safe", "suji"}), frozenset({"discard", "pond", "after"})
_AND = re.compile(r"\band\b|[&、と跟与與]|(?<![平天地人荣榮对對])和")
_OF_COMPARING = frozenset(
    {"differ", "meaning", "how", "where", "which", "middle", "each", "condition", "和", "差", "哪"}
)
_OF_WORTH = frozenset(
    {"open", "closed", "call", "chi", "pon", "kuisagari", "han", "yakuman", "yaku", "worth", "how_many"}
    | {"may", "must", "only", "count", "less", "after", "when", "hand", "meaning"}
)
_JOINING = re.compile(r"\s*(?:and|or|[&/、和跟与與或とや])?\s*")


def worked_out(text: str, found: Sequence[Word], house: HouseRules, say: Phrasebook) -> Article | None:
    ideas = {idea for word in found for idea in word.ideas}
    if "indicator" in ideas and ideas.isdisjoint({"all", "four", "kan"}):
        return _dora(tiles_named_in(text), house, say)
    if ideas & _SAFE and ideas.isdisjoint({"kabe", "furiten", "not"}):
        return _suji(tiles_named_in(text), house, say)
    return None


def _dora(mentions: Sequence[Mention], house: HouseRules, say: Phrasebook) -> Article | None:
    """Any other tile that is named comes later, as in "the indicator is 9p, is the dora 1p?"."""
    if not mentions or len(mentions) > 2 or not _is_about(mentions[0], "indicator"):
        return None
    indicators = distinct(mentions[0].tiles)
    in_play = kinds_in_play(house.rules.players)
    if not set(indicators) <= set(in_play):
        return None
    dora = [_next_of_its_kind(tile, in_play) for tile in indicators]
    entry = entries()["dora-indicator"]
    answer = say("handbook.dora.answer", indicators=indicators, dora=dora)
    row = Row(
        (group(indicators), Sign.ARROW, group(dora, Look.GOOD)), answer, label=say("handbook.dora.label")
    )
    why = say("handbook.dora.why" if house.rules.players == 4 else "handbook.dora.why_three")
    return Article(
        entry, house, say, say("handbook.dora.question", indicators=indicators), answer, why, [row]
    )


def _next_of_its_kind(tile: Tile, in_play: Tiles) -> Tile:
    def kind(it: Tile) -> tuple[str, bool]:
        return it.suit, it > Tile.Z4

    circle = [it for it in in_play if kind(it) == kind(tile)]
    return circle[(circle.index(tile) + 1) % len(circle)]


def _ideas_in(text: str) -> list[str]:
    return [idea for word in words(text) for idea in word.ideas]


def _is_about(mention: Mention, idea: str) -> bool:
    return idea in _ideas_in(mention.before) or idea in _ideas_in(mention.after)[:2]


def _suji(mentions: Sequence[Mention], house: HouseRules, say: Phrasebook) -> Article | None:
    thrown, asked = _thrown_and_asked(mentions)
    if not thrown or not asked or len(asked) > 4 or any(tile.is_honour for tile in asked):
        return None
    kinds = {tile: _safety(tile, thrown) for tile in asked}
    sentences = (
        say(f"handbook.suji.{kind}", tiles=[it for it in asked if kinds[it] == kind], thrown=thrown)
        for kind in dict.fromkeys(kinds.values())
    )
    question = say("handbook.suji.question", thrown=thrown, asked=asked)
    row = Row(
        (group(thrown), Sign.ARROW, group(asked, Look.FOCUS)), question, label=say("handbook.suji.label")
    )
    answer = say("join.sentences").join(sentences)
    return Article(entries()["suji"], house, say, question, answer, say("handbook.suji.why"), [row])


def _runs(mentions: Sequence[Mention]) -> list[Mention]:
    """Tiles with only an "and" or an "or" between them go together."""
    runs: list[Mention] = []
    for mention in mentions:
        if runs and _JOINING.fullmatch(mention.before):
            runs[-1] = Mention(runs[-1].before, runs[-1].tiles + mention.tiles, mention.after)
        else:
            runs.append(mention)
    return runs


def _thrown_and_asked(mentions: Sequence[Mention]) -> tuple[Tiles, Tiles]:
    """Either "he threw 4m, is 1m safe?" or "is 1m safe after his 4m?". Anything else gives no tiles."""
    if len(runs := _runs(mentions)) == 2:
        first, second = runs
        start, middle, end = (set(_ideas_in(it)) for it in (first.before, first.after, second.after))
        if _THROWN & (start | middle) and _SAFE & end and not (_SAFE & middle or _THROWN & end):
            return distinct(first.tiles), distinct(second.tiles)
        if _SAFE & middle and _THROWN & (middle | end) and not (_THROWN & start or _SAFE & end):
            return distinct(second.tiles), distinct(first.tiles)
    return (), ()


def _safety(tile: Tile, thrown: Tiles) -> str:
    """A two-sided wait on a tile also waits on the one three steps away."""
    if tile in thrown:
        return "genbutsu"
    ends = [it in thrown for step in (-_SUJI_STEP, _SUJI_STEP) if (it := tile.shifted(step))]
    return "whole" if all(ends) else "half" if any(ends) else "none"


def side_by_side(text: str, found: Sequence[Word], house: HouseRules, say: Phrasebook) -> Article | None:
    """Two definitions, for "chanta or junchan, what is the difference?" and "explain uma and oka"."""
    terms = [word for word in found if word.kind in MAHJONG]
    rest = {word.ideas[0] for word in found if word.kind not in MAHJONG}
    asks = "differ" in rest or ("meaning" in rest and _AND.search(text))
    if len(terms) != 2 or not asks or not rest <= _OF_COMPARING:
        return None
    pages = (yaku_asked_about([term]) or find([term]).sure for term in terms)
    pair = [entries()[page] for page in pages if page and page in entries()]
    if len({it.id for it in pair}) != 2 or not all(map(_defines, pair)):
        return None
    shown = [article(it, house, say) for it in pair]
    question = say("join.sentences").join(it.question for it in shown)
    answer = say("join.sentences").join(it.answer for it in shown)
    rows = [row for it in shown for row in it.rows[:1]]
    return Article(pair[0], house, say, question, answer, "", rows, near=(pair[0].id, pair[1].id))


def _defines(entry: Entry) -> bool:
    return "meaning" in _ideas_in(entry.wordings[Language.ENGLISH].question)


def yaku_asked_about(found: Sequence[Word]) -> str | None:
    """A yaku's own entry, if the question is only about its han or whether it may be open."""
    named = {word.ideas[0] for word in found if word.kind == "yaku"}
    rest = {word.ideas[0] for word in found} - named
    own = (entry.id for entry in entries().values() if {entry.yaku} == {_AS_YAKU.get(it, it) for it in named})
    return next(own, None) if rest <= _OF_WORTH else None


def misses_a_yaku(entry: Entry, found: Sequence[Word]) -> bool:
    """Whether the entry defines one yaku, while the question is about another or compares the two."""
    named = {_AS_YAKU.get(word.ideas[0], word.ideas[0]) for word in found if word.kind == "yaku"}
    compares = any("differ" in word.ideas for word in found)
    # Riichi is mostly named as the move, as in "a win right after riichi".
    others = (named - {entry.yaku, "riichi"}) & {it.yaku for it in entries().values()}
    return bool(entry.yaku and others and (compares or entry.yaku not in named))


def ordinary_yaku() -> dict[str, Entry]:
    """Their entries list all that they never share a hand with."""
    named = {entry.yaku: entry for entry in entries().values() if entry.yaku}
    rules = GENERAL.rules
    return {it: entry for it, entry in named.items() if is_played(it, rules) and HAN[it][0] < YAKUMAN_HAN}


def yaku_pair(found: Sequence[Word], rules: Ruleset) -> tuple[str, str] | None:
    """The two yaku of a question on whether they combine."""
    ordinary = ordinary_yaku()
    named = dict.fromkeys(_AS_YAKU.get(it.ideas[0], it.ideas[0]) for it in found)
    yaku = [name for name in named if name in ordinary]
    others = {it.ideas[0] for it in found if it.kind in ("yaku", "term")} - {*yaku, *_AS_YAKU, "yaku", "han"}
    rest = {it.ideas[0] for it in found if it.kind != "yaku"} - {"tsumo", "yakuhai"}
    asks = rest & {"combine", "at_once"} or (
        rest <= {"may", "count", "same", "hand", "happen"} and "may" in rest
    )
    if not asks or len(yaku) != 2 or others - {"sanma"} or not all(is_played(it, rules) for it in yaku):
        return None
    return yaku[0], yaku[1]


def can_combine(one: str, other: str, rules: Ruleset) -> bool:
    pair = {one, other}
    if pair == {"ippatsu", "houtei"}:
        # With a whole round of tiles left, the riichi player's own turn comes before the last discard.
        return rules.riichi_min_wall != "full_round"
    if rules.players == 3 and "rinshan" in pair and pair & {"pinfu", "chiitoitsu", "ryanpeikou"}:
        return True  # A kita gives a replacement tile with no kan in the hand.
    return not any({it.yaku, never} == pair for it in entries().values() for never in it.never_with)


def combination(one: str, other: str, house: HouseRules, say: Phrasebook) -> Article:
    names = {"one": yaku_name(one, say), "other": yaku_name(other, say)}
    han = sum(han_of(it, house.rules, closed=True) for it in (one, other))
    verdict = "yes" if can_combine(one, other, house.rules) else "no"
    question = say("handbook.combine.question", **names)
    answer = say(f"handbook.combine.{verdict}", han=han, **names)
    why = "\n".join(f"- {answer_of(ordinary_yaku()[it], house, say)}" for it in (one, other))
    return Article(ordinary_yaku()[one], house, say, question, answer, why)
