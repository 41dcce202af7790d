"""A question about a hand: the hand, the state of play and the moves that were told."""

from dataclasses import dataclass, field

from bot.parsing.lexicon import Token
from bot.parsing.plain.grammar.facts import Fact, Sentence
from bot.parsing.plain.grammar.runs import Run
from bot.parsing.plain.setting.setting import Setting
from rules.core.hand import RESTING_SIZE, GivenHand, Hand
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import COPIES, Tile, distinct


@dataclass(slots=True)
class Story:
    """`moves` are in the order told. `questions` are the facts that may say what is being asked."""

    held: GivenHand
    setting: Setting
    sentence: Sentence
    loose: list[Run]
    moves: list[Fact] = field(default_factory=list)
    questions: list[Fact] = field(default_factory=list)
    discards: list[Tile] | None = None
    never_discarded: list[Tile] = field(default_factory=list)
    dora: list[Fact] = field(default_factory=list)
    unnamed_dora: list[Fact] = field(default_factory=list)
    extras: list[Fact] = field(default_factory=list)
    unnamed_discard: Fact | None = None
    riichi_to_come: bool = False

    @property
    def hand(self) -> Hand:
        return self.held.hand

    @property
    def waits(self) -> set[Tile]:
        """Enough to tell what a tile in the question is; the ruling finds them under its own rules."""
        hand = self.hand
        return set(waits(hand, Ruleset()) if hand.is_resting and hand.size <= RESTING_SIZE else ())

    @property
    def must_discard(self) -> bool:
        """Whether the hand is no winning hand, and has a tile over that is not set apart."""
        hand, last = self.hand, self.held.last
        if not last or self.held.apart or hand.size > RESTING_SIZE + 1:
            return False
        return last.plain not in waits(hand.minus(last), Ruleset())

    @property
    def bystanders(self) -> list[Token]:
        """The other players whom the telling names, and for whom we found no part."""
        own = ("me", "not_dealer", self.setting.options.get("seat"))
        return [seat for seat in self.sentence.silent if seat.meaning not in own]

    @property
    def may_kan(self) -> bool:
        """Whether there are the tiles for one, with a tile to come if the hand is resting."""
        hand = self.hand
        counts = (len(hand.copies(tile)) + 3 * bool(hand.pon_of(tile)) for tile in distinct(hand.tiles))
        return max(counts, default=0) + hand.is_resting >= COPIES

    @property
    def loose_tiles(self) -> list[Tile]:
        return [tile for run in self.loose for tile in run.tiles]
