"""What the drafts of all questions about a hand share."""

from collections.abc import Sequence
from typing import ClassVar

from bot.parsing.hands import print_hand
from bot.parsing.options import option_names
from bot.parsing.plain import verbs
from bot.parsing.plain.doubts import Doubt, Way, unplaced, way
from bot.parsing.plain.grammar.facts import Fact
from bot.parsing.plain.story.story import Story
from bot.parsing.plain.verbs import Verb
from rules.core.events import Act
from rules.core.hand import RESTING_SIZE, GivenHand
from rules.core.tiles import Tile, distinct, mpsz

# What is neither a tile nor a number, and cannot change the answer of a command that lacks it.
_BESIDE_THE_POINT = ("seat", "round", "riichi")


class Draft:
    command: ClassVar[str]

    def __init__(self, story: Story) -> None:
        self.story = story
        self.options = {"hand": print_hand(story.held)}
        self.doubts: list[Doubt] = []
        self.placed: list[object] = []
        self.unused: list[str] = []
        for name, value in story.setting.options.items():
            if name not in _BESIDE_THE_POINT or name in option_names(self.command):
                self.give(name, value, story.setting.spots[name])
        vague = (spot for name, spot in story.setting.vague.items() if name in option_names(self.command))
        self.doubts += [Doubt("read.plain.how_many", spot, [way("without")]) for spot in vague]
        if story.discards is not None:
            self.give("discards", mpsz(story.discards) or "none", mpsz(story.discards))
        elif story.never_discarded and set() < story.waits <= set(distinct(story.never_discarded)):
            self.give("discards", "none", "")
        self.fill()
        self._list_unused()
        self._list_doubted()

    def fill(self) -> None:
        """Put the story's moves and questions into options, and note them as `placed`."""
        raise NotImplementedError

    def give(self, name: str, value: str, spot: str) -> None:
        if name in option_names(self.command):
            self.options[name] = value
        elif spot:
            self.unused.append(spot)

    def give_tile(self, named: Sequence[Tile]) -> None:
        self.placed += self.story.loose
        tiles = {tile.plain: tile for tile in sorted(named, key=lambda tile: tile.red)}.values()
        if len(tiles) > 1:
            ways = [Way("plain.choice.tile", {"tile": tile}, {"tile": str(tile)}) for tile in tiles]
            self.doubts.append(Doubt("read.plain.which_tile", mpsz(tiles), ways))
        elif tiles:
            self.options["tile"] = str(*tiles)

    def need_cause_of_furiten(self) -> None:
        for fact in self.story.questions:
            told = fact.verb == Verb.FURITEN and not fact.denied
            if told and self.options.keys().isdisjoint(("discards", "events", "discard")):
                self.doubts.append(Doubt("read.plain.why_furiten", fact.word.text))
                return

    def with_draw(self, tile: Tile) -> GivenHand:
        """The hand with this tile as the one drawn, whether or not it was written with it."""
        hand = self.story.hand
        if hand.is_resting:
            return GivenHand(hand.plus(tile), tile, apart=True)
        held = hand.find(tile) or tile
        return GivenHand(hand.minus(held).plus(held), held, apart=True)

    def end_of_wall(self) -> None:
        facts = (*self.story.extras, *self.story.moves)
        if any(fact.verb in (*verbs.LAST_TILE, Act.WALL_ENDS) for fact in facts):
            self.options.setdefault("wall", "0")

    def _list_unused(self) -> None:
        story, placed = self.story, set(map(id, self.placed))
        facts = [fact for fact in (*story.moves, *story.questions, *story.dora) if id(fact) not in placed]
        self.unused += [fact.spot for fact in facts if fact.tiles and not self._lists_waits(fact)]
        self.unused += [str(run) for run in story.loose if id(run) not in placed]
        self.doubts += unplaced(self.unused)

    def _list_doubted(self) -> None:
        """What may never have happened is asked back, if the command would hear of it."""
        for fact in self.story.sentence.facts:
            if not fact.doubted or fact.asked or not (fact.is_mine or fact in self.story.extras):
                continue
            if fact.verb in verbs.RIICHIS and "riichi" in self.options:
                ways = [way("riichi_true", riichi="true"), way("riichi_false", riichi="false")]
                self.doubts.append(Doubt("read.plain.riichi_or_not", "", ways))
            elif (fact.tiles and fact.verb not in verbs.QUESTIONED) or _is_circumstance(fact, self.story):
                self.doubts.append(Doubt("read.plain.happened", fact.spot))

    def _lists_waits(self, fact: Fact) -> bool:
        """Waits that the asker lists are no news if they are right, or if the answer is the right ones."""
        names_wait = fact.verb in verbs.WINS or (fact.verb in verbs.KANS and not self.story.may_kan)
        if fact.verb != Verb.WAITS and not (names_wait and self.command in ("waits", "furiten")):
            return False
        whole = self.story.hand.size >= RESTING_SIZE
        return (self.command == "waits" and whole) or set(distinct(fact.tiles)) <= self.story.waits


def _is_circumstance(fact: Fact, story: Story) -> bool:
    is_the_question = fact.verb in verbs.QUESTIONED and fact.in_question
    return fact in story.extras and (story.sentence.speaks_of_value or not is_the_question)
