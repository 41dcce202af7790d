"""May I make this kan?"""

from dataclasses import dataclass

from rules.core.errors import Impossible
from rules.core.hand import Hand, KanKind, Meld
from rules.core.readings import Reading
from rules.core.reasons import Reason, Reasons, those_that_hold
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Tile, Tiles, distinct
from rules.round.kans import RiichiTest, riichi_obstacles, riichi_test, table_obstacles
from rules.rulings.questions import KanQuestion, Source


def kans_after_riichi(hand: Hand, rules: Ruleset) -> dict[Tile, RiichiTest]:
    """The test for each triplet of a ready hand, should its fourth tile be drawn."""
    return {tile: riichi_test(hand, tile, rules) for tile in _triplets(hand)}


def _triplets(hand: Hand) -> Tiles:
    everything = [tile.plain for tile in hand.tiles]
    return tuple(t for t in distinct(hand.concealed) if len(hand.copies(t)) == everything.count(t) == 3)


@dataclass(frozen=True, slots=True)
class Kan:
    """A kan of `tile` by a resting `hand` that takes `taken`, or with None any tile that it draws.

    With no `kind` there is no fourth tile.
    """

    hand: Hand
    taken: Tile | None
    tile: Tile
    kind: KanKind | None
    reasons: Reasons
    test: RiichiTest | None
    required: bool

    @property
    def legal(self) -> bool:
        return not self.reasons

    def keeps(self, reading: Reading) -> bool:
        return (self.tile,) * 3 in reading.groups

    @property
    def after(self) -> Hand:
        """The hand once the kan is made."""
        hand = self.hand.plus(self.taken) if self.taken else self.hand
        tiles, pon = hand.copies(self.tile), hand.pon_of(self.tile)
        kan = Meld(tiles + (pon.tiles if pon else ()), closed=self.kind is KanKind.CLOSED)
        return hand.minus(*tiles).with_meld(kan, replacing=pon)


@dataclass(frozen=True, slots=True)
class KanRuling:
    """Every kan in question, the likeliest meant first. With `future`, the hand has yet to take a tile."""

    kans: list[Kan]
    future: bool = False

    @property
    def best(self) -> Kan | None:
        return min(self.kans, key=lambda kan: not kan.legal, default=None)

    @property
    def reasons(self) -> Reasons:
        return self.best.reasons if self.best else (Reason.NOT_FOUR,)

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def options(self) -> tuple[str, ...]:
        tested = (
            ("kan_in_riichi",) if any(kan.test or Reason.BANNED in kan.reasons for kan in self.kans) else ()
        )
        return tested + (("kan_in_riichi_required",) if any(kan.required for kan in self.kans) else ())


def rule_kan(question: KanQuestion, rules: Ruleset, *, after_call: bool = False) -> KanRuling:
    """`after_call` is for a turn that began with the player's own chi or pon."""
    held, tile = question.hand, question.tile
    hand = held.hand
    hand.check(rules.players, *([tile] if tile and hand.is_resting else []))
    if question.riichi and not hand.is_closed:
        raise Impossible("riichi_open_hand")

    def judge(resting: Hand, taken: Tile | None, kan_tile: Tile) -> Kan:
        return _judge(question, rules, resting, taken, kan_tile.plain, after_call)

    if hand.is_resting and not tile:
        drawing = question.from_ is not Source.DISCARD
        pons = (meld.kind for meld in hand.melds if meld.is_pon and drawing)
        ready = _fourth_tiles(hand) if drawing else ()
        coming = [fourth for fourth in distinct((*_triplets(hand), *pons)) if fourth not in ready]
        kans = [judge(hand, None, it) for it in ready] + [judge(hand, it, it) for it in coming]
        return KanRuling(kans, future=True)
    if held.apart and held.last:
        if tile and tile.plain is not held.last.plain:
            return KanRuling([judge(hand.minus(held.last), held.last, tile)])
        tile = held.last
    if not tile:
        return KanRuling([judge(hand.minus(fourth), fourth, fourth) for fourth in _fourth_tiles(hand)])
    resting = hand if hand.is_resting else hand.minus(tile)
    others = () if question.from_ is Source.DISCARD else _fourth_tiles(resting.plus(tile))
    meant = sorted(others or [tile], key=lambda fourth: fourth is not tile.plain)
    return KanRuling([judge(resting, tile, fourth) for fourth in meant])


def _fourth_tiles(hand: Hand) -> Tiles:
    """The kinds with which a hand that has drawn could make a closed or an added kan."""
    return tuple(t for t in distinct(hand.concealed) if len(hand.copies(t)) == COPIES or hand.pon_of(t))


def _judge(
    question: KanQuestion, rules: Ruleset, hand: Hand, taken: Tile | None, tile: Tile, after_call: bool
) -> Kan:
    claimed, riichi = question.from_ is Source.DISCARD, bool(question.riichi)
    kind, copies = None, (hand.plus(taken) if taken else hand).copies(tile)
    if len(copies) == COPIES:
        kind = KanKind.OPEN if claimed else KanKind.CLOSED
    elif hand.pon_of(tile) and copies and not claimed:
        kind = KanKind.ADDED
    closed_in_riichi = riichi and kind is KanKind.CLOSED
    test = riichi_test(hand, tile, rules) if closed_in_riichi and taken and tile is taken.plain else None
    if test and not test.before:
        raise Impossible("riichi_not_ready", hand=hand, tile=tile)
    obstacles = {
        Reason.NOT_FOUR: not kind,
        Reason.IN_RIICHI: riichi and claimed,
        **dict.fromkeys(riichi_obstacles(rules, of_drawn_tile=bool(test)), closed_in_riichi),
        **({test.failed: True} if test and test.failed else {}),
    }
    kans = max(question.kans or 0, hand.kans)
    reasons = those_that_hold(obstacles) + table_obstacles(
        after_call=after_call and not claimed, wall=question.wall, kans=kans
    )
    # A winning tile may always be won on instead.
    required = rules.kan_in_riichi_required and test is not None and not reasons and tile not in test.before
    return Kan(hand, taken, tile, kind, reasons, test, required)
