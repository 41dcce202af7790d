"""Whether a trap's label and the sentence of why are true of a puzzle, judged from its English."""

import re
from collections import Counter
from itertools import pairwise

from bot.puzzles import trap_name, why
from bot.puzzles.labels import label
from rules.core.events import CALL_ACTS, DISCARD_ACTS, Act, By
from rules.core.readings import Shape, fifth_tile_waits, readings, waits, waits_by_discard
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, parse
from rules.puzzles import Kind
from rules.puzzles.hands import neighbours, triplets
from rules.puzzles.kan import touches
from rules.puzzles.payment import paid_in
from rules.round.kans import riichi_test
from rules.rulings.furiten import rule_furiten
from rules.rulings.questions import FuritenQuestion
from rules.rulings.win import rule_win
from rules.scoring.yaku import Name
from tests.puzzle_truths import ENGLISH


class Deal:
    """What the claims below ask of a puzzle."""

    def __init__(self, puzzle):
        self.puzzle, self.question, self.rules = puzzle, puzzle.question, puzzle.rules
        self.right = puzzle.choices[puzzle.right]
        self.events = getattr(puzzle.question, "events", None) or ()
        self.acts = Counter(event.act for event in self.events)
        self.me = getattr(puzzle.question, "seat", None)

    @property
    def hand(self):
        return self.question.hand.hand.plain()

    @property
    def waits(self):
        return waits(self.hand, self.rules)

    @property
    def shapes(self):
        return [reading.shape for reading in readings(self.hand, self.rules)]

    @property
    def score(self):
        return rule_win(self.question, self.rules).claim.score

    @property
    def player(self):
        it = self.question
        told = FuritenQuestion(it.hand, it.discards, it.events, it.seat, it.riichi)
        return rule_furiten(told, self.rules).player

    @property
    def kan_tiles(self):
        """The triplets that are asked about."""
        if not (drawn := self.question.tile):
            return triplets(self.hand)
        whole = self.hand.plus(drawn.plain).concealed
        return [tile for tile in {*whole} if whole.count(tile) == 4]

    def fails(self, *reasons):
        tests = (riichi_test(self.hand, tile, Ruleset(kan_in_riichi="readings")) for tile in self.kan_tiles)
        return any(test.failed in reasons for test in tests)

    def has_fu(self, part):
        return any(part in name for name, _ in self.score.fu_items)

    def follows(self, firsts, seconds, by=None):
        pairs = pairwise(event for event in self.events if event.act is not Act.DRAW)
        return any(one.act in firsts and two.act in seconds and by in (None, one.seat) for one, two in pairs)

    def suits(self):
        return Counter(tile.suit for tile in self.hand.tiles if not tile.is_honour)


def _shanpon(it):
    return Shape.TWO_PAIRS in it.shapes


def _crowded(it):
    return any(touches(it.hand, tile) > 1 for tile in it.kan_tiles)


def _in_runs(it):
    groups = [group for reading in readings(it.hand, it.rules) for group in (reading.part, *reading.groups)]
    return any(all(group.count(tile) < 2 for group in groups) for tile in triplets(it.hand))


def _fifth_tile(it):
    hands = [it.hand] if it.hand.is_resting else [it.hand.minus(tile) for tile in it.hand.concealed]
    return any(fifth_tile_waits(hand, Ruleset(fifth_tile="concealed_and_melds")) for hand in hands)


def _pairs_in_runs(it):
    return sum(count // 2 for count in Counter(it.hand.concealed).values()) >= 5


def _skipped(it):
    moves = [event for event in it.events if event.act in DISCARD_ACTS | CALL_ACTS]
    before_me = it.me.after(it.rules.players, -1)
    return any(one.seat is before_me and two.act is Act.PON for one, two in pairwise(moves))


def _ron_claims(count):
    return lambda it: it.acts[Act.RON] == count


# A label that asks a question, or only names what the puzzle is about, claims nothing of the deal.
CLAIMS = {
    "A plain wait": lambda it: len(it.shapes) == 1,
    "Two pairs (shanpon)": _shanpon,
    "Seven pairs": lambda it: Shape.SEVEN_PAIRS in it.shapes,
    "More than one way to split the hand": lambda it: len(it.shapes) > 1,
    "A wait beside a triplet": lambda it: {*neighbours(it.waits, 2)} & {*triplets(it.hand)},
    "Waits in two suits": lambda it: len({tile.suit for tile in it.waits}) > 1,
    "Three waits or more": lambda it: len(it.waits) >= 3,
    "A triplet that splits into sequences": _in_runs,
    "The fifth tile": _fifth_tile,
    "A wait on your own pon or kan": lambda it: (
        it.hand.melds[0].kind in (*it.waits, *fifth_tile_waits(it.hand, it.rules))
    ),
    "Pairs that may be sequences too": _pairs_in_runs,
    "More than one way to tenpai": lambda it: len(waits_by_discard(it.hand, it.rules)) > 1,
    "The end of the wall": lambda it: it.question.wall <= 5,
    "Furiten riichi": lambda it: (
        {tile.plain for tile in it.question.discards}
        & {tile for found in waits_by_discard(it.hand, it.rules).values() for tile in found}
    ),
    "A triplet among its neighbours": _crowded,
    "A kan on the last tiles": lambda it: it.question.wall <= 2,
    "A lost wait": lambda it: it.fails(Reason.WAITS_CHANGE),
    "A lost shanpon wait": lambda it: _shanpon(it) and it.fails(Reason.WAITS_CHANGE),
    "The same waits, but a lost wait shape": lambda it: it.fails(Reason.SHAPE_LOST),
    "Finished tiles that split in two ways": lambda it: it.fails(Reason.READING_LOST),
    "A triplet that only looks tangled": lambda it: _crowded(it) and it.fails(None),
    "A tile that passed in riichi": lambda it: it.question.riichi,
    "A tile that passed in riichi, with many waits": lambda it: it.question.riichi and len(it.waits) >= 3,
    "A changed wait": lambda it: it.waits != waits(it.player.hand, it.rules),
    "A skipped turn": _skipped,
    "A kan that passed": lambda it: it.acts[Act.ADDED_KAN] + it.acts[Act.CLOSED_KAN],
    "A discard that was called": lambda it: it.follows(DISCARD_ACTS, CALL_ACTS, it.me),
    "Your own call": lambda it: any(event.act is Act.PON and event.seat is it.me for event in it.events),
    "All simples on some waits only": lambda it: (
        len({tile.is_orphan for tile in it.waits}) == 2 and not any(tile.is_orphan for tile in it.hand.tiles)
    ),
    "A call and double riichi": lambda it: it.acts[Act.PON] + it.acts[Act.CHI],
    "Another player's riichi is no call": lambda it: it.acts[Act.RIICHI] > 1,
    "A closed kan counts as a call": lambda it: it.acts[Act.CLOSED_KAN],
    "A called riichi tile": lambda it: it.follows([Act.RIICHI], CALL_ACTS),
    "Ippatsu and your own kan": lambda it: it.acts[Act.CLOSED_KAN],
    "A kita counts as a call": lambda it: it.acts[Act.KITA],
    "Ron on a kita": lambda it: it.events[-1].act is Act.KITA,
    "One winner": lambda it: it.acts[Act.RON] + it.acts[Act.TSUMO] == 1,
    "An exhaustive draw": lambda it: it.acts[Act.WALL_ENDS],
    "The last hand": lambda it: it.acts[Act.GAME_ENDS],
    "Double ron": _ron_claims(2),
    "Double ron around a riichi": _ron_claims(2),
    "Triple ron": _ron_claims(3),
    "The fourth riichi": lambda it: it.acts[Act.RIICHI] == 4,
    "The fu of seven pairs": lambda it: it.score.fu == 25,
    "The fu of an open hand": lambda it: not it.hand.is_closed,
    "The fu of a triplet": lambda it: it.has_fu("_pon") and it.score.han < 5,
    "Fu that add up": lambda it: len(it.score.fu_items) > 2 and it.score.han < 5,
    "The fu of a kan": lambda it: it.has_fu("_kan") and it.score.han < 5,
    "A triplet made by the winning tile": lambda it: it.hand.concealed.count(it.question.tile.plain) == 2,
    "A double wind pair": lambda it: it.has_fu("valued_pair") and it.me is it.question.round,
    "An everyday ron": lambda it: it.question.by is By.RON,
    "An everyday tsumo": lambda it: it.question.by is By.TSUMO,
    "The dealer's rate": lambda it: it.me is Seat.EAST,
    "A flush, or all triplets": lambda it: len(it.suits()) <= 1 or "toitoi" in it.score.yaku,
    "Honba on a ron": lambda it: it.question.honba and it.question.by is By.RON,
    "Honba on a tsumo": lambda it: it.question.honba and it.question.by is By.TSUMO,
    "Liability (pao)": lambda it: it.question.liable,
    "The widest wait": lambda it: waits_by_discard(it.hand, it.rules),
    "Tenpai in a long shape": lambda it: waits_by_discard(it.hand, it.rules) and max(it.suits().values()) > 7,
    "One away from tenpai": lambda it: not waits_by_discard(it.hand, it.rules),
    "Tiles already seen": lambda it: it.question.discards,
    "Most of the hand in one suit": lambda it: max(it.suits().values()) > 10,
    "A call in riichi": lambda it: it.acts[Act.RIICHI] and it.acts[Act.PON] + it.acts[Act.CHI],
    "A kan in riichi, checked at the draw": lambda it: it.acts[Act.CLOSED_KAN] and it.acts[Act.WALL_ENDS],
    "Sticks and honba count too": lambda it: it.question.final.honba,
    "A tsumo with honba": lambda it: it.question.way == "tsumo" and it.question.final.honba,
}


def _tiles(pattern, text):
    """Those named in the pattern's group, wherever it matches."""
    named = " ".join(re.findall(pattern, text))
    honours = {tile for tile in parse("1234567z") if ENGLISH.format_field(tile, "") in named}
    return {tile.plain for tile in parse("".join(re.findall(r"\d[mps]", named)))} | honours


def _numbers(text):
    return [int(it.replace(",", "")) for it in re.findall(r"\d[\d,]*\d|\d", text)]


def _chosen(it):
    return {tile.plain for tile in parse("".join(it.right))}


def _kan(it, text):
    for clause in text.split("; "):
        if lost := _tiles(r"loses the wait on (.*)", clause):
            (tile,) = _tiles(r"kan of (.*) loses", clause)
            whole = it.hand.plus(it.question.tile.plain if it.question.tile else tile)
            yield lost == {*it.waits} - {*waits(whole.with_closed_kan(tile), it.rules)}
    free = _tiles(r"kan of ([^;]*) keeps the wait on", text) | _tiles(r"nothing bars a kan of ([^;]*)", text)
    if it.puzzle.kind is Kind.KAN:
        yield free == _chosen(it)
    else:
        yield bool(free) == (not it.right)
        yield it.right in ((), ("barred",)) or _chosen(it) <= _tiles(r"loses the wait on (.*)", text)


def _furiten(it, text):
    own = [event.tile for event in it.events if event.seat is it.me and event.act in DISCARD_ACTS]
    pond = {tile.plain for tile in (*it.question.discards, *own)}
    now = {*waits(it.player.hand, it.rules)}
    gone_by = {event.tile.plain for event in it.events[:-1] if event.tile and event.seat is not it.me}
    yield _tiles(r"having discarded (.*) bars", text) == pond & now
    yield _tiles(r"let the winning (.*) pass", text) <= gone_by & (now | {*it.waits})
    is_furiten = it.right == ("furiten",) if it.puzzle.kind is Kind.RON else bool(it.right)
    yield is_furiten == bool(re.search("bars ron|nothing has ended", text))
    yield ("no yaku" in text) == (it.right == ("no_yaku",))
    yield "neither discarded" not in text or not now & gone_by or it.acts[Act.CLOSED_KAN]


def _bonus(it, text):
    said = {"ippatsu": "Ippatsu holds", "double_riichi": "is double riichi", "chankan": "is chankan"}
    for yaku, words in said.items():
        yield (words in text) == (yaku in it.right)
        yield yaku not in it.puzzle.choices[-1] or yaku.replace("_", " ") in text.lower()
    yield "is robbed" not in text or it.events[-1].act in (Act.ADDED_KAN, Act.KITA)


def _sticks(it, text):
    takers = re.findall(r"go to (\w+)|[Oo]nly (\w+), the|winner, (\w+),", text)
    named = {seat.lower() for found in takers for seat in found if seat}
    total = (it.question.sticks or 0) + it.acts[Act.RIICHI] - ("pays none" in text)
    yield named <= {*it.right} or not total or "own stick" in text
    yield " old + " not in text or len(it.right) == total == sum(_numbers(text))
    yield not re.search("later winner|nobody takes", text) or not it.right


def _fu(it, text):
    parts, _, result = text.partition(" = ")
    yield _numbers(text)[-1] == int(it.right[0])
    yield not result or sum(_numbers(parts)) == _numbers(result)[0]


def _payment(it, text):
    if not it.question.liable:
        shares, _, added = text.partition(" pays ")[2].partition(" adds ")
        yield {share + sum(_numbers(added)) for share in _numbers(shares)} == {*paid_in(it.right).values()}
    elif "pays it all" in text or "equally" in text:
        yield len(it.right) == 1 if "pays it all" in text else len({*paid_in(it.right).values()}) == 1


def _need(it, text):
    *_, made_up, gap = _numbers(text)[:: -1 if "pays nothing" in text else 1]
    yield made_up > gap and label(it.puzzle, it.right, ENGLISH) in text


def _yaku(it, text):
    held = it.right if it.puzzle.kind is Kind.YAKU else () if it.right else it.question.yaku
    for yaku in it.question.yaku:
        yield (f"No *{ENGLISH.format_field(Name(yaku), '')}*" in text) == (yaku not in held)


def _riichi(it, text):
    yield _tiles(r"iscarding ([^;]*) waits on", text) == _chosen(it)


_REASONS = {
    Kind.WAITS: lambda it, text: [_tiles(r"waits on ([^;]*)", text) == _chosen(it)],
    Kind.RIICHI: _riichi,
    Kind.KAN: _kan,
    Kind.FOURTH_TILE: _kan,
    Kind.RON: _furiten,
    Kind.FURITEN: _furiten,
    Kind.BONUS: _bonus,
    Kind.STICKS: _sticks,
    Kind.FU: _fu,
    Kind.POINTS: lambda it, text: [text.endswith(f"pays {label(it.puzzle, it.right, ENGLISH)}.")],
    Kind.PAYMENT: _payment,
    Kind.YAKU: _yaku,
    Kind.MISSED: _yaku,
    Kind.DISCARD: lambda it, text: [_tiles(r"Discarding (.*?) leaves", text) == _chosen(it)],
    Kind.FOUL: lambda it, text: [
        (word in text) == (it.right == (word.replace(" ", "_"),)) for word in ("dead hand", "chombo")
    ],
    Kind.MISTAKE: lambda it, text: [
        ENGLISH(f"puzzle.why.mistake.{it.question.penalty}", letter="ABCD"[it.puzzle.right]) in text
    ],
    Kind.NEED: _need,
}


def untruths(puzzle, house):
    """The label and the reason, where they do not hold."""
    deal, name, reason = Deal(puzzle), trap_name(puzzle, ENGLISH), why(puzzle, house, ENGLISH)
    holds = {name: name not in CLAIMS or CLAIMS[name](deal), reason: all(_REASONS[puzzle.kind](deal, reason))}
    return [text for text, true in holds.items() if not true]
